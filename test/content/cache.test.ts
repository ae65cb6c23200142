// The cache must save work, and must never change a result.

import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openCache } from '../../src/cli/cache/cache-file.ts';
import { cachedFiles } from '../../src/cli/cache/cached-files.ts';
import { checkGame } from '../../src/cli/check.ts';
import { diskFiles } from '../../src/cli/disk.ts';
import { createProgressLine } from '../../src/cli/progress-line.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { compareThroughEdits, describeContent, useOwnCache } from '../support/cached-loads.ts';
import { tempFolder } from '../support/command.ts';
import { mapPath, TINY_GAME, writeLargeGame } from '../support/large-game.ts';

const ALL_MAPS = Array.from({ length: TINY_GAME.maps }, (_, n) => mapPath(n));

/** Loads the game as a new process would. `mapsRead` leaves out those that are read only when they are played. */
async function start(root) {
  const cache = await openCache(root);
  const files = await cachedFiles(root, cache.files);
  const read = vi.spyOn(files, 'read');
  const { content, diagnostics } = await loadGame(files, {}, { cache: cache.load });
  const paths = new Set(read.mock.calls.map(([path]) => path));
  await cache.save();
  return {
    mapsRead: ALL_MAPS.filter((map) => paths.has(map)),
    filesHashed: cache.files.revision,
    result: { diagnostics, content: await describeContent(content) },
  };
}

async function coldResult(root) {
  const { content, diagnostics } = await loadGame(diskFiles(root));
  return { diagnostics, content: await describeContent(content) };
}

async function gameWithCache() {
  const [folder, root] = [useOwnCache(), tempFolder()];
  const game = writeLargeGame(root, TINY_GAME);
  const first = await start(root);
  expect(first.mapsRead).toEqual(ALL_MAPS);
  return { ...game, root, folder, file: join(folder, readdirSync(folder)[0]), result: first.result };
}

function replaceIn(file, from, to) {
  const text = readFileSync(file, 'utf8');
  expect(text).toMatch(from);
  writeFileSync(file, text.replace(from, to));
}

test('a cached load equals a cold one through random edits', async () => {
  expect(await compareThroughEdits(1, 30)).toBeGreaterThan(10);
});

test('a later start reads only the first map, and any that has changed', async () => {
  const { root, maps, scripts, result } = await gameWithCache();
  expect(await start(root)).toEqual({ mapsRead: [maps[0]], filesHashed: 0, result });

  replaceIn(join(root, maps[5]), '</map>', '\n</map>');
  replaceIn(join(root, scripts[3]), /$/, '\ncommon added\n  wait 1\nend\n');
  expect(await start(root)).toEqual({
    mapsRead: [maps[0], maps[5]],
    filesHashed: 2,
    result: await coldResult(root),
  });
});

test.each(
  Object.entries({
    empty: () => '',
    'cut short': (text) => text.slice(0, text.length / 2),
    'wrong in one digit': (text) => text.replace('"widthCells":2', '"widthCells":3'),
    'filled with zeros': (text) => '\0'.repeat(text.length),
    'from another engine': (text) => text.replace(/^\w+/, '0'.repeat(32)),
  }),
)('a cache that is %s is ignored, and written again', async (_, damage) => {
  const { root, maps, file, result } = await gameWithCache();
  const text = readFileSync(file, 'utf8');
  expect(damage(text)).not.toBe(text);
  writeFileSync(file, damage(text));
  expect(await start(root)).toMatchObject({ mapsRead: maps, result });
  expect(await start(root)).toMatchObject({ mapsRead: [maps[0]], result });
});

test('an old copy of the cache hides no edit, even one that keeps the size and the date', async () => {
  const { root, maps, file, result } = await gameWithCache();
  const [oldCache, map] = [readFileSync(file), join(root, maps[4])];
  utimesSync(map, 1000, 1000);
  const { size } = statSync(map);
  await start(root);
  replaceIn(map, 'on talk', 'on tlak');
  utimesSync(map, 1000, 1000);
  expect(statSync(map)).toMatchObject({ size, mtimeMs: 1_000_000 });

  const expected = await coldResult(root);
  expect(expected.diagnostics).not.toEqual(result.diagnostics);
  expect((await start(root)).result).toEqual(expected);
  writeFileSync(file, oldCache);
  expect((await start(root)).result).toEqual(expected);
});

// Permissions do not stop root, so there are other ways to make writing fail.
test.each(
  Object.entries({
    'is read-only': ({ folder }) => chmodSync(folder, 0o500),
    'is under a file': ({ file }) => vi.stubEnv('HALFSTEP_CACHE', join(file, 'cache')),
    "has a folder in its file's place": ({ file }) => (rmSync(file), mkdirSync(file)),
  }),
)('a cache folder that %s does no harm', async (_, block) => {
  const game = await gameWithCache();
  const { root, maps, folder } = game;
  const names = readdirSync(folder);
  block(game);
  try {
    replaceIn(join(root, maps[2]), '</map>', '\n</map>');
    const expected = await coldResult(root);
    for (let n = 0; n < 2; n++) expect((await start(root)).result).toEqual(expected);
    expect(readdirSync(folder)).toEqual(names);
  } finally {
    chmodSync(folder, 0o700);
  }
});

test('a slow check of many maps counts them on standard error, and a quick one says nothing', async () => {
  useOwnCache();
  const root = tempFolder();
  writeLargeGame(root, { ...TINY_GAME, maps: 30 });
  const linesAt = async (msPerCall) => {
    let nowMs = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (nowMs += msPerCall));
    const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    await checkGame({ root, map: undefined }, await openCache(root), createProgressLine());
    const lines = write.mock.calls.map(([text]) => text);
    for (const spy of [clock, write]) spy.mockRestore();
    return lines;
  };
  expect(await linesAt(0)).toEqual([]);
  expect(await linesAt(1000)).toContainEqual(expect.stringMatching(/Checked \d+ of the 30 maps/));
});
