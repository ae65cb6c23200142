// The one pass over every bullet. It moves each, and notes the few that the rest of the tick must look at. What a test
// costs is mostly the branches that the processor cannot foresee, so it reads the cells round a move without any.

import type { Camera } from '../../world/camera.ts';
import { clearSteps, offsetAt, stepsIn } from '../../world/line.ts';
import type { Terrain } from '../../world/terrain.ts';
import * as units from '../../world/units.ts';
import { BULLET_SIZE, FATES, FIELDS, type Bullets } from './store.ts';
import { findNear, NEAR, type Targets } from './targets.ts';

const { CELL_SHIFT, MILLI } = units;
const {
  x: X,
  y: Y,
  lastX: LAST_X,
  lastY: LAST_Y,
  stepX: STEP_X,
  stepY: STEP_Y,
  restX: REST_X,
  restY: REST_Y,
  lifeTicks: LIFE,
  fate: FATE,
} = FIELDS;
const { FLYING, STOPPED, SPENT } = FATES;
const SIZE = BULLET_SIZE;
/** Bullets to a call. V8 compiles one long loop while it runs, without its constants, and may keep that slow code. */
const BATCH = 128;

/** Why a bullet is noted, as bits. One that has ENDED met a wall or ran out of life. */
export const NOTED = {
  NEAR_EVENT: NEAR.EVENT,
  NEAR_HERO: NEAR.HERO,
  ENDED: NEAR.WALL,
  OFF_SCREEN: 8,
} as const;
const { NEAR_EVENT, NEAR_HERO, ENDED, OFF_SCREEN } = NOTED;
const REASON_BITS = 4;

