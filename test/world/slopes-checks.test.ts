// Tests what `check` says of slopes and ladders.

import { expect, test } from 'vitest';
import { lintGame } from '../../src/content/lint/lint-game.ts';
import { slope } from '../support/hills.ts';
import { load, object, point, tile, tileset } from '../support/maps.ts';
import { scriptedPoint, startSession } from '../support/scripts.ts';
import { polygon, rowOf, sideMap, WEDGE } from '../support/side-maps.ts';

const warningsOf = async (text) => {
  const { content, messages } = await load({ 'map.tmx': text });
  return [...messages, ...lintGame(content, 'game').map(({ message }) => message)];
};

test.for([
  [tile(0, { slope: true }), [], 'is marked "slope", but has no collision shape'],
  [tile(0, { slope: 'left' }), [], 'must be true or false'],
  [tile(0, {}, [polygon({ slpoe: true })]), [], 'Did you mean "slope"?'],
  [tile(0, { laddr: true }), [], 'Did you mean "ladder"?'],
  [tile(0), [point(2, 'ladder', 8, 8)], 'a point cannot be a ladder'],
] as const)('check warns of mistake %#', async ([marked, things, expected]) => {
  const found = await warningsOf(sideMap(things, [tileset([marked]), rowOf(1)]));
  expect(found).toEqual([expect.stringContaining(expected)]);
});

test('check finds the way through a sloping tunnel that is only just high enough', async () => {
  const roof = slope(3, [
    [48, 0],
    [48, 78],
    [112, 14],
    [112, 0],
  ]);
  const text = sideMap([
    slope(2, WEDGE),
    roof,
    scriptedPoint(4, 'event', 184, 40, 'on talk\nlog "Hello"\nend', { through: true }),
  ]);
  expect(await warningsOf(text)).toEqual([]);
  expect((await startSession({ 'map.tmx': text })).play('right*150').now.player).toMatchObject({
    x: 184,
    y: 40,
  });
});

test('a ladder that is only sunk in the ground is no mistake', async () => {
  const ladder = object({ id: 2, type: 'ladder', x: 48, y: 48, width: 16, height: 80 });
  expect(await warningsOf(sideMap([ladder]))).toEqual([]);
});
