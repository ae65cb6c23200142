// The simulation's units of time and distance.

export const TICKS_PER_SECOND = 60;

/** The simulation's tile is 16 px, whatever size the map draws it at. */
export const TILE_PX = 16;

/** A cell is half a tile. */
export const CELL_PX = 8;
/** `pixel >> CELL_SHIFT` is the column or row of cells that holds a pixel. */
export const CELL_SHIFT = 3;

/** Actors' positions and all speeds are in thousandths of a pixel. */
export const MILLI = 1000;

/** Rounds thousandths of a pixel to the nearest pixel. */
export function toPixels(milli: number): number {
  return Math.floor((milli + MILLI / 2) / MILLI);
}

/** Converts pixels to thousandths of a pixel. */
export function toMilli(pixels: number): number {
  return Math.round(pixels * MILLI);
}
