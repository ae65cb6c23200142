import { LIMITS, MAX_MARKUP_BYTES, refuseStretch, spend, type Budget } from '../limits.ts';
import { hasAscii, isSpace, skipPast, skipSpace } from './bytes.ts';
import { placeOfByte, type Span } from './markup.ts';

const [QUOTE, BACKSLASH, SLASH, COLON, COMMA] = new TextEncoder().encode('"\\/:,');
const [OPEN_LIST, CLOSE_LIST, OPEN_BRACE] = new TextEncoder().encode('[]{');

/**
 * Finds the inside of every `"data"` that is a flat list or a string, which is how tiles are stored,
 * and refuses a file that is too full before the parser builds anything.
 */
export function scanJson(file: string, bytes: Uint8Array, budget: Budget): Span[] {
  const spans: Span[] = [];
  let i = 0;
  let cutBytes = 0;
  const here = placeOfByte(file, bytes, () => i);

  while (i < bytes.length) {
    const start = i;
    const byte = bytes[i++];
    const span = byte === QUOTE && hasAscii(bytes, i, 'data"') ? dataAfter(bytes, i + 5) : undefined;
    if (span) {
      spans.push(span);
      cutBytes += span.end - span.start;
      i = span.end + 1;
    } else if (byte === QUOTE) i = endOfString(bytes, i) + 1;
    else if (isSpace(byte)) i = skipSpace(bytes, i);
    else if (byte === SLASH && bytes[i] === SLASH) i = skipPast(bytes, i, '\n');
    else if (byte === SLASH && hasAscii(bytes, i, '*')) i = skipPast(bytes, i + 1, '*/');
    else if (byte === OPEN_BRACE) spend(budget, 'elements', 1, here);
    else if (byte === COMMA || byte === OPEN_LIST) spend(budget, 'values', 1, here);

    if ((span ? span.start : i) - start > LIMITS.stretchBytes) refuseStretch(here);
    // `cutMarkup` refuses that much text, so there is no need to see the rest.
    if (i - cutBytes > MAX_MARKUP_BYTES) break;
  }
  return spans;
}

function endOfString(bytes: Uint8Array, start: number): number {
  let i = start;
  while (i < bytes.length && bytes[i] !== QUOTE) i += bytes[i] === BACKSLASH ? 2 : 1;
  return i;
}

function dataAfter(bytes: Uint8Array, keyEnd: number): Span | undefined {
  const colon = skipSpace(bytes, keyEnd);
  if (bytes[colon] !== COLON) return undefined;
  const start = skipSpace(bytes, colon + 1) + 1;
  if (bytes[start - 1] === QUOTE) return base64From(bytes, start);
  if (bytes[start - 1] !== OPEN_LIST) return undefined;
  for (let end = start; end < bytes.length; end++) {
    const byte = bytes[end];
    if (byte === CLOSE_LIST) return { start, end };
    if (byte === QUOTE || byte === SLASH || byte === OPEN_LIST || byte === OPEN_BRACE) return undefined;
  }
  return { start, end: bytes.length };
}

/** Tiled writes a slash as `\/`. A string with any other escape, or not in ASCII, needs the parser. */
function base64From(bytes: Uint8Array, start: number): Span | undefined {
  for (let end = start; end < bytes.length; end++) {
    const byte = bytes[end] ?? 0;
    if (byte === QUOTE) return { start, end };
    if (byte < 32 || byte > 126 || (byte === BACKSLASH && bytes[end + 1] !== SLASH)) return undefined;
  }
  return undefined;
}
