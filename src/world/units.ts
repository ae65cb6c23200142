export const TICKS_PER_SECOND = 60;

/** The simulation's tile is 16 px, whatever size the map draws it at. */
export const TILE_PX = 16;

/** A cell is half a tile. */
export const CELL_PX = 8;
export const CELL_SHIFT = 3;

/** Actors' positions and all speeds are in thousandths of a pixel. */
export const MILLI = 1000;

/** The nearest whole pixel. */
export function toPixels(milli: number): number {
  return Math.floor((milli + MILLI / 2) / MILLI);
}
