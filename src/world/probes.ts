import { AHEAD } from '../geometry/directions.ts';
import { covers, NO_EVENT, overlaps, type Actor } from './actor.ts';
import { bucketOf, eventsNear } from './actor-grid.ts';
import type { World } from './world.ts';

/** The lowest ID among the events that cover a cell, or −1. */
export function eventAt(world: World, cellX: number, cellY: number): number {
  let lowest = NO_EVENT;
  for (const event of eventsNear(world.grid, cellX, cellY)) {
    if (covers(event, cellX, cellY) && (lowest === NO_EVENT || event.id < lowest)) lowest = event.id;
  }
  return lowest;
}

/** The IDs of all the events that cover a cell, lowest first. */
export function eventsAt(world: World, cellX: number, cellY: number): number[] {
  return eventsNear(world.grid, cellX, cellY)
    .filter((event) => covers(event, cellX, cellY))
    .map((event) => event.id)
    .toSorted((a, b) => a - b);
}

/** Whether an event that `matters` to the asker covers any of a rectangle of cells. */
export function anyEventIn<Asker>(
  { grid }: World,
  left: number,
  top: number,
  width: number,
  height: number,
  asker: Asker,
  matters: (event: Actor, asker: Asker) => boolean,
): boolean {
  const lastRow = bucketOf(top + height - 1, grid.rows);
  const lastColumn = bucketOf(left + width - 1, grid.columns);
  for (let row = bucketOf(top, grid.rows); row <= lastRow; row++) {
    for (let column = bucketOf(left, grid.columns); column <= lastColumn; column++) {
      const bucket = grid.buckets[row * grid.columns + column];
      if (bucket === undefined) continue;
      for (const event of bucket) {
        if (overlaps(event, left, top, width, height) && matters(event, asker)) return true;
      }
    }
  }
  return false;
}

// Melee and vision look down lanes: one for each cell of the actor's front edge.
// Step 1 of a lane is the cell that touches that edge.

export function laneCount(actor: Actor): number {
  return AHEAD[actor.facing].x === 0 ? actor.widthCells : actor.heightCells;
}

function alongLane(first: number, length: number, heading: number, lane: number, step: number): number {
  if (heading === 0) return first + lane;
  return heading > 0 ? first + length - 1 + step : first - step;
}

export function laneX(actor: Actor, lane: number, step: number): number {
  return alongLane(actor.cellX, actor.widthCells, AHEAD[actor.facing].x, lane, step);
}

export function laneY(actor: Actor, lane: number, step: number): number {
  return alongLane(actor.cellY, actor.heightCells, AHEAD[actor.facing].y, lane, step);
}
