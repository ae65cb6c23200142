// Decodes the gids of one tile layer or chunk, in any of Tiled's layer formats.

import { error, type Place } from '../../diagnostics/diagnostic.ts';
import { formatCount } from '../limits.ts';
import type { TileBounds } from '../model.ts';
import { dataViewOf } from '../parse/bytes.ts';
import { descendantsOf, type Element } from '../parse/element.ts';
import { inflate } from '../parse/inflate.ts';
import { countLineBreaks, type RawData } from '../parse/markup.ts';
import { decodeBase64, parseTiles } from '../parse/tile-text.ts';
import { inflateZstd, loadZstd } from '../parse/zstd.ts';
import { addDiagnostic, FatalReadError, quote } from '../report.ts';
import { formatAttribute, readChoice, toText } from './attributes.ts';
import { withSubject, type ReadContext } from './context.ts';

/** A finite layer's `data`, or one `chunk` of an infinite layer. */
export interface TileRegion {
  readonly element: Element;
  readonly bounds: TileBounds;
}

/** `elements` is `<tile>` elements, and `numbers` is CSV or a JSON list. The others are base64, plain or compressed. */
export type TileFormat = 'elements' | 'numbers' | 'base64' | 'zlib' | 'gzip' | 'zstd';

const GID_BYTES = 4;
const RESTORE_ADVICE = 'Go back to an earlier copy of the map, or export it from Tiled again.';

/** Loads the Zstandard decoder if a layer needs it, so that the layers can then be read without waiting. */
export async function loadZstdIfUsed(context: ReadContext, map: Element): Promise<void> {
  const [element] = descendantsOf(map, ({ get }) => {
    const compression = get('compression')?.value;
    return typeof compression === 'string' && /zstd/i.test(compression);
  });
  if (!element) return;
  try {
    context.zstd = await loadZstd();
  } catch {
    const message =
      'the decoder for zstd could not be loaded. Try again, or choose another Tile Layer Format in Tiled.';
    throw new FatalReadError(element.at, withSubject(element, message));
  }
}

/** Returns `undefined` after reporting an encoding or a compression that Tiled does not have. */
export function readFormat(context: ReadContext, data: Element): TileFormat | undefined {
  const encoding = readChoice(context, data, 'encoding', ['xml', 'csv', 'base64']);
  if (encoding === 'csv') return 'numbers';
  if (encoding === 'xml') {
    // `readChoice` also returns its first choice after an error, so this tells an error from the default.
    if (data.get('encoding')?.value && data.get('encoding')?.value !== 'xml') return undefined;
    return data.syntax === 'xml' ? 'elements' : 'numbers';
  }
  const compression = readChoice(context, data, 'compression', ['none', 'zlib', 'gzip', 'zstd']);
  if (compression !== 'none') return compression;
  return data.get('compression')?.value && data.get('compression')?.value !== 'none' ? undefined : 'base64';
}

/** Returns the region's gids row by row, or `undefined` after reporting an error. */
export function readGids(
  context: ReadContext,
  region: TileRegion,
  format: TileFormat,
): Uint32Array | undefined {
  const { element, bounds } = region;
  const content = contentOf(element, format);
  const tileCount = bounds.width * bounds.height;
  const reportAt = (offset: number, message: string): undefined => {
    addDiagnostic(
      context.diagnostics,
      error(placeIn(element, content, offset), withSubject(element, message)),
    );
    return undefined;
  };
  const sizeText = `${element.tag === 'chunk' ? `the chunk at ${bounds.x}, ${bounds.y}` : 'it'} is ${bounds.width}×${bounds.height}, which takes ${formatCount(tileCount)} tiles`;
  const tooFew = (count: number): string =>
    `${sizeText}, but its data has only ${formatCount(count)}. ${RESTORE_ADVICE}`;
  const tooMany = (): string => `${sizeText}, but its data has more. ${RESTORE_ADVICE}`;

  if (format === 'numbers' || format === 'elements') {
    const gids = new Uint32Array(tileCount);
    const { count, stoppedAt } = parseTiles(content.text, format, gids);
    if (stoppedAt === undefined) return count === tileCount ? gids : reportAt(0, tooFew(count));
    if (count === tileCount) return reportAt(stoppedAt, tooMany());
    const [found = ''] = content.text.slice(stoppedAt, stoppedAt + 30).split(',', 1);
    return reportAt(
      stoppedAt,
      `the tile at ${formatTilePosition(bounds, count)} is ${quote(found.trim())}, but it must be one whole number from 0 to 4294967295. Correct it in a text editor.`,
    );
  }

  const compressed = decodeBase64(content.text);
  if (!compressed) return reportAt(0, `its tile data is damaged: it is not base64. ${RESTORE_ADVICE}`);
  const bytes = decompress(context, compressed, format, tileCount * GID_BYTES);
  if (bytes === 'damaged')
    return reportAt(0, `its tile data is damaged: it cannot be unpacked as ${format}. ${RESTORE_ADVICE}`);
  // Each further layer could take as long again to decompress, so reading stops here.
  if (bytes === 'too long')
    throw new FatalReadError(placeIn(element, content, 0), withSubject(element, tooMany()));
  if (bytes.length !== tileCount * GID_BYTES)
    return reportAt(
      0,
      bytes.length > tileCount * GID_BYTES ? tooMany() : tooFew(Math.floor(bytes.length / GID_BYTES)),
    );
  const view = dataViewOf(bytes);
  const gids = new Uint32Array(tileCount);
  for (let i = 0; i < tileCount; i++) gids[i] = view.getUint32(i * GID_BYTES, true);
  return gids;
}

function decompress(
  context: ReadContext,
  compressed: Uint8Array,
  format: TileFormat,
  size: number,
): Uint8Array | 'too long' | 'damaged' {
  if (format === 'base64') return compressed;
  return format === 'zstd' ? inflateZstd(context.zstd!, compressed, size) : inflate(compressed, size);
}

/** Returns the line on which a tile is written. For base64, this is the line on which the data starts. */
export function placeOfTile({ element }: TileRegion, format: TileFormat, index: number): Place {
  const content = contentOf(element, format);
  if (format !== 'numbers' && format !== 'elements') return placeIn(element, content, 0);
  return placeIn(element, content, parseTiles(content.text, format, new Uint32Array(index)).stoppedAt ?? 0);
}

/** Formats a tile's position as Tiled's status bar shows it. */
export function formatTilePosition({ x, y, width }: TileBounds, index: number): string {
  return `${x + (index % width)}, ${y + Math.floor(index / width)}`;
}

function placeIn({ at }: Element, { text, line }: RawData, offset: number): Place {
  return { file: at.file, line: line + countLineBreaks(text.slice(0, offset)) };
}

/**
 * Returns an element's tile data as text. Data that went through the parser is turned back into text, so that
 * there is only one way to read it.
 */
function contentOf(element: Element, format: TileFormat): RawData {
  const member = element.syntax === 'json' ? element.get('data') : undefined;
  const rawData = element.rawData ?? member?.rawData;
  if (rawData) return rawData;

  let text = element.text;
  if (Array.isArray(member?.value))
    text = member.value.map((item) => toText(item) ?? formatAttribute(item)).join(',');
  else if (member) text = toText(member) ?? formatAttribute(member);
  else if (format === 'elements') {
    text =
      text.trim() +
      element.children
        .map(({ tag, get }) => `<${tag} gid="${toText(get('gid') ?? { value: 0, line: 0 })}"/>`)
        .join('');
  }
  return { text, line: member?.line ?? element.at.line };
}
