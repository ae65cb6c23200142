// Tile data can be hundreds of megabytes, and a general parser makes an object or a string of every
// number in it. So it is cut out of the bytes first, and only the markup around it is parsed.

import type { Place } from '../../diagnostics/diagnostic.ts';
import { spend, type Budget } from '../limits.ts';
import { FatalReadError } from '../report.ts';
import { countLineBreaks } from './bytes.ts';

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Data that was cut out, still as the file spells it. */
export interface Bulk {
  readonly bytes: Uint8Array;
  readonly line: number;
}

export interface Markup {
  /** With LF for every line break. */
  readonly text: string;
  /** By the offset in `text` at which each was cut out. */
  readonly cuts: ReadonlyMap<number, Uint8Array>;
  /** The line in the whole file. It goes on from the last answer, so ask in file order. */
  readonly lineAt: (offset: number) => number;
}

export function cutMarkup(file: string, bytes: Uint8Array, spans: readonly Span[], budget: Budget): Markup {
  const cutBytes = spans.reduce((sum, { start, end }) => sum + end - start, 0);
  spend(budget, 'markupBytes', bytes.length - cutBytes, { file, line: 1 });

  const decoder = new TextDecoder('utf-8', { fatal: true });
  const decode = (start: number, end: number): string => {
    try {
      return decoder.decode(withLineFeeds(bytes.subarray(start, end)));
    } catch {
      throw notUtf8(file, bytes, { start, end });
    }
  };
  const cuts = new Map<number, Uint8Array>();
  let text = '';
  let from = 0;
  for (const { start, end } of spans) {
    text += decode(from, start);
    cuts.set(text.length, bytes.subarray(start, end));
    from = end;
  }
  text += decode(from, bytes.length);
  return { text, cuts, lineAt: lineCounter(text, cuts) };
}

/** A place whose line is counted only if a message needs it. */
export function placeOfByte(file: string, bytes: Uint8Array, offset: () => number): Place {
  return {
    file,
    get line(): number {
      return 1 + countLineBreaks(bytes.subarray(0, offset()));
    },
  };
}

/** The XML parser's own treatment of CR takes quadratic time. */
function withLineFeeds(bytes: Uint8Array): Uint8Array {
  if (!bytes.includes(13)) return bytes;
  const result = new Uint8Array(bytes.length);
  let length = 0;
  for (let i = 0; i < bytes.length; i++) {
    const byte = bytes[i] ?? 0;
    if (byte !== 13) result[length++] = byte;
    else if (bytes[i + 1] !== 10) result[length++] = 10;
  }
  return result.subarray(0, length);
}

function notUtf8(file: string, bytes: Uint8Array, { start, end }: Span): FatalReadError {
  const lenient = new TextDecoder().decode(bytes.subarray(start, end));
  const sound = new TextEncoder().encode(lenient.slice(0, lenient.indexOf('\ufffd')));
  return new FatalReadError(
    placeOfByte(file, bytes, () => start + sound.length),
    'This line has letters that are not in UTF-8, so they would come out wrong. Save the file as UTF-8.',
  );
}

function lineCounter(text: string, cuts: ReadonlyMap<number, Uint8Array>): (offset: number) => number {
  const cutList = [...cuts];
  let position = 0;
  let nextCut = 0;
  let line = 1;
  return (offset) => {
    if (offset < position) [position, nextCut, line] = [0, 0, 1];
    for (; position < offset; position++) if (text.charCodeAt(position) === 10) line++;
    for (let cut = cutList[nextCut]; cut && cut[0] <= offset; cut = cutList[++nextCut]) {
      line += countLineBreaks(cut[1]);
    }
    return line;
  };
}
