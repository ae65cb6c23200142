// Adds up the matches of a Zstandard block without copying them (RFC 8878, sections 3.1.1.3.2 and 4.1).
// A dozen bytes can ask for gigabytes of copying, which fzstd would attempt.

import { viewOf } from './bytes.ts';

interface State {
  readonly symbol: number;
  /** The next state is `base` plus this many bits. */
  readonly bits: number;
  readonly base: number;
}

/** For literal lengths, offsets and match lengths. A block may reuse those of the block before. */
export type SequenceTables = (readonly State[] | undefined)[];

const run = (value: number, count: number): number[] => Array.from({ length: count }, () => value);
const LONG_EXTRA_BITS = [7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
const LITERAL_LENGTHS = lengthCodes(0, [...run(0, 16), 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, ...LONG_EXTRA_BITS]);
const MATCH_LENGTHS = lengthCodes(3, [...run(0, 32), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, ...LONG_EXTRA_BITS]);
const PREDEFINED = [
  buildTable(64, [4, 3, ...run(2, 11), 1, 1, 1, ...run(2, 9), 3, 2, ...run(1, 5), ...run(-1, 4)]),
  buildTable(32, [...run(1, 6), 2, 2, 2, ...run(1, 15), ...run(-1, 5)]),
  buildTable(64, [1, 4, 3, ...run(2, 6), ...run(1, 37), ...run(-1, 7)]),
];

/** The bytes that a block's matches add to its literals. It throws when the section is damaged. */
export function measureMatches(section: Uint8Array, literals: number, tables: SequenceTables): number {
  const view = viewOf(section);
  const first = view.getUint8(0);
  if (first === 0) return 0;
  const count =
    first < 128 ? first : first < 255 ? view.getUint16(0) - 0x8000 : view.getUint16(1, true) + 0x7f00;
  const streamStart = readTables(section, first < 128 ? 1 : first < 255 ? 2 : 3, tables);

  // The stream is read backwards from its highest set bit.
  let position = (section.length - 1) * 8 + highestBit(view.getUint8(section.length - 1));
  const take = (bits: number): number => bitsAt(section, (position -= bits), bits);
  const [literalTable = [], offsetTable = [], matchTable = []] = tables;
  let [literal, offset, match] = tables.map((table = []) => table[take(highestBit(table.length))]);
  let literalsLeft = literals;
  let total = 0;
  for (let left = count; left > 0; left--) {
    const literalCode = LITERAL_LENGTHS[literal?.symbol ?? -1];
    const matchCode = MATCH_LENGTHS[match?.symbol ?? -1];
    if (!literal || !offset || !match || !literalCode || !matchCode)
      throw new RangeError('A code is unknown');
    position -= offset.symbol;
    total += matchCode.base + take(matchCode.bits);
    literalsLeft -= literalCode.base + take(literalCode.bits);
    if (left === 1) break;
    literal = literalTable[literal.base + take(literal.bits)];
    match = matchTable[match.base + take(match.bits)];
    offset = offsetTable[offset.base + take(offset.bits)];
  }
  if (literalsLeft < 0 || position !== streamStart * 8) throw new RangeError('The sequences do not add up');
  return total;
}

/** Gives the offset just past the tables. */
function readTables(section: Uint8Array, start: number, tables: SequenceTables): number {
  const modes = section[start] ?? 0;
  let at = start + 1;
  for (const [i, predefined] of PREDEFINED.entries()) {
    const mode = ['predefined', 'one symbol', 'described', 'reused'][(modes >> (6 - 2 * i)) & 3];
    if (mode === 'predefined') tables[i] = predefined;
    else if (mode === 'one symbol') tables[i] = [{ symbol: section[at++] ?? 0, bits: 0, base: 0 }];
    else if (mode === 'described') [tables[i], at] = readDescribedTable(section, at);
  }
  return at;
}

function readDescribedTable(section: Uint8Array, start: number): [table: State[], end: number] {
  const size = 32 << bitsAt(section, start * 8, 4);
  let position = start * 8 + 4;
  const shares: number[] = [];
  for (let left = size; left > 0;) {
    if (size > 512 || shares.length > MATCH_LENGTHS.length) throw new RangeError('A table is too large');
    // Small values are written with one bit fewer.
    const bits = highestBit(left + 1);
    const smallValues = (2 << bits) - left - 2;
    let value = bitsAt(section, position, bits);
    position += bits;
    if (value >= smallValues && bitsAt(section, position++, 1) === 1) value += (1 << bits) - smallValues;
    shares.push(value - 1);
    left -= Math.abs(value - 1);
    for (let zeros = 3; value === 1 && zeros === 3 && shares.length <= MATCH_LENGTHS.length; position += 2) {
      zeros = bitsAt(section, position, 2);
      shares.push(...run(0, zeros));
    }
  }
  return [buildTable(size, shares), Math.ceil(position / 8)];
}

/** Each symbol has its share of the states. A share of -1 is one state, taken from the end. */
function buildTable(size: number, shares: readonly number[]): State[] {
  const symbols = run(0, size);
  let spread = size;
  for (const [symbol, share] of shares.entries()) if (share < 0) symbols[--spread] = symbol;
  let cell = 0;
  for (const [symbol, share] of shares.entries()) {
    for (let i = 0; i < share; i++) {
      symbols[cell] = symbol;
      do cell = (cell + (size >> 1) + (size >> 3) + 3) % size;
      while (cell >= spread);
    }
  }
  const ranks = shares.map(Math.abs);
  return symbols.map((symbol) => {
    const rank = ranks[symbol] ?? 1;
    ranks[symbol] = rank + 1;
    const bits = highestBit(size) - highestBit(rank);
    return { symbol, bits, base: (rank << bits) - size };
  });
}

function lengthCodes(least: number, extraBits: readonly number[]): { base: number; bits: number }[] {
  let next = least;
  return extraBits.map((bits) => {
    const base = next;
    next += 1 << bits;
    return { base, bits };
  });
}

/** Up to 16 bits, lowest first. */
function bitsAt(bytes: Uint8Array, position: number, count: number): number {
  const i = position >> 3;
  const word = (bytes[i] ?? 0) | ((bytes[i + 1] ?? 0) << 8) | ((bytes[i + 2] ?? 0) << 16);
  return (word >> (position & 7)) & ((1 << count) - 1);
}

function highestBit(value: number): number {
  return 31 - Math.clz32(value);
}
