// Tests what enemies see, and how they chase, shoot, patrol and wander.
import { expect, test } from 'vitest';
import { angle, scene } from '../../src/testing/index.ts';
import { logEntries, openField } from '../support/rooms.ts';

function sees(picture, guard = {}, options = {}) {
  const room = scene(picture, { events: { g: { facing: 'left', sight: 3, ...guard } }, ...options });
  return room.play('wait').event('g').alert;
}

test('an enemy sees out to its sight and no farther', () => {
  expect([1, 0].map((x) => sees('>...g', {}, { at: [x, 0] }))).toEqual([true, false]);
  expect(sees('>g', { sight: 0 })).toBe(false);
});

test('a wall ends a lane, and low ground does not', () => {
  expect(['>.#g', '>.~g', '>..g'].map((row) => sees(row))).toEqual([false, true, true]);
});

test('it sees nothing behind or beside it', () => {
  expect(['left', 'right', 'up', 'down'].map((facing) => sees('...\n>.g\n...', { facing }))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect([0, 1, 2, 3, 4].map((y) => sees('...\n>.g\n...', {}, { at: [0, y] }))).toEqual([
    false,
    true,
    true,
    true,
    false,
  ]);
});

test('the watched cells are the lanes, each up to its own wall', () => {
  const room = scene('.#..\n>...', { events: { g: { at: [6, 1], facing: 'left', sight: 2 } } });
  expect(room.watched('g')).toEqual([
    [4, 1],
    [5, 1],
    [2, 2],
    [3, 2],
    [4, 2],
    [5, 2],
  ]);
});

test('a cone sees off the lanes, a circle sees behind, and neither through a wall', () => {
  const visions = ['lanes', 'cone', 'circle'];
  expect(visions.map((vision) => sees('>..\n..g', { vision }))).toEqual([false, true, true]);
  expect(visions.map((vision) => sees('>..\n..g', { vision, facing: 'right' }))).toEqual([
    false,
    false,
    true,
  ]);
  expect(visions.map((vision) => sees('>#.\n.#g', { vision }))).toEqual([false, false, false]);
});

test('on finding the hero it reacts once, and then chases', () => {
  const room = scene('>....g', { events: { g: { facing: 'left', sight: 6 } } });
  expect(room.play('wait*16').event('g').x).toBe(88);
  expect(room.play('wait*40').event('g').x).toBe(58);
  expect(logEntries(room, 'seen')).toEqual([{ tick: 1, type: 'seen', event: 1 }]);
});

test.each(['#', '~', 'P'])('a chaser finds a path round "%s"', (block) => {
  const room = scene(
    `
    >.#..g
    ..#...
    ..###.
    ......`.replaceAll('#', block),
    { events: { g: { move: 'chase' } } },
  );
  expect(logEntries(room.play('wait*300'), 'hit')[0]).toMatchObject({ target: 0 });
});

test('a chaser with no path comes as near as it can, and takes one that opens', () => {
  const room = scene('>P...g', { events: { g: { move: 'chase' }, P: { breakable: true } } });
  expect(room.play('wait*200').event('g').x).toBe(40);
  expect(room.play('attack wait*100').player.hp).toBe(5);
});

test('a hit alerts an enemy that faces away, unless it is blind', () => {
  const alerted = (sight) =>
    scene('>g..', { events: { g: { facing: 'right', sight } } })
      .play('attack wait*5')
      .event('g').alert;
  expect([alerted(3), alerted(0)]).toEqual([true, false]);
});

test('once alert, it tracks and aims in any direction', () => {
  const room = scene(
    `
    >...a..
    .......
    .......
    .......`,
    { events: { a: { facing: 'left', sight: 4, onSight: 'shoot', warn: 150 } } },
  );
  room.play('wait down*32 right*64 wait*80');
  expect(room.player).toMatchObject({ x: 104, y: 56 });
  expect(logEntries(room, 'shot')).toMatchObject([{ event: 1, angle: angle(32, 48) }]);
  expect(room.event('a')).toMatchObject({ x: 72, facing: 'down' });
});

test('a shooter warns for 24 ticks before it fires', () => {
  const room = scene('>...a', { events: { a: { facing: 'left', bullet: 'arrow' } } }).play('wait*17');
  expect(room.event('a').motion).toBe('attack');
  expect(logEntries(room.play('wait*30'), 'shot')).toEqual([
    { tick: 41, type: 'shot', event: 1, bullet: 'arrow', angle: 1800 },
  ]);
});

test('after a while without sight it gives up and goes back to its post', () => {
  const room = scene(
    `
    >~....g
    .######
    .......`,
    { events: { g: { facing: 'left', sight: 6 } } },
  );
  expect(room.play('wait down*22 right*30 wait*80').event('g')).toMatchObject({ x: 56, alert: true });
  expect(room.play('wait*200').event('g')).toMatchObject({ x: 104, y: 8, facing: 'left', alert: false });
  expect(logEntries(room, 'lost')).toHaveLength(1);
});

test('while it can see the hero it never gives up', () => {
  const room = scene('>~....g', { events: { g: { facing: 'left', sight: 6 } } });
  expect(logEntries(room.play('wait*1000'), 'lost')).toEqual([]);
});

function trackEvent(room, name, ticks) {
  return Array.from({ length: ticks }, () => room.play('wait').event(name));
}

test('a patrol without a route paces between walls', () => {
  const xs = trackEvent(
    scene('>#.g..#', { events: { g: { move: 'patrol', facing: 'right' } } }),
    'g',
    400,
  ).map(({ x }) => x);
  expect([Math.min(...xs), Math.max(...xs)]).toEqual([40, 88]);
});

test('two patrols that meet head on get past each other, again and again', () => {
  const route = [
    [5, 3],
    [19, 3],
  ];
  const room = scene(openField(11, 3), {
    events: { a: { at: [4, 2], route }, b: { at: [18, 2], route: route.toReversed() } },
  });
  const ends = trackEvent(room, 'a', 3000).filter(({ x, y }) => y === 24 && (x === 40 || x === 152));
  expect(ends.filter(({ x }, i) => x !== ends[i - 1]?.x).length).toBeGreaterThan(8);
});

test('a wanderer stays within three tiles of home, and the seed decides where it goes', () => {
  const wander = (seed) =>
    trackEvent(
      scene(openField(21, 21), { seed, events: { s: { at: [20, 20], move: 'wander' } } }),
      's',
      3000,
    );
  const walk = wander(1);
  expect(Math.max(...walk.flatMap(({ x, y }) => [Math.abs(x - 168), Math.abs(y - 168)]))).toBe(48);
  expect(wander(1)).toEqual(walk);
  expect(wander(2)).not.toEqual(walk);
});
