// Builds a tile layer's grid from its data or its chunks, and checks that every gid has a tile.

import { error } from '../../diagnostics/diagnostic.ts';
import { findTileset, ID_MASK } from '../gids.ts';
import { formatCount } from '../limits.ts';
import type { TileBounds, TileLayer } from '../model.ts';
import { addDiagnostic } from '../report.ts';
import { expandToBlocks, moveBounds, NO_TILES, paintedBounds, tileCountOf, unionOf } from './bounds.ts';
import { warnAboutUnknownChildren, withSubject, type ReadContext } from './context.ts';
import {
  formatTilePosition,
  placeOfTile,
  readFormat,
  readGids,
  type TileFormat,
  type TileRegion,
} from './tile-data.ts';
import type { TileLayerPlan } from './tile-plan.ts';
import { problemWithGid, type TilesetEntry } from './tileset-table.ts';

const ID_CACHE_SIZE = 1024;
const ID_CACHE_MASK = ID_CACHE_SIZE - 1;

type TileGrid = Pick<TileLayer, 'bounds' | 'gids'>;
type FilledRegion = TileRegion & { readonly gids: Uint32Array };

/** Reads a layer's tiles into one grid. After an error the grid is empty. */
export function readTileGrid(
  context: ReadContext,
  tilesets: readonly TilesetEntry[],
  plan: TileLayerPlan | undefined,
): TileGrid {
  const empty = { bounds: NO_TILES, gids: new Uint32Array(0) };
  const format = plan && readFormat(context, plan.data);
  if (!plan || !format) return empty;
  warnAboutUnknownChildren(context, plan.data, ['chunk', 'tile']);

  const regions: FilledRegion[] = [];
  for (const region of plan.regions) {
    const gids = readGids(context, region, format);
    if (!gids) return empty;
    regions.push({ ...region, gids });
  }
  checkGids(context, tilesets, regions, format);
  const { bounds, gids } = (plan.fixedBounds && regions[0]) ?? joinRegions(regions);
  return { bounds: moveBounds(bounds, plan.origin.x, plan.origin.y), gids };
}

/** Reports the first tile that no tileset has, with a count of the rest. */
function checkGids(
  context: ReadContext,
  tilesets: readonly TilesetEntry[],
  regions: readonly FilledRegion[],
  format: TileFormat,
): void {
  let firstUnknown: { region: FilledRegion; index: number } | undefined;
  let unknownCount = 0;
  // Most gids repeat an earlier one, so valid IDs are cached by their low bits.
  const knownIds = new Uint32Array(ID_CACHE_SIZE);
  for (const region of regions) {
    const { gids } = region;
    for (let index = 0; index < gids.length; index++) {
      const id = (gids[index] ?? 0) & ID_MASK;
      // Flipping a selection can leave flip bits where there is no tile.
      if (id === 0) gids[index] = 0;
      else if (knownIds[id & ID_CACHE_MASK] === id) continue;
      else if (isKnown(tilesets, id)) knownIds[id & ID_CACHE_MASK] = id;
      else if (unknownCount++ === 0) firstUnknown = { region, index };
    }
  }
  if (!firstUnknown) return;

  const { region, index } = firstUnknown;
  const id = (region.gids[index] ?? 0) & ID_MASK;
  const others = unknownCount > 1 ? ` The layer has ${formatCount(unknownCount)} such tiles.` : '';
  const message = `the tile at ${formatTilePosition(region.bounds, index)} (gid ${id}) ${problemWithGid(tilesets, id)}${others}`;
  addDiagnostic(
    context.diagnostics,
    error(placeOfTile(region, format, index), withSubject(region.element, message)),
  );
}

/** Every ID in a tileset that failed to load counts as known, since that error has been reported. */
function isKnown(tilesets: readonly TilesetEntry[], id: number): boolean {
  const entry = findTileset(tilesets, id);
  return entry !== undefined && (entry.loaded?.tileset.tiles.has(id - entry.firstGid) ?? true);
}

/**
 * Copies the regions into one grid. The grid covers the blocks that hold a tile, which is the rectangle that
 * Tiled draws.
 */
function joinRegions(regions: readonly FilledRegion[]): TileGrid {
  const bounds = expandToBlocks(
    regions.map((region) => paintedBounds(region.bounds, region.gids)).reduce(unionOf, NO_TILES),
  );
  const gids = new Uint32Array(tileCountOf(bounds));
  for (const region of regions) copyRegion(region, bounds, gids);
  return { bounds, gids };
}

function copyRegion({ bounds: from, gids: source }: FilledRegion, to: TileBounds, target: Uint32Array): void {
  const right = Math.min(from.x + from.width, to.x + to.width);
  const bottom = Math.min(from.y + from.height, to.y + to.height);
  for (let y = Math.max(from.y, to.y); y < bottom; y++) {
    for (let x = Math.max(from.x, to.x); x < right; x++) {
      target[(y - to.y) * to.width + x - to.x] = source[(y - from.y) * from.width + x - from.x] ?? 0;
    }
  }
}
