// The interface through which scripts look up and change a map's layers and tiles.

import type { Scenery } from '../../events/state.ts';
import type { TileLayers } from '../../events/tiles/layers.ts';
import { foldName } from '../../script/source.ts';
import type { TileLayer } from '../../tiled/model.ts';
import { layerOriginCell } from './build-collision-grid.ts';
import type { MapContents } from './classify.ts';
import { createRepainter, tileKey } from './repaint-terrain.ts';

/** Returns the gids that scripts have set in a layer, keyed by `tileKey` of their column and row. */
export function tileChangesIn(
  contents: MapContents,
  layer: TileLayer,
  { tiles }: Pick<Scenery, 'tiles'>,
): Map<string, number> {
  const corner = layerOriginCell(contents, layer);
  // The corner is in cells and the changes are in tiles, so the corner is halved.
  const layerChanges = tiles.filter((change) => change.layer === foldName(layer.name));
  return new Map(
    layerChanges.map(({ x, y, gid }) => [tileKey(x - (corner.x >> 1), y - (corner.y >> 1)), gid]),
  );
}

export function createTileLayers(contents: MapContents): TileLayers {
  const { map, layers } = contents;
  return {
    // Every name starts as false, and the second list then sets those of tile layers to true.
    layers: new Map([
      ...layers
        .flatMap(({ layer }) => [layer, ...layer.groups])
        .map(({ name }) => [foldName(name), false] as const),
      ...layers.flatMap(({ layer }) =>
        layer.kind === 'tiles' ? [[foldName(layer.name), true] as const] : [],
      ),
    ]),
    gidOf(name, id) {
      const tileset =
        name === '' ? map.tilesets[0] : map.tilesets.find((candidate) => foldName(candidate.name) === name);
      return tileset?.tiles.has(id) ? tileset.firstGid + id : undefined;
    },
    repaint: createRepainter(contents),
  };
}
