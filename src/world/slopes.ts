// How a box follows a slope. No part of the box ever enters the ground, so it rests on its uphill corner.

import type { Actor } from './actor.ts';
import {
  anyPixelIn,
  FIRM,
  LADDER,
  MAX_GRADIENT,
  ONE_WAY_SLOPE,
  pixelAt,
  isUpperEnd,
  risesToward,
  SOLID,
  STEEP,
} from './fine-cells.ts';
import { canMoveOnePixel, fitsAt, floorAt, leftOf, oneWayTopAt, solidAt, topOf } from './pixels.ts';
import type { Terrain } from './terrain.ts';
import type { World } from './world.ts';

/** Beside a slope, feet take a step of this height in their stride, so shapes that are drawn by hand join up. */
const MAX_STEP_PX = 4;

function isSteepAt(terrain: Terrain, x: number, y: number): boolean {
  return (pixelAt(terrain, x, y) & (FIRM | STEEP)) === STEEP;
}

/** Whether a slope or a ladder is within a step of the actor's feet. */
export function isAtSlope({ terrain }: World, actor: Actor): boolean {
  if (terrain.fineCells === undefined) return false;
  const top = topOf(actor) + actor.heightPx - MAX_STEP_PX;
  const flags = SOLID | ONE_WAY_SLOPE | LADDER;
  return anyPixelIn(terrain, leftOf(actor) - 1, top, actor.widthPx + 2, 2 * MAX_STEP_PX + 1, flags);
}

/**
 * Returns the side, −1 or 1, to which an actor who cannot fall slides off ground that is too steep. Returns 0 if
 * anything else holds it up, or if it is wedged. (`dx`, `dy`) moves the actor for the test.
 */
export function slideDirection(world: World, actor: Actor, dx = 0, dy = 0): number {
  const { terrain } = world;
  const { widthPx } = actor;
  if (terrain.fineCells === undefined) return 0;
  const [left, y] = [leftOf(actor) + dx, topOf(actor) + actor.heightPx + dy];
  if (!anyPixelIn(terrain, left, y, widthPx, 1, STEEP)) return 0;
  let side = 0;
  // The pixel beyond each corner counts, or a box in a V would slide to and fro for ever.
  for (let x = -1; x <= widthPx; x++) {
    if (!floorAt(terrain, left + x, y)) continue;
    const away = 2 * x < widthPx ? 1 : -1;
    if (side === -away || (x >= 0 && x < widthPx && !isSteepAt(terrain, left + x, y))) return 0;
    side = away;
  }
  return fitsAt(world, actor, dx + side, dy) ? side : 0;
}

/** Whether feet that move by `dx` meet a new surface at this pixel. */
function isStepAt(terrain: Terrain, x: number, y: number, dx: number): boolean {
  if (solidAt(terrain, x, y)) return !isSteepAt(terrain, x, y);
  const isTop = (column: number): boolean =>
    oneWayTopAt(terrain, column, y) || (pixelAt(terrain, column, y) & risesToward(dx)) !== 0;
  // A one-way slope that falls away ahead is met only at its upper end. Anywhere else, the feet are under it.
  return (isTop(x) && !isTop(x - dx)) || isUpperEnd(terrain, x, y, -dx);
}

/**
 * Returns how far down an actor goes when it moves one pixel sideways, or undefined if it is blocked. An actor
 * on the ground goes up a slope, and down one too if it `descends`.
 */
export function findStep(world: World, actor: Actor, dx: number, descends = true): number | undefined {
  if (isAtSlope(world, actor) && !canMoveOnePixel(world, actor, 0, 1)) {
    const front = leftOf(actor) + (dx < 0 ? -1 : actor.widthPx);
    const floorY = topOf(actor) + actor.heightPx;
    for (let dy = -MAX_STEP_PX; dy <= (descends ? MAX_STEP_PX : 0); dy++) {
      const isGround =
        dy < 0 ? isStepAt(world.terrain, front, floorY + dy, dx) : !canMoveOnePixel(world, actor, dx, dy + 1);
      if (!isGround || !fitsAt(world, actor, dx, dy) || slideDirection(world, actor, dx, dy) !== 0) continue;
      // Another enemy further down is in the way, and is not ground. The hero would pass through it.
      const isOnEnemy =
        dy >= 0 && actor.role === 'enemy' && canMoveOnePixel(world, { ...actor, role: 'hero' }, dx, dy + 1);
      return isOnEnemy ? undefined : dy;
    }
  }
  if (canMoveOnePixel(world, actor, dx, 0)) return 0;
  // An event stays where it was put, which may be partly in a slope. Its first step takes it to the surface.
  if (anyPixelIn(world.terrain, leftOf(actor), topOf(actor) + actor.heightPx - 1, actor.widthPx, 1, SOLID)) {
    for (let dy = -1; dy >= -MAX_GRADIENT * actor.widthPx; dy--) if (fitsAt(world, actor, dx, dy)) return dy;
  }
  return undefined;
}

/** Returns the height of the ground in a column, if it is within a step of `nearY`. */
function surfaceNear(terrain: Terrain, x: number, nearY: number): number | undefined {
  // This tries 0, 1, −1, 2, −2 and so on.
  for (let dy = 0; dy <= MAX_STEP_PX; dy = dy > 0 ? -dy : 1 - dy) {
    let y = nearY + dy;
    if (!floorAt(terrain, x, y)) continue;
    while (y > nearY - MAX_STEP_PX && solidAt(terrain, x, y - 1)) y--;
    return y;
  }
  return undefined;
}

/**
 * Follows the ground from where it holds up a box to the column `toX`, and returns its height there. Returns
 * undefined if a ledge or a steep slope comes first. `floorY` is the row under the box. Maps with no slopes have no
 * use for this, and always get undefined.
 */
export function followGround(
  terrain: Terrain,
  left: number,
  widthPx: number,
  floorY: number,
  toX: number,
): number | undefined {
  if (terrain.fineCells === undefined) return undefined;
  const isSupport = (column: number): boolean =>
    column >= left && column < left + widthPx && floorAt(terrain, column, floorY);
  const farthest = Math.max(toX - left, left + widthPx - toX);
  let gap = 0;
  while (!isSupport(toX - gap) && !isSupport(toX + gap)) if (++gap > farthest) return undefined;
  const dx = isSupport(toX - gap) ? 1 : -1;
  let y: number | undefined = floorY;
  for (let x = toX - dx * gap; y !== undefined && !isSteepAt(terrain, x, y); y = surfaceNear(terrain, x, y)) {
    if (x === toX) return y;
    x += dx;
  }
  return undefined;
}
