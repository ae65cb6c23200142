// The hero's sword swing, and the hero's movement on a top-down map.

import { facingToward } from '../geometry/directions.ts';
import { advanceStep, slideToOpening, stepOrSlide } from '../world/steps.ts';
import type { Battle } from './battle.ts';
import { NOT_SCRIPTED } from './entity.ts';
import { advanceKnockback } from './knockback.ts';
import { restartMotion } from './motion.ts';

/** Buffers a press of the attack button. It counts on this tick and for `bufferTicks` more. */
export function pressAttack({ state, rules }: Battle): void {
  state.bufferedTicks = rules.melee.bufferTicks + 1;
}

/** Advances the timers of the swing and of a buffered press, and returns whether that press still counts. */
export function advanceSwing({ state, rules: { melee } }: Battle): boolean {
  const { hero } = state;
  const finished = hero.attackTicks === melee.startTicks + melee.activeTicks + melee.recoveryTicks;
  if (hero.attackTicks > 0) hero.attackTicks = finished ? 0 : hero.attackTicks + 1;
  if (state.bufferedTicks === 0) return false;
  state.bufferedTicks -= 1;
  return true;
}

/** Turns the hero, and starts a swing if one is wanted. The hero cannot turn during a swing. */
export function turnAndSwing({ state, cue }: Battle, dx: number, dy: number, wantsSwing: boolean): void {
  const { hero } = state;
  if (hero.attackTicks > 0) return;
  hero.facing = facingToward(hero.facing, dx, dy);
  if (!wantsSwing) return;
  hero.attackTicks = 1;
  // Clear the lists of the events that the swing has hit.
  state.struck = [];
  state.brushed = [];
  state.bufferedTicks = 0;
  restartMotion(hero);
  cue({ type: 'swing' });
}

/**
 * Turns, swings and walks as the player asks. During a swing the hero finishes the current step but starts no
 * new one.
 */
export function moveHero(battle: Battle, dx: number, dy: number): void {
  const { world } = battle;
  const { hero } = battle.state;
  const wantsSwing = advanceSwing(battle);
  if (advanceKnockback(battle, hero)) return;
  turnAndSwing(battle, dx, dy, wantsSwing);
  // A script is moving the hero, so the player cannot.
  if (hero.stride !== NOT_SCRIPTED) return;
  let distanceLeft = advanceStep(world, hero, hero.speed);
  while (distanceLeft > 0 && hero.attackTicks === 0) {
    if (!stepOrSlide(world, hero, dx, dy) && !slideToOpening(world, hero, dx, dy)) break;
    distanceLeft = advanceStep(world, hero, distanceLeft);
  }
}
