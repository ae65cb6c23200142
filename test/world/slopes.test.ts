// Tests slopes in side view: how they are marked, and how actors, scripts and shots meet them.

import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { slopeOffset } from '../../src/view/actors/slope-offset.ts';
import { slope } from '../support/hills.ts';
import { load, objects, point, properties, tile, tileset, tmx } from '../support/maps.ts';
import { logEntries, sceneGame } from '../support/rooms.ts';
import { reloadProgress } from '../support/round-trip.ts';
import { polygon, rowOf, sideMap, TRIANGLE, WEDGE } from '../support/side-maps.ts';
import { loggedTexts, scriptedPoint, startSession } from '../support/scripts.ts';

const map = { view: 'side' };
const HILL = String.raw`
  ..........
  ..........
  ..../#\...
  >../###\.e
  ##########`;
const start = (...args: Parameters<typeof sideMap>) => startSession({ 'map.tmx': sideMap(...args) });
const where = ({ now: { player } }) => [player.x, player.y];
/** Returns how far the hero rises in walking to the right for 40 ticks. */
const rise = (session) =>
  104 - Math.min(...Array.from({ length: 40 }, () => session.play('right').now.player.y));

test('the hero crosses a hill as fast as level ground, on the surface all the way', () => {
  const [hill, flat] = [HILL, '>.........\n##########'].map((picture) =>
    scene(picture.replace('e', '.'), { map }),
  );
  for (let n = 0; n < 100; n++) {
    const { x, y } = hill.play('right').player;
    const height = Math.max(0, Math.min(32, x + 8 - 48, 128 - (x - 8)));
    expect([x, y]).toEqual([flat.play('right').player.x, 56 - height]);
  }
});

test.for([
  ['a class on the shape', tile(0, {}, [slope(1, TRIANGLE)]), {}],
  ['a property on the shape', tile(0, {}, [polygon({ slope: true })]), {}],
  ['a property on a solid tile', tile(0, { slope: true, solid: true }, [polygon()]), {}],
  ['a class on the tile', tile(0, {}, [polygon()]).replace('<tile ', '<tile type="Slope" '), {}],
  ['a property on the layer', tile(0, {}, [polygon()]), { slope: true }],
  ['`oneWay` too', tile(0, { oneWay: true }, [slope(1, TRIANGLE)]), {}],
] as const)('a slope can be marked by %s', async ([, marked, layerValues]) => {
  expect(rise(await start([], [tileset([marked]), rowOf(1, layerValues)]))).toBe(16);
});

test('a polygon with no mark is still a staircase of cells', async () => {
  expect(rise(await start([], [tileset([tile(0, {}, [polygon()])]), rowOf(1)]))).toBe(0);
});

test('a slope is scaled with the map’s tiles', async () => {
  const things = [
    point(1, 'player', 48, 208),
    slope(2, [
      [0, 224],
      [96, 224],
      [224, 96],
      [384, 96],
      [384, 256],
      [0, 256],
    ]),
  ];
  const big = tmx(12, 8, [properties(map), tileset(), objects(things)], { tilewidth: 32, tileheight: 32 });
  const session = (await startSession({ 'map.tmx': big })).play('right*150');
  expect(session.game.state.battle.hero).toMatchObject({ x: 184_000, y: 40_000 });
});

test('in top view the marks change nothing', async () => {
  const cells = async (values) => {
    const tiles = tileset([tile(0, { ...values, solid: true }, [polygon(values)])]);
    const { content } = await load({ 'map.tmx': tmx(12, 8, [tiles, rowOf(1), objects([polygon(values)])]) });
    return content.data.levels.get('map.tmx').terrain;
  };
  expect(await cells({ slope: true, ladder: true })).toEqual(await cells({}));
});

test('a polyline is solid ground', async () => {
  const session = await start([slope(2, WEDGE.slice(0, 3), {}, 'polyline')]);
  expect(where(session.play('right*150 down+jump wait*60'))).toEqual([184, 40]);
});

