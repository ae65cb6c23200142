// What typing and the buttons do to an entry.

import type { Direction } from '../../geometry/directions.ts';
import { cleanValue, codePoints, FIELD_ROW, isLongEnough, numberValue, type Entry } from './entry.ts';
import { keysOf, LETTER_PAGES, markedKey, nextForm } from './keys.ts';

function setValue(entry: Entry, value: string): void {
  entry.value = cleanValue(entry, value);
  entry.isRefused = false;
}

/** Replaces the value, and highlights the field, so that confirm finishes. */
export function typeValue(entry: Entry, typed: string): void {
  setValue(entry, typed);
  entry.row = FIELD_ROW;
  entry.column = 0;
}

export function deleteLast(entry: Entry): void {
  setValue(entry, codePoints(entry.value).slice(0, -1).join(''));
}

export function turnPage(entry: Entry): void {
  if (entry.range === null) entry.page = (entry.page + 1) % LETTER_PAGES.length;
}

/** Moves the highlight, which wraps round. On the field of a number, left and right count down and up. */
export function moveMark(entry: Entry, { x, y }: Direction): void {
  const rows = keysOf(entry);
  const places = rows.length - FIELD_ROW;
  entry.row = ((entry.row - FIELD_ROW + y + places) % places) + FIELD_ROW;
  if (x === 0) return;
  const [row, from] = [rows[entry.row], markedKey(entry)];
  if (row === undefined) {
    if (entry.range) setValue(entry, numberValue(entry, (Number(entry.value) || 0) + x));
  } else if (row.some((key) => key !== from)) {
    while (markedKey(entry) === from) entry.column = (entry.column + x + row.length) % row.length;
  }
}

/** Returns whether the value is allowed. A number that is out of range is changed to the nearest limit. */
function tryToFinish(entry: Entry): boolean {
  const { range, value } = entry;
  if (!isLongEnough(entry)) {
    entry.isRefused = true;
  } else if (range && (Number(value) < range.min || Number(value) > range.max)) {
    entry.value = numberValue(entry, Number(value));
    entry.isRefused = true;
  } else {
    entry.isRefused = false;
  }
  return !entry.isRefused;
}

function addLetter(entry: Entry, letter: string): void {
  setValue(entry, entry.value + letter);
  if (!entry.range?.isPadded || !isLongEnough(entry)) return;
  // A lock that has all its digits needs only OK, which is the last key.
  const rows = keysOf(entry);
  entry.row = rows.length - 1;
  entry.column = rows[entry.row]!.length - 1;
}

/** Presses the highlighted key, and returns whether the entry is finished. */
export function pressMarked(entry: Entry): boolean {
  const key = markedKey(entry);
  const { value } = entry;
  if (key === undefined || key.action === 'done') return tryToFinish(entry);
  if (key.action === 'letter') addLetter(entry, key.value);
  else if (key.action === 'delete') deleteLast(entry);
  else if (key.action === 'vary') setValue(entry, value.replace(/.$/u, nextForm));
  else if (key.action === 'sign') setValue(entry, value.startsWith('-') ? value.slice(1) : `-${value}`);
  else entry.page = LETTER_PAGES.findIndex(({ name }) => name === key.value);
  return false;
}
