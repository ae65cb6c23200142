// Side-view movement, one pixel at a time. Points on an actor's outline are tested against the terrain, and
// its box against events' boxes. An actor's cells follow its position, so melee and vision work as they do
// top-down.

import { addToGrid, bucketOf, removeFromGrid } from './actor-grid.ts';
import { obstructs, overlaps, type Actor } from './actor.ts';
import {
  anyPixelIn,
  fineCellAt,
  LADDER,
  isUpperEnd,
  ONE_WAY_SLOPE,
  pixelAt,
  pixelIndex,
  RISES_LEFT,
  RISES_RIGHT,
  SOLID,
} from './fine-cells.ts';
import { flagsAt, LOW, ONE_WAY, WALL, type Terrain } from './terrain.ts';
import { CELL_PX, CELL_SHIFT, MILLI } from './units.ts';
import type { World } from './world.ts';

/** Returns pixel offsets along one side of a body. They include both ends and are at most one cell apart. */
function offsetsAlong(lengthPx: number): number[] {
  const offsets = [];
  for (let offset = 0; offset < lengthPx - 1; offset += CELL_PX) offsets.push(offset);
  return [...offsets, lengthPx - 1];
}

const pointCache = new Map<number, readonly (readonly [number, number])[]>();

/**
 * Returns points on the outline of a body, as offsets from its top-left pixel. They are close enough together
 * that a wall one cell wide cannot fit between two of them.
 */
export function probePoints(widthPx: number, heightPx: number): readonly (readonly [number, number])[] {
  // The key packs both sizes into one number.
  const key = widthPx * 0x1_0000 + heightPx;
  let points = pointCache.get(key);
  if (points === undefined) {
    const all = offsetsAlong(heightPx).flatMap((y) => offsetsAlong(widthPx).map((x) => [x, y] as const));
    points = all.filter(([x, y]) => x === 0 || y === 0 || x === widthPx - 1 || y === heightPx - 1);
    pointCache.set(key, points);
  }
  return points;
}

/** Returns the leftmost pixel of the actor's box. */
export function leftOf(actor: Actor): number {
  return actor.x / MILLI - (actor.widthPx >> 1);
}

/** Returns the top pixel of the actor's box. */
export function topOf(actor: Actor): number {
  return actor.y / MILLI - (actor.heightPx >> 1);
}

/** Whether the terrain blocks a pixel. The space below the map is empty, so that actors can fall off. */
export function solidAt(terrain: Terrain, x: number, y: number): boolean {
  if (y >= terrain.rows * CELL_PX && x >= 0 && x < terrain.columns * CELL_PX) return false;
  if ((flagsAt(terrain, x >> CELL_SHIFT, y >> CELL_SHIFT) & (WALL | LOW)) === 0) return false;
  const pixels = terrain.fineCells && fineCellAt(terrain, x >> CELL_SHIFT, y >> CELL_SHIFT);
  return pixels === undefined || (pixels[pixelIndex(x, y)]! & SOLID) !== 0;
}

/** Whether a pixel is in the top row of a one-way platform or of a ladder. */
export function oneWayTopAt(terrain: Terrain, x: number, y: number): boolean {
  if (terrain.fineCells && pixelAt(terrain, x, y) & LADDER && !(pixelAt(terrain, x, y - 1) & LADDER))
    return true;
  return y % CELL_PX === 0 && (flagsAt(terrain, x >> CELL_SHIFT, y >> CELL_SHIFT) & ONE_WAY) !== 0;
}

/** Whether something that falls onto this pixel stops. */
export function floorAt(terrain: Terrain, x: number, y: number): boolean {
  return (
    solidAt(terrain, x, y) || oneWayTopAt(terrain, x, y) || (pixelAt(terrain, x, y) & ONE_WAY_SLOPE) !== 0
  );
}

/**
 * Whether a ladder's top or a one-way slope stops a box whose bottom row would be `y`. A slope holds the box only
 * by its uphill corner, or where the slope ends, so a box that is halfway through one falls back.
 */
function landsOnFineCell(terrain: Terrain, left: number, widthPx: number, y: number): boolean {
  if (!anyPixelIn(terrain, left, y, widthPx, 1, ONE_WAY_SLOPE | LADDER)) return false;
  if (pixelAt(terrain, left, y) & RISES_LEFT || pixelAt(terrain, left + widthPx - 1, y) & RISES_RIGHT)
    return true;
  for (let x = left; x < left + widthPx; x++)
    if (oneWayTopAt(terrain, x, y) || isUpperEnd(terrain, x, y, -1) || isUpperEnd(terrain, x, y, 1))
      return true;
  return false;
}

/** Whether the box of `other` overlaps one of the actor's parts. (`x`, `y`) is its offset from the actor's box. */
function overlapsParts(actor: Actor, x: number, y: number, other: Actor): boolean {
  if (actor.parts === undefined) return true;
  // The parts are in cells, which are stretched to fit the box.
  const left = Math.floor((x * actor.widthCells) / actor.widthPx);
  const top = Math.floor((y * actor.heightCells) / actor.heightPx);
  const right = Math.ceil(((x + other.widthPx) * actor.widthCells) / actor.widthPx);
  const bottom = Math.ceil(((y + other.heightPx) * actor.heightCells) / actor.heightPx);
  return overlaps(actor, actor.cellX + left, actor.cellY + top, right - left, bottom - top);
}

