import { levelOf, type Game } from '../game/game.ts';
import { TILE_PX } from '../world/units.ts';

/** The picture gives up this much of its size at most to have pixels that are all equal. */
const LEAST_SHARE = 0.75;

/** Screen pixels to each pixel of a picture, so that it fits the room without being stretched or cropped. */
export function zoomToFit(width: number, height: number, roomWidth: number, roomHeight: number): number {
  const most = Math.min(roomWidth / width, roomHeight / height);
  const whole = Math.floor(most + 1e-6);
  return whole >= most * LEAST_SHARE ? whole : most;
}

export interface Fit {
  /** Of what the camera sees, in the map's pixels. */
  readonly width: number;
  readonly height: number;
  readonly zoom: number;
  readonly canvasWidth: number;
  readonly canvasHeight: number;
}

/** The largest canvas for a game's picture in a room of device pixels. */
export function fitCanvas({ data, state }: Game, roomWidth: number, roomHeight: number): Fit {
  const { tileWidth, tileHeight } = levelOf(data, state.map).scale;
  const width = (state.battle.camera.widthPx * tileWidth) / TILE_PX;
  const height = (state.battle.camera.heightPx * tileHeight) / TILE_PX;
  const zoom = zoomToFit(width, height, Math.max(1, roomWidth), Math.max(1, roomHeight));
  return {
    width,
    height,
    zoom,
    canvasWidth: Math.max(1, Math.round(width * zoom)),
    canvasHeight: Math.max(1, Math.round(height * zoom)),
  };
}
