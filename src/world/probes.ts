// Probes: queries for the events on given cells, and the lanes of cells in front of an actor.

import { bucketOf, eventsNear } from './actor-grid.ts';
import { covers, NO_EVENT, overlaps, type Actor } from './actor.ts';
import type { World } from './world.ts';

/** Returns the lowest ID among the events that cover a cell, or NO_EVENT. */
export function eventAt(world: World, cellX: number, cellY: number): number {
  let lowest = NO_EVENT;
  for (const event of eventsNear(world.grid, cellX, cellY)) {
    if (covers(event, cellX, cellY) && (lowest === NO_EVENT || event.id < lowest)) lowest = event.id;
  }
  return lowest;
}

/** Returns the IDs of all the events that cover a cell, lowest first. */
export function eventsAt(world: World, cellX: number, cellY: number): number[] {
  return eventsNear(world.grid, cellX, cellY)
    .filter((event) => covers(event, cellX, cellY))
    .map((event) => event.id)
    .toSorted((a, b) => a - b);
}

/**
 * Whether any event that passes `test` overlaps a rectangle of cells. `context` is passed on to `test`, so
 * that callers need not allocate a closure.
 */
export function anyEventIn<A extends Actor, Context>(
  { grid }: World<A>,
  left: number,
  top: number,
  width: number,
  height: number,
  context: Context,
  test: (event: A, context: Context) => boolean,
): boolean {
  const lastRow = bucketOf(top + height - 1, grid.rows);
  const lastColumn = bucketOf(left + width - 1, grid.columns);
  for (let row = bucketOf(top, grid.rows); row <= lastRow; row++) {
    for (let column = bucketOf(left, grid.columns); column <= lastColumn; column++) {
      const bucket = grid.buckets[row * grid.columns + column];
      if (bucket === undefined) continue;
      for (const event of bucket) {
        if (overlaps(event, left, top, width, height) && test(event, context)) return true;
      }
    }
  }
  return false;
}

// Melee and vision scan along lanes. A lane is a line of cells that runs straight ahead from one cell of the
// actor's front edge. Step 1 of a lane is the cell that touches that edge.

export function laneCount({ facing, widthCells, heightCells }: Actor): number {
  return facing === 'down' || facing === 'up' ? widthCells : heightCells;
}

export function laneX({ facing, cellX, widthCells }: Actor, lane: number, step: number): number {
  if (facing === 'right') return cellX + widthCells - 1 + step;
  return facing === 'left' ? cellX - step : cellX + lane;
}

export function laneY({ facing, cellY, heightCells }: Actor, lane: number, step: number): number {
  if (facing === 'down') return cellY + heightCells - 1 + step;
  return facing === 'up' ? cellY - step : cellY + lane;
}
