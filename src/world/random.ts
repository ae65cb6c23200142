// The simulation's deterministic random numbers.

/** A generator whose whole state is one integer, so that it is saved and hashed with the game. */
export interface Random {
  value: number;
}

export function createRandom(seed: number): Random {
  return { value: seed | 0 };
}

/**
 * Returns an integer from `min` to `max` inclusive. The generator is a counter, scrambled by MurmurHash3's
 * finaliser.
 */
export function randomBetween(random: Random, min: number, max: number): number {
  random.value = (random.value + 0x9e3779b9) | 0;
  let bits = Math.imul(random.value ^ (random.value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  bits = (bits ^ (bits >>> 16)) >>> 0;
  // This is `min + bits % span`, written out because `%` is several times slower on a number that may need
  // all 32 bits.
  const span = max - min + 1;
  return (min + bits - Math.floor(bits / span) * span) | 0;
}
