// Tests side-view maps: gravity, jumps, platforms and pits.
import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { probePoints } from '../../src/world/pixels.ts';
import { WALL } from '../../src/world/terrain.ts';
import { layer, load, object, objects, point, properties, tile, tileset, tmx } from '../support/maps.ts';
import { hitTargets, logEntries, sceneGame } from '../support/rooms.ts';

const map = { view: 'side' };
const side = (picture, options = {}) => scene(picture, { map, ...options });
/** Returns a map picture with five empty rows above these rows. */
const withSky = (...rows) => [...Array(5).fill('.'.repeat(rows[0].length)), ...rows].join('\n');
const trace = (room, input) =>
  input.flatMap(([buttons, ticks]) => Array.from({ length: ticks }, () => room.play(buttons).player));
const highest = (room, input) => 88 - Math.min(...trace(room, input).map(({ y }) => y));

test('a 16×24 body has ten probe points, and those of any body are never more than 8 px apart', () => {
  expect(probePoints(16, 24)).toEqual([
    [0, 0],
    [8, 0],
    [15, 0],
    [0, 8],
    [15, 8],
    [0, 16],
    [15, 16],
    [0, 23],
    [8, 23],
    [15, 23],
  ]);
  for (let width = 1; width <= 70; width++) {
    const xs = probePoints(width, 24)
      .filter(([, y]) => y === 23)
      .map(([x]) => x);
    expect([xs[0], xs.at(-1), xs.every((x, n) => n === 0 || x - xs[n - 1] <= 8)]).toEqual([
      0,
      width - 1,
      true,
    ]);
  }
});

test('a block of one cell never passes between two points, wherever the body is', () => {
  for (let offset = 0; offset < 40; offset++) {
    const { game, battle, play } = sceneGame(withSky('>....', '#####'), { map, size: [2, 3], at: [0, 0] });
    game.battle.world.terrain.flags[8 * 10 + 3] = WALL;
    battle.hero.x += offset * 1000;
    play('wait*60');
    expect(battle.hero.y / 1000 + 12).toBe(offset > 8 && offset < 32 ? 64 : 96);
  }
});

test('even the fastest fall stops at the first obstacle, flush against it', () => {
  const game = { side: { gravity: 8, fall: 64 } };
  expect(side(withSky('>.', '##'), { at: [0, 1], game }).play('wait*9').player.y).toBe(88);
  expect(side(withSky('>..#', '####'), { game: { player: { speed: 15 } } }).play('right*9').player.x).toBe(
    40,
  );
});

test('the hero moves by pixels, and stops where the button is released', () => {
  expect(side(withSky('>..', '###')).play('right*2 wait*9').player).toMatchObject({
    x: 11,
    y: 88,
    motion: 'idle',
  });
});

test('a held jump rises 52 px and a tap 12, with heights between; a ceiling cuts it short', () => {
  const rise = (held) =>
    highest(side(withSky('>', '#')), [
      ['jump', held],
      ['wait', 50],
    ]);
  expect([rise(1), rise(40)]).toEqual([12, 52]);
  expect([2, 5, 9].map(rise).every((height, n, all) => height > (all[n - 1] ?? 12) && height < 52)).toBe(
    true,
  );
  expect(highest(side('.\n.\n.\n#\n.\n>\n#'), [['jump', 40]])).toBe(16);
});

test('there is no second jump in the air, and holding the button does not jump again', () => {
  const jumps = (input) => logEntries(side(withSky('>', '#')).play(input), 'jump').length;
  expect([jumps('jump*3 wait jump*5 wait*60'), jumps('jump*200'), jumps('jump wait*60 jump')]).toEqual([
    1, 1, 2,
  ]);
});

test('a jump still works for 6 ticks after a ledge, and no longer', () => {
  // The hero walks off the ledge on tick 11.
  const jumps = (late) =>
    logEntries(
      side(withSky('>....', '#....', '.....', '.....')).play(`right*${10 + late} right+jump`),
      'jump',
    ).length;
  expect([jumps(6), jumps(7)]).toEqual([1, 0]);
});

test('a press up to 8 ticks before landing is remembered', () => {
  const landing =
    trace(side(withSky('>', '#'), { at: [0, 0] }), [['wait', 60]]).findIndex(({ y }) => y === 88) + 1;
  const jumps = (early) =>
    logEntries(side(withSky('>', '#'), { at: [0, 0] }).play(`wait*${landing - early} jump wait*20`), 'jump')
      .length;
  expect([jumps(8), jumps(9)]).toEqual([1, 0]);
});

test('a one-way platform lets the hero up, holds them, and lets them drop with down and jump', () => {
  const room = side('.\n.\n.\n=\n.\n>\n#');
  expect(room.play('jump*60').player.y).toBe(40);
  expect(room.play('down*9').player.y).toBe(40);
  expect(room.play('down+jump wait*40').player.y).toBe(88);
  expect(side(withSky('>=.', '###')).play('right*30').player.x).toBe(40);
});

const sideMap = (list, parts = []) =>
  load({
    'map.tmx': tmx(10, 6, [
      properties(map),
      tileset([tile(1, { oneWay: true })]),
      layer('collision', [...Array(5).fill('..........'), '1111111111']),
      ...parts,
      objects([point(1, 'player', 8, 72), ...list]),
    ]),
  });

