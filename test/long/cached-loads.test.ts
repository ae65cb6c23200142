// Edits, renames and deletes a game's files at random. After each change, a cached load must equal a cold one.

import { expect, test } from 'vitest';
import { compareThroughEdits } from '../support/cached-loads.ts';

const SEEDS = Number(process.env.HALFSTEP_CACHE_SEEDS ?? 6);
const STEPS = 100;

test.each(Array.from({ length: SEEDS }, (_, n) => n + 2))(
  'a cached load equals a cold one: seed %i',
  async (seed) => {
    expect(await compareThroughEdits(seed, STEPS)).toBeGreaterThan(STEPS / 3);
  },
  300_000,
);
