// A spot is a cell, packed into one number so that probing a map makes no garbage.

import { ScriptError } from '../script/values.ts';
import type { Body } from '../world/actor.ts';
import type { Terrain } from '../world/terrain.ts';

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

/** The same, moved inside the map if it is not. */
export function bodyOnMap(
  { columns, rows }: Terrain,
  spot: number,
  size: Pick<Body, 'widthCells' | 'heightCells'>,
): Body {
  if (spot === NOWHERE) throw new ScriptError('The spot is "none", or that of an actor who has gone.');
  const body = bodyAt(spot, size);
  const cellX = Math.max(0, Math.min(columns - size.widthCells, body.cellX));
  return { ...body, cellX, cellY: Math.max(0, Math.min(rows - size.heightCells, body.cellY)) };
}
