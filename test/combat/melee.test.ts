// Tests event probes and the melee scan, in fair mode and in wolf mode.
import { describe, expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { hitTargets, logEntries, NO_FREEZE, openField } from '../support/rooms.ts';

const SWING = 'attack wait*30';
const WOLF = { melee: { mode: 'wolf' } };

describe('event probes', () => {
  test('eventAt is the lowest ID on a cell, whatever the order, and eventsAt is all of them', () => {
    const room = scene('>...', {
      events: { a: { id: 9, at: [4, 0] }, B: { id: 3, at: [5, 0] }, c: { id: 5, at: [4, 0] } },
    });
    expect([3, 4, 5, 6, 7].map((x) => room.eventAt(x, 1))).toEqual([-1, 5, 3, 3, -1]);
    expect(room.eventsAt(5, 0)).toEqual([3, 5, 9]);
  });

  test('the hero is not an event, and neither is anything off the map', () => {
    const room = scene('>e');
    expect([room.eventAt(0, 0), room.eventAt(-1, 0), room.eventAt(2, 99), room.eventAt(2, 0)]).toEqual([
      -1, -1, -1, 1,
    ]);
  });

  test('an event is on its new cells as soon as its step starts', () => {
    const room = scene('>e..', { events: { e: { move: 'patrol', facing: 'right' } } }).play('wait');
    expect([2, 3, 4].map((x) => room.eventAt(x, 0))).toEqual([-1, 1, 1]);
  });

  test("other probes read a cell's passability and tag", () => {
    const room = scene('>#~7');
    expect([0, 2, 4, 6, 8].map((x) => room.blocked(x, 0))).toEqual([false, true, true, false, true]);
    expect([5, 6, 7, 8].map((x) => room.tag(x, 1))).toEqual([0, 7, 7, 0]);
  });
});

test('a sword does not reach through a wall', () => {
  const room = scene(
    `
    ######
    #>#e.#
    ######`,
    { reach: 6 },
  );
  room.play('attack wait*20');
  expect(room.event('e').hp).toBe(room.event('e').maxHp);
});

test.each(['.', '~'])('a sword reaches over "%s"', (ground) => {
  expect(hitTargets(scene(`>${ground}e.`, { reach: 6 }).play(SWING))).toEqual([1]);
});

test('a tag that the weapon names ends a lane, and another does not', () => {
  const game = { melee: { stopTags: [3] } };
  expect(hitTargets(scene('>3e', { reach: 6, game }).play(SWING))).toEqual([]);
  expect(hitTargets(scene('>4e', { reach: 6, game }).play(SWING))).toEqual([1]);
});

test.each([
  ['right', [10, 6]],
  ['left', [2, 6]],
  ['down', [6, 10]],
  ['up', [6, 2]],
])('reach counts half tiles from the front edge, facing %s', (facing, at) => {
  const hits = (reach) => {
    const picture = openField(7, 7, 3, 3).replace('>', { right: '>', left: '<', down: 'v', up: '^' }[facing]);
    return hitTargets(scene(picture, { reach, events: { e: { at } } }).play(SWING));
  };
  expect([hits(2), hits(3)]).toEqual([[], [1]]);
});

test("there is one lane for each cell of the attacker's width", () => {
  const hit = (y, size = [2, 2]) =>
    hitTargets(scene(openField(4, 5, 0, 2), { size, events: { e: { at: [2, y] } } }).play(SWING)).length;
  expect([2, 3, 4, 5, 6].map((y) => hit(y))).toEqual([0, 1, 1, 1, 0]);
  expect([2, 3, 4, 5, 6].map((y) => hit(y, [2, 1]))).toEqual([0, 1, 1, 0, 0]);
});

test('a wall ends only its own lane', () => {
  const hit = (y) =>
    hitTargets(scene('>#..\n....', { at: [0, 1], reach: 6, events: { e: { at: [4, y] } } }).play(SWING));
  expect([hit(0), hit(2)]).toEqual([[], [1]]);
});

test('the nearest step decides, even against a lower ID', () => {
  expect(hitTargets(scene('>ab', { reach: 6, events: { a: { id: 8 }, b: { id: 2 } } }).play(SWING))).toEqual([
    8,
  ]);
});

test.each([
  [7, 4],
  [4, 7],
])('within a step the lowest ID wins, in either lane (%i above %i)', (upper, lower) => {
  const room = scene('>a\n.b', { at: [0, 1], events: { a: { id: upper }, b: { id: lower } } });
  expect(hitTargets(room.play(SWING))).toEqual([4]);
});

test('a swing strikes one event and stops scanning, even when that one is defeated', () => {
  const room = scene('>ab', { reach: 6, events: { a: { hp: 1 } } });
  expect(hitTargets(room.play(SWING))).toEqual([1]);
  expect(hitTargets(room.play(SWING))).toEqual([1, 2]);
});

test('a weapon can allow more targets, in the same order, each once', () => {
  const events = { a: { id: 5 }, b: { id: 6 }, c: { id: 1 }, d: { id: 4, at: [4, 0] } };
  const room = scene('>abc', { reach: 8, events, game: { melee: { targets: 3 } } });
  expect(hitTargets(room.play(SWING))).toEqual([5, 4, 6]);
});

test('a boss can be hit anywhere on its body', () => {
  const hit = (y) =>
    hitTargets(
      scene(openField(5, 6), { at: [0, y], events: { boss: { at: [2, 2], size: [6, 6] } } }).play(SWING),
    ).length;
  expect([0, 1, 4, 7, 8].map(hit)).toEqual([0, 1, 1, 1, 0]);
});

test('scenery with a lower ID masks an enemy in wolf mode, and not in fair mode', () => {
  const swing = (sign, game) =>
    scene('>e', { game, events: { e: { id: 5 }, Sign: { id: sign, at: [2, 0] } } }).play(SWING);
  expect(hitTargets(swing(2, WOLF))).toEqual([]);
  expect(logEntries(swing(2, WOLF), 'masked')).toEqual([{ tick: 4, type: 'masked', target: 2 }]);
  expect(hitTargets(swing(9, WOLF))).toEqual([5]);
  expect(hitTargets(swing(2, {}))).toEqual([5]);
});

test('grass breaks without using up the swing, except in wolf mode', () => {
  const swing = (game) => scene('>GGe', { game, reach: 6, events: { G: { breakable: true } } }).play(SWING);
  expect(hitTargets(swing({}))).toEqual([1, 2, 3]);
  expect(hitTargets(swing(WOLF))).toEqual([1]);
  expect(swing({}).play('right*12').player.x).toBe(26);
  expect(swing({}).kills).toBe(0);
});

test('an event in mid-step is hit on the cells that it leaves in fair mode only', () => {
  const events = { e: { move: 'patrol', facing: 'right', speed: 0.25 } };
  expect(hitTargets(scene('>e..', { reach: 1, events }).play(SWING))).toEqual([1]);
  expect(hitTargets(scene('>e..', { reach: 1, events, game: WOLF }).play(SWING))).toEqual([]);
});

test.each([{}, WOLF])('an event in mid-step is hit on the cells that it enters (%j)', (game) => {
  const events = { e: { move: 'patrol', facing: 'left', speed: 0.25 } };
  expect(hitTargets(scene('>.e', { events, game }).play(SWING))).toEqual([1]);
});

test('a swing starts for 3 ticks, is active for 6 and recovers for 8', () => {
  expect(logEntries(scene('>e').play(SWING), 'hit')[0].tick).toBe(4);
  // The enemy's second step, which brings it within reach, starts on tick 9 or on tick 10.
  const arriving = (speed) =>
    scene('>...', { events: { e: { at: [5, 0], move: 'patrol', facing: 'left', speed } } });
  expect(logEntries(arriving(1).play(SWING), 'hit').map(({ tick }) => tick)).toEqual([9]);
  expect(hitTargets(arriving(0.85).play(SWING))).toEqual([]);
  const room = scene('>.').play('attack wait*16');
  expect([room.player.motion, room.play('wait').player.motion]).toEqual(['attack', 'idle']);
});

test('holding the button swings once, and an early press is remembered for 8 ticks', () => {
  const swings = (input) =>
    logEntries(scene('>.', { game: NO_FREEZE }).play(input), 'swing').map(({ tick }) => tick);
  expect(swings('attack*60')).toEqual([1]);
  expect(swings('attack wait*8 attack wait*30')).toEqual([1, 18]);
  expect(swings('attack wait*7 attack wait*30')).toEqual([1]);
});
