// Exact walking distances, found 32 cells at a time.
//
// A walk is as long as the distance by rows and columns, plus two for each step that it takes the wrong way. So the
// search goes by that excess, its `level`, and not by distance. One level is all that can be reached by steps away
// from the centre, which takes a few shifts for each word of cells. Open ground needs few levels.

import { doubled } from './doubled.ts';
import { wordAt, type Footing } from './footing.ts';

const WORD_SHIFT = 5;
const NONE = -1;

// A find is some cells of one word that were reached on one level. A turn is some that are to be entered on one.
const WORD = 0;
const BITS = 1;
const LEVEL = 2;
const EARLIER = 3;
const FIND_SIZE = 4;
const TURN_SIZE = 3;

export interface Flood {
  readonly centreX: number;
  readonly centreY: number;
  /** The window that it stays in, as columns of words and rows of cells. Its outermost cannot be entered. */
  readonly left: number;
  readonly top: number;
  readonly across: number;
  readonly down: number;
  /** For each word: the cells that are neither reached nor barred, and those that may be entered on this level. */
  readonly open: Int32Array;
  readonly entered: Int32Array;
  /** The cells that can step right, and down. */
  readonly right: Int32Array;
  readonly below: Int32Array;
  readonly lastFind: Int32Array;
  /** For each row, whether any of it is entered. */
  readonly stirred: Int32Array;
  /** These two are in order of level. */
  finds: Int32Array;
  findsEnd: number;
  turns: Int32Array;
  turnsTaken: number;
  turnsEnd: number;
  /** The last that is complete. */
  level: number;
}

/** It takes over the memory of a `spare` one. */
export function createFlood(
  footing: Footing,
  centreX: number,
  centreY: number,
  radius: number,
  spare: Flood | undefined,
): Flood {
  const { columns, rows } = footing.terrain;
  const left = (Math.max(0, centreX - radius) >> WORD_SHIFT) - 1;
  const top = Math.max(0, centreY - radius) - 1;
  const across = Math.max(0, (Math.min(columns - 1, centreX + radius) >> WORD_SHIFT) + 2 - left);
  const down = Math.max(0, Math.min(rows - 1, centreY + radius) + 2 - top);
  const size = across * down;
  const filled = (old: Int32Array | undefined, value: number): Int32Array =>
    (old && old.length >= size ? old : new Int32Array(size)).fill(value, 0, size);
  const [open, right, below] = [filled(spare?.open, 0), filled(spare?.right, 0), filled(spare?.below, 0)];
  for (let row = 1; row < down - 1; row++) {
    for (let column = 1; column < across - 1; column++) {
      const word = wordAt(footing, left + column, top + row);
      open[row * across + column] = -1;
      right[row * across + column] = footing.right[word]!;
      below[row * across + column] = footing.down[word]!;
    }
  }
  return {
    centreX,
    centreY,
    left,
    top,
    across,
    down,
    open,
    right,
    below,
    entered: filled(spare?.entered, 0),
    lastFind: filled(spare?.lastFind, NONE),
    stirred: filled(spare?.stirred, 0),
    finds: spare?.finds ?? new Int32Array(64 * FIND_SIZE),
    findsEnd: 0,
    turns: spare?.turns ?? new Int32Array(64 * TURN_SIZE),
    turnsTaken: 0,
    turnsEnd: 0,
    level: -1,
  };
}

/** The word that holds a cell, or NONE outside the window. */
function wordOf({ left, top, across, down }: Flood, x: number, y: number): number {
  const column = (x >> WORD_SHIFT) - left;
  const row = y - top;
  return column >= 0 && column < across && row >= 0 && row < down ? row * across + column : NONE;
}

/** Keeps the flood out of a cell. */
export function bar(flood: Flood, x: number, y: number): void {
  const word = wordOf(flood, x, y);
  if (word !== NONE) flood.open[word]! &= ~(1 << x);
}

/** Makes a cell part of the next level. */
export function pourInto(flood: Flood, x: number, y: number): void {
  flood.entered[wordOf(flood, x, y)]! |= 1 << x;
  flood.stirred[y - flood.top] = 1;
}

/** Spreads bits toward the high end, along runs of `open` cells, as a carry does. */
function runRight(bits: number, open: number): number {
  const starts = (bits << 1) & open;
  return bits | starts | (open & ~((open + starts) | 0));
}

/** The same toward the low end, by steps that double. */
function runLeft(bits: number, open: number): number {
  const open2 = open & (open >>> 1);
  const open4 = open2 & (open2 >>> 2);
  const open8 = open4 & (open4 >>> 4);
  bits |= open & (bits >>> 1);
  bits |= open2 & (bits >>> 2);
  bits |= open4 & (bits >>> 4);
  bits |= open8 & (bits >>> 8);
  return bits | (open8 & (open8 >>> 8) & (bits >>> 16));
}

