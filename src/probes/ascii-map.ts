// Reads a room that is drawn in ASCII, one character to a tile.

import { createTerrainPainter } from '../content/maps/build-collision-grid.ts';
import { paintFineShape, type FineKind } from '../content/maps/fine-shapes.ts';
import type { Facing } from '../geometry/directions.ts';
import type { Cell } from '../world/actor.ts';
import { createTerrain, LOW, ONE_WAY, WALL, type Terrain } from '../world/terrain.ts';

export interface AsciiMap {
  readonly terrain: Terrain;
  readonly heroes: readonly (Cell & { readonly facing: Facing })[];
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

/** The characters that only side view has, with the corners of their shapes, in cells. */
const FINE_SHAPES = new Map<string, readonly [FineKind, ...(readonly [x: number, y: number])[]]>([
  ['/', ['wall', [0, 2], [2, 0], [2, 2]]],
  ['\\', ['wall', [0, 0], [2, 2], [0, 2]]],
  ['|', ['ladder', [0, 0], [2, 0], [2, 2], [0, 2]]],
]);

function paintFineSymbol(terrain: Terrain, symbol: string, { cellX, cellY }: Cell): void {
  const [kind, ...corners] = FINE_SHAPES.get(symbol)!;
  const points = corners.map(([x, y]) => ({ x: cellX + x, y: cellY + y }));
  const clip = { left: 0, top: 0, right: terrain.columns, bottom: terrain.rows };
  paintFineShape({ points, closed: true }, kind, clip, points[0]!, createTerrainPainter(terrain));
}

/** An error message starts with `subject`. */
export function parseAsciiMap(subject: string, text: string, isSideView: boolean): AsciiMap {
  const rows = text
    .split('\n')
    .map((row) => row.trim())
    .filter((row) => row !== '');
  const width = rows[0]?.length ?? 0;
  const terrain = createTerrain(2 * width, 2 * rows.length);
  const heroes: AsciiMap['heroes'][number][] = [];
  const letters: AsciiMap['letters'][number][] = [];
  rows.forEach((row, y) => {
    if (row.length !== width)
      throw new Error(`${subject}, row ${y + 1}: it has ${row.length} tiles, but row 1 has ${width}.`);
    row.split('').forEach((symbol, x) => {
      const cell = { cellX: 2 * x, cellY: 2 * y };
      if (isSideView && FINE_SHAPES.has(symbol)) return paintFineSymbol(terrain, symbol, cell);
      const facing = HERO_FACINGS.get(symbol);
      const tag = /\d/.test(symbol) ? Number(symbol) : undefined;
      if (facing !== undefined) heroes.push({ ...cell, facing });
      else if (/[a-z]/i.test(symbol)) letters.push({ ...cell, name: symbol });
      else if (tag === undefined && !TERRAIN_FLAGS.has(symbol)) {
        throw new Error(
          `${subject}, row ${y + 1}, column ${x + 1}: "${symbol}" means nothing. Use # . ~ = > < ^ v, a letter or a digit. Side view also has / \\ and |.`,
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
  return { terrain, heroes, letters };
}

/** Returns a function that numbers events from 1, and skips the IDs that have been chosen for others. */
export function createIdSource(chosenIds: readonly (number | undefined)[]): () => number {
  const taken = new Set(chosenIds);
  let lastId = 0;
  return () => {
    do lastId += 1;
    while (taken.has(lastId));
    return lastId;
  };
}
