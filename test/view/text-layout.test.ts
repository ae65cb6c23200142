// Where text pictures break their lines, and where floating texts go.

import { expect, test } from 'vitest';
import { spreadOut } from '../../src/view/drawings/spread-out.ts';
import { wrapLines } from '../../src/view/drawings/wrap-lines.ts';

/** Wraps at a number of characters. `|` separates styles, and a piece that starts with `=` cannot be broken. */
function wrap(text, width) {
  const pieces = text.split('|').map((part) => ({ text: part.replace(/^=/, ''), isWhole: part[0] === '=' }));
  return wrapLines(pieces, width, (piece) => Array.from(piece.text).length).map((line) =>
    line.map((piece) => piece.text).join(''),
  );
}

test.each([
  ['one two three', 7, ['one two', 'three']],
  ['one  \n\n two', Infinity, ['one', '', ' two']],
  ['a well-known -5', 8, ['a well-', 'known -5']],
  ['the |sli|mes|, too', 9, ['the', 'slimes,', 'too']],
  ['a abcdefgh', 4, ['a ab', 'cdef', 'gh']],
  ['😀😀😀', 2, ['😀😀', '😀']],
  ['井戸が枯れた。水がない', 6, ['井戸が枯れ', 'た。水がない']],
  ['彼は「ちょう」と', 3, ['彼は', '「ちょ', 'う」と']],
  ['あの|=洞窟|へ', 3, ['あの', '洞窟へ']],
  ['薬をHP30で', 5, ['薬を', 'HP30で']],
  ['', 5, ['']],
])('%j wraps at %d', (text, width, lines) => {
  expect(wrap(text, width)).toEqual(lines);
});

const VIEW = { left: 0, top: 0, right: 100, bottom: 100 };
const place = (...corners) =>
  spreadOut(
    corners.map(([x, y]) => ({ x, y, width: 20, height: 10 })),
    VIEW,
  ).map(({ x, y }) => `${x},${y}`);

test('floating texts stack upward, and only if they would overlap', () => {
  expect(place([50, 50], [55, 48], [50, 50], [10, 50])).toEqual(['50,50', '55,40', '50,30', '10,50']);
});

test('floating texts stay in view, and stack downward at the top', () => {
  expect(place([95, -8], [95, -8], [-5, 99])).toEqual(['80,0', '80,10', '0,90']);
});
