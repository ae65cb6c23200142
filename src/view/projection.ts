// Converts positions in the simulation to positions in the frame being drawn.

import type { MapScale } from '../game/game.ts';
import { MILLI, TILE_PX } from '../world/units.ts';

/** The scale and the moment in time at which one frame is drawn. */
export interface Projection {
  readonly map: MapScale;
  /** Screen pixels per map pixel. */
  readonly zoom: number;
  /** Where the frame lies between the previous tick (0) and the current one (1). */
  readonly interpolation: number;
  /** The game's time, which drives animations. */
  readonly timeMs: number;
}

/** Returns the map pixels per pixel of built-in art, which is made for 16 px tiles. */
export function artScale({ tileWidth }: MapScale): number {
  return tileWidth / TILE_PX;
}

/** Converts thousandths of a simulation pixel to map pixels. */
export function mapX({ originX, tileWidth }: MapScale, milliPx: number): number {
  return originX + (milliPx * tileWidth) / (TILE_PX * MILLI);
}

export function mapY({ originY, tileHeight }: MapScale, milliPx: number): number {
  return originY + (milliPx * tileHeight) / (TILE_PX * MILLI);
}

interface Moving {
  readonly x: number;
  readonly y: number;
  readonly lastX: number;
  readonly lastY: number;
}

/** Returns an interpolated position in map pixels, rounded to whole screen pixels. */
export function drawPosition(
  { map, zoom, interpolation }: Projection,
  { x, y, lastX, lastY }: Moving,
): { x: number; y: number } {
  return {
    x: Math.round(mapX(map, lastX + (x - lastX) * interpolation) * zoom) / zoom,
    y: Math.round(mapY(map, lastY + (y - lastY) * interpolation) * zoom) / zoom,
  };
}

/** Returns an interpolated position in simulation pixels, from the screen's top-left corner. */
export function screenPosition(
  { interpolation }: Projection,
  camera: Moving,
  { x, y, lastX, lastY }: Moving,
): { x: number; y: number } {
  const interpolate = (now: number, last: number): number => (last + (now - last) * interpolation) / MILLI;
  return {
    x: interpolate(x - camera.x, lastX - camera.lastX),
    y: interpolate(y - camera.y, lastY - camera.lastY),
  };
}