/** Notes cells that a step toward the centre reaches, for two levels on. */
function turnBack(flood: Flood, word: number, bits: number): void {
  const at = flood.turnsEnd;
  if (at === flood.turns.length) flood.turns = doubled(flood.turns);
  flood.turns[at + WORD] = word;
  flood.turns[at + BITS] = bits;
  flood.turns[at + LEVEL] = flood.level + 2;
  flood.turnsEnd += TURN_SIZE;
}

/**
 * Spreads what has been entered away from the centre, through the rows from `first` up to `end`. All that is nearer
 * to the centre than a word is done before it, so a step back from it can be tried at once.
 */
function sweep(flood: Flood, first: number, end: number, way: 1 | -1): void {
  const { across, open, entered, right, below, stirred, lastFind, finds, level } = flood;
  const centreRow = flood.centreY - flood.top;
  const centreColumn = Math.max(0, Math.min(across - 1, (flood.centreX >> WORD_SHIFT) - flood.left));
  const fromCentre = -1 << flood.centreX;
  const onward = way * across;
  // An edge between two rows belongs to the upper.
  const ahead = Math.min(0, onward);
  let find = flood.findsEnd;
  for (let row = first; (end - row) * way > 0; row += way) {
    if (stirred[row] === 0) continue;
    stirred[row] = 0;
    const before = find;
    const centre = row * across + centreColumn;
    const last = (row + 1) * across - 1;
    // From the centre to the right end, and then from left of the centre to the left end.
    for (let n = 0; n < across; n++) {
      const word = centre + n <= last ? centre + n : last - n;
      let bits = entered[word]!;
      if (bits === 0) continue;
      entered[word] = 0;
      const free = open[word]!;
      if ((bits &= free) === 0) continue;
      const steps = right[word]!;
      const outward = word > centre ? steps : word < centre ? 0 : steps & fromCentre;
      if (word >= centre) {
        bits = runRight(bits, (outward << 1) & free);
        entered[word + 1]! |= (bits & steps) >>> 31;
      }
      if (word <= centre) {
        bits = runLeft(bits, steps & ~outward & free);
        entered[word - 1]! |= (bits << 31) & right[word - 1]!;
      }
      entered[word + onward]! |= bits & below[word + ahead]!;
      const left = (open[word] = free & ~bits);
      finds[find + WORD] = word;
      finds[find + BITS] = bits;
      finds[find + LEVEL] = level;
      finds[find + EARLIER] = lastFind[word]!;
      lastFind[word] = find;
      find += FIND_SIZE;

      const along = (((bits >>> 1) & outward) | ((bits & steps & ~outward) << 1)) & left;
      if (along !== 0) turnBack(flood, word, along);
      if (word > centre && ((bits << 31) & right[word - 1]! & open[word - 1]!) !== 0)
        turnBack(flood, word - 1, 1 << 31);
      if (word < centre && (((bits & steps) >>> 31) & open[word + 1]!) !== 0) turnBack(flood, word + 1, 1);
      const behind = bits & below[word - onward + ahead]! & open[word - onward]!;
      // From the centre's own row, both ways lead outward.
      if (row === centreRow) entered[word - onward]! |= behind;
      else if (behind !== 0) turnBack(flood, word - onward, behind);
    }
    if (find === before) continue;
    stirred[row + way] = 1;
    if (row === centreRow) stirred[row - way] = 1;
  }
  flood.findsEnd = find;
}

/** Completes the next level, with whatever has been poured into it. */
export function rise(flood: Flood): void {
  const { across, down, entered, stirred, turns, turnsEnd } = flood;
  const level = ++flood.level;
  for (
    let at = flood.turnsTaken;
    at < turnsEnd && turns[at + LEVEL] === level;
    at = flood.turnsTaken += TURN_SIZE
  ) {
    entered[turns[at + WORD]!]! |= turns[at + BITS]!;
    stirred[(turns[at + WORD]! / across) | 0] = 1;
  }
  // A level finds each word once at most.
  while (flood.findsEnd + across * down * FIND_SIZE > flood.finds.length) flood.finds = doubled(flood.finds);
  const centreRow = flood.centreY - flood.top;
  sweep(flood, Math.max(0, centreRow), down, 1);
  sweep(flood, Math.min(down, centreRow) - 1, -1, -1);
}

/** No later level can reach anything, unless more is poured in. */
export function isSpent({ turnsTaken, turnsEnd }: Flood): boolean {
  return turnsTaken === turnsEnd;
}

/** The level on which a cell was reached, or −1 if it has not been. */
export function levelAt(flood: Flood, x: number, y: number): number {
  const word = wordOf(flood, x, y);
  const { finds } = flood;
  for (let find = word === NONE ? NONE : flood.lastFind[word]!; find !== NONE; find = finds[find + EARLIER]!)
    if ((finds[find + BITS]! & (1 << x)) !== 0) return finds[find + LEVEL]!;
  return -1;
}
