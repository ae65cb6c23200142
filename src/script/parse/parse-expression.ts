// Parses expressions, the arguments of calls, and variable declarations.

import { codeAdvice, readBraces, type Braces } from '../text-codes.ts';
import { MAX_INT } from '../values.ts';
import {
  createCursor,
  currentPosition,
  describeNext,
  expect,
  expectEnd,
  failLine,
  peek,
  RESERVED_WORDS,
  take,
  takeName,
  type Cursor,
} from './cursor.ts';
import type { Binding, Call, Expression, Name, TypeSyntax } from './syntax.ts';
import { tooLargeMessage, type Token } from './tokens.ts';

const MAX_EXPRESSION_DEPTH = 40;
/** The binary operators, lowest precedence first. `not` comes between `and` and the comparisons. */
const PRECEDENCE_LEVELS: readonly (readonly string[])[] = [
  ['or'],
  ['and'],
  ['==', '!=', '<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/', '%'],
];
/** The index in PRECEDENCE_LEVELS at which `not` is parsed. */
const NOT_LEVEL = 2;

function parseNested(cursor: Cursor, read: () => Expression): Expression {
  if (++cursor.depth > MAX_EXPRESSION_DEPTH)
    failLine(cursor, 'There are too many brackets inside each other. Split it up with "let".');
  const expression = read();
  cursor.depth -= 1;
  return expression;
}

function expectClosingBracket(cursor: Cursor): void {
  if (take(cursor, ')')) return;
  // `expectEnd` has a more specific error message for a stray `=`.
  if (peek(cursor)?.key === '=') expectEnd(cursor);
  failLine(cursor, `A ) or a comma should come here, but ${describeNext(cursor)}.`);
}

/** Parses the value in a pair of braces, which follows the code's name if they hold a code. */
function parseBraces(cursor: Cursor, tokens: readonly Token[], { code }: Braces): Expression {
  // The tokeniser takes the # of a colour for the start of a comment.
  if (code && tokens.length === 1) return { kind: 'text', at: tokens[0]!, source: code.argument, values: [] };
  const inner = createCursor(tokens, cursor.report);
  if (code) inner.index = 1;
  const value = parseExpression(inner);
  const advice = code || (tokens.length === 2 && value.kind === 'name') ? ` ${codeAdvice(code?.name)}` : '';
  if (peek(inner))
    failLine(
      inner,
      `Braces in text hold one value, as in {gold}. To show a brace itself, write {{.${advice}`,
    );
  return inner.failed ? { kind: 'broken', at: value.at } : value;
}

function parseText(cursor: Cursor, token: Token): Expression {
  const allBraces = readBraces(token.text);
  const wrong = allBraces.findIndex(({ problem }) => problem);
  if (wrong >= 0) {
    cursor.report(token.placeholders[wrong]![0]!, allBraces[wrong]!.problem!);
    return { kind: 'broken', at: token };
  }
  const values = allBraces.flatMap((braces, n) =>
    braces.key === undefined ? [] : [parseBraces(cursor, token.placeholders[n]!, braces)],
  );
  return { kind: 'text', at: token, source: token.text, values };
}

function parseList(cursor: Cursor, at: Expression['at']): Expression {
  const entries: Expression[] = [];
  // A comma may follow the last entry.
  while (peek(cursor) && peek(cursor)!.key !== ']') {
    entries.push(parseExpression(cursor));
    if (!take(cursor, ',')) break;
  }
  if (!take(cursor, ']')) failLine(cursor, `A ] or a comma should come here, but ${describeNext(cursor)}.`);
  return { kind: 'list', at, entries };
}

/** Parses any fields and indexes that follow a value, as in `quests[0].stage`. */
export function parseParts(cursor: Cursor, start: Expression): Expression {
  const { at } = start;
  let value = start;
  for (;;) {
    if (take(cursor, '.')) {
      value = { kind: 'field', at, of: value, name: takeName(cursor, 'For example: self.hp') };
    } else if (take(cursor, '[')) {
      value = { kind: 'index', at, of: value, index: parseNested(cursor, () => parseExpression(cursor)) };
      expect(cursor, ']', 'An index is one number, as in scores[0] or grid[y][x].');
    } else {
      return value;
    }
  }
}

function parseAtom(cursor: Cursor): Expression {
  const at = currentPosition(cursor);
  const token = peek(cursor);
  if (token?.kind === 'int' && token.value > MAX_INT) failLine(cursor, tooLargeMessage(token.text));
  else if (token?.kind === 'int' || token?.kind === 'decimal' || token?.kind === 'text') {
    cursor.index += 1;
    return token.kind === 'text' ? parseText(cursor, token) : { kind: token.kind, at, value: token.value };
  } else if (take(cursor, 'true') || take(cursor, 'false')) {
    return { kind: 'bool', at, value: token!.key === 'true' };
  } else if (take(cursor, '[')) {
    return parseNested(cursor, () => parseList(cursor, at));
  } else if (take(cursor, '(')) {
    const inside = parseNested(cursor, () => parseExpression(cursor));
    expectClosingBracket(cursor);
    return inside;
  } else if (token?.kind === 'word' && !RESERVED_WORDS.includes(token.key)) {
    const name = takeName(cursor, '');
    if (peek(cursor)?.key !== '(') return { kind: 'name', at, name };
    return parseNested(cursor, () => ({ kind: 'call', at, call: parseBracketCall(cursor, name) }));
  }
  // `expectEnd` has a more specific error message for a stray colon.
  if (token?.key === ':') expectEnd(cursor);
  failLine(
    cursor,
    `A value should come here, such as a number, a name or "text", but ${describeNext(cursor)}.`,
  );
  return { kind: 'broken', at };
}

