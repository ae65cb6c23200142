// The broad phase: the only loop of a tick that visits every bullet. It moves each bullet, and flags the few
// that need a closer look because they are near an actor or a wall, have expired or have left the screen.
//
// Most of the cost of a test is in branches that the processor mispredicts, so the loop uses bit arithmetic
// in their place. `| 0` and `Math.imul` keep V8 in 32-bit integer arithmetic.

import type { ScreenArea } from '../../world/camera.ts';
import { clearSteps, offsetAt, stepsIn } from '../../world/line.ts';
import type { Terrain } from '../../world/terrain.ts';
import * as units from '../../world/units.ts';
import type { World } from '../../world/world.ts';
import type { Entity } from '../entity.ts';
import { BULLET_SIZE, elevationOf, FATES, FIELDS, type Bullets } from './store.ts';
import { findNear, NEAR, type TargetGrid } from './targets.ts';

// V8 compiles local constants into the loops below, whereas it looks an import up on each use.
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
/**
 * How many bullets are moved in one call. V8 would compile a single long loop while it is running, without
 * inlining its constants, and might keep that slower code.
 */
const BATCH_SIZE = 128;

/**
 * The reasons for which a bullet is flagged, as bits. ENDED means that it met a wall or expired. The first
 * three share their values with `NEAR`, so a cell's mark can be used as it is. ENDED must be 1, because it is
 * also set from a boolean.
 */
export const FLAG_REASONS = {
  NEAR_EVENT: NEAR.EVENT,
  NEAR_HERO: NEAR.HERO,
  ENDED: NEAR.WALL,
  OFF_SCREEN: 8,
} as const;
const { NEAR_EVENT, NEAR_HERO, ENDED, OFF_SCREEN } = FLAG_REASONS;
/** How many bits `FLAG_REASONS` takes. */
const REASON_BITS = 4;

