import type { MapScale } from '../game/game.ts';
import { MILLI, TILE_PX } from '../world/units.ts';

/** How the simulation is seen in this frame. */
export interface Lens {
  readonly map: MapScale;
  /** Screen pixels to a pixel of the map. */
  readonly zoom: number;
  /** How far the frame lies from the tick before (0) to the present one (1). */
  readonly between: number;
  readonly timeMs: number;
}

/** Map pixels to a pixel of built-in art, which is made for 16 px tiles. */
export function artScale({ tileWidth }: MapScale): number {
  return tileWidth / TILE_PX;
}

/** From thousandths of a simulation pixel to map pixels. */
export function mapX({ originX, tileWidth }: MapScale, milli: number): number {
  return originX + (milli * tileWidth) / (TILE_PX * MILLI);
}

export function mapY({ originY, tileHeight }: MapScale, milli: number): number {
  return originY + (milli * tileHeight) / (TILE_PX * MILLI);
}

interface Moving {
  readonly x: number;
  readonly y: number;
  readonly lastX: number;
  readonly lastY: number;
}

/** Where something is in this frame, in map pixels that fall on whole screen pixels. */
export function seenAt(
  { map, zoom, between }: Lens,
  { x, y, lastX, lastY }: Moving,
): { x: number; y: number } {
  return {
    x: Math.round(mapX(map, lastX + (x - lastX) * between) * zoom) / zoom,
    y: Math.round(mapY(map, lastY + (y - lastY) * between) * zoom) / zoom,
  };
}

/** Where something is in this frame, in the simulation's pixels from the screen's top-left corner. */
export function onScreen(
  { between }: Lens,
  camera: Moving,
  { x, y, lastX, lastY }: Moving,
): { x: number; y: number } {
  const along = (now: number, last: number): number => (last + (now - last) * between) / MILLI;
  return { x: along(x - camera.x, lastX - camera.lastX), y: along(y - camera.y, lastY - camera.lastY) };
}
