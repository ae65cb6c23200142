// Tests what the arguments of `shoot` do to shockwaves and hitscans.

import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { load } from '../support/maps.ts';
import { logEntries } from '../support/rooms.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';

const shooting = (line) => scene('>.e', { events: { e: { script: `on start\nwait 1\n${line}\nend` } } });

test('a ring grows at the speed that it is given, and hits when it arrives', () => {
  const room = shooting('shoot ring, speed: 0.5');
  const before = room.play('wait*10').shockwaves[0].radius;
  expect(room.play('wait*20').shockwaves[0].radius - before).toBe(10);
  expect([room.player.hp, room.play('wait*40').player.hp]).toEqual([6, 5]);
  expect(room.play('wait*40').shockwaves).toEqual([]);
});

test('a ring that is faster than its own speed skips nobody', () => {
  expect(logEntries(shooting('shoot ring, speed: 100').play('wait*5'), 'hit')).toHaveLength(1);
});

test('a ring with a speed of 0 grows at its own, and so ends', () => {
  const room = shooting('shoot ring, speed: 0').play('wait*40');
  expect([room.player.hp, room.shockwaves]).toEqual([5, []]);
});

test.each([
  [
    'shoot ray, speed: 2',
    ['"ray" is a hitscan, which covers its whole range at once, so "speed" has no effect'],
  ],
  [
    'shoot ring, 900, count: 3, spread: random(1, 9)',
    ['"angle" has no', '"count" has no', '"spread" has no'],
  ],
  ['shoot ring, speed: 0', ['which must grow']],
  ['shoot ring, speed: 1, damage: 2, friendly: true', []],
  ['shoot ray, 900, count: 3, spread: 10', []],
  ['shoot orb, 900, speed: 0, count: 3', []],
])('checking `%s` warns of %j', async (line, warnings) => {
  const map = yardMap([scriptedPoint(2, 'event', 88, 56, `on start\n${line}\nend`)]);
  const files = { 'game.json': '{ "start": "map.tmx" }', 'map.tmx': map };
  const { messages } = await load(files, { otherMaps: ['map.tmx'] });
  expect(messages).toEqual(warnings.map((warning) => expect.stringContaining(warning)));
});
