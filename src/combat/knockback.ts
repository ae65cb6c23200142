// Knockback is made of ordinary steps, so it can no more enter a wall than walking can.

import { directionOf } from '../geometry/directions.ts';
import { stepLength, stepOrSlide, STRAIGHT_STEP, travel, turnBack } from '../world/steps.ts';
import type { Battle } from './battle.ts';
import type { Entity } from './entity.ts';

export function startKnockback(battle: Battle, fighter: Entity, angle: number, cells: number): void {
  if (cells === 0) return;
  const way = directionOf(angle);
  if (battle.arena.side) {
    fighter.knockX = way.x;
    fighter.knockLeft = battle.rules.knockbackTicks;
    fighter.knockSpeed = Math.ceil((cells * STRAIGHT_STEP) / battle.rules.knockbackTicks);
    fighter.restX = 0;
    return;
  }
  const againstIt = (fighter.cellX - fighter.fromX) * way.x + (fighter.cellY - fighter.fromY) * way.y < 0;
  if (againstIt) turnBack(battle.world, fighter);
  fighter.knockX = way.x;
  fighter.knockY = way.y;
  fighter.knockLeft = cells;
  fighter.knockSpeed = Math.ceil(
    (fighter.stepLeft + cells * stepLength(way.x, way.y)) / battle.rules.knockbackTicks,
  );
}

/** Carries on a knockback, and says whether that took this tick's move. */
export function flyBack({ world }: Battle, fighter: Entity): boolean {
  if (fighter.knockSpeed === 0) return false;
  let left = travel(world, fighter, fighter.knockSpeed);
  while (left > 0 && fighter.knockLeft > 0) {
    fighter.knockLeft = stepOrSlide(world, fighter, fighter.knockX, fighter.knockY)
      ? fighter.knockLeft - 1
      : 0;
    left = travel(world, fighter, left);
  }
  if (fighter.knockLeft === 0 && fighter.stepLeft === 0) fighter.knockSpeed = 0;
  return true;
}
