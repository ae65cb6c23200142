// A box rests on a slope by its uphill corner, which would leave a sprite's feet in the air.

import type { Entity } from '../../combat/entity.ts';
import { anyPixelIn, MAX_GRADIENT, ONE_WAY_SLOPE, SOLID } from '../../world/fine-cells.ts';
import { canMoveOnePixel, leftOf, topOf } from '../../world/pixels.ts';
import { followGround } from '../../world/slopes.ts';
import type { World } from '../../world/world.ts';

/**
 * Returns how many of the simulation's pixels lower to draw an actor, so that the middle of its feet is on the
 * slope. It shrinks as the actor leaves the ground, so that a jump has no jolt.
 */
export function slopeOffset(world: World, actor: Entity): number {
  const { terrain } = world;
  const { widthPx } = actor;
  if (terrain.fineCells === undefined || actor.climbing || actor.ride) return 0;
  const [left, feetY] = [leftOf(actor), topOf(actor) + actor.heightPx];
  const maxOffset = (MAX_GRADIENT * widthPx) >> 1;
  if (!anyPixelIn(terrain, left, feetY, widthPx, maxOffset + 1, SOLID | ONE_WAY_SLOPE)) return 0;
  let height = 0;
  while (height < maxOffset && canMoveOnePixel(world, actor, 0, height + 1)) height++;
  const floorY = feetY + height;
  const middleY = followGround(terrain, left, widthPx, floorY, left + (widthPx >> 1)) ?? floorY;
  return Math.max(0, middleY - floorY - height);
}
