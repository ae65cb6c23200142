/** A generator whose whole state is one integer, so that it is saved and hashed with the game. */
export interface Random {
  value: number;
}

export function createRandom(seed: number): Random {
  return { value: seed | 0 };
}

/** A whole number from `low` to `high`, both included: a counter scrambled by MurmurHash3's finaliser. */
export function randomBetween(random: Random, low: number, high: number): number {
  random.value = (random.value + 0x9e3779b9) | 0;
  let bits = Math.imul(random.value ^ (random.value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return low + (((bits ^ (bits >>> 16)) >>> 0) % (high - low + 1));
}
