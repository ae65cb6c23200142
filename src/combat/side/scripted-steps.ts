// The moves that a scripted walk is made of in side view. A walker follows slopes, and the hero climbs ladders.

import type { Direction } from '../../geometry/directions.ts';
import { canMoveOnePixel, moveUnchecked } from '../../world/pixels.ts';
import { findStep } from '../../world/slopes.ts';
import { MILLI } from '../../world/units.ts';
import type { Battle } from '../battle.ts';
import type { Entity } from '../entity.ts';
import { canClimb, climbOnePixel, takeHold } from './ladders.ts';
import { keepsToGround } from './motion.ts';
import { movePlatformOnePixel } from './platforms.ts';

function isClimb(battle: Battle, walker: Entity, { x, y }: Direction): boolean {
  return walker.role === 'hero' && x === 0 && y !== 0 && canClimb(battle, y);
}

/** Whether nothing would block a walk of several pixels in one direction, if nobody moved. */
export function canWalkPixels(battle: Battle, walker: Entity, direction: Direction, pixels: number): boolean {
  const { world } = battle;
  const { x, y } = direction;
  const passesPlatforms = y <= 0 || isClimb(battle, walker, direction);
  let drop = 0;
  for (let moved = 0; moved < pixels; moved++) {
    if (y === 0 && x !== 0 && world.terrain.fineCells) {
      const copy = { ...walker, x: walker.x + x * moved * MILLI, y: walker.y + drop * MILLI };
      const step = findStep(world, copy, x, keepsToGround(battle, walker));
      if (step === undefined) return false;
      drop += step;
    } else if (!canMoveOnePixel(world, walker, x * (moved + 1), y * (moved + 1), passesPlatforms)) {
      return false;
    }
  }
  return true;
}

/** Moves a walker by one pixel along one axis, and returns whether it moved. */
export function walkOnePixel(battle: Battle, walker: Entity, dx: number, dy: number): boolean {
  const { world } = battle;
  const { x, y } = walker;
  if (isClimb(battle, walker, { x: dx, y: dy })) {
    takeHold(battle);
    return climbOnePixel(battle, dy);
  }
  if (dy !== 0 && !canMoveOnePixel(world, walker, 0, dy)) return false;
  const drop = dy || findStep(world, walker, dx, keepsToGround(battle, walker));
  if (drop === undefined) return false;
  // A prop carries whoever stands on it.
  if (walker.role === 'prop') movePlatformOnePixel(battle, walker, dx, drop);
  else moveUnchecked(world, walker, dx, drop);
  return walker.x !== x || walker.y !== y;
}
