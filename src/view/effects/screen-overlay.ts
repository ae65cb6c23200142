// A low-resolution canvas over the whole screen, used by lighting and transitions.

import { Sprite } from 'pixi.js';
import type { MapScale } from '../../game/game.ts';
import { TILE_PX } from '../../world/units.ts';
import { createCanvas } from '../canvas.ts';
import { crispTexture } from '../pixi-workarounds.ts';

/** Neither side of the overlay has more pixels than this, however large the screen is. */
const MAX_SIDE_PX = 640;

/** The overlay's pixels are as coarse as those of the art. */
export interface ScreenOverlay {
  /** The sprite is in map pixels, from the screen's top-left corner. */
  readonly root: Sprite;
  readonly context: CanvasRenderingContext2D;
  /** Overlay pixels per simulation pixel, at most 1. */
  readonly resolution: number;
  /** Scales the overlay to cover the screen on a map with this tile size. */
  readonly fit: (map: MapScale) => void;
}

export function createScreenOverlay(widthPx: number, heightPx: number): ScreenOverlay {
  const resolution = Math.min(1, MAX_SIDE_PX / Math.max(widthPx, heightPx));
  const context = createCanvas(Math.ceil(widthPx * resolution), Math.ceil(heightPx * resolution));
  const root = new Sprite(crispTexture(context.canvas));
  return {
    root,
    context,
    resolution,
    fit: (map) =>
      void root.scale.set(map.tileWidth / TILE_PX / resolution, map.tileHeight / TILE_PX / resolution),
  };
}
