// The interface through which scripts look up and change a map's layers and tiles.

import { changedGidsIn } from '../../events/tiles/changes.ts';
import type { TerrainBrush, TileLayers } from '../../events/tiles/layers.ts';
import type { MapChanges } from '../../events/tiles/state.ts';
import { foldName } from '../../script/source.ts';
import { gidOfTile, tileAt } from '../../tiled/gids.ts';
import type { TileLayer } from '../../tiled/model.ts';
import { layerOriginCell } from './build-collision-grid.ts';
import type { MapContents } from './classify.ts';
import { createRepainter, gidAt } from './repaint-terrain.ts';

/** What scripts have done to one layer. */
export interface LayerChanges {
  /** Every gid that they have set. */
  readonly gids: ReadonlySet<number>;
  /** Returns the gid that they have set at a column and row of the layer. */
  readonly gidAt: (column: number, row: number) => number | undefined;
}

export function tileChangesIn(
  contents: MapContents,
  layer: TileLayer,
  changes: Pick<MapChanges, 'tiles'>,
): LayerChanges {
  const name = foldName(layer.name);
  const corner = layerOriginCell(contents, layer);
  const changedGidAt = changedGidsIn(changes, name);
  const gids = new Set<number>();
  for (const strip of changes.tiles)
    if (strip.layer === name) for (const gid of strip.gids) if (gid >= 0) gids.add(gid);
  // The corner is in cells and the changes are in tiles, so the corner is halved.
  return { gids, gidAt: (column, row) => changedGidAt(column + (corner.x >> 1), row + (corner.y >> 1)) };
}

/** Returns the folded name of each layer and group, and whether it is a tile layer. */
export function layerKindsOf({ layers }: MapContents): Map<string, boolean> {
  const kinds = new Map<string, boolean>();
  for (const { layer } of layers) {
    for (const { name } of [layer, ...layer.groups])
      kinds.set(foldName(name), kinds.get(foldName(name)) ?? false);
    if (layer.kind === 'tiles') kinds.set(foldName(layer.name), true);
  }
  return kinds;
}

export function createTileLayers(contents: MapContents, brush: TerrainBrush | undefined): TileLayers {
  const { map, layers } = contents;
  const tileLayers = layers.flatMap(({ layer }) =>
    layer.kind === 'tiles' ? { name: foldName(layer.name), layer, ...layerOriginCell(contents, layer) } : [],
  );
  const tilesetNames = new Map(map.tilesets.map((tileset) => [tileset, foldName(tileset.name)]));
  return {
    layers: layerKindsOf(contents),
    tilesets: [...tilesetNames.values()],
    gidOf(name, id) {
      const tileset = map.tilesets.find((candidate) => name === '' || tilesetNames.get(candidate) === name);
      return tileset && gidOfTile(map, tileset, id);
    },
    tileOf(gid) {
      const placed = tileAt(map, gid);
      return placed && { tileset: tilesetNames.get(placed.tileset)!, id: placed.tile.id };
    },
    loadedGidAt(wanted, column, row) {
      let gid = 0;
      // If layers share a name, the topmost tile counts.
      for (const { name, layer, x, y } of tileLayers)
        if (name === wanted) gid = gidAt(layer, column - (x >> 1), row - (y >> 1)) || gid;
      return gid;
    },
    brush,
    repaint: createRepainter(contents),
  };
}
