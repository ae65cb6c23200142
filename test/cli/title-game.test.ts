// Tests the stand-in with which a built game shows its title screen.
import { expect, test } from 'vitest';
import { createTitleGame } from '../../src/cli/build/title-game.ts';
import { openCache } from '../../src/cli/cache/cache-file.ts';
import { loadFolder } from '../../src/cli/server/loaded-folder.ts';
import { tempFolder } from '../support/command.ts';
import { properties } from '../support/maps.ts';
import { yardMap } from '../support/scripts.ts';
import { SMALL_GAME } from '../support/small-game.ts';

const TUNES = { 'one.mml': '#voice lead c', 'two.mml': '#voice lead d' };

async function titleGameOf(files = {}, settings = {}) {
  const gameJson = JSON.stringify({ ...JSON.parse(SMALL_GAME['game.json']), ...settings });
  const root = tempFolder({ ...SMALL_GAME, ...TUNES, ...files, 'game.json': gameJson });
  return createTitleGame(await loadFolder({ root, map: undefined }, await openCache(root)));
}

test('scripts, objects and the translations of their texts add nothing to it', async () => {
  const grown = await titleGameOf({
    'more.event': 'common greet\nsay "Hello."\nend',
    'cave.tmx': yardMap([], [properties({ title: 'Cave' })]),
    'ja.json': JSON.stringify({ ...JSON.parse(SMALL_GAME['ja.json']), 'Hello.': 'こんにちは。' }),
  });
  expect(grown.manifest.files).toEqual((await titleGameOf()).manifest.files);
});

test.each([
  ['its own music', 'two', { music: 'one' }, 'two.mml'],
  ["the first map's sound", undefined, { music: 'one', loopFrom: 0.1 }, 'one.mml'],
  ["the first map's file", undefined, { music: 'three.mml' }, 'three.mml'],
])('it has only the tune that the title plays: %s', async (_, music, mapProperties, tune) => {
  const { manifest } = await titleGameOf(
    { 'yard.tmx': yardMap([], [properties(mapProperties)]), 'three.mml': '#voice lead e' },
    {
      titleScreen: { picture: 'cover', music },
      sounds: { one: { file: 'one.mml' }, two: { file: 'two.mml' } },
    },
  );
  expect(manifest.files.map(({ path }) => path).filter((path) => /\.(mml|png)$/.test(path))).toEqual([
    'cover.png',
    tune,
  ]);
});

test('it is made for a first map whose path is written in another way', async () => {
  const { manifest } = await titleGameOf({}, { start: './Yard.tmx' });
  expect(manifest.report.map).toBe('yard.tmx');
});
