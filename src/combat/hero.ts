// The hero's movement on a top-down map.

import { advanceStep, slideToOpening, stepOrSlide } from '../world/steps.ts';
import type { Battle } from './battle.ts';
import { NOT_SCRIPTED } from './entity.ts';
import { advanceKnockback } from './knockback.ts';
import { advanceSwing, turnAndSwing } from './sword.ts';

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
