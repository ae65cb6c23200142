// Reads the three ways of writing tiles as text: numbers between commas, `<tile>` elements, and base64.

const MAX_GID = 2 ** 32 - 1;
const SPACE = String.raw`[ \t\r\n]*`;
const GID_ATTRIBUTE = String.raw`gid${SPACE}=${SPACE}(\D)(\d*)\1${SPACE}`;

/** Each pattern matches one tile and the space after it. Its last group holds the gid. */
const TILE_PATTERNS = {
  // A script that writes a map may give a whole number as "1.0".
  numbers: new RegExp(String.raw`(\d+)(?:\.0+)?${SPACE}(?:,${SPACE}|$)`, 'y'),
  elements: new RegExp(`<tile${SPACE}(?:${GID_ATTRIBUTE})?(?:/>|>${SPACE}</tile>)${SPACE}`, 'y'),
};

export interface ParsedTiles {
  readonly count: number;
  /** The offset of a malformed tile or of one that did not fit, or `undefined` if the whole text was read. */
  readonly stoppedAt: number | undefined;
}

/** Fills `gids` from numbers between commas (CSV or a JSON list) or from `<tile gid="1"/>` elements. */
export function parseTiles(text: string, format: keyof typeof TILE_PATTERNS, gids: Uint32Array): ParsedTiles {
  const pattern = TILE_PATTERNS[format];
  let count = 0;
  for (let offset = text.search(/[^ \t\r\n]|$/); offset < text.length; offset = pattern.lastIndex) {
    pattern.lastIndex = offset;
    const match = pattern.exec(text);
    const gid = Number(match?.at(-1) ?? 0);
    if (!match || gid > MAX_GID || count === gids.length) return { count, stoppedAt: offset };
    gids[count++] = gid;
  }
  return { count, stoppedAt: undefined };
}

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const DIGIT_VALUES = Int8Array.from({ length: 128 }, (_, code) =>
  ALPHABET.indexOf(String.fromCharCode(code)),
);

/**
 * Returns `undefined` if the text is not base64. `atob` cannot be used: it rejects the `\/` that Tiled writes
 * in JSON and any misplaced `=`, and removing those from a very large text first can exhaust the heap.
 */
export function decodeBase64(text: string): Uint8Array | undefined {
  if (/[^A-Za-z\d+/= \t\r\n\\]|\\(?!\/)/.test(text)) return undefined;
  const bytes = new Uint8Array(Math.ceil((text.length * 3) / 4));
  let length = 0;
  for (let i = 0, pending = 0, pendingBits = 0; i < text.length; i++) {
    const value = DIGIT_VALUES[text.charCodeAt(i)]!;
    if (value < 0) continue;
    pending = (pending << 6) | value;
    pendingBits += 6;
    if (pendingBits >= 8) bytes[length++] = pending >>> (pendingBits -= 8);
  }
  return bytes.subarray(0, length);
}
