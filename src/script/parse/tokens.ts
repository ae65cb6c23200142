// Splits a script into lines of tokens. Outside text, a full-width character is its plain twin.

import { foldName, type At } from '../source.ts';
import { DECIMAL_SCALE, LARGEST_INT } from '../values.ts';

export interface Token extends At {
  /** A `bad` token is a mistake, whose message is its `text`. It ends its line. */
  readonly kind: 'word' | 'sign' | 'int' | 'decimal' | 'text' | 'bad';
  readonly text: string;
  /** A word folded, or a sign in its plain form. Otherwise ''. */
  readonly key: string;
  readonly value: number;
  /** The tokens of each {value} in a text. */
  readonly holes: readonly (readonly Token[])[];
}

export interface Line {
  readonly tokens: readonly Token[];
  readonly indent: number;
}

const TICKS_PER_SECOND = 60;
/** This bounds how deep a sum can be, and so how deep the checker and the machine go. */
const MAX_TOKENS = 400;

const UNCLOSED = 'This text has no closing';
const SIGN = /^(?:[=!<>+\-*/%]=|[=<>+\-*/%(),:.])/;
const TWINS = new Map(
  Object.entries({
    '−': '-',
    ー: '-',
    '×': '*',
    '÷': '/',
    '、': ',',
    '≠': '!=',
    '≤': '<=',
    '≦': '<=',
    '≥': '>=',
    '≧': '>=',
  }),
);
const QUOTES = new Map(Object.entries({ '"': '"', '＂': '＂"', '“': '”“', '”': '”', '「': '」' }));
const ESCAPES = new Map(Object.entries({ n: '\n', '\\': '\\', '{': '{{', '}': '}}' }));
const HABITS: readonly (readonly [RegExp, string])[] = [
  [/^&/, 'Write "and" in place of &&.'],
  [/^\|/, 'Write "or" in place of ||.'],
  [/^!(?!=)/, 'Write "not" in place of !.'],
  [/^\/[/*]/, 'A comment starts with #.'],
  [/^\+\+/, 'To add one, write += 1.'],
  [/^=[<>]/, 'Write >= or <=, with the = second.'],
  [/^#/, 'A colour goes in quotes, as in "#ff0000".'],
  [/^;/, 'There is no need for a semicolon. Put each command on its own line.'],
  [/^['‘’`]/, 'Text goes in "double quotes".'],
  [/^[{}]/, 'Braces belong only inside text. A block closes with "end".'],
];

function plainForm(character: string): string {
  const plain = character.normalize('NFKC');
  return TWINS.get(plain) ?? (plain.length === character.length ? plain : character);
}

/** One line as written, and in plain characters of the same length. */
interface Row {
  readonly raw: string;
  readonly plain: string;
  readonly line: number;
}

function token(row: Row, index: number, kind: Token['kind'], text: string, more: Partial<Token> = {}): Token {
  return { kind, text, key: '', value: 0, holes: [], line: row.line, column: index + 1, ...more };
}

function readNumber(row: Row, index: number, written: string): Token {
  const [, whole, fraction, unit] = /^(\d+)(\.\d+)?(.*)$/.exec(written)!;
  const bad = (message: string): Token => token(row, index, 'bad', message);
  const amount = Number(whole! + (fraction ?? ''));
  const seconds = unit === 's' || unit === 'S';
  if (unit !== '' && !seconds)
    return bad(`"${written}" is not a number. Write ticks as in 30, and seconds as in 2s.`);
  if (fraction !== undefined && fraction.length > 4)
    return bad('A number can have three decimal places at most.');
  const decimal = fraction !== undefined && !seconds;
  const value = Math.round(amount * (seconds ? TICKS_PER_SECOND : decimal ? DECIMAL_SCALE : 1));
  // One more than the largest is let through, since it may follow a minus sign.
  if (value > LARGEST_INT + (decimal ? 0 : 1)) return bad(tooLarge(written));
  return token(row, index, decimal ? 'decimal' : 'int', written, { value });
}

export function tooLarge(written: string): string {
  return `${written.slice(0, 24)} is too large. Whole numbers go up to ${LARGEST_INT}.`;
}

/** Gives the token, and the index after it. */
function readText(row: Row, start: number, end: number, closers: string): [Token, number] {
  const { raw } = row;
  const bad = (index: number, message: string): [Token, number] => [token(row, index, 'bad', message), end];
  const holes: Token[][] = [];
  let text = '';
  let inner = 0;
  for (let i = start + 1; i < end; i++) {
    const character = raw[i]!;
    inner += closers === '」' ? Number(character === '「') - Number(character === '」') : 0;
    if (closers.includes(character) && (closers !== '」' || inner < 0))
      return [token(row, start, 'text', text, { holes }), i + 1];
    if (character === '\\' && i + 1 < end && (ESCAPES.has(raw[i + 1]!) || closers.includes(raw[i + 1]!))) {
      i += 1;
      text += ESCAPES.get(raw[i]!) ?? raw[i]!;
    } else if (character === '}' || raw.startsWith('{{', i)) {
      text += character + character;
      if (raw[i + 1] === character) i += 1;
    } else if (character === '{') {
      const length = raw.slice(i + 1, end).search(/[{}]/);
      if (length < 0 || raw[i + 1 + length] === '{')
        return bad(i, 'This { has no } after it. To show a brace itself, write {{.');
      const inside = readTokens(row, i + 1, i + 1 + length);
      if (inside.length === 0)
        return bad(i, 'These braces hold no value. To show them as they are, write {{}}.');
      holes.push(inside);
      text += raw.slice(i, i + length + 2);
      i += length + 1;
    } else {
      text += character;
    }
  }
  return bad(start, `${UNCLOSED} ${closers[0]} on its line. For a new line inside text, write \\n.`);
}

function readToken(row: Row, index: number, end: number): [Token, number] {
  const closers = QUOTES.get(row.raw[index]!);
  if (closers !== undefined) return readText(row, index, end, closers);
  const rest = row.plain.slice(index, end);
  const number = /^\d+(\.\d+)?[\p{L}\p{N}_]*/u.exec(rest)?.[0];
  if (number !== undefined) return [readNumber(row, index, number), index + number.length];
  const twin = TWINS.get(row.raw[index]!.normalize('NFKC'));
  const habit = HABITS.find(([pattern]) => pattern.test(rest))?.[1];
  const sign = habit === undefined ? (twin?.length === 2 ? twin : SIGN.exec(rest)?.[0]) : undefined;
  if (sign !== undefined)
    return [token(row, index, 'sign', sign, { key: sign }), index + (twin?.length === 2 ? 1 : sign.length)];
  const word = /^[\p{L}_＿][\p{L}\p{M}\p{N}_＿]*/u.exec(row.raw.slice(index, end))?.[0];
  if (word !== undefined)
    return [token(row, index, 'word', word, { key: foldName(word) }), index + word.length];
  const character = String.fromCodePoint(row.raw.codePointAt(index)!);
  return [token(row, index, 'bad', habit ?? `"${character}" means nothing outside "text in quotes".`), end];
}

function readTokens(row: Row, start: number, end: number): Token[] {
  const tokens: Token[] = [];
  for (let index = start; index < end && tokens.at(-1)?.kind !== 'bad';) {
    const colour =
      /^#[\da-f]{6}\s*(,|$)/i.test(row.plain.slice(index, index + 12)) &&
      tokens.length > 0 &&
      [',', ':', 'tint', 'flash'].includes(tokens.at(-1)!.key);
    if (row.plain[index] === '#' && !colour) break;
    if (/[\s\u200b]/.test(row.raw[index]!)) {
      index += 1;
    } else if (tokens.length >= MAX_TOKENS) {
      tokens.push(token(row, index, 'bad', 'This line is too long. Split it up with "let".'));
    } else {
      const [next, after] = readToken(row, index, end);
      tokens.push(next);
      index = after;
    }
  }
  return tokens;
}

/** A line goes on in the next where it plainly cannot have ended. */
function goesOn(before: readonly Token[], next: readonly Token[]): boolean {
  if (before.length + next.length > MAX_TOKENS || (next.length === 1 && next[0]!.key === 'end')) return false;
  return [',', '(', 'and', 'or'].includes(before.at(-1)!.key) || next[0]!.key === ')';
}

/** The lines that hold anything. */
export function readLines(text: string): Line[] {
  const lines: { tokens: Token[]; indent: number }[] = [];
  text.split(/\r\n|[\r\n]/).forEach((raw, index) => {
    const plain = raw.replaceAll(/[^ -~]/g, (one) => {
      const form = plainForm(one);
      return form.length === 1 ? form : one;
    });
    const tokens = readTokens({ raw, plain, line: index + 1 }, 0, raw.length);
    const before = lines.at(-1)?.tokens;
    // Text that was broken over two lines is one mistake.
    const unclosed = (line: readonly Token[] | undefined): boolean =>
      line?.at(-1)?.text.startsWith(UNCLOSED) ?? false;
    if (tokens.length === 0 || (unclosed(before) && /^[^"]*"\s*$/.test(raw) && unclosed(tokens))) return;
    if (before && goesOn(before, tokens)) before.push(...tokens);
    else lines.push({ tokens, indent: tokens[0]!.column });
  });
  return lines;
}
