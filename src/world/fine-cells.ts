// Slopes and ladders, which are exact to the pixel. A cell that holds part of one is a fine cell: it has flags
// for each of its 64 pixels. Only side-view maps have any.

import type { Body } from './actor.ts';
import { isWalkable, LOW, onMap, WALL, type Terrain } from './terrain.ts';
import { CELL_PX, CELL_SHIFT } from './units.ts';

/** A solid pixel that can be stood on. */
export const FIRM = 1;
/** A solid pixel on a surface that is too steep to stand on. */
export const STEEP = 2;
export const SOLID = FIRM | STEEP;
/** The surface of a one-way slope, by the side towards which it rises. A level stretch has both flags. */
export const RISES_LEFT = 4;
export const RISES_RIGHT = 8;
export const ONE_WAY_SLOPE = RISES_LEFT | RISES_RIGHT;
export const LADDER = 16;

/** The steepest slope that can be walked on rises this many pixels for each pixel across. */
export const MAX_GRADIENT = 2;

/** Returns the index of one of the map's pixels within its fine cell. */
export function pixelIndex(x: number, y: number): number {
  return (y & (CELL_PX - 1)) * CELL_PX + (x & (CELL_PX - 1));
}

export function fineCellAt(terrain: Terrain, cellX: number, cellY: number): Uint8Array | undefined {
  return onMap(terrain, cellX, cellY) ? terrain.fineCells?.get(cellY * terrain.columns + cellX) : undefined;
}

/** Returns a pixel's flags, or 0 if it is not in a fine cell. */
export function pixelAt(terrain: Terrain, x: number, y: number): number {
  return fineCellAt(terrain, x >> CELL_SHIFT, y >> CELL_SHIFT)?.[pixelIndex(x, y)] ?? 0;
}

/** Whether any pixel of a fine cell in a rectangle has one of the flags. */
export function anyPixelIn(
  terrain: Terrain,
  left: number,
  top: number,
  width: number,
  height: number,
  flags: number,
): boolean {
  if (terrain.fineCells === undefined) return false;
  const right = left + width;
  const bottom = top + height;
  for (let cellTop = top & -CELL_PX; cellTop < bottom; cellTop += CELL_PX) {
    for (let cellLeft = left & -CELL_PX; cellLeft < right; cellLeft += CELL_PX) {
      const pixels = fineCellAt(terrain, cellLeft >> CELL_SHIFT, cellTop >> CELL_SHIFT);
      if (pixels === undefined) continue;
      const firstX = Math.max(0, left - cellLeft);
      const endX = Math.min(CELL_PX, right - cellLeft);
      const endRow = Math.min(CELL_PX, bottom - cellTop) * CELL_PX;
      for (let row = Math.max(0, top - cellTop) * CELL_PX; row < endRow; row += CELL_PX)
        for (let i = row + firstX; i < row + endX; i++) if (pixels[i]! & flags) return true;
    }
  }
  return false;
}

/** Returns the flag of a one-way slope that rises to the left, if `dx` is −1, or to the right. */
export function risesToward(dx: number): number {
  return dx < 0 ? RISES_LEFT : RISES_RIGHT;
}

/** Whether a pixel is the last of a one-way slope that rises toward `dx`. */
export function isUpperEnd(terrain: Terrain, x: number, y: number, dx: number): boolean {
  const rises = risesToward(dx);
  return (
    (pixelAt(terrain, x, y) & rises) !== 0 &&
    !anyPixelIn(terrain, x + dx, y - MAX_GRADIENT, 1, MAX_GRADIENT + 1, rises)
  );
}

/**
 * Adds pixels to a cell, before the `flags` that come with them are added. A cell that an ordinary wall shares
 * with a slope or a ladder is solid all over. The arrays are shared, so none is changed in place.
 */
export function addPixels(terrain: Terrain, index: number, flags: number, pixels?: Uint8Array): void {
  const old = terrain.fineCells?.get(index);
  if (old === undefined && pixels === undefined) return;
  const isFilled = ((old ? 0 : terrain.flags[index]!) | (pixels ? 0 : flags)) & (WALL | LOW);
  const sum =
    isFilled || (old && pixels)
      ? (old ?? pixels)!.map((pixel, i) => pixel | (pixels?.[i] ?? 0) | (isFilled ? FIRM : 0))
      : (old ?? pixels)!;
  (terrain.fineCells ??= new Map()).set(index, sum);
}

/** Returns a body that has its feet in a slope raised until it is clear of it. Any other body is returned as it is. */
export function liftOffSlope(terrain: Terrain, body: Body): Body {
  if (terrain.fineCells === undefined) return body;
  const { cellX, widthCells, heightCells } = body;
  const [left, width, height] = [cellX * CELL_PX, widthCells * CELL_PX, heightCells * CELL_PX];
  let { cellY } = body;
  while (
    anyPixelIn(terrain, left, cellY * CELL_PX, width, height, SOLID) &&
    !isWalkable(terrain, cellX, cellY + heightCells - 1, widthCells, 1)
  )
    cellY--;
  return isWalkable(terrain, cellX, cellY, widthCells, heightCells) ? { ...body, cellY } : body;
}
