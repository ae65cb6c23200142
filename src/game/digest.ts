/** Sixteen hex digits from a run of numbers, the same in any JavaScript engine. It is not cryptographic. */
export function digest(length: number, at: (index: number) => number): string {
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;
  for (let i = 0; i < length; i++) {
    high = Math.imul(high ^ at(i), 0x01000193);
    low = Math.imul(low ^ high, 0x85ebca6b);
    low ^= low >>> 15;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

/** A replacer for `JSON.stringify`. */
export function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** Of plain data, whatever the order of its keys. */
export function digestOf(value: unknown): string {
  const text = JSON.stringify(value, withSortedKeys);
  return digest(text.length, (i) => text.charCodeAt(i));
}
