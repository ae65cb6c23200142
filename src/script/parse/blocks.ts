// Reads a script's lines, and finds where its blocks end.
//
// Indentation means nothing in a script that is right. One that is wrong is read a second time with its
// indentation as a guide, which usually finds the very block that lacks its `end`.

import type { Nearest } from '../source.ts';
import { cursorOver, expectEnd, type Cursor, type Report } from './cursor.ts';
import type { Line, Token } from './tokens.ts';

export interface Reader {
  readonly lines: readonly Line[];
  readonly report: Report;
  readonly nearest: Nearest;
  readonly byIndent: boolean;
  index: number;
  depth: number;
}

export const ASSIGNMENTS: readonly string[] = ['=', '+=', '-=', '*=', '/=', '%='];
const DEEPEST = 60;

/** A line's first word, unless the line gives a value to a variable of that name. */
export function keywordOf({ tokens: [first, second] }: Line): string {
  const assigns = second !== undefined && (second.key === '.' || ASSIGNMENTS.includes(second.key));
  return first!.kind === 'word' && !assigns ? first!.key : '';
}

/** Whether the line is how another language closes a block. */
function isForeignEnd({ tokens: [first, second] }: Line): boolean {
  return (
    second === undefined &&
    (/^end_?(if|while|for)$/.test(first!.key) || first!.text.startsWith('Braces belong'))
  );
}

export function nextKeyword({ lines, index }: Reader): string | undefined {
  return lines[index] && keywordOf(lines[index]);
}

/** Passes the next line, and gives a cursor at its token `from`. */
export function takeLine(reader: Reader, from: number): Cursor {
  return { ...cursorOver(reader.lines[reader.index++]!.tokens, reader.report), index: from };
}

/** The keyword that the next line was meant to start with, if it is laid out as the start of a block. */
export function mistypedOpener(reader: Reader, openers: readonly string[]): string | undefined {
  const { lines, index, byIndent, nearest, report } = reader;
  const line = lines[index]!;
  const word = keywordOf(line);
  if (!byIndent || word === '' || openers.includes(word) || (lines[index + 1]?.indent ?? 0) <= line.indent)
    return undefined;
  const meant = nearest(word, openers);
  if (meant)
    report(line.tokens[0]!, `"${line.tokens[0]!.text}" means nothing here. Did you mean "${meant}"?`);
  return meant;
}

/** Calls `read` for each line of the block that `opener` began, up to a line that starts with one of `stops`. */
export function readBlock(reader: Reader, opener: Line, stops: readonly string[], read: () => void): void {
  const { lines, byIndent } = reader;
  if (++reader.depth > DEEPEST) {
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
      stops.includes(keyword) ||
      (indented && line.indent <= opener.indent)
    )
      break;
    read();
  }
  reader.depth -= 1;
}

/** Whether the next line is not laid out as part of some block further out. */
export function belongsTo({ lines, index, byIndent }: Reader, opener: Line): boolean {
  return lines[index] !== undefined && (!byIndent || lines[index].indent >= opener.indent);
}

export function closeBlock(reader: Reader, opener: Line): void {
  const next = reader.lines[reader.index];
  const first = opener.tokens[0]!;
  if (next && belongsTo(reader, opener)) {
    const word = keywordOf(next);
    if (word === 'end') return expectEnd(takeLine(reader, 1));
    const slip = isForeignEnd(next) || word.split('').toSorted().join('') === 'den';
    if (next.tokens.length === 1 && (slip || reader.nearest(word, ['end']))) {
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
