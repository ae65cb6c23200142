// Checks the reader against Tiled's own programs and against other people's maps.

import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { formatDiagnostic, readMap } from '../../src/tiled/index.ts';
import { comparable, disk, FIXTURES, fixtures, fixtureText } from './folder.ts';

const PUBLIC_MAPS = process.env.HALFSTEP_PUBLIC_MAPS;
const scratch = mkdtempSync(join(tmpdir(), 'halfstep-tiled-'));
cpSync(FIXTURES, scratch, { recursive: true });
afterAll(() => rmSync(scratch, { recursive: true }));

const env = {
  ...process.env,
  QT_QPA_PLATFORM: 'offscreen',
  XDG_CONFIG_HOME: scratch,
  XDG_DATA_HOME: scratch,
};
const isInstalled = (program: string) => spawnSync(program, ['--version'], { env }).status === 0;
const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { env, cwd: scratch, stdio: 'pipe' });

describe("a TMX file and Tiled's JSON export of it give equal models", () => {
  const hasTiled = isInstalled('tiled');
  // Tiled 1.8 drops later features, cannot put an image in JSON, and does not follow these Windows paths.
  const maps = [...fixtures.keys()].filter(
    (path) =>
      path.endsWith('.tmx') &&
      /<map version="1\.[08]"/.test(fixtureText(path)) &&
      !/embedded|paths|wrong-case/.test(path),
  );

  test.for(maps)('%s', async (path, { skip }) => {
    skip(!hasTiled, 'tiled is not installed');
    run('tiled', '--export-map', 'json', path, 'exported.tmj');
    const [original, exported] = await Promise.all(
      [path, 'exported.tmj'].map((file) => readMap(file, disk(scratch))),
    );
    expect(exported.diagnostics).toEqual([]);
    // Tiled renumbers the tilesets on export, so the JSON is compared with a TMX that it has exported too.
    if (/firstgid="(11|20)"/.test(fixtureText(path))) {
      run('tiled', '--export-map', 'tmx', path, 'exported.tmx');
      original.map = (await readMap('exported.tmx', disk(scratch))).map;
    }
    expect(comparable(exported.map)).toEqual(comparable(original.map));
  });
});

describe('an infinite map has the bounds that tmxrasterizer draws', () => {
  const hasRasterizer = isInstalled('tmxrasterizer');
  const text = fixtureText('infinite.tmx');

  test.for([
    ['with an empty chunk and a hidden layer', text],
    ['with a small chunk far out', text.replace('x="20" y="4"', 'x="-35" y="47"')],
    ['with a moved layer', text.replace('name="hidden"', 'name="hidden" x="3" y="5"')],
    ['with no tiles', text.replaceAll(/<chunk.*chunk>/g, '')],
  ])('%s', async ([, content], { skip }) => {
    skip(!hasRasterizer, 'tmxrasterizer is not installed');
    writeFileSync(join(scratch, 'drawn.tmx'), content);
    run('tmxrasterizer', 'drawn.tmx', 'drawn.png');
    const png = readFileSync(join(scratch, 'drawn.png'));
    const { bounds } = (await readMap('drawn.tmx', disk(scratch))).map!;
    expect([bounds.width * 16, bounds.height * 16]).toEqual([png.readUInt32BE(16), png.readUInt32BE(20)]);
  });
});

describe('public maps', () => {
  test('every listed map reads without an error', async ({ skip }) => {
    skip(!PUBLIC_MAPS, 'HALFSTEP_PUBLIC_MAPS is not set');
    const paths = readFileSync(join(PUBLIC_MAPS!, 'maps.txt'), 'utf8').trim().split(/\r?\n/);
    const results = await Promise.all(paths.map((path) => readMap(path, disk(PUBLIC_MAPS!))));
    expect(results.flatMap(({ map, diagnostics }) => (map ? [] : diagnostics.map(formatDiagnostic)))).toEqual(
      [],
    );
    expect(results.filter(({ map }) => map)).toHaveLength(paths.length);
  });

  test('a map that lacks two templates names both', async ({ skip }) => {
    skip(!PUBLIC_MAPS, 'HALFSTEP_PUBLIC_MAPS is not set');
    const { diagnostics } = await readMap('city/example-city.tmj', disk(PUBLIC_MAPS!));
    expect(diagnostics.map(formatDiagnostic)).toEqual([
      expect.stringContaining('"city/cone.tx"'),
      expect.stringContaining('"city/collectable.tx"'),
    ]);
  });
});
