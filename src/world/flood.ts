// A flood fill that finds exact walking distances from a centre. It works on 32 cells at a time: a "word" is
// a 32-bit integer with one bit for each of 32 cells in a row, and the lowest bit is the leftmost cell.
//
// A path's length is the Manhattan distance between its ends, plus two for each "back step" that it takes
// toward the centre. That extra length is the path's "excess". The flood advances in order of excess, not of
// distance. One pass visits every cell that can be reached by stepping only away from the centre, which takes
// a few shifts for each word, and queues the back steps for a later pass. Open ground needs few passes.

import { doubleCapacity } from './double-capacity.ts';
import { wordAt, type StepMasks } from './step-masks.ts';

/** `cellX >> WORD_SHIFT` is the column of words that holds a cell. */
const WORD_SHIFT = 5;
const NONE = -1;

// `visits` and `backSteps` are flat arrays of records, and these are the offsets of a record's fields. A
// visit holds the cells of one word that were reached with one excess, and links to that word's previous
// visit. A back step has only the first three fields: the cells of one word that are to be entered with that
// excess.
const WORD = 0;
const BITS = 1;
const EXCESS = 2;
const PREVIOUS = 3;
const VISIT_SIZE = 4;
const BACK_STEP_SIZE = 3;

export interface Flood {
  readonly centreX: number;
  readonly centreY: number;
  /**
   * The window that the flood stays in. `left` and `wordsAcross` count words, and `top` and `rowCount` count
   * rows of cells. The outermost words and rows are a border that cannot be entered.
   */
  readonly left: number;
  readonly top: number;
  readonly wordsAcross: number;
  readonly rowCount: number;
  /** For each word, the cells that are neither visited nor blocked. */
  readonly unvisited: Int32Array;
  /** For each word, the cells that the current pass is to spread from. */
  readonly frontier: Int32Array;
  /** For each word, the cells from which a step to the right is allowed. */
  readonly stepsRight: Int32Array;
  /** For each word, the cells from which a step down is allowed. */
  readonly stepsDown: Int32Array;
  /** For each word, the offset in `visits` of its latest visit, or NONE. */
  readonly lastVisit: Int32Array;
  /** For each row, 1 if it may have cells in `frontier`. A pass skips the other rows. */
  readonly rowActive: Int32Array;
  /** The visit records, in order of excess. `visitsEnd` is the offset just past the last one. */
  visits: Int32Array;
  visitsEnd: number;
  /** A queue of back steps, in order of excess. It runs from `backStepsStart` up to `backStepsEnd`. */
  backSteps: Int32Array;
  backStepsStart: number;
  backStepsEnd: number;
  /** The excess of the last completed pass, or −1 before the first. */
  excess: number;
}

/** Creates an empty flood that covers `radius` cells round a centre, reusing the arrays of `reusable`. */
export function createFlood(
  masks: StepMasks,
  centreX: number,
  centreY: number,
  radius: number,
  reusable: Flood | undefined,
): Flood {
  const { columns, rows } = masks.terrain;
  const left = (Math.max(0, centreX - radius) >> WORD_SHIFT) - 1;
  const top = Math.max(0, centreY - radius) - 1;
  const wordsAcross = Math.max(0, (Math.min(columns - 1, centreX + radius) >> WORD_SHIFT) + 2 - left);
  const rowCount = Math.max(0, Math.min(rows - 1, centreY + radius) + 2 - top);
  const size = wordsAcross * rowCount;
  const reuseAndFill = (old: Int32Array | undefined, value: number): Int32Array =>
    (old && old.length >= size ? old : new Int32Array(size)).fill(value, 0, size);
  const [unvisited, stepsRight, stepsDown] = [
    reuseAndFill(reusable?.unvisited, 0),
    reuseAndFill(reusable?.stepsRight, 0),
    reuseAndFill(reusable?.stepsDown, 0),
  ];
  for (let row = 1; row < rowCount - 1; row++) {
    for (let column = 1; column < wordsAcross - 1; column++) {
      const word = wordAt(masks, left + column, top + row);
      // −1 has all 32 bits set.
      unvisited[row * wordsAcross + column] = -1;
      stepsRight[row * wordsAcross + column] = masks.right[word]!;
      stepsDown[row * wordsAcross + column] = masks.down[word]!;
    }
  }
  return {
    centreX,
    centreY,
    left,
    top,
    wordsAcross,
    rowCount,
    unvisited,
    stepsRight,
    stepsDown,
    frontier: reuseAndFill(reusable?.frontier, 0),
    lastVisit: reuseAndFill(reusable?.lastVisit, NONE),
    rowActive: reuseAndFill(reusable?.rowActive, 0),
    visits: reusable?.visits ?? new Int32Array(64 * VISIT_SIZE),
    visitsEnd: 0,
    backSteps: reusable?.backSteps ?? new Int32Array(64 * BACK_STEP_SIZE),
    backStepsStart: 0,
    backStepsEnd: 0,
    excess: -1,
  };
}

