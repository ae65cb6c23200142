// Runs extremes.ts in a process with a small heap, and checks what it prints.

import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

async function readInSmallHeap(group: string): Promise<any[]> {
  const args = [
    '--max-old-space-size=512',
    '--import',
    'tsx',
    join(import.meta.dirname, 'extremes.ts'),
    group,
  ];
  const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: 110_000 });
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test.concurrent(
  'three layers of 2048×2048 load in every encoding in a 512 MB heap',
  { timeout: 120_000 },
  async () => {
    const results = await readInSmallHeap('loads');
    expect(results).toHaveLength(9);
    expect(results.filter(({ fullLayers, messages }) => fullLayers !== 3 || messages.length > 0)).toEqual([]);
  },
);

test.concurrent(
  'past a limit, the error names the cause within two seconds of CPU time',
  { timeout: 120_000 },
  async () => {
    const results = await readInSmallHeap('refusals');
    const causes = {
      'huge map': 'span 100000×100000',
      'many layers': 'tiles over all layers',
      'many groups': 'more than 10,000 layers',
      'far chunks': 'far from the rest',
      'far layers': 'far from the rest',
      'zlib bomb': 'its data has more',
      'gzip bomb': 'its data has more',
      'zstd bomb': 'its data has more',
      'zstd huge window': 'its data has more',
      'zstd huge size': 'its data has more',
      'zstd tiny blocks': 'cannot be unpacked',
      'zstd endless matches': 'cannot be unpacked',
      'long csv': 'its data has more',
      'deep XML': 'nested more than 200',
      'deep JSON': 'nested more than 200',
      'many XML objects': 'more than 300,000',
      'many JSON objects': 'more than 300,000',
      'many JSON values': 'more than 1,500,000',
      'long line': 'longer than 4 MB',
      'long text': 'longer than 4 MB',
      'many tiles': 'tiles in the tilesets',
      'many points': 'polygon points',
      'recursive class': 'contains itself',
      'doubling classes': 'more than 4,000,000 properties',
      'chain of classes': 'nested more than 200',
      'huge file': 'larger than 400 MB',
    };
    expect(results.map(({ name, messages }) => [name, messages[0]])).toEqual(
      Object.entries(causes).map(([name, cause]) => [name, expect.stringContaining(cause)]),
    );
    expect(results.filter(({ cpuSeconds }) => cpuSeconds >= 2)).toEqual([]);
  },
);
