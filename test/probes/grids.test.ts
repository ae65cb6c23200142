// Making, changing and drawing grids, and what the probes say of bad arguments.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as p from '../../src/probes/index.ts';
import { openGame, scene } from '../../src/testing/index.ts';
import { ROOT, tempFolder } from '../support/command.ts';
import { mapAt, survey } from '../support/grids.ts';
import { BRIDGE, BRIDGE_YARD } from '../support/heights.ts';
import { layer, objects, point, TILES, tileset, tmx } from '../support/maps.ts';
import { scriptedPoint } from '../support/scripts.ts';

const HERO = { x: 0, y: 0, width: 2, height: 2, facing: 'right' } as const;
const corridor = () =>
  p.createGrid({
    columns: 20,
    rows: 4,
    wall: (x) => x === 10,
    events: [
      { id: 9, x: 4, y: 0, width: 2, height: 2 },
      { id: 4, x: 4, y: 1, width: 2, height: 2 },
    ],
  });

test('the lowest ID takes a swing, and the wall ends sight and a bullet', () => {
  const grid = corridor();
  expect(p.scanMelee(grid, HERO, { reach: 4 })).toMatchObject({ id: 4, step: 3 });
  expect(p.scanMelee(grid, HERO)).toMatchObject({ id: -1, step: -1, hits: [] });
  expect(p.scanSight(grid, HERO, { reach: 12 }).cells.at(-1)).toEqual([9, 1]);
  expect(p.flyBullet(grid, { x: 8, y: 8, angle: 0, speed: 24 }, 10)).toMatchObject({
    x: 79,
    y: 8,
    stopped: true,
    path: [
      [32, 8],
      [56, 8],
      [79, 8],
    ],
  });
});

test('a bullet carries its remainders over, and ends with its life', () => {
  const grid = p.createGrid({ columns: 20, rows: 20 });
  const { path, stopped } = p.flyBullet(grid, { x: 0, y: 0, angle: 218, life: 29 }, 99);
  expect([path[0], path[5], path.at(-1), path.length, stopped]).toEqual([
    [2, 1],
    [16, 6],
    [80, 32],
    29,
    false,
  ]);
  expect(p.flyBullet(grid, { x: 3, y: 4, angle: 0 }, 0)).toMatchObject({ x: 3, y: 4, path: [] });
});

test('events can be added, moved and removed, and a solid one takes its wall with it', () => {
  const grid = corridor();
  const shotEnd = () => p.flyBullet(grid, { x: 8, y: 8, angle: 0 }, 99).x;
  p.addEvent(grid, { id: 6, name: 'gate', kind: 'scenery', solid: true, x: 2, y: 0 });
  expect([shotEnd(), p.scanMelee(grid, HERO, { reach: 4 }).id]).toEqual([15, -1]);
  p.moveEvent(grid, 'gate', { x: 4 });
  expect([shotEnd(), p.eventsAt(grid, 4, 1), p.listEvents(grid).map(({ id }) => id)]).toEqual([
    31,
    [4, 6, 9],
    [4, 6, 9],
  ]);
  p.removeEvent(grid, 6);
  p.removeEvent(grid, 4);
  expect([shotEnd(), p.eventAt(grid, 4, 1), p.findActor(grid, 'gate')]).toEqual([79, 9, undefined]);
});

test("a body with an ID has that actor's side, wherever it is put", () => {
  const grid = p.gridFromAscii('>.af', { events: { f: { kind: 'ally' } } });
  const enemy = p.findActor(grid, 'a');
  expect(p.scanMelee(grid, { ...enemy, facing: 'right' }).id).toBe(2);
  expect(p.scanMelee(grid, { ...enemy, x: 2, facing: 'left' }).id).toBe(0);
  expect(p.scanMelee(grid, { x: 8, y: 0, facing: 'left' }).id).toBe(-1);
});

test('a picture draws back at two characters to a tile, with the cells of a probe', () => {
  const grid = p.gridFromAscii('>.#\n~3S');
  expect(p.drawGrid(grid, p.scanMelee(grid, 'player', { reach: 9 }))).toBe('>>**%#\n>>**%#\n~~33SS\n~~33SS');
  expect(p.drawGrid(p.gridFromAscii('|=/', { view: 'side' }))).toBe('||==.#\n||..##');
});

