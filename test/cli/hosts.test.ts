// Tests what the command does about other people's systems: their stray files, limits and versions.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkItchLimits } from '../../src/cli/build/limits.ts';
import { createGame } from '../../src/cli/new.ts';
import { filesUnder, halfstep, ROOT, tempFolder } from '../support/command.ts';
import { object, objects, point, tmx } from '../support/maps.ts';
import { captureOutput } from '../support/starter.ts';

test('new accepts a folder that holds only what tools leave there, and keeps it', async () => {
  const stray = { '.DS_Store': 'a', '._x': 'b', 'Thumbs.db': 'c', 'desktop.ini': 'd', '.git/HEAD': 'e' };
  const folder = tempFolder(stray);
  await captureOutput(() => createGame(folder));
  const files = filesUnder(folder);
  expect(Object.keys(stray).map((name) => String(files[name]))).toEqual(Object.values(stray));
  expect(files).toHaveProperty(['game.json']);
  await expect(createGame(tempFolder({ ...stray, '.gitignore': 'mine' }))).rejects.toThrow(
    'holds ".gitignore"',
  );
});

/** Only the files' lengths are read, so they need no contents. */
const siteOf = (sizes) => new Map(sizes.map((length, n) => [`game/files/${n}.ogg`, { length }]));

test.each([
  [[210e6], /^music\/long.ogg:1: .*210.0 MB, and itch.io takes no file over 200 MB/],
  [[190e6, 190e6, 190e6], /570.0 MB, and itch.io takes 1000 files and 500 MB/],
  [Array(1001).fill(1), /1001 files/],
])("a zip past one of itch.io's limits is refused", (sizes, message) => {
  expect(() => checkItchLimits(siteOf(sizes), [{ path: 'music/long.ogg', url: 'game/files/0' }])).toThrow(
    message,
  );
});

test("a zip at itch.io's limits is accepted", () => {
  expect(() => checkItchLimits(siteOf([200e6, 200e6, 100e6, ...Array(997).fill(0)]), [])).not.toThrow();
});

test('the package asks for the versions of Node that Vite does', () => {
  const enginesOf = (folder) => JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8')).engines;
  expect(enginesOf('.')).toEqual(enginesOf('node_modules/vite'));
});

test('a broken far map does not stop run, but fails check and build', () => {
  const exit = object({ id: 2, type: 'exit', x: 48, y: 0, width: 16, height: 16 }, { map: 'far.tmx' });
  const root = tempFolder({
    'game.json': '{ "id": "a", "start": "map.tmx" }',
    'map.tmx': tmx(6, 1, [objects([point(1, 'player', 8, 8), exit])]),
    'far.tmx': '<map',
  });
  const played = halfstep(['run', '--json', '--input', 'right*8'], root);
  expect([played.status, JSON.parse(played.stdout).player.x]).toEqual([0, 20]);
  expect(played.stderr).toMatch(/^far.tmx:1: warning: far.tmx cannot be entered/);
  expect([['check'], ['build', '--out', 'site']].map((args) => halfstep(args, root).status)).toEqual([1, 1]);
});
