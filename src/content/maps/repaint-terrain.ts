// Updates a map's terrain when a script changes a tile, or hides or shows a layer.

import { createEmptyScenery } from '../../events/lifecycle.ts';
import type { Scenery } from '../../events/state.ts';
import type { TileLayers } from '../../events/tiles/layers.ts';
import { changedGidsIn } from '../../events/tiles/changes.ts';
import { foldName } from '../../script/source.ts';
import type { FlatLayer, TileLayer } from '../../tiled/model.ts';
import type { FloorTerrain } from '../../world/floors.ts';
import { clearCells, makeTerrainWritable } from '../../world/terrain.ts';
import {
  createTerrainPainter,
  createTilePainter,
  isBackdrop,
  layerOriginCell,
  paintObjects,
  type PaintCell,
} from './build-collision-grid.ts';
import { copyFloor, createFloorPainter, type PaintTiles } from './build-floors.ts';
import type { ClassifiedLayer, MapContents } from './classify.ts';
import { boundingBox, rectangleCorners, tileInLayer } from './transforms.ts';

/**
 * Returns false if a script has hidden the layer or a group that contains it, or else true if a script has
 * shown one of them. Returns undefined if no script has changed any.
 */
export function shownByScript(layer: FlatLayer, { layers }: Pick<Scenery, 'layers'>): boolean | undefined {
  const names = [layer, ...layer.groups].map(({ name }) => foldName(name));
  const overrides = layers.filter((override) => names.includes(override.layer));
  return overrides.length === 0 ? undefined : overrides.every(({ shown }) => shown);
}

/** Returns the gid at a column and row of a layer, as it was loaded. 0 means no tile. */
export function gidAt({ bounds, gids }: TileLayer, column: number, row: number): number {
  const [x, y] = [column - bounds.x, row - bounds.y];
  return x >= 0 && y >= 0 && x < bounds.width && y < bounds.height ? gids[y * bounds.width + x]! : 0;
}

/** Returns the furthest, in cells, that any of the map's tiles can extend from its position. */
function maxTileReachCells({ map }: MapContents): number {
  let maxPixels = 0;
  for (const tileset of map.tilesets) {
    for (const tile of tileset.tiles.values()) {
      const placed = { tileset, tile, flipDiagonal: false, flipHorizontal: false, flipVertical: false };
      const { left, top, right, bottom } = boundingBox(
        rectangleCorners(tile.width, tile.height),
        tileInLayer(map, placed),
      );
      maxPixels = Math.max(maxPixels, -left, -top, right, bottom);
    }
  }
  return 2 * Math.ceil(maxPixels / Math.min(map.tileWidth, map.tileHeight)) + 2;
}

function createLayerPainter(contents: MapContents, reachCells: number): PaintTiles {
  const painters = new Map<ClassifiedLayer, ReturnType<typeof createTilePainter>>();
  return (classified, scenery, box, paint, only) => {
    const { layer } = classified;
    if (layer.kind !== 'tiles') return;
    if (!painters.has(classified))
      painters.set(classified, createTilePainter(contents, layer, classified.marks));
    const paintTile = painters.get(classified)!;
    const changedGidAt = changedGidsIn(scenery, foldName(layer.name));
    const corner = layerOriginCell(contents, layer);
    for (
      let row = (box.top - reachCells - corner.y) >> 1;
      2 * row + corner.y < box.bottom + reachCells;
      row++
    ) {
      for (
        let column = (box.left - reachCells - corner.x) >> 1;
        2 * column + corner.x < box.right + reachCells;
        column++
      ) {
        const gid =
          changedGidAt(column + (corner.x >> 1), row + (corner.y >> 1)) ?? gidAt(layer, column, row);
        if (gid !== 0 && (only?.(gid) ?? true)) paintTile(gid, column, row, paint);
      }
    }
  };
}

/** Builds the terrain of a map that has height levels: the ground, with the other levels in its `upper`. */
export function buildFloors(contents: MapContents): FloorTerrain {
  const { width, height } = contents.map.bounds;
  const paintFloors = createFloorPainter(contents, createLayerPainter(contents, maxTileReachCells(contents)));
  const [ground, ...upper] = paintFloors(
    contents.layers.filter((classified) => !isBackdrop(classified)),
    createEmptyScenery(),
    { left: 0, top: 0, right: 2 * width, bottom: 2 * height },
  );
  return { ...ground!, floor: undefined, upper };
}

function buildRepainter(contents: MapContents): TileLayers['repaint'] {
  const reachCells = maxTileReachCells(contents);
  const paintTiles = createLayerPainter(contents, reachCells);
  const paintFloors = contents.topElevation > 0 && createFloorPainter(contents, paintTiles);
  return (terrain: FloorTerrain, elevation, scenery, changed) => {
    const { columns, rows } = terrain;
    const box = changed
      ? {
          left: Math.max(0, 2 * changed.left - reachCells),
          top: Math.max(0, 2 * changed.top - reachCells),
          right: Math.min(columns, 2 * changed.right + reachCells),
          bottom: Math.min(rows, 2 * changed.bottom + reachCells),
        }
      : { left: 0, top: 0, right: columns, bottom: rows };
    if (terrain.borrowed && terrain.floor) terrain.floor = terrain.floor.slice();
    makeTerrainWritable(terrain);
    clearCells(terrain, box);
    const layers = contents.layers.filter(
      (classified) => !isBackdrop(classified) && shownByScript(classified.layer, scenery) !== false,
    );
    if (paintFloors) {
      // A cell's right and lower edges depend on the cells beyond them.
      const painted = {
        ...box,
        right: Math.min(columns, box.right + 1),
        bottom: Math.min(rows, box.bottom + 1),
      };
      return copyFloor(paintFloors(layers, scenery, painted)[elevation]!, painted, terrain, box);
    }
    const paintUnclipped = createTerrainPainter(terrain);
    const paint: PaintCell = (x, y, ...rest) => {
      if (x >= box.left && x < box.right && y >= box.top && y < box.bottom) paintUnclipped(x, y, ...rest);
    };
    for (const classified of layers) {
      if (classified.layer.kind === 'tiles') paintTiles(classified, scenery, box, paint);
      else paintObjects(contents, classified, paint);
    }
  };
}

/** Creates the function that recomputes a map's terrain after scripts have changed it. Most maps never call it. */
export function createRepainter(contents: MapContents): TileLayers['repaint'] {
  let repaint: TileLayers['repaint'] | undefined;
  return (...parameters) => (repaint ??= buildRepainter(contents))(...parameters);
}
