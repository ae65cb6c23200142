import { execFileSync, spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inflate } from '../../src/tiled/parse/inflate.ts';

const hasZstd = spawnSync('zstd', ['--version']).status === 0;

/** Runs, noise and copies of earlier stretches, so that a compressor uses every kind of block and table. */
function terrain(cells: number, seed: number) {
  const gids = new Uint32Array(cells);
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 4001 });
  for (let i = 0, n = 0; i < cells; n++) {
    const number = numbers[n % 4001] >>> (n / 4001);
    const end = Math.min(cells, i + 1 + (number % (n % 500 === 499 ? 40_000 : 23)));
    for (; i < end; i++)
      gids[i] = [number % 40, (number * i) % 251, gids[i - 1 - (number % 5000)] ?? 0][(number >> 8) % 3];
  }
  return Buffer.from(gids.buffer);
}

test.for(['--fast=5', '-1', '-3', '-9', '-19'])(
  'what zstd %s packs is measured exactly',
  (level, { skip }) => {
    skip(!hasZstd, 'zstd is not installed');
    for (const cells of [1, 256, 5000, 300_000]) {
      const bytes = terrain(cells, cells);
      const packed = execFileSync('zstd', [level, '-c'], { input: bytes, maxBuffer: 2 ** 24 });
      expect(bytes.equals(inflate(packed, 'zstd', bytes.length) as Uint8Array)).toBe(true);
      expect(inflate(packed, 'zstd', bytes.length - 1)).toBe('too long');
      expect(inflate(packed.subarray(0, -5), 'zstd', bytes.length)).toBe('damaged');
    }
  },
);
