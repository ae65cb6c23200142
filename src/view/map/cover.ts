// Decides which height levels are drawn over an actor.

import type { Actor, Body } from '../../world/actor.ts';
import { DECK, floorUnder, NO_FLOOR, RAMP, type Floors } from '../../world/floors.ts';
import { isWalkable } from '../../world/terrain.ts';

/** Returns the cells that an actor is on or is leaving, with some more rows above them. */
function cellsOf({ cellX, cellY, fromX, fromY, widthCells, heightCells }: Actor, rowsAbove = 0): Body {
  return {
    cellX: Math.min(cellX, fromX),
    cellY: Math.min(cellY, fromY) - rowsAbove,
    widthCells: widthCells + Math.abs(cellX - fromX),
    heightCells: heightCells + Math.abs(cellY - fromY) + rowsAbove,
  };
}

/**
 * Returns the level among whose actors one is drawn. That is the next one up for an actor on a ramp, and for one
 * who stands in front of a cliff, whose head the cliff's top would otherwise hide.
 */
export function drawnElevation(floors: Floors, actor: Actor): number {
  const { elevation, cellX, cellY, widthCells } = actor;
  const above = floors[elevation + 1];
  if (above === undefined || floorUnder(above, actor) & DECK) return elevation;
  const atHead = floorUnder(above, cellsOf(actor, 1));
  const facesCliff = atHead !== NO_FLOOR && !isWalkable(floors[elevation]!, cellX, cellY - 1, widthCells, 1);
  return elevation + Number((atHead & RAMP) !== 0 || facesCliff);
}

/** Whether a deck is drawn over any of an actor's body. */
export function isCovered(floors: Floors, actor: Actor): boolean {
  return floors
    .slice(drawnElevation(floors, actor) + 1)
    .some((floor) => floorUnder(floor, cellsOf(actor)) & (DECK | RAMP));
}
