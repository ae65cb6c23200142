import { lookForHero } from '../combat/alertness.ts';
import { specOf, type Hit } from '../combat/battle.ts';
import { endBullets, moveBullets } from '../combat/bullet-flight.ts';
import { findShotsOnEvents, findShotsOnHero } from '../combat/bullet-hits.ts';
import { findContacts } from '../combat/contact.ts';
import { applyHit } from '../combat/damage.ts';
import { moveEnemies } from '../combat/enemy.ts';
import { isDefeated, runTimers } from '../combat/fighter.ts';
import { moveHero, pressAttack } from '../combat/hero.ts';
import { findMeleeHits } from '../combat/melee.ts';
import { updateMotion } from '../combat/motion.ts';
import { followHero } from '../world/camera.ts';
import { directionHeld, has } from './buttons.ts';
import { enterMap } from './enter.ts';
import { findWayOut } from './exits.ts';
import type { Cue, Game } from './game.ts';

/** The order of a tick. */
function play(game: Game, buttons: number): void {
  const { battle, state } = game;
  const { hero, events, camera } = battle.state;
  const heading = directionHeld(buttons);
  const onHit = (hit: Hit): void => applyHit(battle, hit);

  runTimers(hero);
  events.forEach(runTimers);
  moveHero(battle, heading.x, heading.y);
  moveEnemies(battle);
  moveBullets(battle);
  followHero(camera, battle.world.terrain, hero);
  lookForHero(battle);
  findMeleeHits(battle, onHit);
  findShotsOnEvents(battle, onHit);
  findContacts(battle, onHit);
  findShotsOnHero(battle, onHit);
  endBullets(battle);
  updateMotion(hero);
  events.forEach(updateMotion);
  clearDefeated(game);

  const arrival = hero.hp > 0 ? findWayOut(game, heading) : undefined;
  if (arrival !== undefined) {
    enterMap(game, { ...arrival, facing: hero.facing }, hero.hp);
    game.cues.push({ type: 'transfer', map: arrival.map });
  }
  if (hero.hp === 0) {
    state.phase = 'gameover';
    game.cues.push({ type: 'gameover' });
  }
}

function clearDefeated({ battle, state }: Game): void {
  if (!battle.state.events.some(isDefeated)) return;
  battle.state.events = battle.state.events.filter((event) => {
    if (!isDefeated(event)) return true;
    const { respawn, defeatedTicks } = specOf(battle, event);
    if (event.motionTicks === 0 && !respawn) state.gone.push({ map: state.map, id: event.id });
    return event.motionTicks < defeatedTicks;
  });
}

function awaitRestart(game: Game, pressed: number): void {
  const { state } = game;
  updateMotion(state.battle.hero);
  if (!has(pressed, 'confirm')) return;
  state.phase = 'playing';
  enterMap(game, state.checkpoint, state.battle.hero.maxHp);
  game.cues.push({ type: 'restart' });
}

/** Advances the game by a sixtieth of a second with these buttons held, and gives what happened. */
export function tick(game: Game, buttons: number): Cue[] {
  const { state } = game;
  const pressed = buttons & ~state.held;
  state.tick += 1;
  state.held = buttons;
  state.moving = state.phase === 'playing' && state.battle.freezeTicks === 0;
  if (state.phase === 'gameover') {
    awaitRestart(game, pressed);
  } else {
    if (has(pressed, 'attack')) pressAttack(game.battle);
    if (state.moving) play(game, buttons);
    else state.battle.freezeTicks -= 1;
  }
  return game.cues.splice(0);
}
