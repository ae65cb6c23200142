// Where the actors stand in this tick, as bullets look for them. It is filled afresh for each tick, and is never state.
// Nobody moves while hits are found, so it holds until the tick ends.

import { doubled } from '../../world/doubled.ts';
import { WALL, type Terrain } from '../../world/terrain.ts';
import * as units from '../../world/units.ts';
import type { World } from '../../world/world.ts';
import type { Entity } from '../entity.ts';
import { FIELDS } from './store.ts';

const { CELL_PX, CELL_SHIFT, toPixels } = units;
const { x: X, y: Y, lastX: LAST_X, lastY: LAST_Y, owner: OWNER } = FIELDS;

/** Bits of a cell's mark. */
export const NEAR = { WALL, EVENT: 2, HERO: 4 } as const;
/** An entry is an event in a bucket. INDEX is its place among the events, and NEXT the bucket's next entry, or 0. */
const [ENTRY_X, ENTRY_Y, REACH, ID, INDEX, NEXT] = [0, 1, 2, 3, 4, 5];
const ENTRY_SIZE = 6;
/** A bucket is 4×4 cells. */
const BUCKET_SHIFT = 2;
/** A solid event is also hit by what stops at its body, which may be a step and a pixel from where its centre says. */
const SOLID_MARGIN_PX = 3 * CELL_PX;

export interface Targets {
  readonly columns: number;
  readonly rows: number;
  /** For each cell, what a shot there could meet. A solid event is marked as a wall too. */
  readonly marks: Uint8Array;
  /** The same, to read four at a time. */
  readonly cells: DataView;
  /** Each bucket's first entry, or 0. */
  readonly buckets: Int32Array;
  readonly bucketsAcross: number;
  entries: Int32Array;
  entriesEnd: number;
  /** The left, top, right and bottom cell of each rectangle that is marked, so that a large map need not be wiped whole. */
  marked: Int32Array;
  markedEnd: number;
  /** What `findNear` last gave. */
  near: Int32Array;
}

export function createTargets({ columns, rows, flags }: Terrain): Targets {
  const bucketsAcross = (columns >> BUCKET_SHIFT) + 1;
  const marks = new Uint8Array(flags.length);
  for (let cell = 0; cell < flags.length; cell++) marks[cell] = flags[cell]! & WALL;
  return {
    columns,
    rows,
    marks,
    cells: new DataView(marks.buffer),
    buckets: new Int32Array(bucketsAcross * ((rows >> BUCKET_SHIFT) + 1)),
    bucketsAcross,
    entries: new Int32Array(64 * ENTRY_SIZE),
    entriesEnd: ENTRY_SIZE,
    marked: new Int32Array(64),
    markedEnd: 0,
    near: new Int32Array(16),
  };
}

/** The column or row of cells that holds a pixel, out of `count`. A pixel off the map goes to the nearest. */
function cellOf(pixel: number, count: number): number {
  return Math.max(0, Math.min(count - 1, pixel >> CELL_SHIFT));
}

/** The same for buckets. */
function bucketOfPixel(pixel: number, cells: number): number {
  return cellOf(pixel, cells) >> BUCKET_SHIFT;
}

function wipe(targets: Targets, { flags }: Terrain): void {
  const { columns, marks, buckets, bucketsAcross, marked, markedEnd } = targets;
  for (let at = 0; at < markedEnd; at += 4) {
    for (let row = marked[at + 1]!; row <= marked[at + 3]!; row++) {
      for (let column = marked[at]!; column <= marked[at + 2]!; column++) {
        marks[row * columns + column] = flags[row * columns + column]! & WALL;
        buckets[(row >> BUCKET_SHIFT) * bucketsAcross + (column >> BUCKET_SHIFT)] = 0;
      }
    }
  }
  targets.markedEnd = 0;
  targets.entriesEnd = ENTRY_SIZE;
}

