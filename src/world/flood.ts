// Exact walking distances, found 32 cells at a time.
//
// A walk is as long as the straight-line distance by rows and columns, plus two for each step that it takes the wrong
// way. So the search goes by that excess, its `level`, and not by distance. One level is everything that can be
// reached by steps away from the centre, which is a few shifts for each word. Open ground needs few levels.

import { wordAt, type Footing } from './footing.ts';

const WORD_SHIFT = 5;
/** A find is some cells of one word that were reached on one level. */
const BITS = 0;
const WORD = 1;
const LEVEL = 2;
const EARLIER = 3;
const FIND_SIZE = 4;
const NONE = -1;
/** A word is named by its row and its column in the window, in one number. */
const ROW_SHIFT = 14;

export interface Flood {
  footing: Footing;
  centreX: number;
  centreY: number;
  /** The window that it stays in, as columns of words and rows of cells. */
  left: number;
  top: number;
  across: number;
  down: number;
  /** For each word of the window: the cells that are reached or barred, those that are about to be, and its last find. */
  closed: Int32Array;
  entered: Int32Array;
  lastFind: Int32Array;
  /** A ring of the words that have been entered. */
  queue: Int32Array;
  head: number;
  tail: number;
  /** In order of level. Those from `unspent` on have not yet been stepped back from. */
  finds: Int32Array;
  findsEnd: number;
  unspent: number;
  /** The last that is complete. */
  level: number;
}

/** It takes over the memory of a `spare` one. */
export function createFlood(
  footing: Footing,
  centreX: number,
  centreY: number,
  radius: number,
  spare?: Flood,
): Flood {
  const { columns, rows } = footing.terrain;
  const left = Math.max(0, centreX - radius) >> WORD_SHIFT;
  const top = Math.max(0, centreY - radius);
  const across = Math.max(0, (Math.min(columns - 1, centreX + radius) >> WORD_SHIFT) + 1 - left);
  const down = Math.max(0, Math.min(rows, centreY + radius + 1) - top);
  const words = across * down + 1;
  const filled = (old: Int32Array | undefined, value: number): Int32Array =>
    (old && old.length >= words ? old : new Int32Array(words)).fill(value);
  return {
    footing,
    centreX,
    centreY,
    left,
    top,
    across,
    down,
    closed: filled(spare?.closed, 0),
    entered: filled(spare?.entered, 0),
    lastFind: filled(spare?.lastFind, NONE),
    queue: filled(spare?.queue, 0),
    head: 0,
    tail: 0,
    finds: spare?.finds ?? new Int32Array(64 * FIND_SIZE),
    findsEnd: 0,
    unspent: 0,
    level: -1,
  };
}

/** The index of the word that holds a cell, or NONE outside the window. */
function indexOf({ left, top, across, down }: Flood, x: number, y: number): number {
  const column = (x >> WORD_SHIFT) - left;
  const row = y - top;
  return column >= 0 && column < across && row >= 0 && row < down ? row * across + column : NONE;
}

/** Keeps the flood out of a cell. */
export function bar(flood: Flood, x: number, y: number): void {
  const index = indexOf(flood, x, y);
  if (index !== NONE) flood.closed[index]! |= 1 << x;
}

function enter(flood: Flood, column: number, row: number, bits: number): void {
  const index = row * flood.across + column;
  const fresh = bits & ~flood.closed[index]!;
  if (fresh === 0) return;
  if (flood.entered[index] === 0) {
    flood.queue[flood.tail] = (row << ROW_SHIFT) | column;
    flood.tail = flood.tail + 1 === flood.queue.length ? 0 : flood.tail + 1;
  }
  flood.entered[index]! |= fresh;
}

/** Makes a cell part of the next level. */
export function pourInto(flood: Flood, x: number, y: number): void {
  enter(flood, (x >> WORD_SHIFT) - flood.left, y - flood.top, 1 << x);
}

/** The bits of a word's cells from column `x` rightward. */
function cellsFrom(x: number, column: number): number {
  const first = x - (column << WORD_SHIFT);
  return first <= 0 ? -1 : first > 31 ? 0 : -1 << first;
}