function parseUnary(cursor: Cursor): Expression {
  const at = currentPosition(cursor);
  if (take(cursor, '-')) {
    const number = peek(cursor);
    if (number?.kind !== 'int')
      return { kind: 'minus', at, of: parseNested(cursor, () => parseUnary(cursor)) };
    cursor.index += 1;
    return { kind: 'int', at, value: -number.value | 0 };
  }
  return parseParts(cursor, parseAtom(cursor));
}

function parseLevel(cursor: Cursor, level: number): Expression {
  const operators = PRECEDENCE_LEVELS[level];
  if (operators === undefined) return parseUnary(cursor);
  const at = currentPosition(cursor);
  if (level === NOT_LEVEL && take(cursor, 'not'))
    return { kind: 'not', at, of: parseNested(cursor, () => parseLevel(cursor, level)) };
  let left = parseLevel(cursor, level + 1);
  for (let sign = peek(cursor); sign && operators.includes(sign.key); sign = peek(cursor)) {
    cursor.index += 1;
    left = { kind: 'binary', at: sign, operator: sign.key, left, right: parseLevel(cursor, level + 1) };
  }
  return left;
}

/** Returns a `broken` node if the line has an error, because checking a partial expression would mislead. */
export function parseExpression(cursor: Cursor): Expression {
  const expression = parseLevel(cursor, 0);
  return cursor.failed ? { kind: 'broken', at: expression.at } : expression;
}

export function parseArguments(cursor: Cursor): Call['args'] {
  const args: Call['args'][number][] = [];
  do {
    const labelled = peek(cursor)?.kind === 'word' && peek(cursor, 1)?.key === ':';
    const label = labelled ? takeName(cursor, '') : undefined;
    if (labelled) take(cursor, ':');
    args.push({ label, value: parseExpression(cursor) });
  } while (take(cursor, ','));
  return args;
}

function parseBracketCall(cursor: Cursor, name: Name): Call {
  take(cursor, '(');
  const args = peek(cursor)?.key === ')' ? [] : parseArguments(cursor);
  expectClosingBracket(cursor);
  return { name, args, broken: cursor.failed };
}

/** Whether one pair of brackets encloses the rest of the line. It does not in `wait (a + b) * 2`. */
function isRestInBrackets({ tokens, index }: Cursor): boolean {
  let openBrackets = 0;
  return tokens.slice(index).every(({ key }, n, rest) => {
    openBrackets += Number(key === '(') - Number(key === ')');
    return openBrackets > 0 || (key === ')' && n === rest.length - 1);
  });
}

/** Parses a command's arguments, with or without brackets around them. */
export function parseCommand(cursor: Cursor, name: Name): Call {
  let args: Call['args'] = [];
  if (peek(cursor))
    args = isRestInBrackets(cursor) ? parseBracketCall(cursor, name).args : parseArguments(cursor);
  expectEnd(cursor);
  // After an error, the last argument may be incomplete, so it is dropped.
  return { name, args: cursor.failed ? args.slice(0, -1) : args, broken: cursor.failed };
}

/** Parses the rest of the line as one expression. */
export function parseRest(cursor: Cursor): Expression {
  const expression = parseExpression(cursor);
  expectEnd(cursor);
  return cursor.failed ? { kind: 'broken', at: expression.at } : expression;
}

export function parseRestIfAny(cursor: Cursor): Expression | undefined {
  return peek(cursor) ? parseRest(cursor) : undefined;
}

export function parseType(cursor: Cursor, hint: string): TypeSyntax {
  let lists = 0;
  for (; peek(cursor)?.key === 'list' && peek(cursor, 1)?.key === 'of'; cursor.index += 2) lists += 1;
  return { ...takeName(cursor, hint), lists };
}

/** Parses `name = value`, `name: type` or `name: type = value`. */
export function parseBinding(cursor: Cursor, hint: string): Binding {
  const name = takeName(cursor, hint);
  const type = take(cursor, ':') ? parseType(cursor, hint) : undefined;
  if (take(cursor, '=')) return { name, type, value: parseExpression(cursor) };
  if (type === undefined) failLine(cursor, `"${name.text}" needs a first value or a type. ${hint}`);
  return { name, type, value: cursor.failed ? { kind: 'broken', at: name } : undefined };
}

/** Parses a binding that takes up the rest of the line. */
export function parseVariable(cursor: Cursor, keyword: string): Binding {
  const binding = parseBinding(cursor, `For example: ${keyword} count = 0`);
  expectEnd(cursor);
  return cursor.failed ? { ...binding, value: { kind: 'broken', at: binding.name } } : binding;
}

/** Parses a name, and the parameters in brackets that may follow it. */
export function parseSignature(cursor: Cursor, hint: string): { name: Name; parameters: Binding[] } {
  const name = takeName(cursor, hint);
  const parameters: Binding[] = [];
  if (take(cursor, '(') && !take(cursor, ')')) {
    do parameters.push(parseBinding(cursor, hint));
    while (take(cursor, ','));
    expect(cursor, ')', hint);
  }
  return { name, parameters };
}
