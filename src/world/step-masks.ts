// Bit masks of the straight steps that the terrain allows a body of one size, for pathfinding. Each 32-bit
// word covers 32 cells of a row. A word is computed when a search first needs it, and cached until the
// terrain changes.

import type { Body } from './actor.ts';
import { EDGE_BELOW, EDGE_RIGHT, flagsAt, LOW, WALL, type Terrain } from './terrain.ts';

/** `cellX >> WORD_SHIFT` is the column of 32-cell words that holds a cell. */
const WORD_SHIFT = 5;

export interface StepMasks {
  readonly terrain: Terrain;
  readonly widthCells: number;
  readonly heightCells: number;
  readonly wordsAcross: number;
  /**
   * A cell's bit is set if a body with that top-left cell can step right. `down` is the same for a step down.
   * Left and up need no masks, because an allowed step is also allowed in reverse.
   */
  readonly right: Int32Array;
  readonly down: Int32Array;
  /** For each word, 1 if it has been computed. */
  readonly known: Uint8Array;
}

export function createStepMasks(terrain: Terrain, { widthCells, heightCells }: Body): StepMasks {
  const wordsAcross = (terrain.columns + 31) >> WORD_SHIFT;
  const words = wordsAcross * terrain.rows;
  const [right, down] = [new Int32Array(words), new Int32Array(words)];
  return { terrain, widthCells, heightCells, wordsAcross, right, down, known: new Uint8Array(words) };
}

/**
 * Adds one column to the left of a run of walkable columns, and returns the run's new length. `allFlags`
 * combines the flags of the column's cells. `upperFlags` leaves out the bottom cell, whose lower edge does
 * not matter.
 */
function extendRun(run: number, allFlags: number, upperFlags: number): number {
  if (((allFlags & (WALL | LOW)) | (upperFlags & EDGE_BELOW)) !== 0) return 0;
  return (allFlags & EDGE_RIGHT) === 0 ? run + 1 : 1;
}

/**
 * Computes one word of both masks. It scans leftward and counts the walkable columns that begin at each cell:
 * `run` over the body's own rows, and `tallRun` over those and the row below. A step right needs a run one
 * wider than the body, and a step down needs a tall run as wide as the body.
 */
function computeWord(masks: StepMasks, column: number, y: number, word: number): void {
  const { terrain, widthCells, heightCells } = masks;
  const left = column << WORD_SHIFT;
  let right = 0;
  let down = 0;
  for (let x = left + 31 + widthCells, run = 0, tallRun = 0; x >= left; x--) {
    let upperFlags = 0;
    for (let row = y; row < y + heightCells - 1; row++) upperFlags |= flagsAt(terrain, x, row);
    const bodyFlags = upperFlags | flagsAt(terrain, x, y + heightCells - 1);
    run = extendRun(run, bodyFlags, upperFlags);
    tallRun = extendRun(tallRun, bodyFlags | flagsAt(terrain, x, y + heightCells), bodyFlags);
    right = (right << 1) | Number(run > widthCells);
    down = (down << 1) | Number(tallRun >= widthCells);
  }
  masks.right[word] = right;
  masks.down[word] = down;
  masks.known[word] = 1;
}

/**
 * Returns the index of the word at a column of words and a row of cells, computing the word first if
 * necessary.
 */
export function wordAt(masks: StepMasks, column: number, y: number): number {
  const word = y * masks.wordsAcross + column;
  if (masks.known[word] === 0) computeWord(masks, column, y, word);
  return word;
}
