// Reads the tokens of one line. The first mistake ends the line, so one slip gives one message.

import type { At } from './source.ts';
import type { Name } from './syntax.ts';
import type { Token } from './tokens.ts';

export type Report = (at: At, message: string) => void;

export interface Cursor {
  readonly tokens: readonly Token[];
  readonly report: Report;
  index: number;
  /** How many brackets and signs the expression being read is inside. */
  depth: number;
  failed: boolean;
}

/** No other word is kept from authors, now or in any later version. */
export const RESERVED: readonly string[] = ['and', 'or', 'not', 'true', 'false'];

export function cursorOver(tokens: readonly Token[], report: Report): Cursor {
  return { tokens, report, index: 0, depth: 0, failed: false };
}

export function peek(cursor: Cursor, ahead = 0): Token | undefined {
  return cursor.tokens[cursor.index + ahead];
}

/** Where the next token is, or else the end of the last. */
export function here(cursor: Cursor): At {
  const { line, column, text } = peek(cursor) ?? cursor.tokens.at(-1)!;
  return { line, column: peek(cursor) ? column : column + text.length };
}

export function fail(cursor: Cursor, message: string, at = here(cursor)): void {
  // A token that could not be read is the likelier cause of whatever else is wrong with its line.
  const last = cursor.tokens.at(-1)!;
  if (!cursor.failed)
    cursor.report(...(last.kind === 'bad' ? ([last, last.text] as const) : ([at, message] as const)));
  cursor.failed = true;
  cursor.index = cursor.tokens.length;
}

/** Passes a word or sign if it comes next, and says whether it did. */
export function take(cursor: Cursor, key: string): boolean {
  if (peek(cursor)?.key !== key) return false;
  cursor.index += 1;
  return true;
}

export function found(cursor: Cursor): string {
  const next = peek(cursor);
  if (next === undefined) return 'the line ends';
  return next.kind === 'text' ? 'there is text in quotes' : `there is "${next.text}"`;
}

export function expect(cursor: Cursor, key: string, example: string): void {
  if (!take(cursor, key)) fail(cursor, `"${key}" should come here, but ${found(cursor)}. ${example}`);
}

export function takeName(cursor: Cursor, example: string): Name {
  const next = peek(cursor);
  const at = here(cursor);
  if (next?.kind === 'word' && !RESERVED.includes(next.key)) {
    cursor.index += 1;
    return { ...at, text: next.text, key: next.key };
  }
  fail(cursor, `A name should come here, but ${found(cursor)}. ${example}`);
  return { ...at, text: '', key: '' };
}

export function expectEnd(cursor: Cursor): void {
  const next = peek(cursor);
  if (next === undefined) return;
  if (next.key === '=') fail(cursor, 'To compare two values, write == with two signs.');
  else if (next.key === ')') fail(cursor, 'This ) has no ( before it.');
  else if (['then', 'do', ':'].includes(next.key))
    fail(cursor, `Take away "${next.text}". What follows goes on the next line.`);
  else
    fail(cursor, `The line should end here, but ${found(cursor)}. Is a comma or a pair of quotes missing?`);
}
