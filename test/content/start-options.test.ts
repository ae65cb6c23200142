// Tests start options, which begin a game part way through, and carrying a game's progress across an edit.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { run } from '../../src/cli/run.ts';
import { newGame } from '../../src/content/start-options.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { playSteps, report } from '../../src/game/report.ts';
import { carryOver } from '../../src/saves/carry-over.ts';
import { openGame, scene } from '../../src/testing/index.ts';
import { saveByRename, tempFolder } from '../support/command.ts';
import { load, object, objects, point, TILES, tileset, tmx } from '../support/maps.ts';
import { captureOutput } from '../support/starter.ts';

const GAME = {
  'game.json': '{ "id": "t", "start": "maps/a.tmx" }',
  'maps/a.event':
    'global open = false\nglobal gold = 1\nglobal pace = 0.5\nglobal word = ""\nglobal prize: item = key',
  'maps/a.tmx': tmx(6, 3, [
    objects([point(1, 'player', 8, 8, { hp: 10 }), point(2, 'enemy', 88, 8, {}, 'bat')]),
  ]),
  'maps/vault.tmx': tmx(6, 3, [
    objects([
      point(1, '', 24, 24, {}, 'stairs'),
      point(2, 'chest', 56, 8, {}, 'Box'),
      point(3, 'enemy', 88, 40, { facing: 'left', sight: 2 }, 'guard'),
      object({ id: 4, type: 'exit', x: 0, y: 16, width: 8, height: 16 }, { map: 'a.tmx' }),
    ]),
  ]),
};

describe('openGame', () => {
  test("starts on a map at an object, with the game's own hero and chosen globals and items", async () => {
    const globals = { Open: true, gold: '12', pace: 1.25, word: '{合言葉}', prize: 'potion' };
    const game = await openGame(pathToFileURL(tempFolder(GAME)), {
      map: 'maps/vault.tmx',
      at: 'stairs',
      globals,
      items: { coin: 3, potion: 1 },
    });
    expect(game).toMatchObject({
      map: 'maps/vault.tmx',
      player: { x: 24, y: 24, hp: 10 },
      globals: { open: true, gold: 12, pace: 1.25, word: '{合言葉}', prize: 'potion' },
      items: { coin: 3, potion: 1 },
      equipped: 'potion',
    });
    expect(game.play('wait*5').event('guard').alert).toBe(false);
    expect(game.play('left*20').event(2).name).toBe('bat');
    expect(() => game.event('guard')).toThrow(/there is no event "guard"/);
  });

  test.each(['box', 2, '2'])('stands the hero before the event %j, facing it', async (at) => {
    const game = await openGame(tempFolder(GAME), { map: 'vault.tmx', at });
    expect(game.play('confirm')).toMatchObject({
      player: { x: 56, y: 24, facing: 'up' },
      items: { coin: 1 },
    });
  });

  test.each([
    [{ map: 'maps/valt.tmx' }, /maps.valt.tmx:1: Cannot find the map/],
    [
      { map: 'maps/vault.tmx', at: 'stair' },
      /vault.tmx:2: There is no object "stair" .* Did you mean "stairs"/,
    ],
    [{ globals: { glod: 1 } }, /no global "glod" .* Did you mean "gold"/],
    [{ globals: { gold: 1.5 } }, /"gold" cannot start as "1.5": it must be a whole number/],
    [{ globals: { prize: 'kye' } }, /must be an item. Did you mean "key"/],
    [{ items: { sword: 1 } }, /no item "sword"/],
    [{ items: { key: 100 } }, /from 0 to 99/],
    [{ items: ['key'] }, /by name, as in/],
    [{ lang: 'fr' }, /no language "fr"/],
    [{ item: { key: 1 } }, /no option "item"/],
  ])('refuses %j', async (options, message) => {
    await expect(openGame(tempFolder(GAME), options)).rejects.toThrow(message);
  });
});

test('a replay carries its start options, also once the game has changed', async () => {
  const folder = tempFolder(GAME);
  const record = join(folder, 'a.replay.json');
  const runJson = async (options) =>
    JSON.parse(
      (await captureOutput(() => run(folder, { input: '', seed: 1, json: true, ...options })))
        .split('\n')
        .at(-1),
    );
  const startOptions = { map: 'maps/vault.tmx', at: 'box', items: { key: 2 } };
  const { hash } = await runJson({ ...startOptions, input: 'confirm wait*9', record });
  expect([
    (await runJson({ replay: record })).hash,
    (await openGame(folder, startOptions)).play('confirm wait*9').hash,
  ]).toEqual([hash, hash]);
  saveByRename(
    join(folder, 'maps/a.event'),
    readFileSync(join(folder, 'maps/a.event'), 'utf8').replace('gold = 1', 'gold = 7'),
  );
  expect(await runJson({ replay: record, anyway: true })).toMatchObject({
    items: { key: 2, coin: 1 },
    globals: { gold: 7 },
  });
});

test('the hero keeps their place when an infinite map grows to the left', async () => {
  const chunk = (x) => `<chunk x="${x}" y="0" width="16" height="16">${Array(256).fill(1).join()}</chunk>`;
  const contentOf = async (...xs) => {
    const ground = `<layer name="ground" width="16" height="16"><data encoding="csv">${xs.map(chunk).join('')}</data></layer>`;
    const map = tmx(16, 16, [tileset(), ground, objects([point(1, 'player', 24, 24)])], { infinite: 1 });
    return (await load({ 'map.tmx': map, 'tiles.png': TILES })).content;
  };
  const [before, after] = [await contentOf(0), await contentOf(-16, 0)];
  const game = newGame(before, 1);
  playSteps(game, parseInputText('right*16 wait*9'), []);
  expect(report(carryOver(before, after, game), []).player).toMatchObject({ x: 48, y: 24 });
});

test('a door that is drawn on a wall leads on while the hero keeps pushing', () => {
  const events = { D: { at: [0, 0], class: 'door', properties: { to: 'Y' } }, Y: { through: true } };
  const room = scene('###\n^#Y', { events }).play('up*50');
  expect([room.player.x, room.held, room.log.filter(({ type }) => type === 'transfer').length]).toEqual([
    40,
    false,
    1,
  ]);
});
