// Tests events that have `falls`.
import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { load, point } from '../support/maps.ts';
import { logEntries } from '../support/rooms.ts';
import { expectSavesToKeepHashes } from '../support/round-trip.ts';
import { sideMap } from '../support/side-maps.ts';

const side = (picture, options = {}) => scene(picture, { map: { view: 'side' }, ...options });
const COIN = { falls: true, through: true };
const DROPS = `event bomb(through: bool = true, falls: bool = true)
end
on parallel
if pressed(item)
spawn bomb, at: player
end
end`;

test.each([
  ['a floor', '.', 40],
  ['a wall', '#', 24],
  ['a one-way ledge', '=', 24],
  ['a slope', '/', 24],
  ['a solid event', 'B', 24],
])('an event that falls lands on %s, whether or not it can be walked through', (_, ground, y) => {
  for (const through of [false, true]) {
    const room = side(`..C.\n....\n>.${ground}.\n####`, { events: { C: { falls: true, through } } });
    expect(room.play('wait*60').event('C').y).toBe(y);
  }
});

test('no event falls without the property, or in top view', () => {
  const picture = '..C.\n....\n>...\n####';
  expect(side(picture).play('wait*60').event('C').y).toBe(8);
  expect(
    scene(picture, { events: { C: COIN } })
      .play('wait*60')
      .event('C').y,
  ).toBe(8);
});

test('it falls during a message, and falls again when its ground goes', () => {
  const events = { C: COIN, B: { script: 'on auto\nsay "Mind."\nremove\nend' } };
  const room = side('..C.\n....\n>.B.\n####', { events });
  expect([room.play('wait*60').event('C').y, room.held]).toEqual([24, true]);
  expect(room.play('confirm wait*60').event('C').y).toBe(40);
});

test('one that falls off the map is removed, and is not defeated', () => {
  const room = side('..C\n>..\n##.', { events: { C: { falls: true, breakable: true } } }).play('wait*60');
  expect([room.events, logEntries(room, 'remove').length, logEntries(room, 'defeated')]).toEqual([[], 1, []]);
});

test('a bomb that is dropped in mid-jump comes down', () => {
  const room = side('...\n...\n...\n...\n.>.\n###', { scripts: DROPS }).play('jump*15 jump+item wait');
  expect(room.events[0].y).toBeLessThan(40);
  expect(room.play('wait*60').events[0].y).toBe(72);
});

test.each([20, 23, 26, 29])('a bomb that is dropped on a lift after %i ticks rides on it', (ticks) => {
  const route = [
    [3, 11],
    [9, 5],
    [9, 11],
  ];
  const room = side(`${'.......\n'.repeat(4)}.>.....\n.P.....\n.......`, {
    scripts: DROPS,
    events: { P: { route, speed: 1 } },
  });
  room.play(`wait*${30 + ticks} item wait`);
  const offsets = Array.from({ length: 300 }, () => {
    const [platform, bomb] = room.play('wait').events;
    return `${bomb.x - platform.x} ${bomb.y - platform.y}`;
  });
  expect(new Set(offsets)).toEqual(new Set(['0 -16']));
});

test('a coin under a lift does not hold it up', () => {
  const events = {
    C: COIN,
    P: {
      route: [
        [5, 1],
        [5, 5],
      ],
      speed: 1,
    },
  };
  expect(side('..P\n...\n>.C\n###', { events }).play('wait*70').event('P').y).toBe(40);
});

test.each(['event rock(falls: int = 3)\nend', 'stat falls = 0\nevent rock\nend'])(
  'a number that a game calls "falls" makes nothing fall: %j',
  (declaration) => {
    const room = side('...R\n....\n>...\n####', {
      scripts: `${declaration}\non start\nspawn rock, at: beside(player, up, 4), falls: 2\nend`,
      events: { R: { class: 'rock' } },
    });
    expect(room.play('wait*60').events.map(({ y }) => y)).toEqual([8, 8]);
  },
);

test('a save in the middle of a fall changes nothing', async () => {
  const things = [point(2, 'event', 72, 8, COIN), point(3, 'event', 104, 8, { falls: true })];
  const { content } = await load({ 'map.tmx': sideMap(things) });
  const { events } = expectSavesToKeepHashes(content, 'wait*40').state.battle;
  expect(events.map(({ y }) => y)).toEqual([104_000, 104_000]);
});
