// Parses the statements in the body of a handler or a common event.

import { OPTION_KEYWORDS, parseChoose } from './parse-choose.ts';
import type { SourcePosition } from '../source.ts';
import {
  ASSIGNMENT_OPERATORS,
  belongsTo,
  closeBlock,
  correctMistypedOpener,
  keywordOf,
  nextKeyword,
  readBlock,
  takeLine,
  type LineReader,
} from './blocks.ts';
import { currentPosition, expect, expectEnd, failLine, peek, take, takeName, type Cursor } from './cursor.ts';
import {
  parseCommand,
  parseExpression,
  parseParts,
  parseRest,
  parseRestIfAny,
  parseVariable,
} from './parse-expression.ts';
import type { Block, Expression, Statement } from './syntax.ts';
import type { Line } from './tokens.ts';

const BLOCK_OPENERS = ['if', 'while', 'repeat', 'for', 'together', 'do', 'route', 'choose'];
/** A line that starts with one of these cannot be in a handler, so an `end` is missing before it. */
const OUTER_KEYWORDS = ['on', 'page', 'event', 'enemy', 'common'];
const ELSE_KEYWORDS = ['else', 'elseif', 'elif', 'elsif'];
/** These open a block only in a panel. */
const GROUP_OPENERS = ['row', 'column'];
const MISPLACED_MESSAGES = new Map([
  ...ELSE_KEYWORDS.map((word) => [word, `This "${word}" has no "if" before it.`] as const),
  ...OPTION_KEYWORDS.map((word) => [word, `This "${word}" has no "choose" before it.`] as const),
  [
    'var',
    'A "var" goes at the top of its event, outside any handler. For a value of this handler alone, write "let".',
  ],
  [
    'temp',
    'A "temp" goes at the top of its event, outside any handler. For a value of this handler alone, write "let".',
  ],
  ['global', 'A "global" goes in an .event file, outside any event.'],
]);

export const STATEMENT_WORDS: readonly string[] = [
  ...BLOCK_OPENERS,
  'let',
  'call',
  'break',
  'continue',
  'return',
  'else',
  'end',
  ...OPTION_KEYWORDS,
];

/** The words that no call can start with. */
export const KEYWORDS: readonly string[] = [
  ...STATEMENT_WORDS,
  ...OUTER_KEYWORDS,
  ...MISPLACED_MESSAGES.keys(),
  'menu',
];

function parseLines(reader: LineReader, opener: Line, stopWords: readonly string[] = []): Block {
  const body: Statement[] = [];
  readBlock(reader, opener, [...OUTER_KEYWORDS, ...stopWords], () => {
    const statement = parseStatement(reader);
    if (statement) body.push(statement);
  });
  return body;
}

/** Parses the lines after `opener`, and the `end` that closes them. */
export function parseBody(reader: LineReader, opener: Line): Block {
  const body = parseLines(reader, opener);
  closeBlock(reader, opener);
  return body;
}

/** Whether a line with an error seems to be a one-line `if`, with no indented block after it. */
function isAllOnOneLine({ lines, index, byIndent }: LineReader, opener: Line, { failed }: Cursor): boolean {
  return byIndent && failed && (lines[index]?.indent ?? 0) <= opener.indent;
}

function parseIf(reader: LineReader, opener: Line, cursor: Cursor, at: SourcePosition): Statement {
  const arms: { test: Expression | undefined; body: Block }[] = [];
  const first = parseRest(cursor);
  if (isAllOnOneLine(reader, opener, cursor)) return { kind: 'if', at, arms: [{ test: first, body: [] }] };
  arms.push({ test: first, body: parseLines(reader, opener, ELSE_KEYWORDS) });
  while (ELSE_KEYWORDS.includes(nextKeyword(reader) ?? '') && belongsTo(reader, opener)) {
    const line = reader.lines[reader.index]!;
    const armCursor = takeLine(reader, 0);
    if (!take(armCursor, 'else')) failLine(armCursor, 'Write "else if", as two words.');
    else if (arms.at(-1)!.test === undefined)
      failLine(armCursor, 'This "if" has had its "else" already.', line.tokens[0]);
    const test = take(armCursor, 'if') || armCursor.failed ? parseRest(armCursor) : undefined;
    expectEnd(armCursor);
    arms.push({ test, body: parseLines(reader, line, ELSE_KEYWORDS) });
  }
  closeBlock(reader, opener);
  return { kind: 'if', at, arms };
}