/** Steps out of a word: sideways from the `rightward` and `leftward` cells, and up and down from those two sets. */
function stepOut(
  flood: Flood,
  column: number,
  row: number,
  rightward: number,
  leftward: number,
  upward: number,
  downward: number,
): void {
  const { footing } = flood;
  const x = flood.left + column;
  const y = flood.top + row;
  const word = wordAt(footing, x, y);
  if ((rightward & footing.right[word]!) < 0 && column + 1 < flood.across) enter(flood, column + 1, row, 1);
  if ((leftward & 1) !== 0 && column > 0)
    enter(flood, column - 1, row, footing.right[wordAt(footing, x - 1, y)]! & (1 << 31));
  if (upward !== 0 && row > 0)
    enter(flood, column, row - 1, upward & footing.down[wordAt(footing, x, y - 1)]!);
  if (downward !== 0 && row + 1 < flood.down) enter(flood, column, row + 1, downward & footing.down[word]!);
}

/** Spreads bits toward the high end, into runs of cells that can each be entered from the one below. */
function runUp(bits: number, open: number): number {
  // A carry goes along a run of ones.
  const starts = (bits << 1) & open;
  return bits | starts | (open & ~((open + starts) | 0));
}

function runDown(bits: number, open: number): number {
  for (let shift = 1; shift < 32; shift <<= 1) {
    bits |= open & (bits >>> shift);
    open &= open >>> shift;
  }
  return bits;
}

function note(flood: Flood, index: number, word: number, bits: number): void {
  const at = flood.findsEnd;
  if (at === flood.finds.length) {
    const larger = new Int32Array(2 * at);
    larger.set(flood.finds);
    flood.finds = larger;
  }
  const { finds } = flood;
  finds[at + BITS] = bits;
  finds[at + WORD] = word;
  finds[at + LEVEL] = flood.level;
  finds[at + EARLIER] = flood.lastFind[index]!;
  flood.lastFind[index] = at;
  flood.closed[index]! |= bits;
  flood.findsEnd += FIND_SIZE;
}

function spreadOutward(flood: Flood, word: number): void {
  const { footing, centreX, centreY } = flood;
  const row = word >> ROW_SHIFT;
  const column = word - (row << ROW_SHIFT);
  const index = row * flood.across + column;
  const x = flood.left + column;
  const y = flood.top + row;
  const right = footing.right[wordAt(footing, x, y)]!;
  const free = ~flood.closed[index]!;
  const rightward = cellsFrom(centreX, x);
  const leftward = ~cellsFrom(centreX + 1, x);
  let bits = flood.entered[index]!;
  if (rightward !== 0) bits = runUp(bits, ((right & rightward) << 1) & free);
  if (leftward !== 0) bits = runDown(bits, right & (leftward >>> 1) & free);
  flood.entered[index] = 0;
  note(flood, index, word, bits);
  stepOut(
    flood,
    column,
    row,
    bits & rightward,
    bits & leftward,
    y <= centreY ? bits : 0,
    y >= centreY ? bits : 0,
  );
}

function stepInward(flood: Flood, word: number, bits: number): void {
  const { footing, centreX, centreY } = flood;
  const row = word >> ROW_SHIFT;
  const column = word - (row << ROW_SHIFT);
  const x = flood.left + column;
  const y = flood.top + row;
  const right = footing.right[wordAt(footing, x, y)]!;
  const rightward = bits & ~cellsFrom(centreX, x);
  const leftward = bits & cellsFrom(centreX + 1, x);
  enter(flood, column, row, ((rightward & right) << 1) | ((leftward >>> 1) & right));
  stepOut(flood, column, row, rightward, leftward, y > centreY ? bits : 0, y < centreY ? bits : 0);
}

/** Completes the next level, with whatever has been poured into it. */
export function rise(flood: Flood): void {
  const level = ++flood.level;
  const { finds, queue } = flood;
  for (
    let at = flood.unspent;
    at < flood.findsEnd && finds[at + LEVEL]! <= level - 2;
    at = flood.unspent += FIND_SIZE
  )
    stepInward(flood, finds[at + WORD]!, finds[at + BITS]!);
  while (flood.head !== flood.tail) {
    const word = queue[flood.head]!;
    flood.head = flood.head + 1 === queue.length ? 0 : flood.head + 1;
    spreadOutward(flood, word);
  }
}

/** No later level can reach anything, unless more is poured in. */
export function isSpent({ unspent, findsEnd }: Flood): boolean {
  return unspent === findsEnd;
}

/** The level on which a cell was reached, or −1 if it has not been. */
export function levelAt(flood: Flood, x: number, y: number): number {
  const index = indexOf(flood, x, y);
  const { finds } = flood;
  for (let at = index === NONE ? NONE : flood.lastFind[index]!; at !== NONE; at = finds[at + EARLIER]!)
    if ((finds[at + BITS]! & (1 << x)) !== 0) return finds[at + LEVEL]!;
  return -1;
}
