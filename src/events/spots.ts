// A spot is a cell, packed into one number so that probing a map makes no garbage.

import type { Body } from '../world/actor.ts';

const SPAN = 1 << 18;
/** How far off the map a spot can be. Any farther one is taken as this far. */
const MARGIN = 1024;

/** Far off every map. */
export const NOWHERE = 0;

function packed(cell: number): number {
  return Math.max(0, Math.min(SPAN - 1, cell + MARGIN));
}

export function spotAt(cellX: number, cellY: number): number {
  return packed(cellY) * SPAN + packed(cellX);
}

export function spotX(spot: number): number {
  return (spot & (SPAN - 1)) - MARGIN;
}

export function spotY(spot: number): number {
  return Math.floor(spot / SPAN) - MARGIN;
}

/** The cell that holds a body's centre, which for an even size is right of and below the middle. */
export function spotOf({ cellX, cellY, widthCells, heightCells }: Body): number {
  return spotAt(cellX + (widthCells >> 1), cellY + (heightCells >> 1));
}

export function bodyAt(
  spot: number,
  { widthCells, heightCells }: Pick<Body, 'widthCells' | 'heightCells'>,
): Body {
  return {
    cellX: spotX(spot) - (widthCells >> 1),
    cellY: spotY(spot) - (heightCells >> 1),
    widthCells,
    heightCells,
  };
}
