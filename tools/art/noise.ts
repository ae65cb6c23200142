/**
 * Returns a pseudo-random number in [0, 1) that depends only on its arguments, so every build is the same.
 */
export function noise(x: number, y: number, seed = 0): number {
  let hash = Math.imul(x + 71, 0x27d4eb2d) ^ Math.imul(y + 19, 0x165667b1) ^ Math.imul(seed + 3, 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}
