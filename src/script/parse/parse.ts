// The outline of a script: what a file declares, and the pages and handlers of an event.

import { offer, type Nearest, type Problem, type Source } from '../source.ts';
import { closeBlock, keywordOf, mistypedOpener, readBlock, takeLine, type Reader } from './blocks.ts';
import { expect, expectEnd, fail, peek, take, takeName, type Cursor } from './cursor.ts';
import {
  parseBinding,
  parseExpression,
  parseRest,
  parseRestIfAny,
  parseVariable,
} from './parse-expression.ts';
import { parseBody, STATEMENT_WORDS } from './parse-statements.ts';
import type { Binding, ClassSyntax, Declaration, HandlerSyntax, Member, Name } from './syntax.ts';
import { readLines, type Line } from './tokens.ts';

const DECLARATIONS = ['common', 'event', 'enemy'];
const STRAY_END = 'This "end" has nothing to close. Take it away. A page needs no "end".';
const NEEDS_HANDLER = 'It must be inside a handler, such as "on talk" … "end".';

export const MEMBER_WORDS: readonly string[] = ['var', 'temp', 'page', 'on', 'route'];

function parseHandler(reader: Reader, line: Line, cursor: Cursor): HandlerSyntax {
  const trigger = takeName(cursor, 'For example: on talk');
  return { kind: 'on', trigger, argument: parseRestIfAny(cursor), body: parseBody(reader, line) };
}

/** Passes a line that does not belong where it is, with the block that it opens. */
function skip(reader: Reader, line: Line, message: string): undefined {
  const first = line.tokens[0]!;
  reader.report(first, first.kind === 'bad' ? first.text : message);
  const quiet = { ...reader, report: () => undefined };
  if (DECLARATIONS.includes(keywordOf(line)) && keywordOf(line) !== 'common') parseMembers(quiet, line);
  else if (['common', 'if', 'while', 'for', 'repeat', 'choose', 'together'].includes(keywordOf(line)))
    parseBody(quiet, line);
  reader.index = quiet.index;
}

function parseMember(reader: Reader): Member | undefined {
  const line = reader.lines[reader.index]!;
  const at = line.tokens[0]!;
  const keyword = mistypedOpener(reader, ['on', 'page', 'route']) ?? keywordOf(line);
  const cursor = takeLine(reader, 1);
  if (keyword === 'on') return parseHandler(reader, line, cursor);
  if (keyword === 'var' || keyword === 'temp')
    return { kind: keyword, binding: parseVariable(cursor, keyword) };
  if (keyword === 'page') {
    if (peek(cursor)) expect(cursor, 'when', 'For example: page when opened');
    return { kind: keyword, at, when: line.tokens.length > 1 ? parseRest(cursor) : undefined };
  }
  if (keyword === 'route') {
    if (peek(cursor)) fail(cursor, 'A page\'s own "route" moves its own event, and takes no name.');
    return { kind: keyword, at, body: parseBody(reader, line) };
  }
  if (keyword === 'global' || keyword === 'let') {
    const advice =
      keyword === 'let'
        ? 'Write "var" for a variable of the whole event.'
        : 'Move it to the top of an .event file under maps/.';
    reader.report(at, `A "${keyword}" cannot be here. ${advice}`);
    return { kind: 'var', binding: parseVariable(cursor, keyword) };
  }
  if (DECLARATIONS.includes(keyword))
    return skip(
      reader,
      line,
      `"${at.text}" cannot be in an object's script. Move it to an .event file under maps/.`,
    );
  if (keyword === 'end') return skip(reader, line, STRAY_END);
  if (keyword === '' || STATEMENT_WORDS.includes(keyword))
    return skip(reader, line, `This line would never run. ${NEEDS_HANDLER}`);
  const name = { line: at.line, column: at.column, text: at.text, key: at.key };
  // Whether the word is a setting at all is for the checker to say, so the rest is read without complaint.
  const rest = { ...cursor, report: () => undefined };
  const when = take(rest, 'when');
  const value = when || peek(rest) ? parseExpression(rest) : undefined;
  return { kind: 'setting', name, when, value: peek(rest) ? { kind: 'broken', at } : value };
}

