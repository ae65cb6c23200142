// The parser's entry points. Parses a file's declarations, and the variables, pages and handlers of an event.

import { didYouMean, type Problem, type Source } from '../source.ts';
import {
  closeBlock,
  correctMistypedOpener,
  keywordOf,
  readBlock,
  takeLine,
  type LineReader,
  type ParseOptions,
} from './blocks.ts';
import { expect, expectEnd, failLine, peek, take, takeName, type Cursor } from './cursor.ts';
import { parseClassHead, parsePanel, parseRecord, parseTable } from './parse-declarations.ts';
import {
  parseExpression,
  parseRest,
  parseRestIfAny,
  parseSignature,
  parseType,
  parseVariable,
} from './parse-expression.ts';
import { parseBody, STATEMENT_WORDS } from './parse-statements.ts';
import type {
  BodySyntax,
  ClassSyntax,
  Declaration,
  EventMember,
  HandlerSyntax,
  LineRange,
} from './syntax.ts';
import { readLinesIn, splitLines, type Line } from './tokens.ts';

const DECLARATIONS = ['common', 'event', 'enemy'];
/** Only a file can declare these. Inside a handler the words are ordinary names. */
const FILE_DECLARATIONS = ['stat', 'record', 'table', 'saved', 'panel'];
/** The keywords that can start a line of a handler, and that a game's common event may have as its name. */
const HIDEABLE_KEYWORD = /^[ \t\ufeff\u200b]*common[ \t\u200b]+(menu|timeout)(?![\p{L}\p{M}\p{N}_])/gimu;
const STRAY_END_MESSAGE = 'This "end" has nothing to close. Take it away. A page needs no "end".';
const NEEDS_HANDLER_HINT = 'It must be inside a handler, such as "on talk" … "end".';

export const MEMBER_WORDS: readonly string[] = ['var', 'temp', 'page', 'on', 'route'];

const ALL_LINES = [{ first: 1, last: Infinity }];
const LINES_BY_SOURCE = new WeakMap<Source, readonly string[]>();

/** Returns the text of each of a script's lines. */
export function rawLinesOf(source: Source): readonly string[] {
  if (!LINES_BY_SOURCE.has(source)) LINES_BY_SOURCE.set(source, splitLines(source.text));
  return LINES_BY_SOURCE.get(source)!;
}

function nextLineNumber({ lines, index }: LineReader): number {
  return lines[index]?.tokens[0]!.line ?? 0;
}

/** Returns the lines from `first` to the last that has been read. */
function linesSince(first: Line, { lines, index }: LineReader): LineRange {
  return { first: first.tokens[0]!.line, last: lines[index - 1]!.tokens.at(-1)!.line };
}

function parsePlacedBody(reader: LineReader, opener: Line): BodySyntax {
  const bodyLine = nextLineNumber(reader);
  return { bodyLine, body: parseBody(reader, opener), lines: linesSince(opener, reader) };
}

function parseHandler(reader: LineReader, line: Line, cursor: Cursor): HandlerSyntax {
  const trigger = takeName(cursor, 'For example: on talk');
  return { kind: 'on', trigger, argument: parseRestIfAny(cursor), ...parsePlacedBody(reader, line) };
}

/** Reports a line that is not allowed here, and skips it along with any block that it opens. */
function skipMisplacedLine(reader: LineReader, line: Line, message: string): undefined {
  const first = line.tokens[0]!;
  reader.report(first, first.kind === 'bad' ? first.text : message);
  const silentReader = { ...reader, report: () => undefined };
  if (DECLARATIONS.includes(keywordOf(line)) && keywordOf(line) !== 'common')
    parseMembers(silentReader, line);
  else if (
    ['common', 'panel', 'if', 'while', 'for', 'repeat', 'choose', 'together'].includes(keywordOf(line))
  )
    parseBody(silentReader, line);
  reader.index = silentReader.index;
}

function parseMember(reader: LineReader): EventMember | undefined {
  const line = reader.lines[reader.index]!;
  const at = line.tokens[0]!;
  const keyword = correctMistypedOpener(reader, ['on', 'page', 'route']) ?? keywordOf(line);
  const cursor = takeLine(reader, 1);
  if (keyword === 'on') return parseHandler(reader, line, cursor);
  if (keyword === 'var' || keyword === 'temp')
    return { kind: keyword, binding: parseVariable(cursor, keyword) };
  if (keyword === 'page') {
    if (peek(cursor)) expect(cursor, 'when', 'For example: page when opened');
    return { kind: keyword, at, when: line.tokens.length > 1 ? parseRest(cursor) : undefined };
  }
  if (keyword === 'route') {
    if (peek(cursor)) failLine(cursor, 'A page\'s own "route" moves its own event, and takes no name.');
    return { kind: keyword, at, ...parsePlacedBody(reader, line) };
  }
  if (keyword === 'global' || keyword === 'let') {
    const advice =
      keyword === 'let'
        ? 'Write "var" for a variable of the whole event.'
        : 'Move it to the top of an .event file under maps/.';
    reader.report(at, `A "${keyword}" cannot be here. ${advice}`);
    return { kind: 'var', binding: parseVariable(cursor, keyword) };
  }
  if (DECLARATIONS.includes(keyword) || FILE_DECLARATIONS.includes(keyword))
    return skipMisplacedLine(
      reader,
      line,
      `"${at.text}" cannot be in an object's script. Move it to an .event file under maps/.`,
    );
  if (keyword === 'end') return skipMisplacedLine(reader, line, STRAY_END_MESSAGE);
  if (keyword === '' || STATEMENT_WORDS.includes(keyword))
    return skipMisplacedLine(reader, line, `This line would never run. ${NEEDS_HANDLER_HINT}`);
  const name = { line: at.line, column: at.column, text: at.text, key: at.key };
  // The compiler decides whether the word is a setting, so syntax errors in the rest are not reported here.
  const rest = { ...cursor, report: () => undefined };
  const when = take(rest, 'when');
  const value = when || peek(rest) ? parseExpression(rest) : undefined;
  return { kind: 'setting', name, when, value: peek(rest) ? { kind: 'broken', at } : value };
}

