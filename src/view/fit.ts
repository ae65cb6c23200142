// Chooses the canvas size and zoom that fit the game into the available space.

import { levelOf, type Game } from '../game/game.ts';
import { TILE_PX } from '../world/units.ts';

/**
 * An integer zoom keeps all pixels the same size. It is used if it is at least this fraction of the largest
 * zoom that fits.
 */
const MIN_FILL_FRACTION = 0.75;

/** Returns the screen pixels per image pixel at which an image fits the space without stretching or cropping. */
export function zoomToFit(
  width: number,
  height: number,
  availableWidth: number,
  availableHeight: number,
): number {
  const maxZoom = Math.min(availableWidth / width, availableHeight / height);
  // The tiny addition keeps a rounding error from turning an exact fit into the next zoom down.
  const integerZoom = Math.floor(maxZoom + 1e-6);
  return integerZoom >= maxZoom * MIN_FILL_FRACTION ? integerZoom : maxZoom;
}

export interface Fit {
  /** The width and height of the camera's view, in map pixels. */
  readonly width: number;
  readonly height: number;
  readonly zoom: number;
  readonly canvasWidth: number;
  readonly canvasHeight: number;
}

/** Returns the largest canvas that fits the available space, which is given in device pixels. */
export function fitCanvas({ data, state }: Game, availableWidth: number, availableHeight: number): Fit {
  const { tileWidth, tileHeight } = levelOf(data, state.map).scale;
  const width = (state.battle.camera.widthPx * tileWidth) / TILE_PX;
  const height = (state.battle.camera.heightPx * tileHeight) / TILE_PX;
  const zoom = zoomToFit(width, height, Math.max(1, availableWidth), Math.max(1, availableHeight));
  return {
    width,
    height,
    zoom,
    canvasWidth: Math.max(1, Math.round(width * zoom)),
    canvasHeight: Math.max(1, Math.round(height * zoom)),
  };
}
