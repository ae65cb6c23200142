// A cursor over the tokens of one line. The first error skips the rest of the line, so that one typo produces
// one message.

import type { SourcePosition } from '../source.ts';
import type { Name } from './syntax.ts';
import type { Token } from './tokens.ts';

export type ReportSyntaxError = (at: SourcePosition, message: string) => void;

export interface Cursor {
  readonly tokens: readonly Token[];
  readonly report: ReportSyntaxError;
  /** The index of the next token. */
  index: number;
  /** The nesting depth of the current expression, counting brackets and unary operators. */
  depth: number;
  /** Whether an error has been reported for this line. */
  failed: boolean;
}

/** The only words that authors cannot use as names. Later versions must not add to them. */
export const RESERVED_WORDS: readonly string[] = ['and', 'or', 'not', 'true', 'false'];

export function createCursor(tokens: readonly Token[], report: ReportSyntaxError): Cursor {
  return { tokens, report, index: 0, depth: 0, failed: false };
}

export function peek(cursor: Cursor, ahead = 0): Token | undefined {
  return cursor.tokens[cursor.index + ahead];
}

/** Returns the position of the next token, or the end of the line if there is none. */
export function currentPosition(cursor: Cursor): SourcePosition {
  const { line, column, text } = peek(cursor) ?? cursor.tokens.at(-1)!;
  return { line, column: peek(cursor) ? column : column + text.length };
}

/** Reports an error, unless the line already has one, and skips the rest of the line. */
export function failLine(cursor: Cursor, message: string, at = currentPosition(cursor)): void {
  // A bad token is the more likely cause, unless it follows words that were meant to be in quotes.
  const last = cursor.tokens.at(-1)!;
  const blameBadToken = last.kind === 'bad' && peek(cursor)?.kind !== 'word';
  if (!cursor.failed) cursor.report(blameBadToken ? last : at, blameBadToken ? last.text : message);
  cursor.failed = true;
  cursor.index = cursor.tokens.length;
}

/** Consumes the next token if it is the given word or sign. Returns whether it did. */
export function take(cursor: Cursor, key: string): boolean {
  if (peek(cursor)?.key !== key) return false;
  cursor.index += 1;
  return true;
}

export function describeNext(cursor: Cursor): string {
  const next = peek(cursor);
  if (next === undefined) return 'the line ends';
  return next.kind === 'text' ? 'there is text in quotes' : `there is "${next.text}"`;
}

/** Consumes the given word or sign. If it is missing, reports an error that ends with `hint`. */
export function expect(cursor: Cursor, key: string, hint: string): void {
  if (!take(cursor, key)) failLine(cursor, `"${key}" should come here, but ${describeNext(cursor)}. ${hint}`);
}

/** Consumes a name. If it is missing, reports an error that ends with `hint`, and returns an empty name. */
export function takeName(cursor: Cursor, hint: string): Name {
  const next = peek(cursor);
  const at = currentPosition(cursor);
  if (next?.kind === 'word' && !RESERVED_WORDS.includes(next.key)) {
    cursor.index += 1;
    return { line: at.line, column: at.column, text: next.text, key: next.key };
  }
  failLine(cursor, `A name should come here, but ${describeNext(cursor)}. ${hint}`);
  return { ...at, text: '', key: '' };
}

function explainExtraToken(cursor: Cursor, { key, text }: Token): string {
  const previous = peek(cursor, -1);
  if (key === '=' && cursor.tokens.some((token) => token.key === ',') && previous?.kind === 'word')
    return `To name a value, write a colon, as in ${previous.text}: …. To compare two, write ==.`;
  if (key === '=') return 'To compare two values, write == with two signs.';
  if (key === ']') return 'This ] has no [ before it.';
  if (key === ')') return 'This ) has no ( before it.';
  if (['then', 'do', ':'].includes(key) || previous?.key === 'end')
    return `Take away "${text}". What follows goes on the next line.`;
  if (previous?.kind === 'int' && /^(sec|frame|tick)/.test(key))
    return 'Write ticks as in 30, and seconds as in 2s.';
  const advice = ['if', 'while'].includes(cursor.tokens[0]!.key)
    ? 'A query takes brackets, as in has(key), and a command goes on the next line.'
    : 'Is a comma or a pair of quotes missing?';
  return `The line should end here, but ${describeNext(cursor)}. ${advice}`;
}

export function expectEnd(cursor: Cursor): void {
  const next = peek(cursor);
  if (next !== undefined) failLine(cursor, explainExtraToken(cursor, next));
}