/** Returns the index of the word that holds a cell, or NONE outside the window. */
function wordOf({ left, top, wordsAcross, rowCount }: Flood, x: number, y: number): number {
  const column = (x >> WORD_SHIFT) - left;
  const row = y - top;
  return column >= 0 && column < wordsAcross && row >= 0 && row < rowCount
    ? row * wordsAcross + column
    : NONE;
}

/** Keeps the flood out of a cell. `1 << x` is the cell's bit, because a shift count wraps at 32. */
export function blockFloodCell(flood: Flood, x: number, y: number): void {
  const word = wordOf(flood, x, y);
  if (word !== NONE) flood.unvisited[word]! &= ~(1 << x);
}

/** Makes the next pass start from a cell. */
export function seedFlood(flood: Flood, x: number, y: number): void {
  flood.frontier[wordOf(flood, x, y)]! |= 1 << x;
  flood.rowActive[y - flood.top] = 1;
}

/**
 * Spreads bits to the right (toward the high end) along runs of `passable` cells. Adding a bit to a run of
 * ones carries through the whole run, so one addition finds every cell that is reached.
 */
function spreadRight(bits: number, passable: number): number {
  const starts = (bits << 1) & passable;
  return bits | starts | (passable & ~((passable + starts) | 0));
}

/**
 * Spreads bits to the left (toward the low end). A carry cannot go that way, so this shifts by 1, 2, 4, 8 and
 * 16. `open4`, for example, holds the cells that begin a run of four passable cells.
 */
function spreadLeft(bits: number, passable: number): number {
  const open2 = passable & (passable >>> 1);
  const open4 = open2 & (open2 >>> 2);
  const open8 = open4 & (open4 >>> 4);
  bits |= passable & (bits >>> 1);
  bits |= open2 & (bits >>> 2);
  bits |= open4 & (bits >>> 4);
  bits |= open8 & (bits >>> 8);
  return bits | (open8 & (open8 >>> 8) & (bits >>> 16));
}

/** Queues the cells that a step toward the centre reaches. Such a step adds two to the excess. */
function queueBackStep(flood: Flood, word: number, bits: number): void {
  const offset = flood.backStepsEnd;
  if (offset === flood.backSteps.length) flood.backSteps = doubleCapacity(flood.backSteps);
  flood.backSteps[offset + WORD] = word;
  flood.backSteps[offset + BITS] = bits;
  flood.backSteps[offset + EXCESS] = flood.excess + 2;
  flood.backStepsEnd += BACK_STEP_SIZE;
}

/**
 * Spreads the frontier away from the centre, through the rows from `first` up to but not including `end`.
 * `rowStep` is 1 to go down and −1 to go up. Every word nearer to the centre is finished before the current
 * one, so it is already known whether a back step leads to an unvisited cell.
 */
