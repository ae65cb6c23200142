// Companions.

import { describe, expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { load, point } from '../support/maps.ts';
import { expectSavesToKeepHashes, reloadProgress } from '../support/round-trip.ts';
import { createSession, loggedTexts, scriptedPoint, yardMap } from '../support/scripts.ts';

const JOINS = 'on start\njoin_party\nend';
const positions = (room) => [room.player, ...room.events].map(({ x, y }) => [x, y]);

describe('following', () => {
  const events = { A: { script: JOINS }, B: { script: JOINS } };

  test("companions walk in the hero's footprints, round corners, and never block the way back", () => {
    const room = scene('AB>....\n######.\n######.\n######.', { events }).play('right*60 down*8 wait*40');
    expect(positions(room)).toEqual([
      [104, 24],
      [104, 8],
      [88, 8],
    ]);
    expect(room.play('up*20 left*80').player.x).toBe(8);
  });

  test('one that is cut off is put back in the line', () => {
    const room = scene('A#>...', { events: { A: events.A } }).play('right*16 wait*200');
    expect(positions(room)).toEqual([
      [64, 8],
      [48, 8],
    ]);
  });

  test('one that cannot cross where the hero jumped is put back too', () => {
    const room = scene('A>~~........', { events: { A: events.A }, scripts: 'on start\njump 6\nend' });
    room.play('wait*60 right*40 wait*240');
    expect(room.player.x - room.event('A').x).toBe(16);
  });

  test('on a ladder it stays below the hero', () => {
    const room = scene('.|.\n.|.\n.|.\n.|.\n>|A\n###', { map: { view: 'side' }, events: { A: events.A } });
    room.play('wait*5 right*11 up*40 wait*200');
    expect(room.event('A').y - room.player.y).toBeGreaterThan(8);
  });

  test('they come along when a script places the hero', () => {
    const room = scene('BA>#....', { events, scripts: 'on start\nwait 9\nplace tile(7, 0)\nend' }).play(
      'wait*12',
    );
    expect(positions(room).map(([x]) => x)).toEqual([120, 120, 120]);
  });

  test('a cutscene can leave one where it has put it', () => {
    const script = `${JOINS}\non auto\nwait 40\nstep left, 4\nsay "Look."\nend`;
    const room = scene('....A>', { events: { A: { script } } });
    const during = room.play('wait*100').event('A').x;
    expect([room.play('wait*100').event('A').x, room.play('confirm wait*60').event('A').x]).toEqual([
      during,
      72,
    ]);
    expect(during).toBeLessThan(70);
  });

  test('in side view they jump where the hero jumped, and land', () => {
    const picture = '..........\n..........\n..........\n..........\nab>.......\n####..####';
    const room = scene(picture, { map: { view: 'side' }, events: { a: events.A, b: events.B } });
    room.play('wait*40 right*12 right+jump*30 right*30 wait*60');
    expect([room.player.hp, ...positions(room).map(([x, y]) => [x > 96 - 8, y])]).toEqual([
      6,
      [true, 72],
      [true, 72],
      [true, 72],
    ]);
  });
});

describe('fighting', () => {
  test.each([{ reach: 2 }, { bullet: 'arrow' }])(
    'one with %j defeats an enemy near the hero, and comes back',
    (weapon) => {
      const room = scene('.......\na>.....\n.......\n.....b.', {
        events: { a: { ...weapon, hp: 9, script: JOINS } },
      }).play('wait*500');
      expect([room.kills, room.player.hp, room.event('a').x < 48]).toEqual([1, 6, true]);
    },
  );

  test('after a fight it stops beside a hero who has not moved', () => {
    const room = scene('a>...b.', { events: { a: { reach: 2, script: JOINS }, b: { hp: 1 } } }).play(
      'wait*600',
    );
    expect([room.kills, room.event('a').x - room.player.x]).toEqual([1, 16]);
  });

  test.each([0, 8])('with a sight of %i, it holds its fire while a switch is in the way', (sight) => {
    const events = { a: { script: JOINS, bullet: 'arrow', sight, facing: 'right' }, S: { class: 'switch' } };
    expect(
      scene('a>.S.b.', { events })
        .play('wait*300')
        .log.filter(({ type }) => type === 'shot'),
    ).toEqual([]);
  });

  test('it leaves an enemy that is far from the hero alone', () => {
    const room = scene('a>..............b', {
      events: { a: { reach: 2, sight: 20, vision: 'circle', script: JOINS } },
    }).play('wait*400');
    expect([room.event('b').hp, room.event('a').x < 40]).toEqual([2, true]);
  });

  test('the key that talks and attacks does not talk to it during a fight', () => {
    const script = `${JOINS}\non talk\nlog "talk"\nend`;
    const talks = (picture) =>
      loggedTexts(scene(picture, { events: { A: { script } } }).play('wait confirm wait'));
    expect([talks('>A...'), talks('>A..b')]).toEqual([['talk'], []]);
  });
});

describe('from map to map', () => {
  const FOX = `var visits = 0
on start
  visits += 1
  log "{visits} {self.hp}/{self.max_hp} {self.attack} {self.speed}"
end
on talk
  join_party
  self.max_hp += 2
  self.hp -= 3
  self.attack += 4
  modify self, speed, percent: 100, name: boots
end`;
  const SHARED = `stat attack = 1
global away = false
enemy fox(faction = "player", hp = 5, speed = 1)
${FOX}
end
on parallel
  wait until pressed(jump)
  away = not away
  if away
    transfer "far.tmx"
  else
    transfer "map.tmx"
  end
end
on parallel
  wait until pressed(item)
  for each one in companions()
    ACTION
  end
end`;
  const ORIGINS = {
    'an object with its own script': [
      scriptedPoint(2, 'enemy', 56, 56, FOX, { faction: 'player', hp: 5, speed: 1 }),
    ],
    'an object of a class': [point(2, 'fox', 56, 56)],
    'a spawned one': [
      scriptedPoint(
        2,
        'event',
        8,
        8,
        'var done = false\non start\nif not done\ndone = true\nspawn fox, tile(3, 3), sprite: bat\nend\nend',
      ),
    ],
  };
  const loadGame = async (objects, action = 'dismiss one', edit = (text) => text) => {
    const files = { 'game.json': '{"start":"map.tmx"}', 'map.tmx': yardMap(objects), 'far.tmx': yardMap([]) };
    const { content, messages } = await load({ ...files, 'a.event': edit(SHARED.replace('ACTION', action)) });
    expect(messages).toEqual([]);
    return content;
  };
  const JOIN_AND_LEAVE = 'wait*2 confirm wait*3 jump wait*3';
  const foxes = (room) => room.now.events.filter(({ maxHp }) => maxHp > 0).length;

  test.each(Object.keys(ORIGINS))('%s keeps its HP, stats and variables, through saves too', async (name) => {
    const content = await loadGame(ORIGINS[name]);
    const room = createSession(content).play(`${JOIN_AND_LEAVE} jump wait*3`);
    expect([room.texts('log'), foxes(room)]).toEqual([['1 5/5 1 1', '2 4/7 5 2', '3 4/7 5 2'], 1]);
    const game = expectSavesToKeepHashes(content, `${JOIN_AND_LEAVE} right*30`);
    const loaded = createSession(content, 'en', reloadProgress(content, game)).play('wait');
    expect([loaded.texts('log'), foxes(loaded)]).toEqual([['3 4/7 5 2'], 1]);
  });

  test.each([
    ['dismiss one', [0, 1]],
    ['remove one', [1, 1]],
    ['remove one, forever: true', [0, 0]],
    ['one.hp = 0', [1, 1]],
  ])('after "%s" it is on the other map and at home %j times', async (action, expected) => {
    const room = createSession(await loadGame(ORIGINS['an object of a class'], action));
    room.play(`${JOIN_AND_LEAVE} item wait*60 jump wait*3`);
    const atHome = foxes(room);
    expect([foxes(room.play('jump wait*3')), atHome]).toEqual(expected);
  });

  test('a defeated one comes back with full HP, unless it does not respawn', async () => {
    for (const [respawn, hps] of [
      [true, [7]],
      [false, []],
    ]) {
      const room = createSession(await loadGame([point(2, 'fox', 56, 56, { respawn })], 'one.hp = 0'));
      expect(room.play(`${JOIN_AND_LEAVE} item wait*60 jump wait*3`).now.events.map(({ hp }) => hp)).toEqual(
        hps,
      );
    }
  });

  test('a save carries a companion whose class is gone, until the class is back', async () => {
    const content = await loadGame(ORIGINS['a spawned one']);
    const without = await loadGame([], undefined, (text) => text.replace('enemy fox', 'enemy wolf'));
    const between = createSession(
      without,
      'en',
      reloadProgress(content, createSession(content).play(JOIN_AND_LEAVE).game, without),
    );
    const back = createSession(
      content,
      'en',
      reloadProgress(without, between.play('wait').game, content),
    ).play('wait');
    expect([foxes(between), back.texts('log')]).toEqual([0, ['3 4/7 5 2']]);
  });
});