/** What the pass leaves for the rest of the tick. It is never state. */
export interface Sieve {
  /** In order, each as its `at` and its reasons in one number. */
  noted: Int32Array;
  count: number;
  /** What `pick` last gave. */
  picked: Int32Array;
  /** The screen's outermost pixels. */
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The bullets or the hitscans, once they have moved in this tick. */
export interface Flight {
  readonly bullets: Bullets;
  readonly sieve: Sieve;
  readonly targets: Targets;
}

export type Flights = Readonly<Record<'bullets' | 'hitscans', Flight>>;

export function createSieve(): Sieve {
  return {
    noted: new Int32Array(0),
    count: 0,
    picked: new Int32Array(0),
    left: 0,
    top: 0,
    right: 0,
    bottom: 0,
  };
}

/** OFF_SCREEN, or 0. */
function offScreen(sieve: Sieve, x: number, y: number): number {
  return OFF_SCREEN & (((x - sieve.left) | (sieve.right - x) | (y - sieve.top) | (sieve.bottom - y)) >> 31);
}

/** Moves some bullets as if there were no walls, and gives the new count of notes. ENDED is as yet a guess, which `settle` checks. */
function move(
  data: Int32Array,
  from: number,
  end: number,
  sieve: Sieve,
  { cells, columns, rows }: Targets,
): number {
  const { noted } = sieve;
  let { count } = sieve;
  for (let at = from; at < end; at += SIZE) {
    const totalX = (data[at + REST_X]! + data[at + STEP_X]!) | 0;
    const totalY = (data[at + REST_Y]! + data[at + STEP_Y]!) | 0;
    // Truncating toward zero makes mirrored shots fly mirrored paths.
    const moveX = (totalX / MILLI) | 0;
    const moveY = (totalY / MILLI) | 0;
    data[at + REST_X] = totalX - Math.imul(moveX, MILLI);
    data[at + REST_Y] = totalY - Math.imul(moveY, MILLI);
    const lastX = (data[at + LAST_X] = data[at + X]!);
    const lastY = (data[at + LAST_Y] = data[at + Y]!);
    const x = (data[at + X] = (lastX + moveX) | 0);
    const y = (data[at + Y] = (lastY + moveY) | 0);

    // `n >> 31` has every bit set if n is below zero, and otherwise none.
    const backX = moveX & (moveX >> 31);
    const backY = moveY & (moveY >> 31);
    const left = (lastX + backX) >> CELL_SHIFT;
    const top = (lastY + backY) >> CELL_SHIFT;
    const across = ((x - backX) >> CELL_SHIFT) - left;
    const down = ((y - backY) >> CELL_SHIFT) - top;
    // A move that spans more than four cells, or is at the edge of the map, may be near anything.
    let near = -1;
    if ((left | top | (columns - 4 - left) | (rows - 1 - top - down) | (3 - across) | (3 - down)) >= 0) {
      // Four rows of four cells. Of a move with fewer rows some are read twice, and the spare columns are shifted out.
      const first = (Math.imul(top, columns) + left) | 0;
      near =
        (cells.getInt32(first, true) |
          cells.getInt32((first + Math.imul(down >> 1, columns)) | 0, true) |
          cells.getInt32((first + Math.imul((down + 1) >> 1, columns)) | 0, true) |
          cells.getInt32((first + Math.imul(down, columns)) | 0, true)) <<
        (24 - (across << 3));
      near |= near >> 16;
      near |= near >> 8;
    }

    const life = (data[at + LIFE] = (data[at + LIFE]! - 1) | 0);
    const reasons = (near & (NEAR_EVENT | NEAR_HERO | ENDED)) | Number(life === 0) | offScreen(sieve, x, y);
    noted[count] = (at << REASON_BITS) | reasons;
    count = (count + Number(reasons !== 0)) | 0;
  }
  return count;
}

/** Cuts a move short at the first wall, and says whether there was one. */
function stopAtWall(terrain: Terrain, data: Int32Array, at: number): boolean {
  const lastX = data[at + LAST_X]!;
  const lastY = data[at + LAST_Y]!;
  const moveX = data[at + X]! - lastX;
  const moveY = data[at + Y]! - lastY;
  const steps = stepsIn(moveX, moveY);
  const clear = clearSteps(terrain, lastX, lastY, moveX, moveY);
  if (clear === steps) return false;
  data[at + X] = lastX + offsetAt(moveX, clear, steps);
  data[at + Y] = lastY + offsetAt(moveY, clear, steps);
  return true;
}

/** Finds which of the bullets noted since `from` have ended, and where. */
function settle(data: Int32Array, from: number, sieve: Sieve, terrain: Terrain): void {
  const { noted, count } = sieve;
  for (let n = from; n < count; n++) {
    const note = noted[n]!;
    if ((note & ENDED) === 0) continue;
    const at = note >>> REASON_BITS;
    const stopped = stopAtWall(terrain, data, at);
    const fate = (data[at + FATE] = data[at + LIFE] === 0 ? SPENT : stopped ? STOPPED : FLYING);
    noted[n] =
      (note & ~(ENDED | OFF_SCREEN)) |
      Number(fate !== FLYING) |
      offScreen(sieve, data[at + X]!, data[at + Y]!);
  }
}

/** Most that shared a cell with an event pass it by, which is quickest to see while they are still in the cache. */
function narrow(data: Int32Array, from: number, { noted, count }: Sieve, targets: Targets): void {
  for (let n = from; n < count; n++) {
    const note = noted[n]!;
    if ((note & NEAR_EVENT) !== 0 && findNear(targets, data, note >>> REASON_BITS) === 0)
      noted[n] = note & ~NEAR_EVENT;
  }
}

export function moveAndSift(
  bullets: Bullets,
  sieve: Sieve,
  terrain: Terrain,
  targets: Targets,
  camera: Camera,
): void {
  const { data } = bullets;
  if (sieve.noted.length < bullets.count) {
    sieve.noted = new Int32Array(data.length / SIZE);
    sieve.picked = new Int32Array(data.length / SIZE);
  }
  sieve.left = Math.ceil(camera.left / MILLI) | 0;
  sieve.top = Math.ceil(camera.top / MILLI) | 0;
  sieve.right = (Math.ceil(camera.right / MILLI) - 1) | 0;
  sieve.bottom = (Math.ceil(camera.bottom / MILLI) - 1) | 0;
  sieve.count = 0;
  for (let at = 0, end = bullets.count * SIZE; at < end; at += BATCH * SIZE) {
    const firstNote = sieve.count;
    sieve.count = move(data, at, Math.min(end, at + BATCH * SIZE), sieve, targets);
    settle(data, firstNote, sieve, terrain);
    narrow(data, firstNote, sieve, targets);
  }
}

/** Lists in `picked` the bullets that were noted for any of some reasons, and gives their number. */
export function pick({ noted, count, picked }: Sieve, reasons: number): number {
  let found = 0;
  for (let n = 0; n < count; n++) {
    picked[found] = noted[n]! >>> REASON_BITS;
    found += Number((noted[n]! & reasons) !== 0);
  }
  return found;
}
