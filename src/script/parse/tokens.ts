// The tokeniser, which splits a script into lines of tokens. Outside quotes, a full-width character means the
// same as its ASCII equivalent.

import { foldName, type SourcePosition } from '../source.ts';
import { DECIMAL_SCALE, MAX_INT } from '../values.ts';
import type { LineRange } from './syntax.ts';

export interface Token extends SourcePosition {
  /** A `sign` is an operator or punctuation. A `bad` token is a syntax error, and is the last on its line. */
  readonly kind: 'word' | 'sign' | 'int' | 'decimal' | 'text' | 'bad';
  /** The token's text. For a `bad` token, this is the error message. */
  readonly text: string;
  /** What the parser compares: a word's folded name, or a sign's ASCII form. It is '' for other kinds. */
  readonly key: string;
  /** The value of a number: in thousandths for a decimal, and in ticks for a time such as `2s`. */
  readonly value: number;
  /** The tokens of each {placeholder} in a text. */
  readonly placeholders: readonly (readonly Token[])[];
}

export interface Line {
  readonly tokens: readonly Token[];
  /** The column of the first token. */
  readonly indent: number;
}

const TICKS_PER_SECOND = 60;
/** The limit per line. It bounds the depth of an expression, and so the recursion that checks and runs it. */
const MAX_TOKENS = 400;