test.each([
  [43, 5, 7],
  [37, 61, 50],
])('an event at x %i of %i×%i px blocks by its pixels: no gap and no overlap', async (x, width, height) => {
  const game = await sideMap([object({ id: 2, type: 'event', x, y: 80 - height, width, height })]);
  expect(game.run('right*60').player.x).toBe(x - 8);
  expect(game.run('right*60 jump*18 right*6 wait*40').player.y).toBe(80 - height - 8);
});

test('a tile marked oneWay is a ledge even on a collision layer', async () => {
  const game = await sideMap(
    [],
    [
      layer('collision', [
        '..........',
        '..........',
        '..........',
        '2.........',
        '..........',
        '..........',
      ]),
    ],
  );
  expect(game.run('jump*70').player.y).toBe(40);
});

test('the hero rides a moving platform sideways, up and down, without slipping', () => {
  const events = {
    P: {
      at: [0, 12],
      size: [4, 1],
      speed: 1.5,
      route: [
        [2, 12.5],
        [12, 12.5],
        [12, 6.5],
        [5, 13.5],
      ],
    },
  };
  const room = side(withSky('>.......', '........', '........'), { events });
  const seen = Array.from({ length: 600 }, () => [room.play('wait').player, room.event('P')]);
  expect(new Set(seen.map(([hero, platform]) => `${hero.x - platform.x} ${hero.y - platform.y}`))).toEqual(
    new Set(['-8 -12']),
  );
  expect([Math.max(...seen.map(([{ x }]) => x)), Math.min(...seen.map(([{ y }]) => y))]).toEqual([88, 40]);
});

test('a platform pushes the hero, and waits rather than crush them into a wall', () => {
  const room = side(withSky('#..>..P', '#######'), {
    events: {
      P: {
        speed: 1,
        route: [
          [13, 11],
          [1, 11],
        ],
      },
    },
  }).play('wait*300');
  expect([room.player.x, room.event('P').x]).toEqual([24, 40]);
  expect(room.play('jump*30').event('P').x).toBeLessThan(40);
});

test('enemies and their drops fall, unless they fly', () => {
  const room = side('..ab.\n.....\n>....\n#####', { events: { b: { fly: true } } }).play('wait*40');
  expect([room.event('a').y, room.event('b').y]).toEqual([40, 8]);
  const arena = scene('.......b\n........\n>.......\n########', {
    map: { ...map, timeLimit: 9 },
    events: { b: { fly: true, hp: 1 } },
  });
  expect(arena.play('wait*90').survival.pickups).toEqual([{ x: 120, y: 44 }]);
});

test('a walker turns at a ledge, and a flyer comes straight over the pit', () => {
  const room = side(withSky('>...e..', '#..###.'), { events: { e: { move: 'patrol' } } });
  const xs = Array.from({ length: 400 }, () => room.play('wait').event('e').x);
  expect([Math.min(...xs), Math.max(...xs), room.event('e').y]).toEqual([56, 88, 88]);
  const chase = (fly) =>
    side(withSky('>...e', '#..##'), { events: { e: { move: 'chase', fly } } }).play('wait*99').player.hp;
  expect([chase(false), chase(true)]).toEqual([6, 5]);
});

test('melee, vision and bullets work as they do from above', () => {
  expect(hitTargets(side(withSky('>e.', '###')).play('attack wait*9'))).toEqual([1]);
  expect(hitTargets(side(withSky('>#e', '###'), { reach: 6 }).play('attack wait*9'))).toEqual([]);
  expect(
    hitTargets(
      side(withSky('>...a', '#####'), { events: { a: { facing: 'left', bullet: 'arrow' } } }).play('wait*70'),
    ),
  ).toEqual([0]);
});

test('falling off the map hurts once and returns the hero to safe ground', () => {
  const room = side(withSky('>....', '##...')).play('right*30 wait*60');
  expect([logEntries(room, 'fell').length, room.player]).toMatchObject([1, { hp: 5, x: 24, y: 88 }]);
});

test('an enemy that is knocked into a pit is defeated', () => {
  const kills = (floor) =>
    side(withSky('>e..', floor), { events: { e: { hp: 9 } } }).play('attack wait*90').kills;
  expect([kills('##..'), kills('####')]).toEqual([1, 0]);
});

test('in a world, falling off the bottom enters the map below', async () => {
  const sky = (list, rows) =>
    tmx(2, 3, [properties(map), tileset(), layer('collision', rows), objects(list)]);
  const game = await load({
    'map.tmx': sky([point(1, 'player', 8, 8)], ['..', '..', '..']),
    'cave.tmx': sky([], ['..', '..', '11']),
    'a.world': JSON.stringify({
      maps: [
        { fileName: 'map.tmx', x: 0, y: 0 },
        { fileName: 'cave.tmx', x: 0, y: 48 },
      ],
    }),
  });
  expect(game.run('wait*60')).toMatchObject({ map: 'cave.tmx', player: { hp: 6, y: 24 } });
});

test.each(['.........', '#........'])(
  'a hero who has only stood on a platform comes back on something, over "%s"',
  (floor) => {
    const room = side(`...>.....\n...P.....\n${floor}`, {
      events: {
        P: {
          route: [
            [7, 3],
            [15, 3],
          ],
          speed: 0.25,
        },
      },
    });
    expect(logEntries(room.play('wait*150 left*16 wait*600'), 'fell')).toHaveLength(1);
  },
);
