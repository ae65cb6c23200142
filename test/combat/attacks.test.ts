// Tests hitscans, shockwaves, weapons, factions, enemy attacks and rooms.
import { describe, expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { hitTargets, logEntries, NO_FREEZE, openField, sceneGame } from '../support/rooms.ts';

test('a setting makes a shot hit in ID order within a tick', () => {
  const shot = (order) => {
    const game = { hits: { order }, bullets: { bolt: { speed: 100, pierce: 1 } } };
    return hitTargets(
      scene('>.abc..', { game, events: { a: { id: 9 }, b: { id: 7 }, c: { id: 1 } } })
        .shoot('bolt', 0)
        .play('wait'),
    );
  };
  expect([shot('nearest'), shot('id')]).toEqual([
    [9, 7],
    [1, 7],
  ]);
});

describe('hitscan', () => {
  test('it resolves at once, shows no bullet, and hits only the first target', () => {
    const room = scene('>..........ab', { weapon: 'beam' }).play('item');
    expect([logEntries(room, 'hit'), room.bullets]).toMatchObject([[{ tick: 1, target: 1 }], []]);
  });

  test('a wall stops it, and low ground does not', () => {
    expect(scene('>..#.a', { weapon: 'beam' }).play('item').log.slice(1)).toEqual([
      { tick: 1, type: 'impact', x: 47, y: 8 },
    ]);
    expect(hitTargets(scene('>..~.a', { weapon: 'beam' }).play('item'))).toEqual([1]);
  });

  test('it reaches as far as its range, and pierces', () => {
    const shot = (range) =>
      hitTargets(
        scene('>.a.b', { weapon: 'beam', game: { bullets: { ray: { range, pierce: 3 } } } }).play(
          'item wait*9',
        ),
      );
    expect([shot(55), shot(56)]).toEqual([[1], [1, 2]]);
  });

  test("an enemy's hitscan keeps the aim that its warning began with", () => {
    const hp = (input) =>
      scene('>....s\n......', { events: { s: { facing: 'left', bullet: 'ray' } } }).play(input).player.hp;
    expect([hp('wait*50'), hp('wait*20 down*30')]).toEqual([5, 6]);
  });
});

describe('shockwaves', () => {
  test('a ring grows, hits each enemy in its range once as it arrives, and ends', () => {
    const events = { a: { hp: 9 }, b: { hp: 9, knockback: 0 } };
    const room = scene('c...>a#b', { game: NO_FREEZE, events }).shoot('ring', 0);
    expect(room.play('wait*5').shockwaves).toEqual([{ x: 72, y: 8, radius: 15 }]);
    expect(logEntries(room.play('wait*30'), 'hit')).toMatchObject([
      { tick: 4, target: 2 },
      { tick: 15, target: 3 },
    ]);
    expect(room.shockwaves).toEqual([]);
  });

  test('only the ring hurts: whoever is inside it is safe', () => {
    const game = {
      ...NO_FREEZE,
      bullets: { ring: { speed: 1, range: 100 } },
      player: { invincible: 0, knockback: 0 },
    };
    const room = scene('>.e....', { game, events: { e: { damage: 0 } } }).shoot('ring', 0, 'e');
    expect(room.play('wait*40 right*200').player.hp).toBe(5);
  });

  test('an enemy that is spawned in place of a dead one counts as a new enemy to the ring', () => {
    const game = {
      bullets: { ring: { speed: 0.25, range: 200 }, bolt: { damage: 0 } },
      waves: { w: [{ enemy: 'e', every: 0.02, hp: 1 }] },
      survival: { mostEnemies: 1, firstLevel: 99 },
    };
    const room = scene('>....e.', { game, map: { waves: 'w' }, events: { e: { move: 'chase', speed: 0 } } })
      .shoot('ring', 0)
      .play('wait*420');
    expect(hitTargets(room).length).toBeGreaterThan(2);
    expect(hitTargets(room)).toEqual(hitTargets(room).map((_, n) => n + 2));
  });
});

test("the hero's weapon fires on its button, at its own rate, in the direction that they walk", () => {
  const shots = (input, weapon = 'bolt') =>
    logEntries(scene(openField(9, 9), { weapon }).play(input), 'shot').map(({ tick, angle }) => [
      tick,
      angle,
    ]);
  expect(shots('item*41 wait*40 item+down+right')).toEqual([
    [1, 0],
    [41, 0],
    [82, 450],
  ]);
  expect([shots('wait*50'), shots('item', '')]).toEqual([[], []]);
});

test('a fan is centred on its target', () => {
  const room = scene('>...t', {
    events: { t: { facing: 'left', bullet: 'orb', count: 5, spread: 150 } },
  }).play('wait*45');
  expect(logEntries(room, 'shot').map(({ angle }) => angle)).toEqual([1500, 1650, 1800, 1950, 2100]);
});

describe('factions', () => {
  test('a shot passes its own faction and hits another', () => {
    const shot = (faction) =>
      hitTargets(
        scene('>.ba', { events: { b: { faction } } })
          .shoot('arrow', 1800, 'a')
          .play('wait*30'),
      );
    expect([shot('enemy'), shot('beasts'), shot('player')]).toEqual([[0], [1], [1]]);
  });

  test('the hero and an ally never hurt each other, by sword, shot or touch', () => {
    const play = (faction) =>
      hitTargets(
        scene('>e...', { events: { e: { faction, hp: 9, knockback: 0 } } })
          .shoot('arrow', 0)
          .play('attack wait*30 right*12'),
      );
    expect([play('player'), play('enemy')]).toEqual([[], [1, 1, 0]]);
  });

  test('an ally fights what it sees, past the hero, and its own defeat is no kill', () => {
    const room = scene('a.>..e', {
      events: { a: { faction: 'player', facing: 'right', bullet: 'arrow', hp: 1 } },
    }).play('wait*300');
    expect([hitTargets(room), room.kills, room.event('a').alert]).toEqual([[2, 2], 1, false]);
    expect(
      scene('ae>', { events: { a: { faction: 'player', hp: 1 } } })
        .shoot('arrow', 1800, 'e')
        .play('wait*9'),
    ).toMatchObject({ kills: 0, events: [{ name: 'e' }] });
  });

  test("only the hero's side breaks things", () => {
    const broken = (from) =>
      scene('>.P.e', { events: { P: { breakable: true } } })
        .shoot('arrow', from ? 1800 : 0, from)
        .play('wait*12')
        .event('P').hp === 0;
    expect([broken(undefined), broken('e')]).toEqual([true, false]);
  });
});

describe('enemies', () => {
  const SPEAR = { g: { facing: 'left', reach: 2 } };

  test('an enemy with a reach warns for 24 ticks and then strikes ahead', () => {
    const room = scene('>g', { events: SPEAR }).play('wait*24');
    expect([room.event('g').motion, room.player.hp]).toEqual(['attack', 6]);
    expect(logEntries(room.play('wait*30'), 'hit')).toMatchObject([{ tick: 25, target: 0, source: 1 }]);
  });

  test("an enemy's melee attack misses a hero who steps away, is never through a wall, and is stopped by a hit", () => {
    expect(scene('>g\n..', { events: SPEAR }).play('wait*5 down*40').player.hp).toBe(6);
    expect(
      ['>#g', '>~g'].map(
        (row) => scene(row, { events: { g: { ...SPEAR.g, reach: 4 } } }).play('wait*40').player.hp,
      ),
    ).toEqual([6, 5]);
    expect(scene('>g#', { events: SPEAR }).play('attack wait*35').player.hp).toBe(6);
  });

  test.each([
    [3, 4],
    [14, 6],
  ])('a shooter %i tiles away with a keepAway of 4 settles at %i, and shoots', (start, settled) => {
    const room = scene(openField(20, 1), {
      game: { bullets: { arrow: { damage: 0 } } },
      events: { a: { at: [2 * start, 0], facing: 'left', sight: 16, bullet: 'arrow', keepAway: 4 } },
    });
    expect(room.play('wait*600').event('a')).toMatchObject({ x: 8 + 16 * settled, facing: 'left' });
    expect(logEntries(room, 'shot').length).toBeGreaterThan(4);
  });

  test("an enemy's melee attack hits an ally who is in the way, and an ally strikes back without needing sight", () => {
    const blows = (a) =>
      logEntries(
        scene('>..ab', {
          events: { a: { hp: 9, knockback: 0, ...a }, b: { move: 'chase', facing: 'left', reach: 2, hp: 9 } },
        }).play('wait*200'),
        'hit',
      ).map(({ source }) => source);
    expect(blows({})).toEqual([]);
    expect(blows({ faction: 'player' })).toEqual([2, 2, 2]);
    expect(blows({ faction: 'player', reach: 2, facing: 'right' })).toContain(1);
  });

  test('a shooter holds a ring until the hero is in range, and one that chases closes in', () => {
    const rings = (row, move) =>
      logEntries(
        scene(row, { events: { a: { bullet: 'ring', facing: 'left', count: 3, move } } }).play('wait*110'),
        'shot',
      ).length;
    expect([rings('>.....a', 'still'), rings('>..a', 'still'), rings('>.....a', 'chase')]).toEqual([0, 1, 1]);
  });

  test('a fan never passes the limit on live shots', () => {
    expect(
      scene('>.....a', { events: { a: { bullet: 'orb', facing: 'left', count: 5, shots: 2 } } }).play(
        'wait*42',
      ).bullets,
    ).toHaveLength(2);
  });

  test('a hit stuns for 15 ticks', () => {
    const room = scene('>.e', {
      game: { ...NO_FREEZE, bullets: { arrow: { speed: 40 } } },
      events: { e: { move: 'chase', speed: 1, knockback: 0 } },
    });
    expect(room.shoot('arrow', 0).play('wait*15').event('e').x).toBe(39);
    expect(room.play('wait').event('e').x).toBe(38);
  });
});

describe('rooms', () => {
  const rooms = [
    [0, 0, 20, 2],
    [20, 0, 80, 2],
  ];

  test('the camera centres a small room, and glides to the edge of the next', () => {
    const { battle, play } = sceneGame(openField(50, 1), { rooms });
    play('right*90');
    expect(battle.camera.x).toBe(-112_000);
    play('right*13');
    expect(battle.camera.x).toBeLessThan(0);
    play('wait*20');
    expect(battle.camera.x).toBe(160_000);
  });

  test('an enemy in another room sleeps until the hero comes in', () => {
    const room = scene(openField(50, 1), {
      rooms,
      events: { e: { at: [30, 0], move: 'chase', facing: 'left', sight: 30 } },
    });
    expect(room.play('wait*100').event('e')).toMatchObject({ x: 248, alert: false });
    expect(room.play('right*102 wait*30').event('e').x).toBeLessThan(248);
  });

  test('the screen is the whole room: bullets fly to its far end and no farther', () => {
    const lasts = (at, angle, ticks) =>
      scene(openField(60, 1), { rooms, at, game: { bullets: { arrow: { speed: 8 } } } })
        .shoot('arrow', angle)
        .play(`wait*${ticks}`).bullets.length;
    expect([
      lasts([20, 0], 0, 78),
      lasts([20, 0], 0, 79),
      lasts([20, 0], 1800, 1),
      lasts([20, 0], 1800, 2),
    ]).toEqual([1, 0, 1, 0]);
  });
});
