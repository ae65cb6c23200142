import { error, type Place } from '../../diagnostics/diagnostic.ts';
import { formatCount } from '../limits.ts';
import type { TileBounds } from '../model.ts';
import { countLineBreaks, peekText, viewOf } from '../parse/bytes.ts';
import type { Element } from '../parse/element.ts';
import { inflate } from '../parse/inflate.ts';
import type { Bulk } from '../parse/markup.ts';
import { decodeBase64, parseNumbers, parseTileElements } from '../parse/tile-text.ts';
import { FatalReadError, quote, report } from '../report.ts';
import { readChoice, show, toText } from './attributes.ts';
import { about, type Reading } from './reading.ts';

/** A finite layer's `data`, or one `chunk` of an infinite layer. */
export interface Patch {
  readonly element: Element;
  readonly bounds: TileBounds;
}

export type Format = 'elements' | 'numbers' | 'base64' | 'zlib' | 'gzip' | 'zstd';

const RESTORE = 'Go back to an earlier copy of the map, or export it from Tiled again.';

/** Gives `undefined` after reporting an encoding or a compression that Tiled does not have. */
export function readFormat(reading: Reading, data: Element): Format | undefined {
  const encoding = readChoice(reading, data, 'encoding', ['xml', 'csv', 'base64']);
  if (encoding === 'csv') return 'numbers';
  if (encoding === 'xml') {
    if (data.get('encoding')?.value && data.get('encoding')?.value !== 'xml') return undefined;
    return data.syntax === 'xml' ? 'elements' : 'numbers';
  }
  const compression = readChoice(reading, data, 'compression', ['none', 'zlib', 'gzip', 'zstd']);
  if (compression !== 'none') return compression;
  return data.get('compression')?.value && data.get('compression')?.value !== 'none' ? undefined : 'base64';
}

/** The patch's gids row by row, or `undefined` after an error. */
export function readGids(reading: Reading, patch: Patch, format: Format): Uint32Array | undefined {
  const { element, bounds } = patch;
  const content = contentOf(element, format);
  const expected = bounds.width * bounds.height;
  const failAt = (offset: number, message: string): undefined => {
    report(reading.diagnostics, error(placeIn(element, content, offset), about(element, message)));
    return undefined;
  };
  const size = `${element.tag === 'chunk' ? `the chunk at ${bounds.x}, ${bounds.y}` : 'it'} is ${bounds.width}×${bounds.height}, which takes ${formatCount(expected)} tiles`;
  const short = (count: number): string => `${size}, but its data has only ${formatCount(count)}. ${RESTORE}`;
  const long = (): string => `${size}, but its data has more. ${RESTORE}`;

  if (format === 'numbers' || format === 'elements') {
    const gids = new Uint32Array(expected);
    const { count, stoppedAt } = (format === 'numbers' ? parseNumbers : parseTileElements)(
      content.bytes,
      gids,
    );
    if (stoppedAt === undefined) return count === expected ? gids : failAt(0, short(count));
    if (count === expected) return failAt(stoppedAt, long());
    const [found = ''] = peekText(content.bytes, stoppedAt, 30).split(',', 1);
    return failAt(
      stoppedAt,
      `the tile at ${cellName(bounds, count)} is ${quote(found.trim())}, but it must be one whole number from 0 to 4294967295. Correct it in a text editor.`,
    );
  }

  const packed = decodeBase64(content.bytes);
  if (!packed) return failAt(0, `its tile data is damaged: it is not base64. ${RESTORE}`);
  const bytes = format === 'base64' ? packed : inflate(packed, format, expected * 4);
  if (bytes === 'damaged')
    return failAt(0, `its tile data is damaged: it cannot be unpacked as ${format}. ${RESTORE}`);
  // Every further layer could cost as much again to unpack, so the reading stops here.
  if (bytes === 'too long') throw new FatalReadError(placeIn(element, content, 0), about(element, long()));
  if (bytes.length !== expected * 4)
    return failAt(0, bytes.length > expected * 4 ? long() : short(Math.floor(bytes.length / 4)));
  const view = viewOf(bytes);
  const gids = new Uint32Array(expected);
  for (let i = 0; i < expected; i++) gids[i] = view.getUint32(i * 4, true);
  return gids;
}

/** The line on which a tile is written, as nearly as its format allows. */
export function placeOfCell({ element }: Patch, format: Format, index: number): Place {
  const content = contentOf(element, format);
  const parse = format === 'numbers' ? parseNumbers : format === 'elements' ? parseTileElements : undefined;
  return placeIn(element, content, parse?.(content.bytes, new Uint32Array(index)).stoppedAt ?? 0);
}

/** A cell's position as Tiled's status bar shows it. */
export function cellName({ x, y, width }: TileBounds, index: number): string {
  return `${x + (index % width)}, ${y + Math.floor(index / width)}`;
}

function placeIn({ at }: Element, { bytes, line }: Bulk, offset: number): Place {
  return { file: at.file, line: line + countLineBreaks(bytes.subarray(0, offset)) };
}

/** Data that had to go through the parser is written out again, so that there is one way to read it. */
function contentOf(element: Element, format: Format): Bulk {
  const member = element.syntax === 'json' ? element.get('data') : undefined;
  const bulk = element.bulk ?? member?.bulk;
  if (bulk) return bulk;

  let text = element.text;
  if (Array.isArray(member?.value)) text = member.value.map((item) => toText(item) ?? show(item)).join(',');
  else if (member) text = toText(member) ?? show(member);
  else if (format === 'elements') {
    text =
      text.trim() +
      element.children
        .map(({ tag, get }) => `<${tag} gid="${toText(get('gid') ?? { value: 0, line: 0 })}"/>`)
        .join('');
  }
  return { bytes: new TextEncoder().encode(text), line: member?.line ?? element.at.line };
}
