// Finds and records the tiles that scripts have changed, in constant time, so that a loop can paint a whole map.

import type { Scenery } from '../state.ts';
import type { Story } from '../story.ts';
import type { TileChange } from './state.ts';

/** For each layer's folded name, the position in `Scenery.tiles` of each changed tile, by `tileNumber`. */
type TileIndex = Map<string, Map<number, number>>;

/** This is a cache. A change keeps its position in the list, so the index holds when the list is copied. */
const INDEXES = new WeakMap<Scenery, TileIndex>();

/** No map is this many tiles wide. */
const ROW_STRIDE = 0x8000;

function tileNumber(x: number, y: number): number {
  return y * ROW_STRIDE + x;
}

function addToIndex(index: TileIndex, { layer, x, y }: TileChange, position: number): void {
  index.set(layer, (index.get(layer) ?? new Map<number, number>()).set(tileNumber(x, y), position));
}

function indexOf(scenery: Scenery): TileIndex {
  const cached = INDEXES.get(scenery);
  if (cached) return cached;
  const index: TileIndex = new Map();
  scenery.tiles.forEach((change, position) => addToIndex(index, change, position));
  INDEXES.set(scenery, index);
  return index;
}

/** Returns a lookup of the gid that a script has put at a column and row of the map's tiles, in one layer. */
export function changedGidsIn(scenery: Scenery, layer: string): (x: number, y: number) => number | undefined {
  const positions = indexOf(scenery).get(layer);
  return (x, y) => {
    const position = positions?.get(tileNumber(x, y));
    return position === undefined ? undefined : scenery.tiles[position]!.gid;
  };
}

export function recordTileChange(story: Story, change: TileChange): void {
  const { scenery } = story.state;
  const index = indexOf(scenery);
  // The view redraws when it is given a new list, so the first change in each tick copies the list.
  const tiles = (story.editedTiles ??= [...scenery.tiles]);
  const position = index.get(change.layer)?.get(tileNumber(change.x, change.y)) ?? tiles.length;
  tiles[position] = change;
  scenery.tiles = tiles;
  addToIndex(index, change, position);
}