test('each height level has its own cells and events', () => {
  const ground = p.gridFromAscii(BRIDGE[0], {
    levels: [BRIDGE[1]],
    events: { a: { x: 12, y: 6, elevation: 1 } },
  });
  const bridge = p.gridOnLevel(ground, 1);
  const attacker = { x: 10, y: 6, facing: 'right' } as const;
  const look = (grid) => [
    p.eventAt(grid, 12, 6),
    p.cellAt(grid, 12, 6).blocked,
    p.scanMelee(grid, attacker).id,
  ];
  expect([look(ground), look(bridge)]).toEqual([
    [-1, true, -1],
    [1, false, 1],
  ]);
  expect(p.drawGrid(bridge).split('\n')[6]).toBe('----++......aa....++----');
});

test('a map with height levels, and one in side view, give the grids that their games have', async () => {
  const yard = join(tempFolder({ 'map.tmx': BRIDGE_YARD, 'tiles.png': TILES }), 'map.tmx');
  for (const [path, levels] of [
    [yard, 2],
    [join(ROOT, 'maps/examples/side.tmx'), 1],
  ] as const)
    expect(survey(p.gridFromMap(await mapAt(path)), levels)).toEqual(
      survey((await openGame(path)).grid, levels),
    );
});

test("a map's grid has the pages of its events, and an event whose script cannot compile has none", async () => {
  const map = tmx(5, 1, [
    tileset(),
    layer('Rocks', ['....1']),
    objects([
      point(1, 'player', 8, 8),
      point(2, 'door', 24, 8),
      scriptedPoint(3, 'event', 40, 8, 'absent'),
      scriptedPoint(4, 'event', 56, 8, 'page when unknown\n  solid'),
    ]),
  ]);
  const read = await mapAt(join(tempFolder({ 'map.tmx': map, 'tiles.png': TILES }), 'map.tmx'));
  const solids = (options) => p.listEvents(p.gridFromMap(read, options)).map(({ id, solid }) => [id, solid]);
  expect(solids({})).toEqual([
    [2, true],
    [4, false],
  ]);
  expect(solids({ scripts: 'global unknown = true' })).toEqual([
    [2, true],
    [4, true],
  ]);
  expect(solids({ scripts: 'global unknown = roll()', game: { plugins: ['dice.ts'] } })[0]).toEqual([
    2,
    true,
  ]);
  expect(() => solids({ scripts: 'global unknown = roll()' })).toThrow(/^gridFromMap: scripts:1: .*"roll"/);
  expect(p.cellAt(p.gridFromMap(read, { game: { collision: { layers: ['rocks'] } } }), 8, 0).wall).toBe(true);
  expect(p.cellAt(p.gridFromMap(read), 8, 0).wall).toBe(false);
});

test('bodies in walls and far outside the grid get an answer', () => {
  const grids = [corridor(), p.gridFromAscii(BRIDGE[0], { levels: [BRIDGE[1]] })];
  const bodies = [
    [-32_768, -32_768],
    [32_768, 1],
    [-1, 0],
    [10, 1],
    [1, 32_768],
  ].map(([x, y]) => ({ x, y }));
  for (const grid of grids)
    for (const body of bodies.filter(({ x }) => x !== 10 || grid === grids[0])) {
      expect(p.findPath(grid, body, HERO)).toEqual({ arrived: false, cells: [] });
      expect(p.findPath(grid, HERO, body).cells.length).toBeLessThan(30);
      expect(p.scanMelee(grid, body, { around: true }).id).toBe(-1);
      expect(p.scanSight(grid, body, { vision: 'circle', reach: 256 }).cells.length).toBeLessThan(400);
    }
});

test('the largest body sees along all of its lanes at the greatest reach', () => {
  const open = p.createGrid({ columns: 256, rows: 600 });
  const { cells } = p.scanSight(open, { x: 0, y: 0, width: 256, height: 256 }, { reach: 256 });
  expect([cells.length, cells.at(-1)]).toEqual([256 * 256, [255, 511]]);
});

