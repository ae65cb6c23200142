// Knockback. On a top-down map it is made of ordinary steps, so it cannot push an entity into a wall.
// The edge of an enemy's room stops it too.

import { directionOf } from '../geometry/directions.ts';
import { advanceStep, reverseStep, stepLength, stepOrSlide, STRAIGHT_STEP } from '../world/steps.ts';
import type { Battle } from './battle.ts';
import { stepLeavesRoom } from './enemies/rooms.ts';
import type { Entity } from './entity.ts';

/** Starts to push an entity by `distanceCells`, in the nearest of the eight directions to `angle`. */
export function startKnockback(battle: Battle, entity: Entity, angle: number, distanceCells: number): void {
  if (distanceCells === 0 || entity.leap) return;
  const direction = directionOf(angle);
  // In side view, a knockback is horizontal, and `knockLeft` counts ticks.
  if (battle.arena.side) {
    entity.knockX = direction.x;
    entity.knockLeft = battle.rules.knockbackTicks;
    entity.knockSpeed = Math.ceil((distanceCells * STRAIGHT_STEP) / battle.rules.knockbackTicks);
    // Discard the fraction of a pixel that was carried over from the previous move.
    entity.restX = 0;
    return;
  }
  // On a top-down map, `knockLeft` counts steps. A step that is under way toward the attacker is reversed
  // first.
  const isSteppingAgainst =
    (entity.cellX - entity.fromX) * direction.x + (entity.cellY - entity.fromY) * direction.y < 0;
  if (isSteppingAgainst) reverseStep(battle.world, entity);
  entity.knockX = direction.x;
  entity.knockY = direction.y;
  entity.knockLeft = distanceCells;
  entity.knockSpeed = Math.ceil(
    (entity.stepLeft + distanceCells * stepLength(direction.x, direction.y)) / battle.rules.knockbackTicks,
  );
}

function startKnockbackStep(battle: Battle, entity: Entity): boolean {
  const dx = stepLeavesRoom(battle, entity, entity.knockX, 0) ? 0 : entity.knockX;
  const isStoppedVertically =
    stepLeavesRoom(battle, entity, 0, entity.knockY) || stepLeavesRoom(battle, entity, dx, entity.knockY);
  return stepOrSlide(battle.world, entity, dx, isStoppedVertically ? 0 : entity.knockY);
}

/** Advances a top-down knockback. Returns true if there was one, in which case it replaces this tick's move. */
export function advanceKnockback(battle: Battle, entity: Entity): boolean {
  if (entity.knockSpeed === 0) return false;
  const { world } = battle;
  let distanceLeft = advanceStep(world, entity, entity.knockSpeed);
  while (distanceLeft > 0 && entity.knockLeft > 0) {
    entity.knockLeft = startKnockbackStep(battle, entity) ? entity.knockLeft - 1 : 0;
    distanceLeft = advanceStep(world, entity, distanceLeft);
  }
  if (entity.knockLeft === 0 && entity.stepLeft === 0) entity.knockSpeed = 0;
  return true;
}
