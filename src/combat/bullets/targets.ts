// A spatial index of the actors that shots can hit. It is refilled on each tick, and is never saved or
// hashed. No actor moves while hits are being found, so it stays valid until the tick ends.

import { doubleCapacity } from '../../world/double-capacity.ts';
import { WALL } from '../../world/terrain.ts';
import * as units from '../../world/units.ts';
import type { World } from '../../world/world.ts';
import type { Entity } from '../entity.ts';
import { FIELDS } from './store.ts';

// V8 compiles local constants into the loops below, whereas it looks an import up on each use.
const { CELL_PX, CELL_SHIFT, toPixels } = units;
const { x: X, y: Y, lastX: LAST_X, lastY: LAST_Y, owner: OWNER } = FIELDS;

/** The bits of a cell's mark, which say what a shot in that cell could hit. */
export const NEAR = { WALL, EVENT: 2, HERO: 4 } as const;
/**
 * An entry is a record of one event in one bucket, and these are the offsets of its fields. REACH is how near
 * a shot's centre must come to hit the event, in pixels. INDEX is its index in the battle's events. NEXT is
 * the offset of the bucket's next entry, or 0 for none, which is why no entry is stored at offset 0.
 */
const [ENTRY_X, ENTRY_Y, REACH, ID, INDEX, NEXT] = [0, 1, 2, 3, 4, 5];
const ENTRY_SIZE = 6;
/** The offsets of a marked rectangle's fields, which are its outermost cells. */
const [LEFT, TOP, RIGHT, BOTTOM] = [0, 1, 2, 3];
const RECTANGLE_SIZE = 4;
/** A bucket is 4×4 cells. */
const BUCKET_SHIFT = 2;
/**
 * A solid event is also hit by a shot that stops at the edge of its cells. That edge can be a step and a
 * pixel farther out than the event's centre suggests, and this margin covers the difference.
 */
const SOLID_MARGIN_PX = 3 * CELL_PX;

export interface TargetGrid {
  /** The map's size, in cells. */
  readonly columns: number;
  readonly rows: number;
  /** For each cell, flags that include WALL if it is a wall on any height level. */
  readonly walls: Uint8Array;
  /** For each cell, its `NEAR` bits. The cells round a solid event are marked as walls too. */
  readonly marks: Uint8Array;
  /** A view of `marks` for reading four cells at a time. */
  readonly marksView: DataView;
  /** For each bucket, the offset in `entries` of its first entry, or 0 if it is empty. */
  readonly buckets: Int32Array;
  readonly bucketsAcross: number;
  /** The buckets' linked lists of entries. `entriesEnd` is the offset just past the last entry. */
  entries: Int32Array;
  entriesEnd: number;
  /**
   * The rectangles of cells that were marked in this tick, up to the offset `rectanglesEnd`. Only these are
   * cleared for the next tick, so that a large map need not be cleared in full.
   */
  rectangles: Int32Array;
  rectanglesEnd: number;
  /** The indices of the events that `findNear` last found. */
  nearbyEvents: Int32Array;
}

export function createTargetGrid(worlds: readonly Pick<World, 'terrain'>[]): TargetGrid {
  const { columns, rows } = worlds[0]!.terrain;
  const bucketsAcross = (columns >> BUCKET_SHIFT) + 1;
  // With one level, this is the terrain's own array, so that the processor's cache need not hold a copy too.
  const walls = worlds
    .map(({ terrain }) => terrain.flags)
    .reduce((lower, upper) => lower.map((flags, cell) => flags | upper[cell]!));
  const marks = new Uint8Array(walls.length);
  for (let cell = 0; cell < walls.length; cell++) marks[cell] = walls[cell]! & WALL;
  return {
    columns,
    rows,
    walls,
    marks,
    marksView: new DataView(marks.buffer),
    buckets: new Int32Array(bucketsAcross * ((rows >> BUCKET_SHIFT) + 1)),
    bucketsAcross,
    entries: new Int32Array(64 * ENTRY_SIZE),
    entriesEnd: ENTRY_SIZE,
    rectangles: new Int32Array(16 * RECTANGLE_SIZE),
    rectanglesEnd: 0,
    nearbyEvents: new Int32Array(16),
  };
}

/**
 * Returns which of `count` columns or rows of cells holds a pixel. A pixel off the map gets the nearest one.
 */
function cellOf(pixel: number, count: number): number {
  return Math.max(0, Math.min(count - 1, pixel >> CELL_SHIFT));
}

/** Returns the column or row of buckets that holds a pixel, on a map that is `lengthCells` wide or high. */
function bucketOfPixel(pixel: number, lengthCells: number): number {
  return cellOf(pixel, lengthCells) >> BUCKET_SHIFT;
}

function clearMarks(targets: TargetGrid): void {
  const { columns, walls, marks, buckets, bucketsAcross, rectangles, rectanglesEnd } = targets;
  for (let offset = 0; offset < rectanglesEnd; offset += RECTANGLE_SIZE) {
    for (let row = rectangles[offset + TOP]!; row <= rectangles[offset + BOTTOM]!; row++) {
      for (let column = rectangles[offset + LEFT]!; column <= rectangles[offset + RIGHT]!; column++) {
        marks[row * columns + column] = walls[row * columns + column]! & WALL;
        buckets[(row >> BUCKET_SHIFT) * bucketsAcross + (column >> BUCKET_SHIFT)] = 0;
      }
    }
  }
  targets.rectanglesEnd = 0;
  targets.entriesEnd = ENTRY_SIZE;
}

/**
 * Marks the cells round an actor, and adds it to their buckets. `index` is −1 for the hero, who is marked but
 * is in no bucket.
 */
