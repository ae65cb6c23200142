// The six states of a game, and what advances in each.

import { pressAttack } from '../combat/hero.ts';
import { updateMotion } from '../combat/motion.ts';
import { pressJump } from '../combat/side-hero.ts';
import { gainLevel, takeMarkedUpgrade } from '../combat/upgrades.ts';
import { directionHeld, has } from './buttons.ts';
import { enterMap } from './enter.ts';
import type { Cue, Game, Phase } from './game.ts';
import { playTick } from './play-tick.ts';

function end(game: Game, phase: 'gameover' | 'clear'): void {
  game.state.phase = phase;
  game.cues.push({ type: phase });
}

/** A defeat counts before the time limit, and both before a new level. */
function judge(game: Game): void {
  const { hero, survival } = game.state.battle;
  const plan = game.battle.arena.survival;
  if (hero.hp === 0) end(game, 'gameover');
  else if (survival && plan && survival.ticks >= plan.limitTicks) end(game, 'clear');
  else if (survival && gainLevel(game.battle, survival)) game.state.phase = 'upgrade';
}

function playing(game: Game, pressed: number, buttons: number): void {
  const { state, battle } = game;
  if (has(pressed, 'menu')) {
    state.phase = 'paused';
    return;
  }
  if (has(pressed, 'attack')) pressAttack(battle);
  if (has(pressed, 'jump') && battle.arena.side) pressJump(battle);
  if (battle.state.survival) battle.state.survival.ticks += 1;
  state.moving = battle.state.freezeTicks === 0;
  if (state.moving) playTick(game, buttons);
  else battle.state.freezeTicks -= 1;
  judge(game);
}

function upgrade({ state, battle }: Game, pressed: number): void {
  const survival = state.battle.survival!;
  const { x, y } = directionHeld(pressed);
  survival.marked = (survival.marked + (x || y) + survival.offer.length) % survival.offer.length;
  if (!has(pressed, 'confirm')) return;
  takeMarkedUpgrade(battle, survival);
  if (!gainLevel(battle, survival)) state.phase = 'playing';
}

/** Goes back to the checkpoint. On a survival map, that is the very state in which it first began. */
function restart(game: Game): void {
  game.state.phase = 'playing';
  game.state.held = 0;
  enterMap(game, game.state.checkpoint, undefined);
  game.cues.push({ type: 'restart' });
}

const ADVANCE: Record<Phase, (game: Game, pressed: number, buttons: number) => void> = {
  title({ state }, pressed) {
    if (has(pressed, 'confirm') || has(pressed, 'attack')) state.phase = 'playing';
  },
  playing,
  upgrade,
  paused({ state }, pressed) {
    if (has(pressed, 'menu') || has(pressed, 'confirm') || has(pressed, 'cancel')) state.phase = 'playing';
  },
  gameover(game, pressed) {
    updateMotion(game.state.battle.hero);
    if (has(pressed, 'confirm')) restart(game);
  },
  clear(game, pressed) {
    if (has(pressed, 'confirm')) restart(game);
  },
};

/** Advances the game by a sixtieth of a second with these buttons held, and gives what happened. */
export function tick(game: Game, buttons: number): Cue[] {
  const { state } = game;
  const pressed = buttons & ~state.held;
  state.tick += 1;
  state.held = buttons;
  state.moving = false;
  if (has(pressed, 'reset') && state.battle.survival && state.phase !== 'title') restart(game);
  else ADVANCE[state.phase](game, pressed, buttons);
  return game.cues.splice(0);
}
