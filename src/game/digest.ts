// A small hash function, used for the hash of a game's state and the fingerprint of its files.

/**
 * Hashes bytes or a text's code units to 16 hex digits, with the same result in every JavaScript engine. The hash is
 * not cryptographic. Any that equals `skipped` is left out.
 */
export function digest(values: Uint8Array | string, skipped = -1): string {
  // `high` and `low` are the two 32-bit halves of the hash. The first is FNV-1a, and the second mixes the
  // first in with constants from MurmurHash3.
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;
  for (let i = 0; i < values.length; i++) {
    const value = typeof values === 'string' ? values.charCodeAt(i) : values[i]!;
    if (value === skipped) continue;
    high = Math.imul(high ^ value, 0x01000193);
    low = Math.imul(low ^ high, 0x85ebca6b);
    low ^= low >>> 15;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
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