/** `index` is below zero for the hero, who is marked but is in no bucket. */
function add(targets: Targets, actor: Entity, index: number, shotReachPx: number): void {
  const { columns, rows, marks, buckets, bucketsAcross } = targets;
  const x = toPixels(actor.x);
  const y = toPixels(actor.y);
  const bodyPx = actor.solid
    ? (Math.max(actor.widthCells, actor.heightCells) * CELL_PX) / 2 + SOLID_MARGIN_PX
    : 0;
  const reach = Math.max(bodyPx, actor.extent + shotReachPx);
  if (targets.markedEnd === targets.marked.length) targets.marked = doubled(targets.marked);
  const { marked, markedEnd } = targets;
  const left = (marked[markedEnd] = cellOf(x - reach, columns));
  const top = (marked[markedEnd + 1] = cellOf(y - reach, rows));
  const right = (marked[markedEnd + 2] = cellOf(x + reach, columns));
  const bottom = (marked[markedEnd + 3] = cellOf(y + reach, rows));
  targets.markedEnd += 4;
  const mark = index < 0 ? NEAR.HERO : actor.solid ? NEAR.EVENT | NEAR.WALL : NEAR.EVENT;
  for (let row = top; row <= bottom; row++)
    for (let column = left; column <= right; column++) marks[row * columns + column]! |= mark;
  for (let row = top >> BUCKET_SHIFT; index >= 0 && row <= bottom >> BUCKET_SHIFT; row++) {
    for (let column = left >> BUCKET_SHIFT; column <= right >> BUCKET_SHIFT; column++) {
      if (targets.entriesEnd === targets.entries.length) targets.entries = doubled(targets.entries);
      const { entries, entriesEnd: at } = targets;
      entries[at + ENTRY_X] = x;
      entries[at + ENTRY_Y] = y;
      entries[at + REACH] = reach;
      entries[at + ID] = actor.id;
      entries[at + INDEX] = index;
      entries[at + NEXT] = buckets[row * bucketsAcross + column]!;
      buckets[row * bucketsAcross + column] = at;
      targets.entriesEnd += ENTRY_SIZE;
    }
  }
}

/** No shot reaches farther than `shotReachPx` from its centre. */
export function fillTargets(
  targets: Targets,
  { terrain, hero }: World<Entity>,
  events: readonly Entity[],
  shotReachPx: number,
): void {
  wipe(targets, terrain);
  add(targets, hero, -1, shotReachPx);
  for (let index = 0; index < events.length; index++) {
    const event = events[index]!;
    if (event.hp > 0 || event.feels || event.solid) add(targets, event, index, shotReachPx);
  }
}

/** Whether a move passes clear of the square of that reach round (`dx`, `dy`), which is counted from its start. */
function passesBy(moveX: number, moveY: number, dx: number, dy: number, reach: number): boolean {
  const across = Math.abs(moveX);
  const down = Math.abs(moveY);
  const aside = (reach + 1) * (across + down) - Math.abs(Math.imul(dx, moveY) - Math.imul(dy, moveX));
  return (
    ((2 * reach + across - Math.abs(2 * dx - moveX)) |
      (2 * reach + down - Math.abs(2 * dy - moveY)) |
      aside) <
    0
  );
}

/** Lists in `near` the index of each event that a bullet's move could meet, some twice, and gives their number. */
export function findNear(targets: Targets, data: Int32Array, at: number): number {
  const { columns, rows, buckets, bucketsAcross, entries } = targets;
  const lastX = data[at + LAST_X]!;
  const lastY = data[at + LAST_Y]!;
  const moveX = data[at + X]! - lastX;
  const moveY = data[at + Y]! - lastY;
  const left = bucketOfPixel(lastX + (moveX & (moveX >> 31)), columns);
  const right = bucketOfPixel(lastX + (moveX & ~(moveX >> 31)), columns);
  const bottom = bucketOfPixel(lastY + (moveY & ~(moveY >> 31)), rows);
  let found = 0;
  for (let row = bucketOfPixel(lastY + (moveY & (moveY >> 31)), rows); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      for (let entry = buckets[row * bucketsAcross + column]!; entry !== 0; entry = entries[entry + NEXT]!) {
        if (entries[entry + ID] === data[at + OWNER]) continue;
        const dx = entries[entry + ENTRY_X]! - lastX;
        const dy = entries[entry + ENTRY_Y]! - lastY;
        if (passesBy(moveX, moveY, dx, dy, entries[entry + REACH]!)) continue;
        if (found === targets.near.length) targets.near = doubled(targets.near);
        targets.near[found++] = entries[entry + INDEX]!;
      }
    }
  }
  return found;
}
