// Speed, gravity and knockback in side view. Fractions of a pixel carry over from tick to tick, in an
// entity's `restX` and `restY`.

import { canMoveOnePixel, moveByPixels } from '../../world/pixels.ts';
import { MILLI } from '../../world/units.ts';
import type { Battle } from '../battle.ts';
import { leavesRoom } from '../enemies/rooms.ts';
import type { Entity } from '../entity.ts';

/** Returns the farthest that a tick at this speed can move an entity, given the fraction that is carried over. */
export function farthestMove(speed: number): number {
  return Math.sign(speed) * Math.ceil(Math.abs(speed) / MILLI) * MILLI;
}

/** Moves an entity by one tick at `speed`, and returns whether nothing blocked it. */
export function moveHorizontally({ world }: Battle, entity: Entity, speed: number): boolean {
  const total = speed === 0 ? 0 : entity.restX + speed;
  const pixels = (total / MILLI) | 0;
  const unblocked = moveByPixels(world, entity, pixels, 0);
  entity.restX = unblocked ? total - pixels * MILLI : 0;
  return unblocked;
}

/** Like `moveHorizontally`. With `dropping`, the entity passes down through one-way platforms. */
export function moveVertically({ world }: Battle, entity: Entity, speed: number, dropping: boolean): boolean {
  const total = speed === 0 ? 0 : entity.restY + speed;
  const pixels = (total / MILLI) | 0;
  const unblocked = moveByPixels(world, entity, 0, pixels, dropping);
  entity.restY = unblocked ? total - pixels * MILLI : 0;
  return unblocked;
}

export function isGrounded({ world }: Battle, entity: Entity): boolean {
  return entity.fallSpeed >= 0 && !canMoveOnePixel(world, entity, 0, 1);
}

/** Applies gravity, and moves the entity up or down by one tick. */
export function applyGravity(battle: Battle, entity: Entity): void {
  if (entity.role === 'hero' && battle.state.jump.hanging) return;
  const { gravity, maxFallSpeed } = battle.rules.side;
  entity.fallSpeed = isGrounded(battle, entity) ? 0 : Math.min(maxFallSpeed, entity.fallSpeed + gravity);
  if (!moveVertically(battle, entity, entity.fallSpeed, false)) entity.fallSpeed = 0;
}

/**
 * Advances a side-view knockback. Returns true if there was one, in which case it replaces this tick's move.
 */
export function advanceSideKnockback(battle: Battle, entity: Entity): boolean {
  if (entity.knockSpeed === 0) return false;
  const speed = entity.knockX * entity.knockSpeed;
  const unblocked =
    !leavesRoom(battle, entity, farthestMove(speed), 0) && moveHorizontally(battle, entity, speed);
  if (--entity.knockLeft === 0 || !unblocked) entity.knockSpeed = entity.knockLeft = 0;
  return true;
}
