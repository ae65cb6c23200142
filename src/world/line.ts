// The path of a point between two pixels, which bullets and lines of sight share. It advances one
// pixel a step along the longer axis, and stays within half a pixel of the true line on the other.

import { coversOrLeaves, type Actor } from './actor.ts';
import { isWall, type Terrain } from './terrain.ts';
import * as units from './units.ts';

const { CELL_PX, CELL_SHIFT } = units;
const NEVER = 0x3fff_ffff;

export function stepsIn(dx: number, dy: number): number {
  return Math.max(Math.abs(dx), Math.abs(dy));
}

/** How much of `delta` is done after `step` of `steps`. Halves round away from zero, so mirrored lines match. */
export function offsetAt(delta: number, step: number, steps: number): number {
  if (step === steps) return delta;
  return ((2 * delta * step + ((delta >> 31) | 1) * steps) / (2 * steps)) | 0;
}

/** A move is split into parts of at most one cell each way. */
export function partsIn(steps: number): number {
  return (steps + CELL_PX - 1) >> CELL_SHIFT;
}

/** The step at which a part ends. Parts count from 1. */
export function endOfPart(part: number, steps: number): number {
  return ((steps * part) / partsIn(steps)) | 0;
}

/** Changing cell on both axes at once counts the two cells between, which closes corners and seams. */
function wallBetween(terrain: Terrain, fromX: number, fromY: number, toX: number, toY: number): boolean {
  const leftX = fromX >> CELL_SHIFT;
  const leftY = fromY >> CELL_SHIFT;
  const cellX = toX >> CELL_SHIFT;
  const cellY = toY >> CELL_SHIFT;
  if (isWall(terrain, cellX, cellY)) return true;
  return (
    cellX !== leftX && cellY !== leftY && (isWall(terrain, cellX, leftY) || isWall(terrain, leftX, cellY))
  );
}

/** The step on which one axis of a line from `start` leaves the cell that holds `at`. It undoes `offsetAt`. */
function stepOutOf(at: number, start: number, delta: number, steps: number): number {
  const back = delta >> 31;
  const outside = (at | (CELL_PX - 1)) + 1 + (back & -(CELL_PX + 1));
  const length = 2 * Math.abs(delta);
  return ((steps * (2 * Math.abs(outside - start) - 1) + length - 1) / length) | 0;
}

/** How many steps of the line from pixel (`x`, `y`) are clear: all of `stepsIn(dx, dy)` if it meets no wall. */
export function clearSteps(terrain: Terrain, x: number, y: number, dx: number, dy: number): number {
  const steps = stepsIn(dx, dy);
  let atX = x;
  let atY = y;
  for (let part = 1, end = 0; end < steps; part++) {
    end = endOfPart(part, steps);
    const endX = x + offsetAt(dx, end, steps);
    const endY = y + offsetAt(dy, end, steps);
    // A part spans two cells each way at most. Only when one of them is a wall does it matter when it enters which.
    if (wallBetween(terrain, atX, atY, endX, endY)) {
      const acrossAt = (atX ^ endX) >> CELL_SHIFT === 0 ? NEVER : stepOutOf(atX, x, dx, steps);
      const downAt = (atY ^ endY) >> CELL_SHIFT === 0 ? NEVER : stepOutOf(atY, y, dy, steps);
      const first = Math.min(acrossAt, downAt);
      if (part === 1 && first > 1 && isWall(terrain, x >> CELL_SHIFT, y >> CELL_SHIFT)) return 0;
      if (wallBetween(terrain, atX, atY, acrossAt === first ? endX : atX, downAt === first ? endY : atY))
        return first - 1;
      if (isWall(terrain, endX >> CELL_SHIFT, endY >> CELL_SHIFT)) return Math.max(acrossAt, downAt) - 1;
    }
    atX = endX;
    atY = endY;
  }
  return steps;
}

/** How many steps of a line from the middle of a solid actor lie on that actor. */
export function stepsInside(actor: Actor, x: number, y: number, dx: number, dy: number): number {
  if (!actor.solid) return 0;
  const steps = stepsIn(dx, dy);
  let step = 0;
  for (; step < steps; step++) {
    const cellX = (x + offsetAt(dx, step, steps)) >> CELL_SHIFT;
    if (!coversOrLeaves(actor, cellX, (y + offsetAt(dy, step, steps)) >> CELL_SHIFT)) break;
  }
  return step;
}

export function lineIsClear(terrain: Terrain, x: number, y: number, dx: number, dy: number): boolean {
  return clearSteps(terrain, x, y, dx, dy) === stepsIn(dx, dy);
}
