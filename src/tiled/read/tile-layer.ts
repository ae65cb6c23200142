import { error } from '../../diagnostics/diagnostic.ts';
import { ID_MASK, ownerOf } from '../gids.ts';
import { formatCount } from '../limits.ts';
import type { TileBounds, TileLayer } from '../model.ts';
import { report } from '../report.ts';
import { areaOf, NO_TILES, paintedPart, shift, toBlocks, unite } from './bounds.ts';
import { faultOfGid, type PaletteEntry } from './palette.ts';
import { about, warnOfUnknownChildren, type Reading } from './reading.ts';
import { cellName, placeOfCell, readFormat, readGids, type Format, type Patch } from './tile-data.ts';
import type { TilePlan } from './tile-plan.ts';

type Cells = Pick<TileLayer, 'bounds' | 'gids'>;
type FilledPatch = Patch & { readonly gids: Uint32Array };

/** Reads a layer's tiles into one grid. After an error the grid is empty. */
export function readCells(
  reading: Reading,
  tilesets: readonly PaletteEntry[],
  plan: TilePlan | undefined,
): Cells {
  const empty = { bounds: NO_TILES, gids: new Uint32Array(0) };
  const format = plan && readFormat(reading, plan.data);
  if (!plan || !format) return empty;
  warnOfUnknownChildren(reading, plan.data, ['chunk', 'tile']);

  const patches: FilledPatch[] = [];
  for (const patch of plan.patches) {
    const gids = readGids(reading, patch, format);
    if (!gids) return empty;
    patches.push({ ...patch, gids });
  }
  checkGids(reading, tilesets, patches, format);
  const { bounds, gids } = (plan.fixed && patches[0]) ?? joinPatches(patches);
  return { bounds: shift(bounds, plan.origin.x, plan.origin.y), gids };
}

/** Reports the first tile that no tileset has, with a count of the rest. */
function checkGids(
  reading: Reading,
  tilesets: readonly PaletteEntry[],
  patches: readonly FilledPatch[],
  format: Format,
): void {
  let first: { patch: FilledPatch; index: number } | undefined;
  let strays = 0;
  // Most cells repeat a tile that was met before, so the lookup is remembered by the ID's low bits.
  const sound = new Uint32Array(1024);
  for (const patch of patches) {
    const { gids } = patch;
    for (let index = 0; index < gids.length; index++) {
      const id = (gids[index] ?? 0) & ID_MASK;
      // Flipping a selection can leave flip bits on an empty cell.
      if (id === 0) gids[index] = 0;
      else if (sound[id & 1023] === id) continue;
      else if (isKnown(tilesets, id)) sound[id & 1023] = id;
      else if (strays++ === 0) first = { patch, index };
    }
  }
  if (!first) return;

  const { patch, index } = first;
  const id = (patch.gids[index] ?? 0) & ID_MASK;
  const others = strays > 1 ? ` The layer has ${formatCount(strays)} such tiles.` : '';
  const message = `the tile at ${cellName(patch.bounds, index)} (gid ${id}) ${faultOfGid(tilesets, id)}${others}`;
  report(reading.diagnostics, error(placeOfCell(patch, format, index), about(patch.element, message)));
}

function isKnown(tilesets: readonly PaletteEntry[], id: number): boolean {
  const entry = ownerOf(tilesets, id);
  return entry !== undefined && (entry.loaded?.tileset.tiles.has(id - entry.firstGid) ?? true);
}

/** The grid spans the blocks that hold a tile, which is the rectangle that Tiled draws. */
function joinPatches(patches: readonly FilledPatch[]): Cells {
  const bounds = toBlocks(
    patches.map((patch) => paintedPart(patch.bounds, patch.gids)).reduce(unite, NO_TILES),
  );
  const gids = new Uint32Array(areaOf(bounds));
  for (const patch of patches) copyPatch(patch, bounds, gids);
  return { bounds, gids };
}

function copyPatch({ bounds: from, gids: source }: FilledPatch, to: TileBounds, target: Uint32Array): void {
  const right = Math.min(from.x + from.width, to.x + to.width);
  const bottom = Math.min(from.y + from.height, to.y + to.height);
  for (let y = Math.max(from.y, to.y); y < bottom; y++) {
    for (let x = Math.max(from.x, to.x); x < right; x++) {
      target[(y - to.y) * to.width + x - to.x] = source[(y - from.y) * from.width + x - from.x] ?? 0;
    }
  }
}
