// Draws the slopes and ladders in one cell of the overlay, to the pixel.

import { FIRM, fineCellAt, LADDER, ONE_WAY_SLOPE, STEEP } from '../../world/fine-cells.ts';
import { flagsAt, WALL, type Terrain } from '../../world/terrain.ts';
import { CELL_PX } from '../../world/units.ts';
import { fillCell, type Pen } from './pen.ts';

const PIXEL_COLOURS = [
  [FIRM, '#e8434f66'],
  [STEEP, '#ffe36b'],
  [ONE_WAY_SLOPE, '#e8434f'],
  [LADDER, '#6dff8a66'],
] as const;
/** A cell of a slope that stops shots and sight. */
const WALL_COLOUR = '#e8434f26';

/** Returns whether the cell is a fine one, in which case it needs no other fill. */
export function drawFineCell(pen: Pen, terrain: Terrain, cellX: number, cellY: number): boolean {
  const pixels = fineCellAt(terrain, cellX, cellY);
  if (pixels === undefined) return false;
  if (flagsAt(terrain, cellX, cellY) & WALL) fillCell(pen, WALL_COLOUR, cellX, cellY);
  const { context } = pen;
  for (const [flags, colour] of PIXEL_COLOURS) {
    context.beginPath();
    for (const [i, pixel] of pixels.entries())
      if (pixel & flags)
        context.rect(cellX * CELL_PX + (i % CELL_PX), cellY * CELL_PX + Math.floor(i / CELL_PX), 1, 1);
    context.fillStyle = colour;
    context.fill();
  }
  return true;
}
