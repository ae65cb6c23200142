import { lookForFoes } from '../combat/alertness.ts';
import { specOf, type Hit } from '../combat/battle.ts';
import { endBullets, endHitscans, moveBullets } from '../combat/bullet-flight.ts';
import { findShotsOnEvents, findShotsOnHero } from '../combat/bullet-hits.ts';
import { findContacts } from '../combat/contact.ts';
import { applyHit } from '../combat/damage.ts';
import { moveEnemies } from '../combat/enemy.ts';
import { findBlows } from '../combat/enemy-attacks.ts';
import { isDefeated, runTimers } from '../combat/fighter.ts';
import { moveHero } from '../combat/hero.ts';
import { findMeleeHits } from '../combat/melee.ts';
import { updateMotion } from '../combat/motion.ts';
import { movePickups } from '../combat/pickups.ts';
import { movePlatforms } from '../combat/platforms.ts';
import { findShockwaveHits, growShockwaves } from '../combat/shockwaves.ts';
import { findFalls, moveSideHero } from '../combat/side-hero.ts';
import { sendWaves } from '../combat/waves.ts';
import { useWeapons } from '../combat/weapons.ts';
import { followHero } from '../world/camera.ts';
import { directionHeld, has } from './buttons.ts';
import { enterMap } from './enter.ts';
import { findWayOut } from './exits.ts';
import type { Game } from './game.ts';

/** The order of a tick in which the world moves. */
export function playTick(game: Game, buttons: number): void {
  const { battle } = game;
  const { arena } = battle;
  const { hero, events, camera, bullets, hitscans, survival } = battle.state;
  const heading = directionHeld(buttons);
  const onHit = (hit: Hit): void => applyHit(battle, hit);

  runTimers(hero);
  events.forEach(runTimers);
  if (survival && arena.survival) sendWaves(battle, survival, arena.survival.waves);

  movePlatforms(battle);
  if (arena.side) moveSideHero(battle, heading, has(buttons, 'jump'));
  else moveHero(battle, heading.x, heading.y);
  moveEnemies(battle);
  useWeapons(battle, heading, has(buttons, 'item'));
  moveBullets(battle, bullets);
  moveBullets(battle, hitscans);
  growShockwaves(battle);
  if (survival) movePickups(battle, survival);
  followHero(camera, battle.world.terrain, arena.rooms, hero);

  lookForFoes(battle);
  findMeleeHits(battle, onHit);
  findShotsOnEvents(battle, hitscans, onHit);
  findShotsOnEvents(battle, bullets, onHit);
  findShockwaveHits(battle, events, onHit);
  findBlows(battle, onHit);
  findContacts(battle, onHit);
  findShotsOnHero(battle, hitscans, onHit);
  findShotsOnHero(battle, bullets, onHit);
  findShockwaveHits(battle, [hero], onHit);
  if (arena.side) findFalls(battle, onHit);
  endHitscans(battle);
  endBullets(battle);

  updateMotion(hero);
  events.forEach(updateMotion);
  clearDefeated(game);
  const arrival = hero.hp > 0 ? findWayOut(game, heading) : undefined;
  if (arrival === undefined) return;
  enterMap(game, { ...arrival, facing: hero.facing, kills: battle.state.kills }, hero);
  game.cues.push({ type: 'transfer', map: arrival.map });
}

function clearDefeated({ battle, state }: Game): void {
  if (!battle.state.events.some(isDefeated)) return;
  battle.state.events = battle.state.events.filter((event) => {
    if (!isDefeated(event)) return true;
    const { respawn, defeatedTicks } = specOf(battle, event);
    // A survival map is the same each time that it starts.
    const staysGone = !respawn && battle.arena.survival === undefined;
    if (event.motionTicks === 0 && staysGone) state.gone.push({ map: state.map, id: event.id });
    return event.motionTicks < defeatedTicks;
  });
}
