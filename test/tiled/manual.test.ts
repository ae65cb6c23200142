// Runs the examples in docs/reader.md, and checks its table of functions.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import * as tiled from '../../src/tiled/index.ts';
import { FIXTURES, fixtures } from './folder.ts';

const ENTRY = resolve(import.meta.dirname, '../../src/tiled/index.ts');
const manual = readFileSync(resolve(import.meta.dirname, '../../docs/reader.md'), 'utf8');
const [forNode, forBrowser] = Array.from(manual.matchAll(/```js\n([^]*?)```/g), ([, code]) => code);
const scratch = mkdtempSync(join(tmpdir(), 'halfstep-manual-'));
afterAll(() => rmSync(scratch, { recursive: true }));

test('the manual lists exactly the functions that are exported', () => {
  const listed = Array.from(manual.matchAll(/^\| `(\w+)\(/gm), ([, name]) => name);
  expect(listed.toSorted()).toEqual(Object.keys(tiled).toSorted());
});

test('the example for Node lists the layers of a map', { timeout: 30_000 }, () => {
  const script = join(scratch, 'node.mjs');
  writeFileSync(script, forNode.replace('halfstep/tiled', pathToFileURL(ENTRY).href));
  const output = execFileSync(process.execPath, ['--import', 'tsx', script, join(FIXTURES, 'groups.tmx')]);
  expect(output.toString()).toBe('tiles same\ntiles same\nobjects top\n');
});

test(
  'the example for a browser runs, bundled, with nothing of Node or the DOM',
  { timeout: 30_000 },
  async () => {
    const entry = join(scratch, 'browser.js');
    writeFileSync(entry, forBrowser);
    const [{ output }] = (await build({
      configFile: false,
      logLevel: 'silent',
      resolve: { alias: { 'halfstep/tiled': ENTRY } },
      build: {
        write: false,
        lib: { entry, formats: ['es'] },
        rolldownOptions: { output: { codeSplitting: false } },
      },
    })) as any;

    const site = new Map(fixtures)
      .set('maps/village.tmx', fixtures.get('paths/地図 (1).tmx')!)
      .set('maps/tile sets/森.tsx', fixtures.get('paths/tile sets/森.tsx')!);
    const fetch = async (url: string) => {
      const bytes = site.get(decodeURIComponent(new URL(url, 'file:///').pathname.slice(1)));
      return new Response(bytes, { status: bytes ? 200 : 404 });
    };
    const logged: unknown[] = [];
    const console = { log: (...parts: unknown[]) => logged.push(...parts) };
    await runInNewContext(`(async () => {${output[0].code}\n})()`, {
      fetch,
      console,
      TextDecoder,
      TextEncoder,
    });
    expect(logged).toEqual(['art/森 [1] #2 100%.png', 0, 0]);
  },
);
