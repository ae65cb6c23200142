// Knockback is made of ordinary steps, so it can no more enter a wall than walking can.

import { directionOf } from '../geometry/directions.ts';
import { stepLength, stepOrSlide, travel, turnBack } from '../world/steps.ts';
import { specOf, type Battle } from './battle.ts';
import type { Fighter } from './fighter.ts';

export function startKnockback(battle: Battle, fighter: Fighter, angle: number): void {
  const cells = specOf(battle, fighter).knockbackCells;
  if (cells === 0) return;
  const way = directionOf(angle);
  const againstIt = (fighter.cellX - fighter.fromX) * way.x + (fighter.cellY - fighter.fromY) * way.y < 0;
  if (againstIt) turnBack(battle.world, fighter);
  fighter.knockX = way.x;
  fighter.knockY = way.y;
  fighter.knockCells = cells;
  fighter.knockSpeed = Math.ceil(
    (fighter.stepLeft + cells * stepLength(way.x, way.y)) / battle.rules.knockbackTicks,
  );
}

/** Carries on a knockback, and says whether that took this tick's move. */
export function flyBack({ world }: Battle, fighter: Fighter): boolean {
  if (fighter.knockSpeed === 0) return false;
  let left = travel(world, fighter, fighter.knockSpeed);
  while (left > 0 && fighter.knockCells > 0) {
    fighter.knockCells = stepOrSlide(world, fighter, fighter.knockX, fighter.knockY)
      ? fighter.knockCells - 1
      : 0;
    left = travel(world, fighter, left);
  }
  if (fighter.knockCells === 0 && fighter.stepLeft === 0) fighter.knockSpeed = 0;
  return true;
}
