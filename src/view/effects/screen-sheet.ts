import { Sprite } from 'pixi.js';
import type { MapScale } from '../../game/game.ts';
import { TILE_PX } from '../../world/units.ts';
import { createCanvas } from '../canvas.ts';
import { crispTexture } from '../pixi-traps.ts';

/** The sheet has no more pixels across than this, whatever the screen. */
const WIDEST_PX = 640;

/** A canvas that lies over the whole picture, with pixels as coarse as the art's. */
export interface ScreenSheet {
  /** In map pixels, from the screen's top-left corner. */
  readonly root: Sprite;
  readonly context: CanvasRenderingContext2D;
  /** Its pixels to one of the simulation's. */
  readonly detail: number;
  readonly fit: (map: MapScale) => void;
}

export function createScreenSheet(widthPx: number, heightPx: number): ScreenSheet {
  const detail = Math.min(1, WIDEST_PX / Math.max(widthPx, heightPx));
  const context = createCanvas(Math.ceil(widthPx * detail), Math.ceil(heightPx * detail));
  const root = new Sprite(crispTexture(context.canvas));
  return {
    root,
    context,
    detail,
    fit: (map) => void root.scale.set(map.tileWidth / TILE_PX / detail, map.tileHeight / TILE_PX / detail),
  };
}
