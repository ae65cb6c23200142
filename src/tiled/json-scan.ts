import { hasAscii, isSpace, skipPast, skipSpace } from './bytes.ts';
import { type Budget, LIMITS, refuseStretch, spend } from './limits.ts';
import { placeOfByte, type Span } from './markup.ts';

const [QUOTE, BACKSLASH, SLASH, COLON, OPEN_LIST, CLOSE_LIST, OPEN_BRACE] = new TextEncoder().encode(
  '"\\/:[]{',
);

/** Finds the inside of every `"data"` that is a flat list or a string, which is how tiles are stored. */
export function scanJson(file: string, bytes: Uint8Array, budget: Budget): Span[] {
  const spans: Span[] = [];
  let i = 0;
  let tokenStart = 0;
  let cutBytes = 0;
  const here = placeOfByte(file, bytes, () => i);
  // The scan has a budget of its own only so that it gives up early. The cut does the real spending.
  const trial = { ...budget };

  while (i < bytes.length) {
    const byte = bytes[i];
    if (i - tokenStart > LIMITS.stretchBytes) refuseStretch(here);
    if (isSpace(byte)) {
      i++;
      continue;
    }
    tokenStart = i;
    if (byte === QUOTE) {
      const span = hasAscii(bytes, i, '"data"') ? dataAfter(bytes, i + 6) : undefined;
      if (span) {
        spans.push(span);
        cutBytes += span.end - span.start;
        tokenStart = span.end;
      }
      i = (span ? span.end : endOfString(bytes, i + 1)) + 1;
    } else if (byte === SLASH && hasAscii(bytes, i, '//')) i = skipPast(bytes, i, '\n');
    else if (byte === SLASH && hasAscii(bytes, i, '/*')) i = skipPast(bytes, i + 2, '*/');
    else i++;
    spend(trial, 'markupBytes', i - cutBytes - (trial.markupBytes - budget.markupBytes), here);
  }
  if (i - tokenStart > LIMITS.stretchBytes) refuseStretch(here);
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
