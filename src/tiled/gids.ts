// A gid (global tile ID) numbers a tile across all of a map's tilesets. Its top bits say how the tile is flipped.

import type { PlacedTile, TiledMap, Tileset } from './model.ts';

export const FLIP_HORIZONTAL = 0x8000_0000;
export const FLIP_VERTICAL = 0x4000_0000;
export const FLIP_DIAGONAL = 0x2000_0000;

/**
 * Clears the three flip bits and the fourth bit from the top. That bit rotates hexagonal tiles, and can be left
 * over in an orthogonal map.
 */
export const ID_MASK = 0x0fff_ffff;

/** Returns the tile that a gid from a layer or an object refers to, or `undefined` if the gid is 0 or unknown. */
export function tileAt(map: TiledMap, gid: number): PlacedTile | undefined {
  const tileset = findTileset(map.tilesets, gid);
  const tile = tileset?.tiles.get((gid & ID_MASK) - tileset.firstGid);
  if (!tileset || !tile) return undefined;
  return {
    tileset,
    tile,
    flipDiagonal: (gid & FLIP_DIAGONAL) !== 0,
    flipHorizontal: (gid & FLIP_HORIZONTAL) !== 0,
    flipVertical: (gid & FLIP_VERTICAL) !== 0,
  };
}

/**
 * Returns a tile's gid. A tile has none if its tileset has grown into the next one's range since Tiled saved the
 * map.
 */
export function gidOfTile(map: TiledMap, tileset: Tileset, id: number): number | undefined {
  const gid = tileset.firstGid + id;
  return tileset.tiles.has(id) && findTileset(map.tilesets, gid) === tileset ? gid : undefined;
}

/** Returns the last tileset whose `firstGid` is not above the gid. The tilesets must be sorted by `firstGid`. */
export function findTileset<T extends { readonly firstGid: number }>(
  tilesets: readonly T[],
  gid: number,
): T | undefined {
  const id = gid & ID_MASK;
  // This is a binary search.
  let low = 0;
  let high = tilesets.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((tilesets[middle]?.firstGid ?? 0) <= id) low = middle + 1;
    else high = middle;
  }
  return low === 0 ? undefined : tilesets[low - 1];
}