function sweep(flood: Flood, first: number, end: number, rowStep: 1 | -1): void {
  const { wordsAcross, unvisited, frontier, stepsRight, stepsDown, rowActive, lastVisit, visits, excess } =
    flood;
  const centreRow = flood.centreY - flood.top;
  const centreColumn = Math.max(0, Math.min(wordsAcross - 1, (flood.centreX >> WORD_SHIFT) - flood.left));
  // In the centre's word, these are the centre's cell and the cells to its right.
  const fromCentre = -1 << flood.centreX;
  const nextRowOffset = rowStep * wordsAcross;
  // A step between two rows is stored in the upper row, so a sweep upward reads it from the next row.
  const stepRowOffset = Math.min(0, nextRowOffset);
  let visit = flood.visitsEnd;
  for (let row = first; (end - row) * rowStep > 0; row += rowStep) {
    if (rowActive[row] === 0) continue;
    rowActive[row] = 0;
    const rowStartVisit = visit;
    const centreWord = row * wordsAcross + centreColumn;
    const lastWord = (row + 1) * wordsAcross - 1;
    // Visit the words from the centre to the right end, and then from left of the centre to the left end.
    for (let order = 0; order < wordsAcross; order++) {
      const word = centreWord + order <= lastWord ? centreWord + order : lastWord - order;
      let bits = frontier[word]!;
      if (bits === 0) continue;
      frontier[word] = 0;
      const enterable = unvisited[word]!;
      if ((bits &= enterable) === 0) continue;
      const steps = stepsRight[word]!;
      // These are the cells whose step to the right leads away from the centre.
      const outward = word > centreWord ? steps : word < centreWord ? 0 : steps & fromCentre;
      if (word >= centreWord) {
        bits = spreadRight(bits, (outward << 1) & enterable);
        frontier[word + 1]! |= (bits & steps) >>> 31;
      }
      if (word <= centreWord) {
        bits = spreadLeft(bits, steps & ~outward & enterable);
        frontier[word - 1]! |= (bits << 31) & stepsRight[word - 1]!;
      }
      frontier[word + nextRowOffset]! |= bits & stepsDown[word + stepRowOffset]!;
      const remaining = (unvisited[word] = enterable & ~bits);
      visits[visit + WORD] = word;
      visits[visit + BITS] = bits;
      visits[visit + EXCESS] = excess;
      visits[visit + PREVIOUS] = lastVisit[word]!;
      lastVisit[word] = visit;
      visit += VISIT_SIZE;

      // Queue the back steps: within this word, into the word beside it, and into the previous row.
      const backInWord = (((bits >>> 1) & outward) | ((bits & steps & ~outward) << 1)) & remaining;
      if (backInWord !== 0) queueBackStep(flood, word, backInWord);
      if (word > centreWord && ((bits << 31) & stepsRight[word - 1]! & unvisited[word - 1]!) !== 0)
        queueBackStep(flood, word - 1, 1 << 31);
      if (word < centreWord && (((bits & steps) >>> 31) & unvisited[word + 1]!) !== 0)
        queueBackStep(flood, word + 1, 1);
      const backInColumn =
        bits & stepsDown[word - nextRowOffset + stepRowOffset]! & unvisited[word - nextRowOffset]!;
      // From the centre's own row, both up and down lead away from the centre, so neither is a back step.
      if (row === centreRow) frontier[word - nextRowOffset]! |= backInColumn;
      else if (backInColumn !== 0) queueBackStep(flood, word - nextRowOffset, backInColumn);
    }
    if (visit === rowStartVisit) continue;
    rowActive[row + rowStep] = 1;
    if (row === centreRow) rowActive[row - rowStep] = 1;
  }
  flood.visitsEnd = visit;
}

/** Runs the next pass, from the seeded cells and from the back steps that are due. */
export function advanceFlood(flood: Flood): void {
  const { wordsAcross, rowCount, frontier, rowActive, backSteps, backStepsEnd } = flood;
  const excess = ++flood.excess;
  for (
    let offset = flood.backStepsStart;
    offset < backStepsEnd && backSteps[offset + EXCESS] === excess;
    offset = flood.backStepsStart += BACK_STEP_SIZE
  ) {
    frontier[backSteps[offset + WORD]!]! |= backSteps[offset + BITS]!;
    rowActive[(backSteps[offset + WORD]! / wordsAcross) | 0] = 1;
  }
  // A pass visits each word at most once, so this is enough room for all of its records.
  while (flood.visitsEnd + wordsAcross * rowCount * VISIT_SIZE > flood.visits.length)
    flood.visits = doubleCapacity(flood.visits);
  const centreRow = flood.centreY - flood.top;
  sweep(flood, Math.max(0, centreRow), rowCount, 1);
  sweep(flood, Math.min(rowCount, centreRow) - 1, -1, -1);
}

/** Whether no later pass can reach anything, unless more cells are seeded. */
export function isFloodFinished({ backStepsStart, backStepsEnd }: Flood): boolean {
  return backStepsStart === backStepsEnd;
}

/** Returns the excess with which a cell was reached, or −1 if it has not been reached. */
export function excessAt(flood: Flood, x: number, y: number): number {
  const word = wordOf(flood, x, y);
  const { visits } = flood;
  for (
    let visit = word === NONE ? NONE : flood.lastVisit[word]!;
    visit !== NONE;
    visit = visits[visit + PREVIOUS]!
  )
    if ((visits[visit + BITS]! & (1 << x)) !== 0) return visits[visit + EXCESS]!;
  return -1;
}
