// Picks the few bullets that need an exact test. What a test costs is mostly its branches, which the processor
// cannot foresee, so this has none of those: it reads the cells round each move, four at a time, and counts.

import { extentOf } from '../geometry/shapes.ts';
import { SHUT, WALL, type Terrain } from '../world/terrain.ts';
import * as units from '../world/units.ts';
import type { World } from '../world/world.ts';
import type { Bullets } from './bullet-store.ts';
import type { Fighter } from './fighter.ts';
import type { BulletSpec } from './specs.ts';

// A module's own constants are built into its code, where imported ones are read on each use.
const { CELL_PX, CELL_SHIFT, toPixels } = units;

/** A solid event is also hit by what stops at its body, which may be a step and a pixel from where its centre says. */
const SOLID_MARGIN_PX = 3 * CELL_PX;

/**
 * Lists in `picked` every bullet whose last move may have crossed a cell with one of the `wanted` flags, and gives
 * their number. A move that spans more than four cells, or is at the edge of the map, is always listed.
 */
function pickNear(bullets: Bullets, { columns, rows }: Terrain, flags: Uint8Array, wanted: number): number {
  const { count, x, y, lastX, lastY, picked } = bullets;
  const cells = new DataView(flags.buffer, flags.byteOffset, flags.length);
  const inEachByte = Math.imul(wanted, 0x01010101);
  let found = 0;
  for (let i = 0; i < count; i++) {
    const fromX = lastX[i]! >> CELL_SHIFT;
    const fromY = lastY[i]! >> CELL_SHIFT;
    const dx = (x[i]! >> CELL_SHIFT) - fromX;
    const dy = (y[i]! >> CELL_SHIFT) - fromY;
    // `n & (n >> 31)` is the lesser of n and 0.
    const backX = dx & (dx >> 31);
    const backY = dy & (dy >> 31);
    const left = fromX + backX;
    const top = fromY + backY;
    const across = dx - backX - backX;
    const down = dy - backY - backY;
    picked[found] = i;
    if ((left | top | (columns - 4 - left) | (rows - 1 - top - down) | (3 - across) | (3 - down)) < 0) {
      found++;
      continue;
    }
    // Of a move with fewer than four rows, some are read twice.
    const first = Math.imul(top, columns) + left;
    const all =
      cells.getInt32(first, true) |
      cells.getInt32(first + Math.imul(down >> 1, columns), true) |
      cells.getInt32(first + Math.imul((down + 1) >> 1, columns), true) |
      cells.getInt32(first + Math.imul(down, columns), true);
    const met = (all & inEachByte) << (24 - (across << 3));
    found += Number(met !== 0);
  }
  return found;
}

export function pickNearWalls(bullets: Bullets, terrain: Terrain): number {
  return pickNear(bullets, terrain, terrain.flags, WALL | SHUT);
}

/** No bullet in flight reaches farther from its centre. Kinds that are 32 apart count as one. */
function widestReach({ count, kind }: Bullets, specs: readonly BulletSpec[]): number {
  let kinds = 0;
  for (let i = 0; i < count; i++) kinds |= 1 << kind[i]!;
  let widest = 0;
  for (let n = 0; n < specs.length; n++)
    if (kinds & (1 << n)) widest = Math.max(widest, extentOf(specs[n]!.shape));
  return widest;
}

/** Writes `mark` in each cell from which a shot of that reach could touch an event. */
function markRound(
  marks: Uint8Array,
  { columns, rows }: Terrain,
  events: readonly Fighter[],
  reachPx: number,
  mark: number,
): void {
  for (const event of events) {
    const x = toPixels(event.x);
    const y = toPixels(event.y);
    const body = event.solid
      ? (Math.max(event.widthCells, event.heightCells) * CELL_PX) / 2 + SOLID_MARGIN_PX
      : 0;
    const reach = Math.max(body, event.extent + reachPx);
    const left = Math.max(0, (x - reach) >> CELL_SHIFT);
    const right = Math.min(columns - 1, (x + reach) >> CELL_SHIFT);
    const bottom = Math.min(rows - 1, (y + reach) >> CELL_SHIFT);
    for (let row = Math.max(0, (y - reach) >> CELL_SHIFT); row <= bottom; row++)
      for (let column = left; column <= right; column++) marks[row * columns + column] = mark;
  }
}

export function pickNearEvents(
  bullets: Bullets,
  specs: readonly BulletSpec[],
  world: World,
  events: readonly Fighter[],
): number {
  const { terrain } = world;
  const marks = (world.marks ??= new Uint8Array(terrain.flags.length));
  const reachPx = widestReach(bullets, specs);
  markRound(marks, terrain, events, reachPx, 1);
  const found = pickNear(bullets, terrain, marks, 1);
  markRound(marks, terrain, events, reachPx, 0);
  return found;
}

/** The same for one actor, by whether the box round the move comes within reach. */
export function pickNearActor(bullets: Bullets, specs: readonly BulletSpec[], actor: Fighter): number {
  const { count, x, y, lastX, lastY, picked } = bullets;
  const reach = actor.extent + widestReach(bullets, specs);
  const left = (toPixels(actor.x) - reach) | 0;
  const top = (toPixels(actor.y) - reach) | 0;
  const right = (left + 2 * reach) | 0;
  const bottom = (top + 2 * reach) | 0;
  let found = 0;
  for (let i = 0; i < count; i++) {
    // It is below zero if both ends of the move are beyond the same side.
    const across = ((x[i]! - left) & (lastX[i]! - left)) | ((right - x[i]!) & (right - lastX[i]!));
    if (across < 0) continue;
    if ((((y[i]! - top) & (lastY[i]! - top)) | ((bottom - y[i]!) & (bottom - lastY[i]!))) >= 0)
      picked[found++] = i;
  }
  return found;
}
