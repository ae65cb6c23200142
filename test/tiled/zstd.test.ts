// Reads layers that the real zstd program has compressed.

import { execFileSync, spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { load, messages, tileLayers } from './folder.ts';

const hasZstd = spawnSync('zstd', ['--version']).status === 0;

/** Returns runs, noise and copies of earlier parts, so that a compressor uses every kind of block and table. */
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

/** Returns a map with one zstd layer. Its tileset has 2,048 tiles, which covers every gid of `terrain`. */
const mapOf = (compressed: Buffer, width: number, height: number) => ({
  'a.tmx': `<map width="1" height="1" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="art/sheet.png"/></tileset>
    <layer width="${width}" height="${height}">
      <data encoding="base64" compression="zstd">${compressed.toString('base64')}</data>
    </layer>
  </map>`,
});

test.for(['--fast=5', '-1', '-3', '-9', '-19'])(
  'what zstd %s compresses is read exactly, and excess or truncated data is refused',
  async (level, { skip }) => {
    skip(!hasZstd, 'zstd is not installed');
    for (const [width, height] of [
      [1, 1],
      [256, 1],
      [5000, 1],
      [600, 500],
    ]) {
      const bytes = terrain(width * height, width * height);
      const compress = (input: Buffer) => execFileSync('zstd', [level, '-c'], { input, maxBuffer: 2 ** 24 });
      const compressed = compress(bytes);
      const [{ gids }] = tileLayers(await load('a.tmx', mapOf(compressed, width, height)));
      expect(bytes.equals(Buffer.from(gids.buffer))).toBe(true);
      const oneByteMore = compress(Buffer.concat([bytes, Buffer.alloc(1)]));
      expect(await messages('a.tmx', mapOf(oneByteMore, width, height))).toEqual([
        expect.stringContaining('its data has more'),
      ]);
      expect(await messages('a.tmx', mapOf(compressed.subarray(0, -5), width, height))).toEqual([
        expect.stringContaining('cannot be unpacked as zstd'),
      ]);
    }
  },
);

test('a frame with no content is an empty layer, and not damaged data', async () => {
  const frame = Buffer.from('28b52ffd2000010000', 'hex');
  expect(tileLayers(await load('a.tmx', mapOf(frame, 0, 0)))[0].gids).toHaveLength(0);
  expect(await messages('a.tmx', mapOf(frame, 1, 1))).toEqual([expect.stringContaining('has only 0')]);
});
