import { checkNesting, spend, type Budget } from '../limits.ts';
import { hasAscii, isSpace, skipPast } from './bytes.ts';
import { LAYER_TAGS } from './element.ts';
import { placeOfByte, type Span } from './markup.ts';

const [OPEN, CLOSE, SLASH, AMPERSAND, QUOTE, APOSTROPHE] = new TextEncoder().encode('<>/&"\'');

/**
 * Finds the contents of `<data>` and `<chunk>`, and refuses a file that is too deep or too full
 * before the parser recurses into it. Faults of syntax are left for the parser to explain.
 */
export function scanXml(file: string, bytes: Uint8Array, budget: Budget): Span[] {
  const spans: Span[] = [];
  let i = 0;
  let depth = 0;
  let isInTileset = false;
  const here = placeOfByte(file, bytes, () => i);

  while ((i = skipPast(bytes, i, '<')) < bytes.length) {
    spend(budget, 'values', 1, here);
    if (hasAscii(bytes, i, '!--')) i = skipPast(bytes, i + 3, '-->');
    else if (hasAscii(bytes, i, '![CDATA[')) i = skipPast(bytes, i, ']]>');
    else if (hasAscii(bytes, i, '?')) i = skipPast(bytes, i, '?>');
    else if (bytes[i] === SLASH) depth = Math.max(0, depth - 1);
    else if (!hasAscii(bytes, i, '!')) {
      spend(budget, 'elements', 1, here);
      if (depth <= 1) isInTileset = isTag(bytes, i, 'tileset') || isTag(bytes, i, 'tile');
      // The collision shapes of a tile have the tag of a layer too.
      if (!isInTileset && LAYER_TAGS.some((tag) => isTag(bytes, i, tag))) spend(budget, 'layers', 1, here);
      const holdsData = isTag(bytes, i, 'data') || isTag(bytes, i, 'chunk');
      for (; i < bytes.length && bytes[i] !== CLOSE; i++) {
        const byte = bytes[i];
        if (byte !== QUOTE && byte !== APOSTROPHE) continue;
        spend(budget, 'values', 1, here);
        i = skipPast(bytes, i + 1, byte === QUOTE ? '"' : "'") - 1;
      }
      if (bytes[i++ - 1] === SLASH) continue;
      checkNesting(++depth, here);
      const end = holdsData ? endOfData(bytes, i) : i;
      if (end > i) spans.push({ start: i, end });
      i = end;
    }
  }
  return spans;
}

function isTag(bytes: Uint8Array, at: number, name: string): boolean {
  if (!hasAscii(bytes, at, name)) return false;
  const next = bytes[at + name.length];
  return isSpace(next) || next === CLOSE || next === SLASH;
}

/** Data with a comment, a CDATA section or an escape in it needs the parser, so it stays where it is. */
function endOfData(bytes: Uint8Array, start: number): number {
  const t = 't'.charCodeAt(0);
  for (let i = start; i < bytes.length; i++) {
    const byte = bytes[i];
    if (byte === AMPERSAND) return start;
    if (byte !== OPEN || bytes[i + 1] === t) continue;
    if (bytes[i + 1] !== SLASH) return start;
    if (bytes[i + 2] !== t) return i;
  }
  return bytes.length;
}