/** The broad phase's results, which the rest of the tick reads. They are never saved or hashed. */
export interface BroadPhase {
  /** The flagged bullets, in order, up to `count`. Each is `(offset << REASON_BITS) | reasons`. */
  flagged: Int32Array;
  count: number;
  /** The offsets of the bullets that `selectFlagged` last selected. */
  picked: Int32Array;
  /** For each LANDED bullet, by its place in the list, the ID of the target that ended it. */
  victims: Int32Array;
  /** The screen's outermost pixels, inclusive. */
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Either the bullets or the hitscans, with their broad phase's results and their possible targets. */
export interface ShotGroup {
  readonly bullets: Bullets;
  readonly broadPhase: BroadPhase;
  readonly targets: TargetGrid;
}

export type ShotGroups = Readonly<Record<'bullets' | 'hitscans', ShotGroup>>;

export function createBroadPhase(): BroadPhase {
  return {
    flagged: new Int32Array(0),
    count: 0,
    picked: new Int32Array(0),
    victims: new Int32Array(0),
    left: 0,
    top: 0,
    right: 0,
    bottom: 0,
  };
}

/**
 * Returns OFF_SCREEN if a pixel is off the screen, and otherwise 0. Off the screen, one of the four
 * differences is negative, and the shift spreads its sign bit into a mask.
 */
function offScreenFlag(broadPhase: BroadPhase, x: number, y: number): number {
  return (
    OFF_SCREEN &
    (((x - broadPhase.left) | (broadPhase.right - x) | (y - broadPhase.top) | (broadPhase.bottom - y)) >> 31)
  );
}

/**
 * Moves the bullets between two offsets as if there were no walls, flags them, and returns the new number of
 * flagged bullets. So far ENDED only means that a bullet may have ended, and `resolveEnded` checks it.
 */
function moveBatch(
  data: Int32Array,
  from: number,
  end: number,
  broadPhase: BroadPhase,
  targets: TargetGrid,
): number {
  const { columns, rows } = targets;
  const marks = targets.marksView;
  const { flagged } = broadPhase;
  let { count } = broadPhase;
  for (let offset = from; offset < end; offset += SIZE) {
    // REST is the fraction of a pixel that is carried over between ticks, and STEP is the velocity.
    const totalX = (data[offset + REST_X]! + data[offset + STEP_X]!) | 0;
    const totalY = (data[offset + REST_Y]! + data[offset + STEP_Y]!) | 0;
    // Truncating toward zero makes mirrored shots fly mirrored paths.
    const moveX = (totalX / MILLI) | 0;
    const moveY = (totalY / MILLI) | 0;
    data[offset + REST_X] = totalX - Math.imul(moveX, MILLI);
    data[offset + REST_Y] = totalY - Math.imul(moveY, MILLI);
    const lastX = (data[offset + LAST_X] = data[offset + X]!);
    const lastY = (data[offset + LAST_Y] = data[offset + Y]!);
    const x = (data[offset + X] = (lastX + moveX) | 0);
    const y = (data[offset + Y] = (lastY + moveY) | 0);

    // Find the rectangle of cells that the move spans. `n >> 31` has every bit set if n is negative, and
    // otherwise none, so `n & (n >> 31)` is `Math.min(n, 0)` without a branch.
    const minMoveX = moveX & (moveX >> 31);
    const minMoveY = moveY & (moveY >> 31);
    const left = (lastX + minMoveX) >> CELL_SHIFT;
    const top = (lastY + minMoveY) >> CELL_SHIFT;
    const extraColumns = ((x - minMoveX) >> CELL_SHIFT) - left;
    const extraRows = ((y - minMoveY) >> CELL_SHIFT) - top;
    // A move that spans more than four cells, or is at the edge of the map, is flagged as near everything.
    // The OR of several numbers is negative if any of them is, so one branch tests all six limits.
    let nearBits = -1;
    if (
      (left |
        top |
        (columns - 4 - left) |
        (rows - 1 - top - extraRows) |
        (3 - extraColumns) |
        (3 - extraRows)) >=
      0
    ) {
      // Combine the marks of all the cells in the rectangle. A mark is a byte, so one 32-bit read takes four
      // cells of a row. Four rows are always read, and some twice if the move spans fewer. The left shift
      // drops the columns that the move does not span, and the right shifts merge the remaining bytes into
      // the lowest.
      const firstCell = (Math.imul(top, columns) + left) | 0;
      nearBits =
        (marks.getInt32(firstCell, true) |
          marks.getInt32((firstCell + Math.imul(extraRows >> 1, columns)) | 0, true) |
          marks.getInt32((firstCell + Math.imul((extraRows + 1) >> 1, columns)) | 0, true) |
          marks.getInt32((firstCell + Math.imul(extraRows, columns)) | 0, true)) <<
        (24 - (extraColumns << 3));
      nearBits |= nearBits >> 16;
      nearBits |= nearBits >> 8;
    }

    const life = (data[offset + LIFE] = (data[offset + LIFE]! - 1) | 0);
    const reasons =
      (nearBits & (NEAR_EVENT | NEAR_HERO | ENDED)) | Number(life === 0) | offScreenFlag(broadPhase, x, y);
    // To avoid a branch, the entry is always written, but is counted only if it has a reason.
    flagged[count] = (offset << REASON_BITS) | reasons;
    count = (count + Number(reasons !== 0)) | 0;
  }
  return count;
}

/** Cuts a bullet's move short at the first wall, and returns whether there was one. */
function stopAtWall(terrain: Terrain, data: Int32Array, offset: number): boolean {
  const lastX = data[offset + LAST_X]!;
  const lastY = data[offset + LAST_Y]!;
  const moveX = data[offset + X]! - lastX;
  const moveY = data[offset + Y]! - lastY;
  const steps = stepsIn(moveX, moveY);
  const stepsBeforeWall = clearSteps(terrain, lastX, lastY, moveX, moveY);
  if (stepsBeforeWall === steps) return false;
  data[offset + X] = lastX + offsetAt(moveX, stepsBeforeWall, steps);
  data[offset + Y] = lastY + offsetAt(moveY, stepsBeforeWall, steps);
  return true;
}

/**
 * Checks the entries from index `from` that are flagged as ENDED: stops each bullet at its wall, sets its
 * fate and corrects its flags.
 */
function resolveEnded(
  bullets: Bullets,
  from: number,
  broadPhase: BroadPhase,
  worlds: readonly World<Entity>[],
): void {
  const { data } = bullets;
  const { flagged, count } = broadPhase;
  for (let index = from; index < count; index++) {
    const entry = flagged[index]!;
    if ((entry & ENDED) === 0) continue;
    const offset = entry >>> REASON_BITS;
    const stopped = stopAtWall(worlds[elevationOf(bullets, offset)]!.terrain, data, offset);
    const fate = (data[offset + FATE] = data[offset + LIFE] === 0 ? SPENT : stopped ? STOPPED : FLYING);
    flagged[index] =
      (entry & ~(ENDED | OFF_SCREEN)) |
      Number(fate !== FLYING) |
      offScreenFlag(broadPhase, data[offset + X]!, data[offset + Y]!);
  }
}

/**
 * Clears NEAR_EVENT for the bullets that pass an event without coming close, as most do. This is fastest
 * straight after their move, while they are still in the processor's cache.
 */
function unflagMisses(
  data: Int32Array,
  from: number,
  { flagged, count }: BroadPhase,
  targets: TargetGrid,
): void {
  for (let index = from; index < count; index++) {
    const entry = flagged[index]!;
    if ((entry & NEAR_EVENT) !== 0 && findNear(targets, data, entry >>> REASON_BITS) === 0)
      flagged[index] = entry & ~NEAR_EVENT;
  }
}

/** Moves every bullet, and fills `broadPhase` with the ones that need a closer look. */
export function runBroadPhase(
  bullets: Bullets,
  broadPhase: BroadPhase,
  worlds: readonly World<Entity>[],
  targets: TargetGrid,
  camera: ScreenArea,
): void {
  const { data } = bullets;
  if (broadPhase.flagged.length < bullets.count) {
    broadPhase.flagged = new Int32Array(data.length / SIZE);
    broadPhase.picked = new Int32Array(data.length / SIZE);
    broadPhase.victims = new Int32Array(data.length / SIZE);
  }
  broadPhase.left = Math.ceil(camera.left / MILLI) | 0;
  broadPhase.top = Math.ceil(camera.top / MILLI) | 0;
  broadPhase.right = (Math.ceil(camera.right / MILLI) - 1) | 0;
  broadPhase.bottom = (Math.ceil(camera.bottom / MILLI) - 1) | 0;
  broadPhase.count = 0;
  for (let offset = 0, end = bullets.count * SIZE; offset < end; offset += BATCH_SIZE * SIZE) {
    const firstEntry = broadPhase.count;
    broadPhase.count = moveBatch(
      data,
      offset,
      Math.min(end, offset + BATCH_SIZE * SIZE),
      broadPhase,
      targets,
    );
    resolveEnded(bullets, firstEntry, broadPhase, worlds);
    unflagMisses(data, firstEntry, broadPhase, targets);
  }
}

/**
 * Fills `picked` with the offsets of the bullets that are flagged for any of `reasons`, and returns how many
 * there are. Like `moveBatch`, it always writes and then advances conditionally, to avoid a branch.
 */
export function selectFlagged({ flagged, count, picked }: BroadPhase, reasons: number): number {
  let found = 0;
  for (let index = 0; index < count; index++) {
    picked[found] = flagged[index]! >>> REASON_BITS;
    found += Number((flagged[index]! & reasons) !== 0);
  }
  return found;
}
