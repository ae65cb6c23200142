// Tests fights between actors that stand beside or on each other, and enemies at the edge of a room.

import { describe, expect, test } from 'vitest';
import { tick } from '../../src/game/tick.ts';
import { scene } from '../../src/testing/index.ts';
import { hitTargets, logEntries, openField, sceneGame } from '../support/rooms.ts';
import { loggedTexts } from '../support/scripts.ts';

const ALLY = { faction: 'player', move: 'chase', sight: 6, vision: 'circle', reach: 2, hp: 40, speed: 1.4 };
const FIELD = openField(10, 8, 1, 2);
const SIDE = '.......\n.......\n.......\n>......\n#######';

describe('an ally', () => {
  test('fights to the end from every starting tile, at two speeds', () => {
    const places = Array.from({ length: 160 }, (_, n) => ({
      at: [2 * (n % 10), 2 * (Math.floor(n / 10) % 8)],
      speed: n < 80 ? 1.4 : 0.75,
    }));
    const stalled = places.filter(({ at, speed }) => {
      const events = { ally: { ...ALLY, at: [4, 4], speed }, slime: { at, hp: 3, move: 'chase' } };
      const { battle, game } = sceneGame(FIELD, { hp: 99, events });
      for (let n = 0; n < 1500 && battle.kills === 0; n++) tick(game, 0);
      return battle.kills === 0;
    });
    expect(stalled).toEqual([]);
  });

  test.each([
    ['beside it', { move: 'still', speed: 0 }, { at: [8, 6] }],
    ['behind it, though it looks only ahead', { move: 'still', vision: 'lanes' }, { at: [8, 6] }],
    ['behind it, though it is blind', { move: 'still', sight: 0, vision: 'lanes' }, { at: [6, 8] }],
    ['on its own cells', { move: 'still', vision: 'lanes' }, { at: [8, 8] }],
    ['that it can walk through', {}, { at: [14, 8], through: true }],
    ['that is solid', {}, { at: [14, 8], script: 'solid' }],
    ['in a corner that is too small for it', { size: [3, 3], reach: 1 }, { at: [19, 15], size: [1, 1] }],
    ['behind it, with a bow', { move: 'still', vision: 'lanes', reach: 0, bullet: 'arrow' }, { at: [8, 6] }],
    [
      'on its own cells, with a bow',
      { move: 'still', vision: 'lanes', reach: 0, bullet: 'arrow' },
      { at: [8, 8] },
    ],
  ])('defeats an enemy %s', (_, ally, foe) => {
    const events = { ally: { ...ALLY, at: [8, 8], ...ally }, foe: { knockback: 0, ...foe } };
    expect(scene(FIELD, { events }).play('wait*400').event('foe').hp).toBe(0);
  });

  test.each([
    ['under it', { at: [8, 2], fly: true }, { at: [8, 6] }],
    ['on its head', { at: [8, 6] }, { at: [8, 2] }],
  ])('in side view defeats an enemy %s', (_, ally, foe) => {
    const events = { ally: { ...ALLY, ...ally }, foe: { knockback: 0, ...foe } };
    expect(
      scene(SIDE, { map: { view: 'side' }, events })
        .play('wait*400')
        .event('foe').hp,
    ).toBe(0);
  });
});

test('an enemy turns on a rival behind it, but not on a hero whom it has not noticed', () => {
  const guard = { reach: 2, sight: 4, facing: 'right' };
  expect(
    scene('>.wg.', { events: { g: guard, w: { faction: 'wolves' } } })
      .play('wait*200')
      .event('w').hp,
  ).toBe(0);
  const room = scene('>g.', { events: { g: guard } }).play('wait*200');
  expect([room.event('g').facing, room.player.hp]).toEqual(['right', 6]);
});

describe("an enemy on the hero's own cells", () => {
  const onHero = { id: 1, at: [0, 0], damage: 0 };
  const swing = (picture, events, melee = {}) =>
    hitTargets(scene(picture, { events: { on: onHero, ...events }, game: { melee } }).play('attack wait*30'));

  test('is hit when the lanes find nothing, or only a pot or a wall', () => {
    expect(swing('>..', {})).toEqual([1]);
    expect(swing('>#.', {})).toEqual([1]);
    expect(swing('>P.', { P: { id: 2, breakable: true } })).toEqual([2, 1]);
  });

  test('comes after an enemy in the lanes', () => {
    expect(swing('>e.', { e: { id: 2 } })).toEqual([2]);
    expect(swing('>e.', { e: { id: 2 } }, { targets: 2 })).toEqual([2, 1]);
  });

  test('is missed in wolf mode, and an ally there is always safe', () => {
    expect(swing('>..', {}, { mode: 'wolf' })).toEqual([]);
    expect(swing('>..', { on: { ...onHero, faction: 'player' } })).toEqual([]);
  });
});

describe('an enemy stays in its room', () => {
  const WATCH = {
    at: [0, 0],
    through: true,
    script: 'on start\nwait until count_in_room() == 0\nlog "clear"\nend',
  };
  const play = (enemy, input, view, nextRoom) =>
    scene('........\n..>e....\n########', {
      hp: 99,
      map: { view },
      rooms: [[0, 0, 8, 6], ...nextRoom],
      events: { e: { hp: 9, ...enemy }, Watch: WATCH },
    }).play(`${input} wait*500`);
  const cases = [
    ['a sword knocks it', {}, 'attack'],
    ['a script knocks it', { script: 'on start\nknock_back self, 8, angle: 3150\nend' }, 'wait'],
    ['it backs away', { bullet: 'arrow', keepAway: 5, facing: 'left' }, 'wait'],
    ['it wanders', { move: 'wander' }, 'wait*1000'],
    ['it paces', { move: 'patrol', facing: 'right' }, 'wait'],
    ['it steps at random', { script: 'on parallel\nstep_random 3\nend' }, 'wait'],
    ['it steps away', { script: 'on parallel\nstep_away\nend' }, 'wait'],
  ];

  test.each(cases)('when %s', (_, enemy, input) => {
    for (const view of ['top', 'side'])
      for (const nextRoom of [[[8, 0, 8, 6]], []])
        expect([view, nextRoom, loggedTexts(play(enemy, input, view, nextRoom))]).toEqual([
          view,
          nextRoom,
          [],
        ]);
  });

  test('when its route leads into another, and goes on with that route', () => {
    const room = play(
      {
        route: [
          [13, 1],
          [3, 1],
        ],
      },
      'wait',
      'top',
      [[8, 0, 8, 6]],
    );
    expect(loggedTexts(room)).toEqual([]);
    expect(Math.min(...Array.from({ length: 20 }, () => room.play('wait*10').event('e').x))).toBe(24);
  });

  test('and one that is in no room is not knocked into a room where it would sleep', () => {
    const room = scene('..>e....', { rooms: [[8, 0, 8, 2]], events: { e: { hp: 9 } } });
    expect(room.play('attack wait*60').event('e')).toMatchObject({ x: 56, hp: 8 });
  });

  test('unless a script walks it out', () => {
    const room = play({ script: 'on start\nstep right, 4\nend' }, 'wait', 'top', [[8, 0, 8, 6]]);
    expect(logEntries(room, 'log')).toHaveLength(1);
  });
});
