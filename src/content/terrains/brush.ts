// Reads and paints the terrains of one map. Only a game whose scripts use terrains loads this folder.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { TerrainBrush } from '../../events/tiles/layers.ts';
import { gidOfTile } from '../../tiled/gids.ts';
import type { TiledMap } from '../../tiled/model.ts';
import { readTerrainSets } from '../../tiled/read/terrain-sets.ts';
import { createPalette, type Palette } from './palette.ts';
import { fillingOf, paintStroke, ringOf } from './stroke.ts';

/** The mark at the corner of each quarter of a tile, row by row. */
const QUARTER_MARKS = [7, 1, 5, 3];

export function createTerrainBrush(map: TiledMap, diagnostics: Diagnostic[]): TerrainBrush {
  const palettes = map.tilesets.flatMap((tileset) =>
    readTerrainSets(tileset, diagnostics).flatMap((set) => {
      const tiles = set.tiles.filter(({ id }) => gidOfTile(map, tileset, id));
      return tiles.length > 0 ? createPalette(tileset, { ...set, tiles }) : [];
    }),
  );
  const bounds = { left: 0, top: 0, right: map.bounds.width, bottom: map.bounds.height };
  const palettesIn = (name: string): Palette[] =>
    palettes.filter(({ tileset }) => name === '' || tileset === name);
  return {
    namesIn: (tileset) => palettesIn(tileset).flatMap(({ names }) => names.filter((name) => name !== '')),
    terrainOf(gid, cellX, cellY) {
      const palette = palettes.find(({ marksByGid }) => marksByGid.has(gid));
      if (!palette) return '';
      const marks = palette.marksByGid.get(gid)!;
      return palette.names[
        fillingOf(palette, marks) || marks[QUARTER_MARKS[2 * (cellY & 1) + (cellX & 1)]!]!
      ]!;
    },
    paint(canvas, box, terrain, tileset) {
      const stroke = { canvas, bounds, box };
      const around = [...new Set(ringOf(stroke).map(([x, y]) => canvas.get(x, y)))];
      const countAround = ({ marksByGid }: Palette): number =>
        around.filter((gid) => marksByGid.has(gid)).length;
      // Sets may share a terrain's name, as "grass and water" and "grass and sand" would.
      const [own] = palettesIn(tileset)
        .filter(({ names }) => terrain !== '' && names.includes(terrain))
        .toSorted((a, b) => countAround(b) - countAround(a));
      // To every other set, the box is now empty.
      const foreign = around.filter((gid) => !own?.marksByGid.has(gid));
      for (const palette of palettes)
        if (foreign.some((gid) => palette.marksByGid.has(gid))) paintStroke(stroke, palette, 0);
      if (own) return paintStroke(stroke, own, own.names.indexOf(terrain));
      for (let y = box.top; y < box.bottom; y++)
        for (let x = box.left; x < box.right; x++) canvas.set(x, y, 0);
    },
  };
}
