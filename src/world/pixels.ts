// Movement in side view: a pixel at a time, against probe points and events' pixel boxes.
// An actor's cells follow its position here, so that melee and vision work as they do from above.

import { addToGrid, bucketOf, removeFromGrid } from './actor-grid.ts';
import { obstructs, type Actor } from './actor.ts';
import { flagsAt, LOW, ONE_WAY, WALL, type Terrain } from './terrain.ts';
import { CELL_PX, CELL_SHIFT, MILLI } from './units.ts';
import type { World } from './world.ts';

/** Offsets along one side of a body: both ends, and never more than a cell apart. */
function marksAlong(lengthPx: number): number[] {
  const marks = [];
  for (let at = 0; at < lengthPx - 1; at += CELL_PX) marks.push(at);
  return [...marks, lengthPx - 1];
}

const knownPoints = new Map<number, readonly (readonly [number, number])[]>();

/** Points round the edge of a body, from its top-left pixel. No wall of one cell fits between two. */
export function probePoints(widthPx: number, heightPx: number): readonly (readonly [number, number])[] {
  const key = widthPx * 0x1_0000 + heightPx;
  let points = knownPoints.get(key);
  if (points === undefined) {
    const all = marksAlong(heightPx).flatMap((y) => marksAlong(widthPx).map((x) => [x, y] as const));
    points = all.filter(([x, y]) => x === 0 || y === 0 || x === widthPx - 1 || y === heightPx - 1);
    knownPoints.set(key, points);
  }
  return points;
}

export function leftOf(actor: Actor): number {
  return actor.x / MILLI - (actor.widthPx >> 1);
}

export function topOf(actor: Actor): number {
  return actor.y / MILLI - (actor.heightPx >> 1);
}

/** Below the map there is nothing to stand on. */
function solidAt(terrain: Terrain, x: number, y: number): boolean {
  if (y >= terrain.rows * CELL_PX && x >= 0 && x < terrain.columns * CELL_PX) return false;
  return (flagsAt(terrain, x >> CELL_SHIFT, y >> CELL_SHIFT) & (WALL | LOW)) !== 0;
}

/** Whether a pixel is in the top row of a one-way platform. */
function ledgeAt(terrain: Terrain, x: number, y: number): boolean {
  return y % CELL_PX === 0 && (flagsAt(terrain, x >> CELL_SHIFT, y >> CELL_SHIFT) & ONE_WAY) !== 0;
}

/** Whether something that falls onto this pixel stops. */
export function floorAt(terrain: Terrain, x: number, y: number): boolean {
  return solidAt(terrain, x, y) || ledgeAt(terrain, x, y);
}

/** Whether the box of `a`, moved by (`dx`, `dy`), overlaps that of `b`. */
export function boxesMeet(a: Actor, dx: number, dy: number, b: Actor): boolean {
  const across = leftOf(a) + dx - leftOf(b);
  const down = topOf(a) + dy - topOf(b);
  return across < b.widthPx && -across < a.widthPx && down < b.heightPx && -down < a.heightPx;
}

function eventStops({ grid }: World, actor: Actor, dx: number, dy: number): boolean {
  const left = leftOf(actor) + dx;
  const top = topOf(actor) + dy;
  const lastRow = bucketOf((top + actor.heightPx) >> CELL_SHIFT, grid.rows);
  const lastColumn = bucketOf((left + actor.widthPx) >> CELL_SHIFT, grid.columns);
  for (let row = bucketOf(top >> CELL_SHIFT, grid.rows); row <= lastRow; row++) {
    for (let column = bucketOf(left >> CELL_SHIFT, grid.columns); column <= lastColumn; column++) {
      for (const event of grid.buckets[row * grid.columns + column] ?? []) {
        if (!obstructs(event, actor)) continue;
        // As from above, whoever is already on an event may move off it.
        if (boxesMeet(actor, dx, dy, event) && !boxesMeet(actor, 0, 0, event)) return true;
      }
    }
  }
  return false;
}

/** Whether the actor can move by one pixel. With `dropping`, one-way platforms do not hold it. */
export function canShift(world: World, actor: Actor, dx: number, dy: number, dropping = false): boolean {
  const left = leftOf(actor) + dx;
  const top = topOf(actor) + dy;
  for (const [x, y] of probePoints(actor.widthPx, actor.heightPx)) {
    if (solidAt(world.terrain, left + x, top + y)) return false;
    if (dy > 0 && !dropping && y === actor.heightPx - 1 && ledgeAt(world.terrain, left + x, top + y))
      return false;
  }
  return !eventStops(world, actor, dx, dy);
}

/** Moves without any test. */
export function shift<A extends Actor>(world: World<A>, actor: A, dx: number, dy: number): void {
  actor.x += dx * MILLI;
  actor.y += dy * MILLI;
  const cellX = (actor.x / MILLI - (actor.widthCells * CELL_PX - CELL_PX) / 2) >> CELL_SHIFT;
  const cellY = (actor.y / MILLI - (actor.heightCells * CELL_PX - CELL_PX) / 2) >> CELL_SHIFT;
  if (cellX === actor.cellX && cellY === actor.cellY) return;
  removeFromGrid(world.grid, actor);
  actor.cellX = actor.fromX = cellX;
  actor.cellY = actor.fromY = cellY;
  addToGrid(world.grid, actor);
}

/** Moves along one axis, testing each pixel, and says whether it got all the way. */
export function moveByPixels<A extends Actor>(
  world: World<A>,
  actor: A,
  dx: number,
  dy: number,
  dropping = false,
): boolean {
  for (let left = Math.abs(dx + dy); left > 0; left--) {
    if (!canShift(world, actor, Math.sign(dx), Math.sign(dy), dropping)) return false;
    shift(world, actor, Math.sign(dx), Math.sign(dy));
  }
  return true;
}

export function fellOffMap({ terrain }: World, actor: Actor): boolean {
  return topOf(actor) >= terrain.rows * CELL_PX;
}