// These calls are made from plain JavaScript, which has no types to stop them.
const loose: Record<string, (...args: unknown[]) => unknown> = { ...p };
const grid = corridor();
const SHOT = { x: 0, y: 0, angle: 0 };

test.each([
  ['createGrid', [], 'createGrid: options is missing, but must be an object.'],
  ['createGrid', [{ columns: 1.5, rows: 1 }], 'columns is 1.5, but must be a whole number from 1 to 32768.'],
  ['createGrid', [{ columns: 30_000, rows: 30_000 }], 'more than 16777216 cells, which is the limit.'],
  ['createGrid', [{ columns: 1, rows: 1, walls: [] }], 'cannot have the key "walls". Did you mean "wall"?'],
  [
    'createGrid',
    [{ columns: 1, rows: 1, wall: [] }],
    'wall is a list of 0, but must be a function of x and y.',
  ],
  ['createGrid', [{ columns: 1, rows: 1, tag: () => -1 }], 'tag(0, 0) is -1'],
  ['createGrid', [{ columns: 1, rows: 1, events: [{ x: 0, y: 0 }] }], 'events[0].id is missing'],
  ['gridFromAscii', ['..\n.'], 'gridFromAscii, row 2: it has 1 tiles'],
  ['gridFromAscii', [' '], 'the picture is empty.'],
  ['gridFromAscii', ['><'], 'one hero at most, and has 2.'],
  ['gridFromAscii', ['>', { events: { e: {} } }], '"e" is not in the picture.'],
  ['gridFromMap', [Promise.resolve()], 'map is a promise, but must be the `map` in the result'],
  ['gridOnLevel', [grid, 1], 'elevation is 1, but must be a whole number from 0 to 0.'],
  ['addEvent', [grid, { id: 4, x: 0, y: 0 }], 'event.id is 4, which another event already has.'],
  [
    'addEvent',
    [scene('>').grid, { id: 4, x: 0, y: 0 }],
    'this grid shows a running game, so it is read-only.',
  ],
  ['moveEvent', [grid, 5, {}], 'there is no actor 5 on the map. Use one of: 4, 9.'],
  ['removeEvent', [p.gridFromAscii('>'), 0], 'the hero is not an event'],
  ['scanMelee', [{}, HERO], 'scanMelee: grid is an object, but must be a grid'],
  ['scanMelee', [grid], "attacker is missing, but must be a body, or an actor's ID or name."],
  [
    'scanMelee',
    [grid, { ...HERO, facing: 'east' }],
    'attacker.facing is "east", but must be one of: down, left',
  ],
  [
    'scanMelee',
    [grid, HERO, { reach: Infinity }],
    'options.reach is Infinity, but must be a whole number from 0 to 64.',
  ],
  ['scanMelee', [p.gridFromAscii('aa'), 'a'], '2 events are named "a". Use an ID: 1, 2.'],
  ['scanSight', [grid, HERO, { sight: 3 }], 'cannot have the key "sight". Use one of: reach, vision.'],
  ['findPath', [p.gridFromAscii('>a', { view: 'side' }), 'a', 0], 'side view, which has no pathfinding.'],
  ['flyBullet', [grid, SHOT], 'flyBullet: ticks is missing'],
  [
    'flyBullet',
    [grid, { ...SHOT, speed: Number.NaN }, 1],
    'bullet.speed is NaN, but must be a number from 0 to 1000.',
  ],
  [
    'shapesHit',
    [
      { kind: 'circle', x: 0, y: 0 },
      { kind: 'point', x: 0, y: 0 },
    ],
    'a.radius is missing',
  ],
  ['eventAt', [grid, '1', 0], 'eventAt: x is "1"'],
  ['drawGrid', [grid, true], "marks is true, but must be a probe's result or a list of cells."],
  ['cos', [0.5], 'cos: the angle is 0.5'],
])('%s says what is wrong with its arguments (%#)', (name, args, message) => {
  expect(() => loose[name](...args)).toThrow(message);
});
