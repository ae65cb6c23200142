// What becomes of a map's terrain and layers when a script paints a tile or hides a layer.

import type { Scenery } from '../../events/state.ts';
import type { Ground } from '../../events/story.ts';
import { foldName } from '../../script/source.ts';
import type { FlatLayer, TileLayer } from '../../tiled/model.ts';
import { makeOwn, SHUT, type Terrain } from '../../world/terrain.ts';
import { cornerOf, isBackdrop, painterOf, paintObjects, tilePainter, type Paint } from './build-terrain.ts';
import type { ClassifiedLayer, MapContents } from './classify.ts';
import { boxAround, corners, tileInLayer, type Box } from './placement.ts';

/** What a script has made of a layer: hidden if it or any group round it is, and otherwise shown if any is. */
export function shownByScript(layer: FlatLayer, { layers }: Pick<Scenery, 'layers'>): boolean | undefined {
  const names = [layer, ...layer.groups].map(({ name }) => foldName(name));
  const said = layers.filter((one) => names.includes(one.layer));
  return said.length === 0 ? undefined : said.every(({ shown }) => shown);
}

/** A layer's painted tiles, by `tileKey` of their column and row in the layer. */
export function changesIn(
  contents: MapContents,
  layer: TileLayer,
  { tiles }: Pick<Scenery, 'tiles'>,
): Map<string, number> {
  const corner = cornerOf(contents, layer);
  const own = tiles.filter((change) => change.layer === foldName(layer.name));
  return new Map(own.map(({ x, y, gid }) => [tileKey(x - (corner.x >> 1), y - (corner.y >> 1)), gid]));
}

export function tileKey(column: number, row: number): string {
  return `${column},${row}`;
}

export function gidAt(
  { bounds, gids }: TileLayer,
  changes: ReadonlyMap<string, number>,
  column: number,
  row: number,
): number {
  const [x, y] = [column - bounds.x, row - bounds.y];
  const changed = changes.size > 0 ? changes.get(tileKey(column, row)) : undefined;
  return (
    changed ?? (x >= 0 && y >= 0 && x < bounds.width && y < bounds.height ? gids[y * bounds.width + x]! : 0)
  );
}

/** How many cells beyond its place any tile of the map can reach, with its shapes. */
function reachOf({ map }: MapContents): number {
  let most = 0;
  for (const tileset of map.tilesets) {
    for (const tile of tileset.tiles.values()) {
      const placed = { tileset, tile, flipDiagonal: false, flipHorizontal: false, flipVertical: false };
      const { left, top, right, bottom } = boxAround(
        corners(tile.width, tile.height),
        tileInLayer(map, placed),
      );
      most = Math.max(most, -left, -top, right, bottom);
    }
  }
  return 2 * Math.ceil(most / Math.min(map.tileWidth, map.tileHeight)) + 2;
}

function clearBox(terrain: Terrain, { left, top, right, bottom }: Box): void {
  for (let y = top; y < bottom; y++) {
    const first = y * terrain.columns;
    terrain.tags.fill(0, first + left, first + right);
    for (let i = first + left; i < first + right; i++) terrain.flags[i]! &= SHUT;
  }
}

export function groundOf(contents: MapContents): Ground {
  const { map, layers } = contents;
  const painters = new Map<ClassifiedLayer, ReturnType<typeof tilePainter>>();
  let reach: number | undefined;

  const paintTiles = (
    surveyed: ClassifiedLayer,
    layer: TileLayer,
    scenery: Scenery,
    box: Box,
    paint: Paint,
  ): void => {
    if (!painters.has(surveyed)) painters.set(surveyed, tilePainter(contents, layer, surveyed.marks));
    const paintTile = painters.get(surveyed)!;
    const changes = changesIn(contents, layer, scenery);
    const corner = cornerOf(contents, layer);
    for (let row = (box.top - reach! - corner.y) >> 1; 2 * row + corner.y < box.bottom + reach!; row++) {
      for (
        let column = (box.left - reach! - corner.x) >> 1;
        2 * column + corner.x < box.right + reach!;
        column++
      ) {
        const gid = gidAt(layer, changes, column, row);
        if (gid !== 0) paintTile(gid, column, row, paint);
      }
    }
  };

  return {
    layers: new Map([
      ...layers
        .flatMap(({ layer }) => [layer, ...layer.groups])
        .map(({ name }) => [foldName(name), false] as const),
      ...layers.flatMap(({ layer }) =>
        layer.kind === 'tiles' ? [[foldName(layer.name), true] as const] : [],
      ),
    ]),
    gidOf(name, id) {
      const tileset = name === '' ? map.tilesets[0] : map.tilesets.find((one) => foldName(one.name) === name);
      return tileset?.tiles.has(id) ? tileset.firstGid + id : undefined;
    },
    repaint(terrain, scenery, tile) {
      reach ??= reachOf(contents);
      const { columns, rows } = terrain;
      const box = tile
        ? {
            left: Math.max(0, 2 * tile.x - reach),
            top: Math.max(0, 2 * tile.y - reach),
            right: Math.min(columns, 2 * tile.x + 2 + reach),
            bottom: Math.min(rows, 2 * tile.y + 2 + reach),
          }
        : { left: 0, top: 0, right: columns, bottom: rows };
      makeOwn(terrain);
      clearBox(terrain, box);
      const anywhere = painterOf(terrain);
      const paint: Paint = (x, y, flags, tag) => {
        if (x >= box.left && x < box.right && y >= box.top && y < box.bottom) anywhere(x, y, flags, tag);
      };
      for (const surveyed of layers) {
        const { layer } = surveyed;
        if (isBackdrop(surveyed) || shownByScript(layer, scenery) === false) continue;
        if (layer.kind === 'tiles') paintTiles(surveyed, layer, scenery, box, paint);
        else paintObjects(contents, surveyed, paint);
      }
    },
  };
}