test('a slope that is too steep stops a walker, and whoever lands on it slides down', async () => {
  const session = await start([
    slope(2, [
      [64, 112],
      [96, 8],
      [96, 112],
    ]),
  ]);
  expect(session.play('right*60').now.player.y).toBe(104);
  session.play('right+jump*30 right*5 '.repeat(6) + 'right*30');
  expect(session.now.player.y).toBeGreaterThan(100);
});

test('a hero who is wedged between two steep slopes can jump out', async () => {
  const sides = [
    slope(2, [
      [0, 20],
      [25, 112],
      [0, 112],
    ]),
    slope(3, [
      [25, 112],
      [50, 20],
      [50, 112],
    ]),
  ];
  const session = (await start(sides, undefined, point(1, 'player', 16, 8))).play('wait*90');
  const [x, y] = where(session);
  expect(where(session.play('wait'))).toEqual([x, y]);
  expect(session.play('jump*15').now.player.y).toBeLessThan(y - 40);
});

test('a one-way slope is walked under, jumped through and dropped through', async () => {
  const stairs = slope(
    2,
    [
      [48, 112],
      [176, 48],
    ],
    { oneWay: true },
    'polyline',
  );
  const session = await start([stairs], undefined, point(1, 'player', 184, 104));
  for (let n = 0; n < 53; n++) expect(session.play('left').now.player.y).toBe(104);
  const [x, y] = where(session.play('jump*60'));
  expect(y).toBe(104 - Math.floor((x + 8 - 48) / 2));
  expect(session.play('wait down+jump wait*40').now.player.y).toBe(104);
  for (let n = 0; n < 60; n++) expect(session.play('left').now.player.y).toBe(104);
});

test('a sloping ceiling stops a jump and a walk', async () => {
  const session = await start(
    [
      slope(2, [
        [0, 48],
        [64, 112],
        [64, 48],
      ]),
    ],
    undefined,
    point(1, 'player', 8, 104),
  );
  expect(
    Math.min(...Array.from({ length: 30 }, () => session.play('jump').now.player.y)),
  ).toBeGreaterThanOrEqual(71);
  expect(session.play('wait*30 right*60').now.player.x).toBeLessThanOrEqual(41);
});

test('a patrol turns at a ledge at the foot of a slope', () => {
  const room = scene(
    String.raw`
    >.e....
    #.#\...
    #.##\..`,
    { map, events: { e: { move: 'patrol', speed: 1 } } },
  );
  const xs = Array.from({ length: 400 }, () => room.play('wait').event('e').x);
  expect([Math.min(...xs), Math.max(...xs)]).toEqual([40, 72]);
});

test('two patrols that meet on a slope turn back, and neither walks onto the other', () => {
  const patrol = { move: 'patrol', speed: 1, size: [1, 1] } as const;
  const events = { a: patrol, b: { ...patrol, facing: 'left' } } as const;
  const room = scene('>a....\n##\\...\n###\\.b\n######', { map, hp: 99, events });
  const gaps = Array.from({ length: 200 }, () => room.play('wait').event('b').x - room.event('a').x);
  expect(Math.min(...gaps)).toBe(8);
});

test('scripts walk the hero and an event over a hill', () => {
  const walk = (who) =>
    `on start\nlog "{can_step(right, 14, who: ${who})}"\nlet arrived = step(right, 16, who: ${who})\nlog "{arrived}"\nend`;
  const hero = scene(HILL.replace('.', 'E').replace('e', '.'), {
    map,
    events: { E: { script: walk('player') } },
  });
  const event = scene(HILL.replace('>', 'E').replace('e', '.').replace('.', '>'), {
    map,
    at: [8, 0],
    events: { E: { script: walk('self'), through: true } },
  });
  expect([loggedTexts(hero.play('wait*200')), hero.player.x, hero.player.y]).toEqual([
    ['true', 'true'],
    136,
    56,
  ]);
  expect([loggedTexts(event.play('wait*300')), event.event('E').x, event.event('E').y]).toEqual([
    ['true', 'true'],
    136,
    56,
  ]);
});

