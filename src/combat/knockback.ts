// Knockback. On a top-down map it is made of ordinary steps, so it cannot push an entity into a wall.

import { directionOf } from '../geometry/directions.ts';
import { advanceStep, reverseStep, stepLength, stepOrSlide, STRAIGHT_STEP } from '../world/steps.ts';
import type { Battle } from './battle.ts';
import type { Entity } from './entity.ts';

export function startKnockback(battle: Battle, entity: Entity, angle: number, cells: number): void {
  if (cells === 0) return;
  const direction = directionOf(angle);
  if (battle.arena.side) {
    entity.knockX = direction.x;
    entity.knockLeft = battle.rules.knockbackTicks;
    entity.knockSpeed = Math.ceil((cells * STRAIGHT_STEP) / battle.rules.knockbackTicks);
    entity.restX = 0;
    return;
  }
  const isSteppingAgainst =
    (entity.cellX - entity.fromX) * direction.x + (entity.cellY - entity.fromY) * direction.y < 0;
  if (isSteppingAgainst) reverseStep(battle.world, entity);
  entity.knockX = direction.x;
  entity.knockY = direction.y;
  entity.knockLeft = cells;
  entity.knockSpeed = Math.ceil(
    (entity.stepLeft + cells * stepLength(direction.x, direction.y)) / battle.rules.knockbackTicks,
  );
}

/** Advances a top-down knockback. Returns true if there was one, in which case it replaces this tick's move. */
export function advanceKnockback({ world }: Battle, entity: Entity): boolean {
  if (entity.knockSpeed === 0) return false;
  let distanceLeft = advanceStep(world, entity, entity.knockSpeed);
  while (distanceLeft > 0 && entity.knockLeft > 0) {
    entity.knockLeft = stepOrSlide(world, entity, entity.knockX, entity.knockY) ? entity.knockLeft - 1 : 0;
    distanceLeft = advanceStep(world, entity, distanceLeft);
  }
  if (entity.knockLeft === 0 && entity.stepLeft === 0) entity.knockSpeed = 0;
  return true;
}
