// Which straight steps the ground allows a body of one size, as a bit for each cell and 32 cells to a word.
// Words are worked out as searches come to them, and kept until the terrain changes.

import type { Body } from './actor.ts';
import { isWalkable, type Terrain } from './terrain.ts';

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

function survey(footing: Footing, column: number, y: number, word: number): void {
  const { terrain, widthCells, heightCells } = footing;
  let right = 0;
  let down = 0;
  for (let bit = 0; bit < 32; bit++) {
    const x = (column << WORD_SHIFT) + bit;
    if (isWalkable(terrain, x, y, widthCells + 1, heightCells)) right |= 1 << bit;
    if (isWalkable(terrain, x, y, widthCells, heightCells + 1)) down |= 1 << bit;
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
