// A small hash function, used for the hash of a game's state and the fingerprint of its files.

const START = { high: 0x811c9dc5, low: 0x9e3779b9 };

// A hash has two 32-bit halves. The first is FNV-1a, and the second mixes the first in with constants from MurmurHash3.
function nextHigh(high: number, value: number): number {
  return Math.imul(high ^ value, 0x01000193);
}

function nextLow(low: number, high: number): number {
  const mixed = Math.imul(low ^ high, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}

function toHex(high: number, low: number): string {
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

/** Hashes a text to 16 hex digits, with the same result in every JavaScript engine. The hash is not cryptographic. */
export function digest(text: string): string {
  let [high, low] = [START.high | 0, START.low | 0];
  for (let i = 0; i < text.length; i++) low = nextLow(low, (high = nextHigh(high, text.charCodeAt(i))));
  return toHex(high, low);
}

/** The same for bytes, without any that equals `skipped`. One loop for both would be slower for each. */
export function digestOfBytes(bytes: Uint8Array, skipped: number): string {
  let [high, low] = [START.high | 0, START.low | 0];
  for (let i = 0; i < bytes.length; i++)
    if (bytes[i] !== skipped) low = nextLow(low, (high = nextHigh(high, bytes[i]!)));
  return toHex(high, low);
}

/** A replacer for `JSON.stringify` that sorts each object's keys. */
export function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** Hashes JSON data. The order of an object's keys does not affect the result. */
export function digestOf(value: unknown): string {
  return digest(JSON.stringify(value, withSortedKeys));
}
