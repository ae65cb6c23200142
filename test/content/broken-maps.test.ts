// Tests that an error in one map does not stop play on another.

import { describe, expect, test } from 'vitest';
import { layer, load, object, objects, point, properties, tileset, tmx } from '../support/maps.ts';

const PLAY = { skipBrokenMaps: true };
const hall = (list, parts = []) => tmx(6, 1, [...parts, objects(list)]);
const hero = point(1, 'player', 8, 8, { facing: 'right' });
const exitTo = (values) => object({ id: 2, type: 'exit', x: 48, y: 0, width: 16, height: 16 }, values);
const errorsIn = ({ log }) => log.filter(({ type }) => type === 'error');
const template = (script) => `<template>${object({ type: 'event' }, { script })}</template>`;
const FILES = { 'game.json': '{ "start": "map.tmx" }', 'map.tmx': hall([hero, exitTo({ map: 'far.tmx' })]) };

describe.each([
  ['is missing', {}, /no file "far.tmx"/],
  ['is cut short', { 'far.tmx': hall([hero]).slice(0, 150) }, /far.tmx/],
  ['is isometric', { 'far.tmx': tmx(6, 1, [], { orientation: 'isometric' }) }, /orientation/],
  ['lacks an image', { 'far.tmx': hall([hero], [tileset([], { image: 'gone.png' })]) }, /gone.png/],
  ['lacks its music', { 'far.tmx': hall([hero], [properties({ music: 'gone.ogg' })]) }, /gone.ogg/],
  ['has a wrong property', { 'far.tmx': hall([hero, point(2, 'enemy', 40, 8, { hp: 'many' })]) }, /"hp"/],
  ['is all wall', { 'far.tmx': hall([hero], [tileset(), layer('collision', ['111111'])]) }, /no room/],
  [
    'has a wrong script',
    {
      'far.tmx': hall([
        hero,
        point(2, 'event', 40, 8, { script: 'on talk\n  sya 1\nend'.replaceAll('\n', '&#10;') }),
      ]),
    },
    /sya/,
  ],
  [
    'has a template with a wrong script',
    {
      'far.tmx': hall([hero, object({ id: 2, template: 'a.tx', x: 32, y: 0 })]),
      'a.tx': template('on talk&#10;hide_layer roof&#10;end'),
    },
    /roof/,
  ],
])('a far map that %s', (_name, far, cause) => {
  test('is a warning in play, and its exit says why once and leaves the hero here', async () => {
    const game = await load({ ...FILES, ...far }, PLAY);
    expect(game.messages).toEqual([expect.stringMatching(/warning: far.tmx cannot be entered/)]);
    const result = game.run('right*60');
    expect(result).toMatchObject({ map: 'map.tmx', state: 'playing', player: { x: 88, hp: 6 } });
    expect(errorsIn(result)).toMatchObject([{ message: expect.stringMatching(cause) }]);
    expect(errorsIn(game.run('right*60 left*60'))).toHaveLength(2);
  });

  test('is an error for a check, and for play that starts there', async () => {
    expect((await load({ ...FILES, ...far }, { otherMaps: [] })).content).toBeUndefined();
    const startOptions = { map: 'far.tmx' };
    expect((await load({ ...FILES, ...far }, { ...PLAY, startOptions })).content).toBeUndefined();
  });
});

test('an error in a script file still stops the game', async () => {
  const game = await load({ ...FILES, 'far.tmx': hall([hero]), 'a.event': 'global = 1' }, PLAY);
  expect([game.content, game.messages]).toEqual([undefined, [expect.stringMatching(/^a.event:1: (?!warn)/)]]);
});

test('an exit to an object that the far map has lost is closed', async () => {
  const map = hall([hero, exitTo({ map: 'far.tmx', to: 'stairs' })]);
  const result = (await load({ ...FILES, 'map.tmx': map, 'far.tmx': hall([hero]) }, PLAY)).run('right*60');
  expect([result.map, errorsIn(result)]).toMatchObject([
    'map.tmx',
    [{ file: 'map.tmx', message: expect.stringContaining('no object named "stairs"') }],
  ]);
});

test.each([
  [{}, /far.tmx cannot be entered/],
  [{ 'far.tmx': hall([hero]) }, /no object named "stairs"/],
])('a door whose far side is broken says why', async (far, cause) => {
  const map = hall([hero, point(2, 'door', 40, 8, { map: 'far.tmx', to: 'stairs' })]);
  const result = (await load({ ...FILES, 'map.tmx': map, ...far }, PLAY)).run('right*60');
  expect([result.map, errorsIn(result)[0].message]).toEqual(['map.tmx', expect.stringMatching(cause)]);
});

test('play can start on a sound map when the first map is broken', async () => {
  const files = { ...FILES, 'map.tmx': '<map', 'far.tmx': hall([hero]) };
  const game = await load(files, { ...PLAY, startOptions: { map: 'far.tmx' } });
  expect(game.run('right*16')).toMatchObject({ map: 'far.tmx', player: { x: 32 } });
});

test('a mode whose map or starting object is broken is left out', async () => {
  const modes = {
    a: { label: 'A', map: 'gone.tmx' },
    b: { label: 'B', map: 'far.tmx', at: 'nothing' },
    c: { label: 'C', map: 'far.tmx' },
  };
  const files = {
    ...FILES,
    'game.json': JSON.stringify({ start: 'map.tmx', modes }),
    'far.tmx': hall([hero]),
  };
  expect([...(await load(files, PLAY)).content.modes.keys()]).toEqual(['c']);
});

describe('in a world', () => {
  const middle = tmx(4, 4, [objects([point(1, 'player', 24, 24)])]);
  const worldWith = (x, y) =>
    JSON.stringify({
      maps: [
        { fileName: 'map.tmx', x: 0, y: 0, width: 64, height: 64 },
        { fileName: 'far.tmx', x, y, width: 64, height: 64 },
      ],
    });

  test.each([
    ['right', 'left', 64, 0],
    ['left', 'right', -64, 0],
    ['up', 'down', 0, -64],
    ['down', 'up', 0, 64],
  ])(
    'the edge with a broken map to the %s says why, and the other edges do not',
    async (toward, away, x, y) => {
      const game = await load({ 'map.tmx': middle, 'far.tmx': '<map', 'a.world': worldWith(x, y) }, PLAY);
      expect(errorsIn(game.run(`${toward}*60`))).toMatchObject([{ file: 'far.tmx' }]);
      expect(errorsIn(game.run(`${away}*60`))).toEqual([]);
    },
  );

  test('a deleted map is only a warning, even for a check', async () => {
    const game = await load({ 'map.tmx': middle, 'a.world': worldWith(64, 0) }, { otherMaps: [] });
    expect(game.messages).toEqual([expect.stringMatching(/^a.world:1: warning: .*"far.tmx"/)]);
    expect(game.run('right*60').player.x).toBe(56);
  });

  test('a damaged world file is a warning in play, and an error for a check', async () => {
    const files = { 'map.tmx': middle, 'a.world': '{ "maps": [' };
    expect((await load(files, PLAY)).run('right*60').player.x).toBe(56);
    expect((await load(files, { otherMaps: [] })).content).toBeUndefined();
  });
});
