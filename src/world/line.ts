// The path of a point from one pixel to another, which bullets and lines of sight both use. Each step
// advances one pixel along the longer axis, and stays within half a pixel of the true line on the other.

import { coversOrLeaves, type Actor } from './actor.ts';
import { isWall, type Terrain } from './terrain.ts';
import * as units from './units.ts';

// Local constants are compiled into the loops below, whereas an import is looked up on each use.
const { CELL_PX, CELL_SHIFT } = units;
/** A step that is later than any real one. */
const NEVER = 0x3fff_ffff;

/** Returns the number of steps in a line. */
export function stepsIn(dx: number, dy: number): number {
  return Math.max(Math.abs(dx), Math.abs(dy));
}

/**
 * Returns how much of `delta` is covered after `step` of `steps`. Halves round away from zero, so that
 * mirrored lines match. `(delta >> 31) | 1` is −1 for a negative `delta`, and otherwise 1.
 */
export function offsetAt(delta: number, step: number, steps: number): number {
  if (step === steps) return delta;
  return ((2 * delta * step + ((delta >> 31) | 1) * steps) / (2 * steps)) | 0;
}

/** Returns how many parts a line is split into, so that each moves at most one cell along each axis. */
export function partsIn(steps: number): number {
  return (steps + CELL_PX - 1) >> CELL_SHIFT;
}

/** Returns the step at which a part ends. Parts are counted from 1. */
export function endOfPart(part: number, steps: number): number {
  return ((steps * part) / partsIn(steps)) | 0;
}

/**
 * Whether a move of at most one cell enters a wall. A move into a diagonal neighbour also tests the two cells
 * beside it, so that nothing slips past a corner or between two walls that touch diagonally.
 */
function wallBetween(terrain: Terrain, fromX: number, fromY: number, toX: number, toY: number): boolean {
  const fromCellX = fromX >> CELL_SHIFT;
  const fromCellY = fromY >> CELL_SHIFT;
  const cellX = toX >> CELL_SHIFT;
  const cellY = toY >> CELL_SHIFT;
  if (isWall(terrain, cellX, cellY)) return true;
  return (
    cellX !== fromCellX &&
    cellY !== fromCellY &&
    (isWall(terrain, cellX, fromCellY) || isWall(terrain, fromCellX, cellY))
  );
}

/**
 * Returns the step on which one axis of a line from `start` leaves the cell that holds pixel `current`. This
 * is the inverse of `offsetAt`.
 */
function stepOutOf(current: number, start: number, delta: number, steps: number): number {
  // `outside` is the first pixel past the cell in the direction of travel. `backward` has every bit set if
  // `delta` is negative, which selects the pixel before the cell without a branch.
  const backward = delta >> 31;
  const outside = (current | (CELL_PX - 1)) + 1 + (backward & -(CELL_PX + 1));
  const twiceLength = 2 * Math.abs(delta);
  return ((steps * (2 * Math.abs(outside - start) - 1) + twiceLength - 1) / twiceLength) | 0;
}

/**
 * Returns how many steps a line from pixel (`x`, `y`) takes before a wall, or all of its steps if it meets
 * none.
 */
export function clearSteps(terrain: Terrain, x: number, y: number, dx: number, dy: number): number {
  const steps = stepsIn(dx, dy);
  let startX = x;
  let startY = y;
  for (let part = 1, end = 0; end < steps; part++) {
    end = endOfPart(part, steps);
    const endX = x + offsetAt(dx, end, steps);
    const endY = y + offsetAt(dy, end, steps);
    // A part spans at most two cells along each axis. The exact steps on which it changes column and row
    // matter only if one of those cells is a wall.
    if (wallBetween(terrain, startX, startY, endX, endY)) {
      // The XOR of two pixels has no bits from CELL_SHIFT up if they are in the same column, or row, of
      // cells.
      const columnChange = (startX ^ endX) >> CELL_SHIFT === 0 ? NEVER : stepOutOf(startX, x, dx, steps);
      const rowChange = (startY ^ endY) >> CELL_SHIFT === 0 ? NEVER : stepOutOf(startY, y, dy, steps);
      const firstChange = Math.min(columnChange, rowChange);
      // A line that starts inside a wall, and does not leave that cell on its first step, goes nowhere.
      if (part === 1 && firstChange > 1 && isWall(terrain, x >> CELL_SHIFT, y >> CELL_SHIFT)) return 0;
      if (
        wallBetween(
          terrain,
          startX,
          startY,
          columnChange === firstChange ? endX : startX,
          rowChange === firstChange ? endY : startY,
        )
      )
        return firstChange - 1;
      if (isWall(terrain, endX >> CELL_SHIFT, endY >> CELL_SHIFT))
        return Math.max(columnChange, rowChange) - 1;
    }
    startX = endX;
    startY = endY;
  }
  return steps;
}

/**
 * Returns how many steps of a line from an actor's centre lie on that actor, or 0 if the actor is not solid.
 */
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