function parseMembers(reader: LineReader, opener: Line): EventMember[] {
  const members: EventMember[] = [];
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

function parseDeclaration(reader: LineReader): Declaration | undefined {
  const line = reader.lines[reader.index]!;
  const keyword = correctMistypedOpener(reader, [...DECLARATIONS, 'on', 'panel']) ?? keywordOf(line);
  const cursor = takeLine(reader, 1);
  if (keyword === 'global' || keyword === 'stat')
    return { kind: keyword, binding: parseVariable(cursor, keyword) };
  if (keyword === 'on') return parseHandler(reader, line, cursor);
  if (keyword === 'record') return parseRecord(cursor);
  if (keyword === 'table' || keyword === 'saved') return parseTable(cursor, keyword === 'saved');
  if (keyword === 'panel') return parsePanel(reader, line, cursor);
  if (keyword === 'common') {
    const signature = parseSignature(cursor, 'For example: common sell(goods: item, price: int)');
    const returns = take(cursor, ':')
      ? parseType(cursor, 'For example: common twice(n: int): int')
      : undefined;
    expectEnd(cursor);
    return {
      kind: keyword,
      ...signature,
      returns,
      bodyLine: nextLineNumber(reader),
      body: parseBody(reader, line),
    };
  }
  if (keyword === 'event' || keyword === 'enemy') {
    const head = parseClassHead(cursor, keyword);
    return { kind: keyword, ...head, members: parseMembers(reader, line) } satisfies ClassSyntax;
  }
  if (keyword === 'end') return skipMisplacedLine(reader, line, STRAY_END_MESSAGE);
  const suggestion = didYouMean(reader.findNearest, keyword, [
    ...DECLARATIONS,
    ...FILE_DECLARATIONS,
    'global',
  ]);
  const advice = suggestion || ' Anything else goes inside one of those.';
  return skipMisplacedLine(
    reader,
    line,
    `In an .event file, a line here starts with global, stat, common, event, enemy, on, record, table or panel.${advice}`,
  );
}

/**
 * Parses a whole script. If it has errors, parses it again by indentation, and prefers that result if it also
 * has errors, but no more of them.
 */
function parseAll<Part>(
  source: Source,
  options: ParseOptions,
  problems: Problem[],
  ranges: readonly LineRange[],
  parsePart: (reader: LineReader) => Part | undefined,
): Part[] {
  const lines = readLinesIn(rawLinesOf(source), ranges);
  const attempt = (byIndent: boolean): { parts: Part[]; errors: Problem[] } => {
    const parts: Part[] = [];
    const errors: Problem[] = [];
    let within = '';
    const reader: LineReader = {
      findNearest: options.findNearest,
      hiddenKeywords: options.hiddenKeywords,
      lines,
      isInPanel: false,
      byIndent,
      index: 0,
      depth: 0,
      report: ({ line, column }, message) => errors.push({ source, within, line, column, message }),
    };
    while (reader.index < lines.length) {
      const [first, second] = lines[reader.index]!.tokens;
      within =
        [...DECLARATIONS, 'panel'].includes(first!.key) && second?.kind === 'word'
          ? `${first!.key} "${second.text}"`
          : '';
      const part = parsePart(reader);
      if (part !== undefined) parts.push(part);
    }
    return { parts, errors };
  };
  const firstParse = attempt(false);
  const indentParse = firstParse.errors.length > 0 ? attempt(true) : firstParse;
  const best =
    indentParse.errors.length > 0 && indentParse.errors.length <= firstParse.errors.length
      ? indentParse
      : firstParse;
  for (const problem of best.errors) problems.push(problem);
  return best.parts;
}

/** Finds the keywords that a script file declares as common events. A game's own names come before the engine's. */
export function findHiddenKeywords({ text }: Source): string[] {
  return [...text.normalize('NFKC').matchAll(HIDEABLE_KEYWORD)].map(([, keyword]) => keyword!.toLowerCase());
}

export function parseFile(
  source: Source,
  options: ParseOptions,
  problems: Problem[],
  ranges: readonly LineRange[] = ALL_LINES,
): { readonly syntax: Declaration; readonly lines: LineRange }[] {
  return parseAll(source, options, problems, ranges, (reader) => {
    const first = reader.lines[reader.index]!;
    const syntax = parseDeclaration(reader);
    return syntax && { syntax, lines: linesSince(first, reader) };
  });
}

/** Parses the script of a map object, which has the same form as the body of an event. */
export function parseObjectScript(
  source: Source,
  options: ParseOptions,
  problems: Problem[],
  ranges: readonly LineRange[] = ALL_LINES,
): EventMember[] {
  return parseAll(source, options, problems, ranges, parseMember);
}
