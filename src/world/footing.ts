// Which straight steps the ground allows a body of one size, as a bit for each cell and 32 cells to a word.
// Words are worked out as searches come to them, and kept until the terrain changes.

import type { Body } from './actor.ts';
import { EDGE_BELOW, EDGE_RIGHT, flagsAt, LOW, WALL, type Terrain } from './terrain.ts';

const WORD_SHIFT = 5;

export interface Footing {
  readonly terrain: Terrain;
  readonly widthCells: number;
  readonly heightCells: number;
  readonly wordsAcross: number;
  /** By its top-left cell, whether the body can step right, and down. A step that is allowed is allowed back too. */
  readonly right: Int32Array;
  readonly down: Int32Array;
  readonly known: Uint8Array;
}

export function createFooting(terrain: Terrain, { widthCells, heightCells }: Body): Footing {
  const wordsAcross = (terrain.columns + 31) >> WORD_SHIFT;
  const words = wordsAcross * terrain.rows;
  const [right, down] = [new Int32Array(words), new Int32Array(words)];
  return { terrain, widthCells, heightCells, wordsAcross, right, down, known: new Uint8Array(words) };
}

/** A run of walkable columns, with one more on its left. `all` has that column's flags, and `upper` those of all its cells but the last. */
function longerRun(run: number, all: number, upper: number): number {
  if (((all & (WALL | LOW)) | (upper & EDGE_BELOW)) !== 0) return 0;
  return (all & EDGE_RIGHT) === 0 ? run + 1 : 1;
}

/** It goes leftward, and keeps how wide the ground is for the body's own rows, and for those with the row below. */
function survey(footing: Footing, column: number, y: number, word: number): void {
  const { terrain, widthCells, heightCells } = footing;
  const left = column << WORD_SHIFT;
  let right = 0;
  let down = 0;
  for (let x = left + 31 + widthCells, run = 0, tallRun = 0; x >= left; x--) {
    let upper = 0;
    for (let row = y; row < y + heightCells - 1; row++) upper |= flagsAt(terrain, x, row);
    const own = upper | flagsAt(terrain, x, y + heightCells - 1);
    run = longerRun(run, own, upper);
    tallRun = longerRun(tallRun, own | flagsAt(terrain, x, y + heightCells), own);
    right = (right << 1) | Number(run > widthCells);
    down = (down << 1) | Number(tallRun >= widthCells);
  }
  footing.right[word] = right;
  footing.down[word] = down;
  footing.known[word] = 1;
}

/** The index of the word in a column of words and a row of cells, ready to be read. */
export function wordAt(footing: Footing, column: number, y: number): number {
  const word = y * footing.wordsAcross + column;
  if (footing.known[word] === 0) survey(footing, column, y, word);
  return word;
}
