// Reads a script line by line, and finds where its blocks end.
// Indentation has no meaning in a valid script. A script with errors is parsed a second time with indentation
// as a guide, which usually identifies the block that is missing its `end`.

import type { FindNearestName } from '../source.ts';
import { createCursor, expectEnd, type Cursor, type ReportSyntaxError } from './cursor.ts';
import type { Line, Token } from './tokens.ts';

export interface ParseOptions {
  /** Finds the keyword that a typo was meant to be. */
  readonly findNearest: FindNearestName;
  /** The keywords that the game uses as names of common events, and so are not keywords in it. */
  readonly hiddenKeywords: ReadonlySet<string>;
}

export interface LineReader extends ParseOptions {
  readonly lines: readonly Line[];
  readonly report: ReportSyntaxError;
  /** True in the second parse, which uses indentation to locate errors. */
  readonly byIndent: boolean;
  /** Whether the lines are those of a panel, where `row` and `column` open blocks. */
  isInPanel: boolean;
  /** The index of the next line. */
  index: number;
  /** The number of blocks that are open. */
  depth: number;
}

export const ASSIGNMENT_OPERATORS: readonly string[] = ['=', '+=', '-=', '*=', '/=', '%='];
const MAX_BLOCK_DEPTH = 60;

/** Returns a line's first word, or '' if the line is an assignment or does not start with a word. */
export function keywordOf({ tokens }: Line): string {
  const [first, second] = tokens;
  const assigns = ({ key }: Token): boolean => ASSIGNMENT_OPERATORS.includes(key);
  // A [ after the first word is an index in `gold[0] = 5`, but starts a list in `return [1, 2]`.
  const isAssignment =
    second !== undefined &&
    (second.key === '.' || assigns(second) || (second.key === '[' && tokens.some(assigns)));
  return first!.kind === 'word' && !isAssignment ? first!.key : '';
}

/** Whether the line closes a block as another language would, with `endif` or `}` for example. */
function isForeignEnd({ tokens: [first, second] }: Line): boolean {
  return (
    second === undefined &&
    // A brace is a bad token, whose text is its error message.
    (/^end_?(if|while|for)$/.test(first!.key) || first!.text.startsWith('Braces belong'))
  );
}

export function nextKeyword({ lines, index }: LineReader): string | undefined {
  return lines[index] && keywordOf(lines[index]);
}

/** Consumes the next line, and returns a cursor at its token with the given index. */
export function takeLine(reader: LineReader, tokenIndex: number): Cursor {
  const cursor = createCursor(reader.lines[reader.index++]!.tokens, reader.report);
  cursor.index = tokenIndex;
  return cursor;
}

/**
 * If the next line is indented like the start of a block and its first word is a typo for one of `openers`,
 * reports the typo and returns the intended keyword.
 */
export function correctMistypedOpener(reader: LineReader, openers: readonly string[]): string | undefined {
  const { lines, index, byIndent, findNearest, report } = reader;
  const line = lines[index]!;
  const word = keywordOf(line);
  if (!byIndent || word === '' || openers.includes(word) || (lines[index + 1]?.indent ?? 0) <= line.indent)
    return undefined;
  const intended = findNearest(word, openers);
  if (intended)
    report(line.tokens[0]!, `"${line.tokens[0]!.text}" means nothing here. Did you mean "${intended}"?`);
  return intended;
}

/** Calls `read` for each line of the block that `opener` starts, until `end` or one of `stopWords`. */
export function readBlock(
  reader: LineReader,
  opener: Line,
  stopWords: readonly string[],
  read: () => void,
): void {
  const { lines, byIndent } = reader;
  if (++reader.depth > MAX_BLOCK_DEPTH) {
    reader.report(
      opener.tokens[0]!,
      'There are too many blocks inside each other. Move some into a common event.',
    );
    reader.index = lines.length;
  }
  const indented = byIndent && (lines[reader.index]?.indent ?? 0) > opener.indent;
  for (let line = lines[reader.index]; line !== undefined; line = lines[reader.index]) {
    const keyword = keywordOf(line);
    if (
      keyword === 'end' ||
      (byIndent && isForeignEnd(line)) ||
      stopWords.includes(keyword) ||
      (indented && line.indent <= opener.indent)
    )
      break;
    read();
  }
  reader.depth -= 1;
}

/** Whether there is a next line, and its indentation does not place it in an outer block. */
export function belongsTo({ lines, index, byIndent }: LineReader, opener: Line): boolean {
  return lines[index] !== undefined && (!byIndent || lines[index].indent >= opener.indent);
}

/** Consumes the `end` of a block, or reports that it is missing or mistyped. */
export function closeBlock(reader: LineReader, opener: Line): void {
  const next = reader.lines[reader.index];
  const first = opener.tokens[0]!;
  if (next && belongsTo(reader, opener)) {
    const word = keywordOf(next);
    if (word === 'end') return expectEnd(takeLine(reader, 1));
    // The letters of "end" in any order, such as "edn", count as a typo.
    const isTypo = isForeignEnd(next) || word.split('').toSorted().join('') === 'den';
    if (next.tokens.length === 1 && (isTypo || reader.findNearest(word, ['end']))) {
      reader.index += 1;
      const [{ kind, text, ...at }] = next.tokens as [Token];
      return reader.report(at, kind === 'bad' ? text : `"${text}" means nothing here. Did you mean "end"?`);
    }
  }
  reader.report(
    first,
    `This "${first.text}" is never closed. Add a line that says "end" after its last line.`,
  );
}