/** Whether the box of `a`, moved by (`dx`, `dy`), overlaps that of `b`. */
export function boxesOverlap(a: Actor, dx: number, dy: number, b: Actor): boolean {
  const offsetX = leftOf(a) + dx - leftOf(b);
  const offsetY = topOf(a) + dy - topOf(b);
  return (
    offsetX < b.widthPx &&
    -offsetX < a.widthPx &&
    offsetY < b.heightPx &&
    -offsetY < a.heightPx &&
    overlapsParts(b, offsetX, offsetY, a) &&
    overlapsParts(a, -offsetX, -offsetY, b)
  );
}

/** A prop that falls lands on a solid prop, even if it passes through that from the side. */
function landsOn({ falls }: Actor, { role, through }: Actor): boolean {
  return falls === true && role === 'prop' && !through;
}

function isBlockedByEvent({ grid }: World, actor: Actor, dx: number, dy: number): boolean {
  const left = leftOf(actor) + dx;
  const top = topOf(actor) + dy;
  const lastRow = bucketOf((top + actor.heightPx) >> CELL_SHIFT, grid.rows);
  const lastColumn = bucketOf((left + actor.widthPx) >> CELL_SHIFT, grid.columns);
  for (let row = bucketOf(top >> CELL_SHIFT, grid.rows); row <= lastRow; row++) {
    for (let column = bucketOf(left >> CELL_SHIFT, grid.columns); column <= lastColumn; column++) {
      for (const event of grid.buckets[row * grid.columns + column] ?? []) {
        if (!obstructs(event, actor) && !(dy > 0 && landsOn(actor, event))) continue;
        // As in top-down movement, an actor that already overlaps an event may move off it.
        if (boxesOverlap(actor, dx, dy, event) && !boxesOverlap(actor, 0, 0, event)) return true;
      }
    }
  }
  return false;
}

/** Whether the actor would be clear of walls and events if it were moved by any number of pixels. */
export function fitsAt(world: World, actor: Actor, dx: number, dy: number): boolean {
  return canMoveOnePixel(world, actor, dx, dy, true);
}

/** Whether the actor can move by one pixel. With `dropping`, it passes down through one-way platforms. */
export function canMoveOnePixel(
  world: World,
  actor: Actor,
  dx: number,
  dy: number,
  dropping = false,
): boolean {
  const left = leftOf(actor) + dx;
  const top = topOf(actor) + dy;
  for (const [x, y] of probePoints(actor.widthPx, actor.heightPx)) {
    if (solidAt(world.terrain, left + x, top + y)) return false;
    if (dy > 0 && !dropping && y === actor.heightPx - 1 && oneWayTopAt(world.terrain, left + x, top + y))
      return false;
  }
  // A slope can be thin enough to pass between the probe points.
  if (world.terrain.fineCells) {
    if (anyPixelIn(world.terrain, left, top, actor.widthPx, actor.heightPx, SOLID)) return false;
    if (dy > 0 && !dropping && landsOnFineCell(world.terrain, left, actor.widthPx, top + actor.heightPx - 1))
      return false;
  }
  return !isBlockedByEvent(world, actor, dx, dy);
}

/** Moves the actor by some pixels without testing for collisions, and updates its cells and the grid. */
export function moveUnchecked<A extends Actor>(world: World<A>, actor: A, dx: number, dy: number): void {
  actor.x += dx * MILLI;
  actor.y += dy * MILLI;
  // The top-left cell is the one that puts the body's cells nearest to its centre.
  const cellX = (actor.x / MILLI - (actor.widthCells * CELL_PX - CELL_PX) / 2) >> CELL_SHIFT;
  const cellY = (actor.y / MILLI - (actor.heightCells * CELL_PX - CELL_PX) / 2) >> CELL_SHIFT;
  if (cellX === actor.cellX && cellY === actor.cellY) return;
  removeFromGrid(world.grid, actor);
  actor.cellX = actor.fromX = cellX;
  actor.cellY = actor.fromY = cellY;
  addToGrid(world.grid, actor);
}

/** Moves the actor along one axis, testing each pixel. Returns whether it moved the whole distance. */
export function moveByPixels<A extends Actor>(
  world: World<A>,
  actor: A,
  dx: number,
  dy: number,
  dropping = false,
): boolean {
  for (let remaining = Math.abs(dx + dy); remaining > 0; remaining--) {
    if (!canMoveOnePixel(world, actor, Math.sign(dx), Math.sign(dy), dropping)) return false;
    moveUnchecked(world, actor, Math.sign(dx), Math.sign(dy));
  }
  return true;
}

export function fellOffMap({ terrain }: World, actor: Actor): boolean {
  return topOf(actor) >= terrain.rows * CELL_PX;
}

/** Whether a wall overlaps the actor's box, which may stick out of its cells. */
export function isInWall(terrain: Terrain, actor: Actor): boolean {
  const left = leftOf(actor);
  const top = topOf(actor);
  for (let y = top >> CELL_SHIFT; y << CELL_SHIFT < top + actor.heightPx; y++)
    for (let x = left >> CELL_SHIFT; x << CELL_SHIFT < left + actor.widthPx; x++)
      if (!fineCellAt(terrain, x, y) && solidAt(terrain, x << CELL_SHIFT, y << CELL_SHIFT)) return true;
  return anyPixelIn(terrain, left, top, actor.widthPx, actor.heightPx, SOLID);
}
