// A spot is a cell's column and row packed into one number, so that probing a map allocates nothing.

import { ScriptError } from '../script/values.ts';
import type { Body } from '../world/actor.ts';
import type { Terrain } from '../world/terrain.ts';

/** The number of values that each packed coordinate can have. */
const COORDINATE_RANGE = 1 << 18;
/** How far above or left of the map a spot can be. A spot that is farther away is clamped to this. */
const MARGIN_CELLS = 1024;

/** The spot that scripts call `none`. It is far outside every map. */
export const NOWHERE = 0;

/** Where an object was placed on a map with height levels. A spot itself has no level. */
export interface ObjectLevel {
  /** Case-folded. */
  readonly name: string;
  readonly spot: number;
  readonly isActor: boolean;
  readonly elevation: number;
}

function packCoordinate(cell: number): number {
  return Math.max(0, Math.min(COORDINATE_RANGE - 1, cell + MARGIN_CELLS));
}

export function spotAt(cellX: number, cellY: number): number {
  return packCoordinate(cellY) * COORDINATE_RANGE + packCoordinate(cellX);
}

export function spotX(spot: number): number {
  return (spot & (COORDINATE_RANGE - 1)) - MARGIN_CELLS;
}

export function spotY(spot: number): number {
  return Math.floor(spot / COORDINATE_RANGE) - MARGIN_CELLS;
}

/** Returns the cell at a body's centre. For an even size, that is the cell right of and below the centre. */
export function spotOf({ cellX, cellY, widthCells, heightCells }: Body): number {
  return spotAt(cellX + (widthCells >> 1), cellY + (heightCells >> 1));
}

/** Returns a body of the given size, centred on a spot. */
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

/** Like `bodyAt`, but moves the body inside the map if necessary. */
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
