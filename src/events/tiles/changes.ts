// Finds and records the tiles that scripts have changed, in constant time, so that a loop can paint a whole map.

import { UNCHANGED, type MapChanges, type TileStrip } from './state.ts';

type ChangedTiles = Pick<MapChanges, 'tiles'>;

/** For each layer's folded name, its strips by `stripNumber`. */
type StripIndex = Map<string, Map<number, TileStrip>>;

/** This is a cache. Strips are changed in place, so it holds when their list is copied. */
const INDEXES = new WeakMap<ChangedTiles, StripIndex>();

const STRIP_TILES = 64;
/** No map is this many tiles wide. */
const ROW_STRIDE = 0x8000;

function stripNumber(x: number, y: number): number {
  return y * ROW_STRIDE + (x & -STRIP_TILES);
}

function stripsOf(changes: ChangedTiles, layer: string): Map<number, TileStrip> {
  let index = INDEXES.get(changes);
  if (!index) INDEXES.set(changes, (index = new Map()));
  let strips = index.get(layer);
  if (!strips) {
    const inLayer = changes.tiles.filter((strip) => strip.layer === layer);
    index.set(layer, (strips = new Map(inLayer.map((strip) => [stripNumber(strip.x, strip.y), strip]))));
  }
  return strips;
}

/** Returns a lookup of the gid that a script has put at a column and row of the map's tiles, in one layer. */
export function changedGidsIn(
  changes: ChangedTiles,
  layer: string,
): (x: number, y: number) => number | undefined {
  const strips = stripsOf(changes, layer);
  return (x, y) => {
    const gid = strips.get(stripNumber(x, y))?.gids[x & (STRIP_TILES - 1)];
    return gid === UNCHANGED ? undefined : gid;
  };
}

/** Returns a function that records a change in one layer. It adds to `tiles`, which must be `changes.tiles`. */
export function createTileWriter(
  changes: ChangedTiles,
  tiles: TileStrip[],
  layer: string,
): (x: number, y: number, gid: number) => void {
  const strips = stripsOf(changes, layer);
  return (x, y, gid) => {
    let strip = strips.get(stripNumber(x, y));
    if (!strip) {
      strips.set(stripNumber(x, y), (strip = { layer, x: x & -STRIP_TILES, y, gids: [] }));
      tiles.push(strip);
    }
    while (strip.gids.length < x - strip.x) strip.gids.push(UNCHANGED);
    strip.gids[x - strip.x] = gid;
  };
}

export function setLayerShown(changes: MapChanges, layer: string, shown: boolean): void {
  changes.layers = [...changes.layers.filter((change) => change.layer !== layer), { layer, shown }];
}