const UNCLOSED_TEXT_MESSAGE = 'This text has no closing';
const SIGN = /^(?:[=!<>+\-*/%]=|[=<>+\-*/%(),:.[\]])/;
const ASCII_EQUIVALENTS = new Map(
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
/** For each opening quote, the characters that can close it. */
const QUOTES = new Map(Object.entries({ '"': '"', '＂': '＂"', '“': '”“', '”': '”', '「': '」' }));
const ESCAPES = new Map(Object.entries({ n: '\n', '\\': '\\', '{': '{{', '}': '}}' }));
/** Error messages for syntax that authors may bring from other languages. */
const FOREIGN_SYNTAX_HINTS: readonly (readonly [RegExp, string])[] = [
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

function normaliseCharacter(character: string): string {
  const normalised = character.normalize('NFKC');
  return (
    ASCII_EQUIVALENTS.get(normalised) ?? (normalised.length === character.length ? normalised : character)
  );
}

/** One line of the script. `normalised` is `raw` with ASCII equivalents, and has the same length. */
interface SourceLine {
  readonly raw: string;
  readonly normalised: string;
  readonly line: number;
}

function createToken(
  sourceLine: SourceLine,
  index: number,
  kind: Token['kind'],
  text: string,
  overrides: Partial<Token> = {},
): Token {
  return {
    kind,
    text,
    key: '',
    value: 0,
    placeholders: [],
    line: sourceLine.line,
    column: index + 1,
    ...overrides,
  };
}

function readNumber(sourceLine: SourceLine, index: number, written: string): Token {
  const [, integer, fraction, unit] = /^(\d+)(\.\d+)?(.*)$/.exec(written)!;
  const badToken = (message: string): Token => createToken(sourceLine, index, 'bad', message);
  const number = Number(integer! + (fraction ?? ''));
  const isSeconds = unit === 's' || unit === 'S';
  if (unit !== '' && !isSeconds)
    return badToken(`"${written}" is not a number. Write ticks as in 30, and seconds as in 2s.`);
  if (fraction !== undefined && fraction.length > '.000'.length)
    return badToken('A number can have three decimal places at most.');
  const isDecimal = fraction !== undefined && !isSeconds;
  const value = Math.round(number * (isSeconds ? TICKS_PER_SECOND : isDecimal ? DECIMAL_SCALE : 1));
  // MAX_INT + 1 is accepted here, because it is valid after a minus sign.
  if (value > MAX_INT + (isDecimal ? 0 : 1)) return badToken(tooLargeMessage(written));
  return createToken(sourceLine, index, isDecimal ? 'decimal' : 'int', written, { value });
}

export function tooLargeMessage(written: string): string {
  return `${written.slice(0, 24)} is too large. Whole numbers go up to ${MAX_INT}.`;
}

/** Reads text in quotes. Returns the token and the index after it. */
function readText(
  sourceLine: SourceLine,
  start: number,
  end: number,
  closingQuotes: string,
): [Token, number] {
  const { raw } = sourceLine;
  const badToken = (index: number, message: string): [Token, number] => [
    createToken(sourceLine, index, 'bad', message),
    end,
  ];
  const placeholders: Token[][] = [];
  let text = '';
  let quoteDepth = 0;
  for (let i = start + 1; i < end; i++) {
    const character = raw[i]!;
    // Japanese corner quotes can be nested, so only the matching one closes the text.
    quoteDepth += closingQuotes === '」' ? Number(character === '「') - Number(character === '」') : 0;
    if (closingQuotes.includes(character) && (closingQuotes !== '」' || quoteDepth < 0))
      return [createToken(sourceLine, start, 'text', text, { placeholders }), i + 1];
    if (
      character === '\\' &&
      i + 1 < end &&
      (ESCAPES.has(raw[i + 1]!) || closingQuotes.includes(raw[i + 1]!))
    ) {
      i += 1;
      text += ESCAPES.get(raw[i]!) ?? raw[i]!;
    } else if (character === '}' || raw.startsWith('{{', i)) {
      text += character + character;
      if (raw[i + 1] === character) i += 1;
    } else if (character === '{') {
      const length = raw.slice(i + 1, end).search(/[{}]/);
      if (raw[i + 1 + length] === '{' && /[([]/.test(raw.slice(i, i + 1 + length)))
        return badToken(
          i,
          'Braces cannot be inside braces. Put the inner text in a variable first, with "let".',
        );
      if (length < 0 || raw[i + 1 + length] === '{')
        return badToken(i, 'This { has no } after it. To show a brace itself, write {{.');
      const inside = readTokens(sourceLine, i + 1, i + 1 + length);
      if (inside.length === 0)
        return badToken(i, 'These braces hold no value. To show them as they are, write {{}}.');
      placeholders.push(inside);
      text += raw.slice(i, i + length + 2);
      i += length + 1;
    } else {
      text += character;
    }
  }
  return badToken(
    start,
    `${UNCLOSED_TEXT_MESSAGE} ${closingQuotes[0]} on its line. For a new line inside text, write \\n.`,
  );
}

function readToken(sourceLine: SourceLine, index: number, end: number): [Token, number] {
  const closingQuotes = QUOTES.get(sourceLine.raw[index]!);
  if (closingQuotes !== undefined) return readText(sourceLine, index, end, closingQuotes);
  const rest = sourceLine.normalised.slice(index, end);
  const number = /^\d+(\.\d+)?[\p{L}\p{N}_]*/u.exec(rest)?.[0];
  if (number !== undefined) return [readNumber(sourceLine, index, number), index + number.length];
  // A character such as ≠ stands for a sign of two characters, but takes up only one column.
  const equivalent = ASCII_EQUIVALENTS.get(sourceLine.raw[index]!.normalize('NFKC'));
  const hint = FOREIGN_SYNTAX_HINTS.find(([pattern]) => pattern.test(rest))?.[1];
  const sign =
    hint === undefined ? (equivalent?.length === 2 ? equivalent : SIGN.exec(rest)?.[0]) : undefined;
  if (sign !== undefined)
    return [
      createToken(sourceLine, index, 'sign', sign, { key: sign }),
      index + (equivalent?.length === 2 ? 1 : sign.length),
    ];
  const word = /^[\p{L}_＿][\p{L}\p{M}\p{N}_＿]*/u.exec(sourceLine.raw.slice(index, end))?.[0];
  if (word !== undefined)
    return [createToken(sourceLine, index, 'word', word, { key: foldName(word) }), index + word.length];
  const character = String.fromCodePoint(sourceLine.raw.codePointAt(index)!);
  return [
    createToken(sourceLine, index, 'bad', hint ?? `"${character}" means nothing outside "text in quotes".`),
    end,
  ];
}

function readTokens(sourceLine: SourceLine, start: number, end: number): Token[] {
  const tokens: Token[] = [];
  for (let index = start; index < end && tokens.at(-1)?.kind !== 'bad';) {
    // A # starts a comment, unless it looks like a colour without its quotes, which is reported as an error.
    const isColour =
      /^#[\da-f]{6}\s*(,|$)/i.test(sourceLine.normalised.slice(index, index + 12)) &&
      tokens.length > 0 &&
      [',', ':', 'tint', 'flash'].includes(tokens.at(-1)!.key);
    if (sourceLine.normalised[index] === '#' && !isColour) break;
    if (/[\s\u200b]/.test(sourceLine.raw[index]!)) {
      index += 1;
    } else if (tokens.length >= MAX_TOKENS) {
      tokens.push(createToken(sourceLine, index, 'bad', 'This line is too long. Split it up with "let".'));
    } else {
      const [next, after] = readToken(sourceLine, index, end);
      tokens.push(next);
      index = after;
    }
  }
  return tokens;
}

/** Whether `next` continues the previous line, as it does after a comma or before a closing bracket. */
function continuesLine(previous: readonly Token[], next: readonly Token[]): boolean {
  if (previous.length + next.length > MAX_TOKENS || (next.length === 1 && next[0]!.key === 'end'))
    return false;
  return [',', '(', '[', 'and', 'or'].includes(previous.at(-1)!.key) || [')', ']'].includes(next[0]!.key);
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|[\r\n]/);
}

/** Tokenises a script. Blank lines and comments are dropped, and continued lines are joined. */
export function readLines(text: string): Line[] {
  return readLinesIn(splitLines(text), [{ first: 1, last: Infinity }]);
}

/** Like `readLines`, for some of a script's lines. */
export function readLinesIn(rawLines: readonly string[], ranges: readonly LineRange[]): Line[] {
  const lines: { tokens: Token[]; indent: number }[] = [];
  const read = (raw: string, line: number): void => {
    const normalised = raw.replaceAll(/[^ -~]/g, (character) => {
      const form = normaliseCharacter(character);
      return form.length === 1 ? form : character;
    });
    const tokens = readTokens({ raw, normalised, line }, 0, raw.length);
    const previous = lines.at(-1)?.tokens;
    // Text that is split over two lines is reported as one error, not two.
    const isUnclosed = (line: readonly Token[] | undefined): boolean =>
      line?.at(-1)?.text.startsWith(UNCLOSED_TEXT_MESSAGE) ?? false;
    if (tokens.length === 0 || (isUnclosed(previous) && /^[^"]*"\s*$/.test(raw) && isUnclosed(tokens)))
      return;
    if (previous && continuesLine(previous, tokens)) previous.push(...tokens);
    else lines.push({ tokens, indent: tokens[0]!.column });
  };
  for (const { first, last } of ranges)
    for (let line = first; line <= Math.min(last, rawLines.length); line++) read(rawLines[line - 1]!, line);
  return lines;
}