test('a moving platform pushes the hero up a slope', () => {
  const room = scene(
    String.raw`
    .....
    P>/##
    #####`,
    {
      map,
      events: {
        P: {
          route: [
            [1, 3],
            [5, 3],
          ],
          speed: 1,
        },
      },
    },
  );
  expect(Math.min(...Array.from({ length: 80 }, () => room.play('wait').player.y))).toBe(8);
});

test('after a fall, the hero comes back on the slope', () => {
  const room = scene(
    String.raw`
    >....
    #\...
    ##\..`,
    { map, hp: 9 },
  );
  for (let n = 0; n < 200 && logEntries(room, 'fell').length === 0; n++) room.play('right');
  expect(room.play('wait*60').player).toMatchObject({ x: 39, y: 23, hp: 8 });
});

test('a hill stops a shot and sight, and the air above it does not', () => {
  const archer = { facing: 'left', sight: 20, bullet: 'arrow' } as const;
  const hp = (picture) => scene(picture, { map, hp: 9, events: { e: archer } }).play('wait*200').player.hp;
  expect(hp('>./\\.e\n######')).toBe(9);
  expect(hp('>....e\n##/\\##')).toBeLessThan(9);
});

test('actors that are put in a slope stand on it, with no warning, and so does a saved hero', async () => {
  const files = {
    'map.tmx': sideMap(
      [slope(2, WEDGE), point(3, 'enemy', 104, 56, { damage: 0 })],
      undefined,
      point(1, 'player', 72, 88),
    ),
  };
  const session = (await startSession(files)).play('wait*10');
  expect([where(session), session.now.events[0].x, session.now.events[0].y]).toEqual([[72, 72], 104, 40]);
  const { content } = await load(files);
  const { hero } = reloadProgress(content, session.play('right*3').game).state.battle;
  expect(hero).toMatchObject({ x: 80_000, y: 64_000 });
});

test('scripts paint, erase and hide slopes', async () => {
  const play = async (gid, lines) => {
    const script = scriptedPoint(2, 'event', 8, 8, `on start\n${lines}\nend`);
    return rise(await start([script], [tileset([tile(0, {}, [slope(1, TRIANGLE)])]), rowOf(gid)]));
  };
  expect(await play(0, 'set_tile ground, tile(3, 6), 0')).toBe(16);
  expect(await play(1, 'set_tile ground, tile(4, 2), 1')).toBe(16);
  expect(await play(1, 'erase_tile ground, tile(3, 6)')).toBe(0);
  expect(await play(1, 'hide_layer ground')).toBe(0);
});

test('a slope goes on into the next map', async () => {
  const maps = ['map.tmx', 'east.tmx'].map((fileName, n) => ({
    fileName,
    x: 192 * n,
    y: 0,
    width: 192,
    height: 128,
  }));
  const session = await startSession({
    'map.tmx': sideMap([
      slope(2, [
        [160, 112],
        [192, 80],
        [192, 112],
      ]),
    ]),
    'east.tmx': sideMap(
      [
        slope(2, [
          [0, 80],
          [32, 48],
          [192, 48],
          [192, 112],
          [0, 112],
        ]),
      ],
      undefined,
      point(1, 'player', 104, 40),
    ),
    'all.world': JSON.stringify({ type: 'world', maps }),
  });
  expect([session.play('right*200').now.map, session.now.player.y]).toEqual(['east.tmx', 40]);
  expect([session.play('left*200').now.map, session.now.player.y]).toEqual(['map.tmx', 104]);
});

test('a sprite is drawn with the middle of its feet on the slope', () => {
  const { game, battle, play } = sceneGame(HILL, { map });
  const offsets = ['wait', 'right*30', 'jump*6'].map((input) => {
    play(input);
    return slopeOffset(game.battle.world, battle.hero);
  });
  expect(offsets).toEqual([0, 7, 0]);
});
