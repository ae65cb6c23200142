// The three ways to write tiles as text, each read straight from the file's bytes.

import { hasAscii, isSpace, skipSpace } from './bytes.ts';

const COMMA = 44;
const ZERO = 48;
const LARGEST_GID = 2 ** 32 - 1;

/** How many tiles were read, and the offset of what stopped the reading if it was not the end. */
export interface Parsed {
  readonly count: number;
  readonly stoppedAt: number | undefined;
}

/** Reads numbers between commas, as in CSV and a JSON list, until there are more than `gids` holds. */
export function parseNumbers(bytes: Uint8Array, gids: Uint32Array): Parsed {
  let count = 0;
  let i = skipSpace(bytes, 0);
  while (i < bytes.length) {
    const start = i;
    let gid = 0;
    for (let digit; i < bytes.length && (digit = (bytes[i] ?? 0) - ZERO) >= 0 && digit <= 9; i++)
      gid = gid * 10 + digit;
    if (i === start || gid > LARGEST_GID || count === gids.length) return { count, stoppedAt: start };
    i = skipSpace(bytes, i);
    if (i < bytes.length && bytes[i] !== COMMA) return { count, stoppedAt: start };
    gids[count++] = gid;
    i = skipSpace(bytes, i + 1);
  }
  return { count, stoppedAt: undefined };
}

/** Reads `<tile gid="1"/>` and `<tile/>` until there are more than `gids` holds. */
export function parseTileElements(bytes: Uint8Array, gids: Uint32Array): Parsed {
  let count = 0;
  let i = skipSpace(bytes, 0);
  while (i < bytes.length) {
    const start = i;
    if (!hasAscii(bytes, i, '<tile') || count === gids.length) return { count, stoppedAt: start };
    i = skipSpace(bytes, i + 5);
    let gid = 0;
    if (hasAscii(bytes, i, 'gid')) {
      i = skipSpace(bytes, i + 3);
      if (!hasAscii(bytes, i, '=')) return { count, stoppedAt: start };
      i = skipSpace(bytes, i + 1);
      const mark = bytes[i++];
      for (let digit; (digit = (bytes[i] ?? 0) - ZERO) >= 0 && digit <= 9; i++) gid = gid * 10 + digit;
      if (bytes[i] !== mark || gid > LARGEST_GID) return { count, stoppedAt: start };
      i = skipSpace(bytes, i + 1);
    }
    if (hasAscii(bytes, i, '/>')) i += 2;
    else if (hasAscii(bytes, i, '>') && hasAscii(bytes, (i = skipSpace(bytes, i + 1)), '</tile>')) i += 7;
    else return { count, stoppedAt: start };
    gids[count++] = gid;
    i = skipSpace(bytes, i);
  }
  return { count, stoppedAt: undefined };
}

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const SEXTETS = Int8Array.from({ length: 256 }, (_, byte) => ALPHABET.indexOf(String.fromCharCode(byte)));

/** Gives `undefined` when the text is not base64. Unlike `atob`, it needs no string of the whole. */
export function decodeBase64(text: Uint8Array): Uint8Array | undefined {
  const bytes = new Uint8Array(Math.ceil((text.length * 3) / 4));
  let length = 0;
  let pending = 0;
  let pendingBits = 0;
  for (let i = 0; i < text.length; i++) {
    const sextet = SEXTETS[text[i] ?? 0] ?? -1;
    if (sextet < 0) {
      // JSON from Tiled has a backslash before each slash.
      if (isSpace(text[i]) || hasAscii(text, i, '=') || hasAscii(text, i, '\\/')) continue;
      return undefined;
    }
    pending = (pending << 6) | sextet;
    pendingBits += 6;
    if (pendingBits >= 8) bytes[length++] = pending >>> (pendingBits -= 8);
  }
  return bytes.subarray(0, length);
}
