// A map's layers and tilesets by name, for the checks and the saves that refer to a map that is not in memory.

import type { TerrainBrush } from '../../events/tiles/layers.ts';
import { foldName } from '../../script/source.ts';
import { gidOfTile } from '../../tiled/gids.ts';
import type { TileBounds, TiledMap, Tileset } from '../../tiled/model.ts';
import type { MapContents } from './classify.ts';
import { layerKindsOf } from './tile-layers.ts';

export interface IndexedTileset {
  /** This and the names of terrains and layers are folded. */
  readonly name: string;
  readonly firstGid: number;
  /** The first and last ID of each run of tiles that have a gid. */
  readonly runs: readonly (readonly [number, number])[];
  readonly terrains: readonly string[];
}

export interface TileIndex {
  readonly bounds: TileBounds;
  /** The name of each layer and group, and whether it is a tile layer. */
  readonly layers: readonly (readonly [string, boolean])[];
  readonly tilesets: readonly IndexedTileset[];
}

export const NO_TILES: TileIndex = { bounds: { x: 0, y: 0, width: 0, height: 0 }, layers: [], tilesets: [] };

function runsOf(map: TiledMap, tileset: Tileset): [number, number][] {
  const runs: [number, number][] = [];
  for (const id of tileset.tiles.keys()) {
    if (gidOfTile(map, tileset, id) === undefined) continue;
    const last = runs.at(-1);
    if (last?.[1] === id - 1) last[1] = id;
    else runs.push([id, id]);
  }
  return runs;
}

export function indexTiles(contents: MapContents, brush: TerrainBrush): TileIndex {
  const { map } = contents;
  return {
    bounds: map.bounds,
    layers: [...layerKindsOf(contents)],
    tilesets: map.tilesets.map((tileset) => {
      const name = foldName(tileset.name);
      return { name, firstGid: tileset.firstGid, runs: runsOf(map, tileset), terrains: brush.namesIn(name) };
    }),
  };
}

export function indexedGid({ firstGid, runs }: IndexedTileset, id: number): number | undefined {
  return runs.some(([first, last]) => id >= first && id <= last) ? firstGid + id : undefined;
}