function parseFor(reader: LineReader, opener: Line, cursor: Cursor, at: SourcePosition): Statement {
  // In `for each from 1 to 3`, "each" is the name of the counter.
  if (peek(cursor, 1)?.key !== 'from' && take(cursor, 'each')) {
    const hint = 'For example: for each one in events_at(spot)';
    const name = takeName(cursor, hint);
    expect(cursor, 'in', hint);
    const list = parseRest(cursor);
    if (nextKeyword(reader) !== 'option')
      return { kind: 'each', at, name, list, body: parseBody(reader, opener) };
    reader.report(
      at,
      `To offer each entry of a list, write the loop on the option's own line, as in: option "{${name.text}}" for each ${name.text} in …`,
    );
    // The option and the loop's `end` are skipped, so that they are not reported too.
    parseLines(reader, reader.lines[reader.index++]!, OPTION_KEYWORDS);
    if (nextKeyword(reader) === 'end') reader.index += 1;
    return { kind: 'do', at, body: [] };
  }
  const hint = 'For example: for n from 1 to 10';
  const name = takeName(cursor, hint);
  if (peek(cursor)?.key === 'in') failLine(cursor, `To loop over a list, write: for each ${name.text} in …`);
  expect(cursor, 'from', hint);
  const from = parseExpression(cursor);
  expect(cursor, 'to', hint);
  const to = parseExpression(cursor);
  const by = take(cursor, 'by') ? parseExpression(cursor) : undefined;
  expectEnd(cursor);
  return { kind: 'for', at, name, from, to, by, body: parseBody(reader, opener) };
}

function parseBlockStatement(reader: LineReader, keyword: string, opener: Line, cursor: Cursor): Statement {
  const at = opener.tokens[0]!;
  if (keyword === 'if') return parseIf(reader, opener, cursor, at);
  if (keyword === 'for') return parseFor(reader, opener, cursor, at);
  if (keyword === 'choose' || keyword === 'menu')
    return parseChoose(reader, opener, cursor, keyword, parseLines);
  if (GROUP_OPENERS.includes(keyword)) {
    const call = parseCommand(cursor, { ...at, key: keyword });
    return { kind: 'group', at, call, body: parseBody(reader, opener) };
  }
  if (keyword === 'while')
    return { kind: keyword, at, test: parseRest(cursor), body: parseBody(reader, opener) };
  if (keyword === 'repeat')
    return { kind: keyword, at, count: parseRestIfAny(cursor), body: parseBody(reader, opener) };
  if (keyword === 'route')
    return { kind: keyword, at, actor: parseRestIfAny(cursor), body: parseBody(reader, opener) };
  expectEnd(cursor);
  return { kind: keyword === 'do' ? 'do' : 'together', at, body: parseBody(reader, opener) };
}

function parseAssignment(cursor: Cursor): Statement | undefined {
  const at = currentPosition(cursor);
  const name = takeName(cursor, 'A line starts with a command, such as: say "Hello"');
  const target = parseParts(cursor, { kind: 'name', at, name });
  const sign = ASSIGNMENT_OPERATORS.find((operator) => take(cursor, operator));
  if (sign === undefined && target.kind === 'field' && peek(cursor)?.key === '(')
    failLine(cursor, `A command comes first on its line, as in: ${target.name.text} ${name.text}, …`);
  if (sign === undefined) failLine(cursor, 'An = should come here, as in: self.hp = 3');
  if (cursor.failed || sign === undefined) return undefined;
  return { kind: 'assign', at, target, operator: sign.slice(0, -1), value: parseRest(cursor) };
}

function opensBlock({ isInPanel, hiddenKeywords }: LineReader, keyword: string): boolean {
  if (keyword === 'menu') return !hiddenKeywords.has(keyword);
  return BLOCK_OPENERS.includes(keyword) || (isInPanel && GROUP_OPENERS.includes(keyword));
}

function parseStatement(reader: LineReader): Statement | undefined {
  const line = reader.lines[reader.index]!;
  const at = line.tokens[0]!;
  const intended = correctMistypedOpener(reader, BLOCK_OPENERS);
  const keyword = intended ?? keywordOf(line);
  const cursor = takeLine(reader, keyword === '' ? 0 : 1);
  if (opensBlock(reader, keyword)) return parseBlockStatement(reader, keyword, line, cursor);
  if (keyword === '') return parseAssignment(cursor);
  const misplacedMessage = MISPLACED_MESSAGES.get(keyword);
  const hiddenMenuNote =
    OPTION_KEYWORDS.includes(keyword) && reader.hiddenKeywords.has('menu')
      ? ' This game has a common event named "menu", which hides the block of that name. To use the block, rename it.'
      : '';
  if (misplacedMessage) reader.report(at, misplacedMessage + hiddenMenuNote);
  // A misplaced variable is still declared, so that its uses are not reported too.
  if (['let', 'var', 'temp', 'global'].includes(keyword))
    return { kind: 'let', at, binding: parseVariable(cursor, keyword) };
  if (misplacedMessage) return undefined;
  if (keyword === 'return') return { kind: keyword, at, value: parseRestIfAny(cursor) };
  if (keyword === 'break' || keyword === 'continue') {
    expectEnd(cursor);
    return { kind: keyword, at };
  }
  if (keyword === 'wait' && peek(cursor, 1) && take(cursor, 'until'))
    return { kind: 'until', at, test: parseRest(cursor) };
  if (peek(cursor)?.key === '==') {
    failLine(cursor, 'To give a variable a value, write = with one sign.');
    return undefined;
  }
  // The line's first word is the command's name, unless it is the optional keyword `call`.
  cursor.index = keyword === 'call' ? 1 : 0;
  const name = takeName(cursor, 'For example: call sell(potion, 30)');
  return cursor.failed ? undefined : { kind: 'command', at, call: parseCommand(cursor, name) };
}