function parseMembers(reader: Reader, opener: Line): Member[] {
  const members: Member[] = [];
  const read = (): void => {
    const member = parseMember(reader);
    if (member) members.push(member);
  };
  readBlock(reader, opener, [...DECLARATIONS, 'global'], read);
  // An `end` that is indented further than its event was most likely meant to close a page.
  while (reader.byIndent && (reader.lines[reader.index]?.indent ?? 0) > opener.indent) read();
  closeBlock(reader, opener);
  return members;
}

function parseHead(cursor: Cursor, example: string): { name: Name; parameters: Binding[] } {
  const name = takeName(cursor, example);
  const parameters: Binding[] = [];
  if (take(cursor, '(') && !take(cursor, ')')) {
    do parameters.push(parseBinding(cursor, example));
    while (take(cursor, ','));
    expect(cursor, ')', example);
  }
  return { name, parameters };
}

function parseDeclaration(reader: Reader): Declaration | undefined {
  const line = reader.lines[reader.index]!;
  const keyword = mistypedOpener(reader, [...DECLARATIONS, 'on']) ?? keywordOf(line);
  const cursor = takeLine(reader, 1);
  if (keyword === 'global') return { kind: keyword, binding: parseVariable(cursor, keyword) };
  if (keyword === 'on') return parseHandler(reader, line, cursor);
  if (keyword === 'common') {
    const head = parseHead(cursor, 'For example: common sell(goods: item, price: int)');
    const returns = take(cursor, ':')
      ? takeName(cursor, 'For example: common twice(n: int): int')
      : undefined;
    expectEnd(cursor);
    return { kind: keyword, ...head, returns, body: parseBody(reader, line) };
  }
  if (keyword === 'event' || keyword === 'enemy') {
    const head = parseHead(cursor, `For example: ${keyword} chest(contents: item, count: int = 1)`);
    expectEnd(cursor);
    return { kind: keyword, ...head, members: parseMembers(reader, line) } satisfies ClassSyntax;
  }
  if (keyword === 'end') return skip(reader, line, STRAY_END);
  const near = offer(reader.nearest, keyword, [...DECLARATIONS, 'global']);
  const advice = near || ' Anything else goes inside one of those.';
  return skip(
    reader,
    line,
    `In an .event file, a line here starts with global, common, event, enemy or on.${advice}`,
  );
}

function parseAll<Part>(
  source: Source,
  nearest: Nearest,
  problems: Problem[],
  parsePart: (reader: Reader) => Part | undefined,
): Part[] {
  const lines = readLines(source.text);
  const attempt = (byIndent: boolean): { parts: Part[]; found: Problem[] } => {
    const parts: Part[] = [];
    const found: Problem[] = [];
    let within = '';
    const reader: Reader = {
      lines,
      nearest,
      byIndent,
      index: 0,
      depth: 0,
      report: ({ line, column }, message) => found.push({ source, within, line, column, message }),
    };
    while (reader.index < lines.length) {
      const [first, second] = lines[reader.index]!.tokens;
      within =
        DECLARATIONS.includes(first!.key) && second?.kind === 'word' ? `${first!.key} "${second.text}"` : '';
      const part = parsePart(reader);
      if (part !== undefined) parts.push(part);
    }
    return { parts, found };
  };
  const plain = attempt(false);
  const guided = plain.found.length > 0 ? attempt(true) : plain;
  const best = guided.found.length > 0 && guided.found.length <= plain.found.length ? guided : plain;
  for (const problem of best.found) problems.push(problem);
  return best.parts;
}

export function parseFile(source: Source, nearest: Nearest, problems: Problem[]): Declaration[] {
  return parseAll(source, nearest, problems, parseDeclaration);
}

/** An object's script, which is the inside of one event. */
export function parseObjectScript(source: Source, nearest: Nearest, problems: Problem[]): Member[] {
  return parseAll(source, nearest, problems, parseMember);
}
