// Tile data can be hundreds of megabytes, and a general parser would make an object of every tile in it.
// So the data is cut out of the file's text first, and only the markup around it is parsed.

import type { Place } from '../../diagnostics/diagnostic.ts';
import { spend, type Budget } from '../limits.ts';

/** A whole file, decoded. */
export interface SourceText {
  readonly file: string;
  readonly text: string;
  /** The size of the text in UTF-8. */
  readonly byteLength: number;
}

/** A range of offsets in a `SourceText`. `end` is just past the last character. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Tile data or an embedded image exactly as the file writes it, and the line on which it starts. */
export interface RawData {
  readonly text: string;
  readonly line: number;
}

export interface Markup {
  /** The file's text without its tile data, and with LF for every line break. */
  readonly text: string;
  /** The data that was cut out, by the offset in `text` at which it stood. */
  readonly cuts: ReadonlyMap<number, string>;
  /** Returns the file's line for an offset in `text`. It resumes from the last call, so file order is fastest. */
  readonly lineAt: (offset: number) => number;
}

/** Cuts the spans out of a file's text, and counts what is left against the budget. */
export function cutMarkup(source: SourceText, spans: readonly Span[], budget: Budget): Markup {
  const cutLength = spans.reduce((sum, { start, end }) => sum + end - start, 0);
  spend(budget, 'markupBytes', source.byteLength - cutLength, { file: source.file, line: 1 });

  const cuts = new Map<number, string>();
  let text = '';
  let from = 0;
  for (const { start, end } of spans) {
    text += withLineFeeds(source.text.slice(from, start));
    cuts.set(text.length, source.text.slice(start, end));
    from = end;
  }
  text += withLineFeeds(source.text.slice(from));
  return { text, cuts, lineAt: createLineCounter(text, cuts) };
}

/**
 * Converts every line break to LF. The XML parser's own handling of CR takes quadratic time, and `replaceAll`
 * needs far more memory than this.
 */
function withLineFeeds(text: string): string {
  return text.split('\r\n').join('\n').split('\r').join('\n');
}

/** Counts LF, CRLF and a lone CR as one line break each. */
export function countLineBreaks(text: string): number {
  let count = 0;
  for (let i = 0; i < text.length; i++) {
    if (text[i] === '\n' || (text[i] === '\r' && text[i + 1] !== '\n')) count++;
  }
  return count;
}

/** Returns a place whose line is counted only if a message needs it. */
export function placeOfOffset({ file, text }: SourceText, offset: () => number): Place {
  return {
    file,
    get line(): number {
      return 1 + countLineBreaks(text.slice(0, offset()));
    },
  };
}

function createLineCounter(text: string, cuts: Markup['cuts']): Markup['lineAt'] {
  const cutList = [...cuts].map(([start, data]) => ({ start, data }));
  let position = 0;
  let nextCut = 0;
  let line = 1;
  return (offset) => {
    if (offset < position) [position, nextCut, line] = [0, 0, 1];
    for (; position < offset; position++) if (text[position] === '\n') line++;
    for (let cut = cutList[nextCut]; cut && cut.start <= offset; cut = cutList[++nextCut]) {
      line += countLineBreaks(cut.data);
    }
    return line;
  };
}
