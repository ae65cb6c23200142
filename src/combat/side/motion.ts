// Speed, gravity and knockback in side view. Fractions of a pixel carry over from tick to tick, in an
// entity's `restX` and `restY`.

import { canMoveOnePixel, moveByPixels, moveUnchecked } from '../../world/pixels.ts';
import { findStep, slideDirection } from '../../world/slopes.ts';
import { MILLI } from '../../world/units.ts';
import { enemySpecOf, type Battle } from '../battle.ts';
import { leavesRoom } from '../enemies/rooms.ts';
import type { Entity } from '../entity.ts';
import { isJumping } from '../leap-state.ts';
import { keepHold } from './ladders.ts';

/** Returns the farthest that a tick at this speed can move an entity, given the fraction that is carried over. */
export function farthestMove(speed: number): number {
  return Math.sign(speed) * Math.ceil(Math.abs(speed) / MILLI) * MILLI;
}

/** Whether an entity that is on the ground follows it downhill. One that jumps or flies does not. */
export function keepsToGround(battle: Battle, entity: Entity): boolean {
  return entity.fallSpeed >= 0 && !(entity.role === 'enemy' && enemySpecOf(battle, entity).flies);
}

/** Moves an entity sideways, up and down any slope that it stands on. Returns whether it went the whole way. */
function walkPixels(battle: Battle, entity: Entity, pixels: number): boolean {
  const dx = Math.sign(pixels);
  for (let remaining = Math.abs(pixels); remaining > 0; remaining--) {
    const dy = findStep(battle.world, entity, dx, keepsToGround(battle, entity));
    if (dy === undefined) return false;
    moveUnchecked(battle.world, entity, dx, dy);
  }
  return true;
}

/** Moves an entity by one tick at `speed`, and returns whether nothing blocked it. */
export function moveHorizontally(battle: Battle, entity: Entity, speed: number): boolean {
  const total = speed === 0 ? 0 : entity.restX + speed;
  const pixels = (total / MILLI) | 0;
  const unblocked = walkPixels(battle, entity, pixels);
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
  return (
    entity.fallSpeed >= 0 && !canMoveOnePixel(world, entity, 0, 1) && slideDirection(world, entity) === 0
  );
}

/** Slides a falling entity down ground that is too steep, for up to `pixels`. Returns whether it slid. */
function slide({ world }: Battle, entity: Entity, pixels: number): boolean {
  const { x } = entity;
  for (let remaining = pixels; remaining > 0; remaining--) {
    if (moveByPixels(world, entity, 0, 1)) continue;
    const side = slideDirection(world, entity);
    if (side === 0) return false;
    moveUnchecked(world, entity, side, 0);
    moveByPixels(world, entity, 0, 1);
  }
  return entity.x !== x;
}

/** Applies gravity, and moves the entity up or down by one tick. */
export function applyGravity(battle: Battle, entity: Entity): void {
  if (entity.role === 'hero' && (keepHold(battle) || battle.state.jump.hanging)) return;
  if (isJumping(entity)) return;
  const { gravity, maxFallSpeed } = battle.rules.side;
  entity.fallSpeed = isGrounded(battle, entity) ? 0 : Math.min(maxFallSpeed, entity.fallSpeed + gravity);
  const { y, fallSpeed } = entity;
  if (moveVertically(battle, entity, fallSpeed, false)) return;
  const pixelsLeft = Math.max(1, Math.floor((y + fallSpeed - entity.y) / MILLI));
  if (fallSpeed < 0 || !slide(battle, entity, pixelsLeft)) entity.fallSpeed = 0;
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