function addTarget(targets: TargetGrid, actor: Entity, index: number, shotReachPx: number): void {
  const { columns, rows, marks, buckets, bucketsAcross } = targets;
  const x = toPixels(actor.x);
  const y = toPixels(actor.y);
  const bodyPx = actor.solid
    ? (Math.max(actor.widthCells, actor.heightCells) * CELL_PX) / 2 + SOLID_MARGIN_PX
    : 0;
  const reach = Math.max(bodyPx, actor.extent + shotReachPx);
  if (targets.rectanglesEnd === targets.rectangles.length)
    targets.rectangles = doubleCapacity(targets.rectangles);
  const { rectangles, rectanglesEnd } = targets;
  const left = (rectangles[rectanglesEnd + LEFT] = cellOf(x - reach, columns));
  const top = (rectangles[rectanglesEnd + TOP] = cellOf(y - reach, rows));
  const right = (rectangles[rectanglesEnd + RIGHT] = cellOf(x + reach, columns));
  const bottom = (rectangles[rectanglesEnd + BOTTOM] = cellOf(y + reach, rows));
  targets.rectanglesEnd += RECTANGLE_SIZE;
  const mark = index < 0 ? NEAR.HERO : actor.solid ? NEAR.EVENT | NEAR.WALL : NEAR.EVENT;
  for (let row = top; row <= bottom; row++)
    for (let column = left; column <= right; column++) marks[row * columns + column]! |= mark;
  for (let row = top >> BUCKET_SHIFT; index >= 0 && row <= bottom >> BUCKET_SHIFT; row++) {
    for (let column = left >> BUCKET_SHIFT; column <= right >> BUCKET_SHIFT; column++) {
      if (targets.entriesEnd === targets.entries.length) targets.entries = doubleCapacity(targets.entries);
      const { entries } = targets;
      const offset = targets.entriesEnd;
      entries[offset + ENTRY_X] = x;
      entries[offset + ENTRY_Y] = y;
      entries[offset + REACH] = reach;
      entries[offset + ID] = actor.id;
      entries[offset + INDEX] = index;
      entries[offset + NEXT] = buckets[row * bucketsAcross + column]!;
      buckets[row * bucketsAcross + column] = offset;
      targets.entriesEnd += ENTRY_SIZE;
    }
  }
}

/** Refills the index for this tick. `shotReachPx` is the farthest that any shot reaches from its centre. */
export function fillTargetGrid(
  targets: TargetGrid,
  hero: Entity,
  events: readonly Entity[],
  shotReachPx: number,
): void {
  clearMarks(targets);
  addTarget(targets, hero, -1, shotReachPx);
  for (let index = 0; index < events.length; index++) {
    const event = events[index]!;
    // `feels` means that the event has no HP, but has a script that handles hits.
    if (event.hp > 0 || event.feels || event.solid) addTarget(targets, event, index, shotReachPx);
  }
}

/**
 * Whether a move misses the square that extends `reach` from (`dx`, `dy`), measured from the move's start.
 * Each of the three terms is the overlap along one axis: x, y and the move's perpendicular. Their OR is
 * negative if any of them is, which means that there is a gap.
 */
function missesSquare(moveX: number, moveY: number, dx: number, dy: number, reach: number): boolean {
  const absMoveX = Math.abs(moveX);
  const absMoveY = Math.abs(moveY);
  const perpendicular =
    (reach + 1) * (absMoveX + absMoveY) - Math.abs(Math.imul(dx, moveY) - Math.imul(dy, moveX));
  return (
    ((2 * reach + absMoveX - Math.abs(2 * dx - moveX)) |
      (2 * reach + absMoveY - Math.abs(2 * dy - moveY)) |
      perpendicular) <
    0
  );
}

/**
 * Fills `nearbyEvents` with the indices of the events that a bullet's move could hit, and returns how many
 * there are. An event that is in several buckets may be listed more than once.
 */
export function findNear(targets: TargetGrid, bulletData: Int32Array, bulletOffset: number): number {
  const { columns, rows, buckets, bucketsAcross, entries } = targets;
  const lastX = bulletData[bulletOffset + LAST_X]!;
  const lastY = bulletData[bulletOffset + LAST_Y]!;
  const moveX = bulletData[bulletOffset + X]! - lastX;
  const moveY = bulletData[bulletOffset + Y]! - lastY;
  // `n & (n >> 31)` is `Math.min(n, 0)`, and `n & ~(n >> 31)` is `Math.max(n, 0)`, without a branch.
  const left = bucketOfPixel(lastX + (moveX & (moveX >> 31)), columns);
  const right = bucketOfPixel(lastX + (moveX & ~(moveX >> 31)), columns);
  const bottom = bucketOfPixel(lastY + (moveY & ~(moveY >> 31)), rows);
  let foundCount = 0;
  for (let row = bucketOfPixel(lastY + (moveY & (moveY >> 31)), rows); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      for (let entry = buckets[row * bucketsAcross + column]!; entry !== 0; entry = entries[entry + NEXT]!) {
        if (entries[entry + ID] === bulletData[bulletOffset + OWNER]) continue;
        const dx = entries[entry + ENTRY_X]! - lastX;
        const dy = entries[entry + ENTRY_Y]! - lastY;
        if (missesSquare(moveX, moveY, dx, dy, entries[entry + REACH]!)) continue;
        if (foundCount === targets.nearbyEvents.length)
          targets.nearbyEvents = doubleCapacity(targets.nearbyEvents);
        targets.nearbyEvents[foundCount++] = entries[entry + INDEX]!;
      }
    }
  }
  return foundCount;
}
