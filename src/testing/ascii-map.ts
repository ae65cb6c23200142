// Reads a room that is drawn in ASCII, one character to a tile.

import type { Facing } from '../geometry/directions.ts';
import type { Cell } from '../world/actor.ts';
import { createTerrain, LOW, ONE_WAY, WALL, type Terrain } from '../world/terrain.ts';

export interface AsciiMap {
  readonly terrain: Terrain;
  readonly hero: Cell & { readonly facing: Facing };
  /** The letters, each of which stands for an event, in reading order. */
  readonly letters: readonly (Cell & { readonly name: string })[];
}

const HERO_FACINGS = new Map<string, Facing>([
  ['>', 'right'],
  ['<', 'left'],
  ['^', 'up'],
  ['v', 'down'],
]);

const TERRAIN_FLAGS = new Map([
  ['#', WALL],
  ['~', LOW],
  ['=', ONE_WAY],
  ['.', 0],
]);

export function parseAsciiMap(text: string): AsciiMap {
  const rows = text
    .split('\n')
    .map((row) => row.trim())
    .filter((row) => row !== '');
  const width = rows[0]?.length ?? 0;
  const terrain = createTerrain(2 * width, 2 * rows.length);
  const heroes: AsciiMap['hero'][] = [];
  const letters: AsciiMap['letters'][number][] = [];
  rows.forEach((row, y) => {
    if (row.length !== width)
      throw new Error(`Scene, row ${y + 1}: it has ${row.length} tiles, but row 1 has ${width}.`);
    row.split('').forEach((symbol, x) => {
      const cell = { cellX: 2 * x, cellY: 2 * y };
      const facing = HERO_FACINGS.get(symbol);
      const tag = /\d/.test(symbol) ? Number(symbol) : undefined;
      if (facing !== undefined) heroes.push({ ...cell, facing });
      else if (/[a-z]/i.test(symbol)) letters.push({ ...cell, name: symbol });
      else if (tag === undefined && !TERRAIN_FLAGS.has(symbol)) {
        throw new Error(
          `Scene, row ${y + 1}, column ${x + 1}: "${symbol}" means nothing. Use # . ~ = > < ^ v, a letter or a digit.`,
        );
      }
      // A tile is two rows of two cells.
      for (const firstIndex of [cell.cellY, cell.cellY + 1].map(
        (cellY) => cellY * terrain.columns + cell.cellX,
      )) {
        terrain.flags.fill(TERRAIN_FLAGS.get(symbol) ?? 0, firstIndex, firstIndex + 2);
        terrain.tags.fill(tag ?? 0, firstIndex, firstIndex + 2);
        // A one-way platform is only its tile's top edge.
        if (symbol === '=') break;
      }
    });
  });
  const [hero] = heroes;
  if (hero === undefined || heroes.length > 1) {
    throw new Error(`Scene: it needs one hero, drawn as > < ^ or v, and has ${heroes.length}.`);
  }
  return { terrain, hero, letters };
}
