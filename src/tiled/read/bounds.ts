// Arithmetic on rectangles of tiles.

import type { TileBounds } from '../model.ts';

export const NO_TILES: TileBounds = { x: 0, y: 0, width: 0, height: 0 };

/** Tiled keeps tiles in square blocks with this many tiles a side, whatever size of chunk it saves. */
const BLOCK_TILES = 16;

export function tileCountOf({ width, height }: TileBounds): number {
  return width * height;
}

export function unionOf(a: TileBounds, b: TileBounds): TileBounds {
  if (tileCountOf(b) === 0) return a;
  if (tileCountOf(a) === 0) return b;
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

export function moveBounds(bounds: TileBounds, x: number, y: number): TileBounds {
  return tileCountOf(bounds) === 0 ? bounds : { ...bounds, x: bounds.x + x, y: bounds.y + y };
}

/** Returns the rectangle of whole blocks that `bounds` touches. */
export function expandToBlocks(bounds: TileBounds): TileBounds {
  if (tileCountOf(bounds) === 0) return NO_TILES;
  const x = Math.floor(bounds.x / BLOCK_TILES) * BLOCK_TILES;
  const y = Math.floor(bounds.y / BLOCK_TILES) * BLOCK_TILES;
  const width = Math.ceil((bounds.x + bounds.width) / BLOCK_TILES) * BLOCK_TILES - x;
  const height = Math.ceil((bounds.y + bounds.height) / BLOCK_TILES) * BLOCK_TILES - y;
  return { x, y, width, height };
}

/** Returns the smallest rectangle around the gids that are not 0. */
export function paintedBounds(bounds: TileBounds, gids: Uint32Array): TileBounds {
  let [left, top, right, bottom] = [bounds.width, bounds.height, -1, -1];
  for (let row = 0, i = 0; row < bounds.height; row++) {
    for (let column = 0; column < bounds.width; column++, i++) {
      if (gids[i] === 0) continue;
      left = Math.min(left, column);
      right = Math.max(right, column);
      top = Math.min(top, row);
      bottom = row;
    }
  }
  return right < 0
    ? NO_TILES
    : { x: bounds.x + left, y: bounds.y + top, width: right - left + 1, height: bottom - top + 1 };
}
