// Saves and restores the tiles and layers that scripts have changed for good. A tile is saved as its tileset's
// name and its ID, at the column and row that Tiled shows, so that a save still fits after the map is edited.

import * as z from 'zod/mini';
import type { Content } from '../content/content.ts';
import { indexedGid, type IndexedTileset, type TileIndex } from '../content/maps/tile-index.ts';
import { createNameFinder } from '../content/settings/renamed.ts';
import { createTileWriter, setLayerShown } from '../events/tiles/changes.ts';
import { UNCHANGED, type LastingTiles, type SavedLayer, type TileStrip } from '../events/tiles/state.ts';
import { findTileset, ID_MASK } from '../tiled/gids.ts';
import { groupBy } from './claim.ts';

export const tilesSchema = z.array<z.ZodMiniType<SavedLayer>>(
  z.object({
    map: z.string(),
    layer: z.string(),
    shown: z.optional(z.boolean()),
    /** Each is '' for no tile, or a tile's ID, the top four bits of its gid and its tileset, as in "12 0 cave". */
    palette: z.optional(z.array(z.string())),
    /** `tiles` has an index into the palette for each tile, or "-" to skip one. "3*12" repeats one. */
    rows: z.optional(
      z.array(z.object({ x: z.int32(), y: z.int32(), tiles: z.string().check(z.regex(/^[\d *-]*$/)) })),
    ),
  }),
);

/** A tile, with the column and row that Tiled shows for it. */
type NamedTile = readonly [x: number, y: number, name: string];

const FLIPS_UNIT = ID_MASK + 1;
/** No map is this many tiles wide. */
const MAX_RUN = 0x8000;

/** Returns the tilesets' names. Those that share one are told apart by their order. */
function tilesetNamesOf({ tilesets }: TileIndex): Map<IndexedTileset, string> {
  return new Map(
    groupBy(tilesets, ({ name }) => name).flatMap((namesakes) =>
      namesakes.map((tileset, n) => [tileset, tileset.name + (n > 0 ? `#${n + 1}` : '')] as const),
    ),
  );
}

function nameOfGid(map: TileIndex, gid: number): string {
  const tileset = findTileset(map.tilesets, gid);
  return tileset
    ? `${(gid & ID_MASK) - tileset.firstGid} ${Math.floor(gid / FLIPS_UNIT)} ${tilesetNamesOf(map).get(tileset)}`
    : '';
}

function gidOfName(map: TileIndex, name: string): number | undefined {
  if (name === '') return 0;
  const [, id, flips, tilesetName] = /^(\d+) (\d|1[0-5]) (.*)$/s.exec(name) ?? [];
  const tileset = [...tilesetNamesOf(map)].find((entry) => entry[1] === tilesetName)?.[0];
  const gid = tileset && indexedGid(tileset, Number(id));
  return gid && gid + Number(flips) * FLIPS_UNIT;
}

function packTiles(tiles: readonly NamedTile[]): Pick<SavedLayer, 'palette' | 'rows'> {
  const palette = new Map<string, number>();
  const sorted = tiles.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
  const rows = groupBy(sorted, ([, y]) => String(y)).map((row) => {
    const [left, y] = row[0]!;
    const runs: [index: number | '-', count: number][] = [];
    let next = left;
    for (const [x, , name] of row) {
      if (!palette.has(name)) palette.set(name, palette.size);
      if (x > next) runs.push(['-', x - next]);
      const last = runs.at(-1);
      if (last && last[0] === palette.get(name)) last[1]++;
      else runs.push([palette.get(name)!, 1]);
      next = x + 1;
    }
    return {
      x: left,
      y,
      tiles: runs.map(([index, count]) => (count > 1 ? `${index}*${count}` : index)).join(' '),
    };
  });
  return { palette: [...palette.keys()], rows };
}

function* unpackTiles({ palette = [], rows = [] }: SavedLayer): Generator<NamedTile> {
  for (const { x: left, y, tiles } of rows) {
    let x = left;
    for (const run of tiles.split(' ')) {
      const [index, count = 1] = run.split('*').map(Number);
      const name = palette[index!];
      for (const end = Math.min(left + MAX_RUN, x + count); x < end; x++)
        if (name !== undefined) yield [x, y, name];
    }
  }
}

function nameTiles(map: TileIndex, strips: readonly TileStrip[]): NamedTile[] {
  const names = new Map(
    [...new Set(strips.flatMap(({ gids }) => gids))].map((gid) => [gid, nameOfGid(map, gid)]),
  );
  return strips.flatMap(({ x, y, gids }) =>
    gids
      .map((gid, n): NamedTile => [map.bounds.x + x + n, map.bounds.y + y, names.get(gid)!])
      .filter((_, n) => gids[n] !== UNCHANGED),
  );
}

export function saveTiles(content: Content, { maps, unclaimed = [] }: LastingTiles): SavedLayer[] {
  const saved = Object.entries(maps).flatMap(([map, { tiles, layers }]) => [
    ...groupBy(tiles, ({ layer }) => layer).map((strips) => ({
      map,
      layer: strips[0]!.layer,
      ...packTiles(nameTiles(content.mapStore.entries.get(map)!.tiles, strips)),
    })),
    ...layers.map((change) => ({ map, ...change })),
  ]);
  // Later entries win, and what is unclaimed is the older.
  return [...unclaimed, ...saved];
}

/** Adds to `maps` what the game has a place for, and returns the rest. */
function restoreLayer(content: Content, maps: LastingTiles['maps'], saved: SavedLayer): SavedLayer[] {
  const { map: path, layer, shown, palette = [] } = saved;
  const map = content.mapStore.entries.get(path)?.tiles;
  const isTileLayer = map?.layers.find(([name]) => name === layer)?.[1];
  if (!map || isTileLayer === undefined || (!isTileLayer && saved.rows)) return [saved];
  const changes = (maps[path] ??= { tiles: [], layers: [] });
  if (shown !== undefined) setLayerShown(changes, layer, shown);
  const write = createTileWriter(changes, (changes.tiles = [...changes.tiles]), layer);
  const gids = new Map(palette.map((name) => [name, gidOfName(map, name)]));
  const rest: NamedTile[] = [];
  for (const tile of unpackTiles(saved)) {
    const [x, y, gid] = [tile[0] - map.bounds.x, tile[1] - map.bounds.y, gids.get(tile[2])];
    if (gid !== undefined && x >= 0 && y >= 0 && x < map.bounds.width && y < map.bounds.height)
      write(x, y, gid);
    else rest.push(tile);
  }
  return rest.length > 0 ? [{ map: path, layer, ...packTiles(rest) }] : [];
}

export function restoreTiles(content: Content, saved: readonly SavedLayer[]): LastingTiles {
  const findMap = createNameFinder(content, 'map');
  const maps: LastingTiles['maps'] = {};
  const unclaimed = saved.flatMap((entry) =>
    restoreLayer(content, maps, { ...entry, map: findMap(entry.map) ?? entry.map }),
  );
  return { maps, ...(unclaimed.length > 0 && { unclaimed }) };
}
