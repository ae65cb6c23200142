// Tests how Tiled objects become the hero, enemies and events, and the diagnostics for their properties.
import { expect, test } from 'vitest';
import { layer, load, object, objects, point, properties, tile, tileset, tmx } from '../support/maps.ts';

const HERO = point(1, 'player', 24, 24, { facing: 'right' });
const room = (list, parts = [], files = {}) =>
  load({ 'map.tmx': tmx(10, 5, [...parts, objects(list)]), ...files });
const specOf = ({ content }, id) => content.data.levels.get('map.tmx').events.get(id);

test("a point is the body's centre, a rectangle the body, and a tile has one at its feet, all in whole cells", async () => {
  const map = await room(
    [
      HERO,
      point(2, 'enemy', 74.9, 21.2),
      object({ id: 3, type: 'enemy', x: 98, y: 7, width: 31, height: 33 }),
      object({ id: 4, type: 'event', x: 16, y: 48, width: 16, height: 8 }),
      object({ id: 5, type: 'enemy', gid: 1, x: 48, y: 80, width: 32, height: 48 }),
    ],
    [tileset()],
  );
  expect(map.run().events.map(({ x, y }) => [x, y])).toEqual([
    [72, 24],
    [112, 24],
    [24, 52],
    [64, 72],
  ]);
  expect([3, 4, 5].map((id) => [specOf(map, id).widthCells, specOf(map, id).heightCells])).toEqual([
    [4, 4],
    [2, 1],
    [2, 2],
  ]);
  expect(map.messages).toEqual([]);
});

test('the event ID is the object ID, and file order plays no part', async () => {
  const map = await room([point(30, 'enemy', 40, 24), HERO, point(7, 'enemy', 40, 24)]);
  expect(map.run('attack wait*9').log).toContainEqual({
    tick: 4,
    type: 'hit',
    target: 7,
    source: 0,
    damage: 1,
  });
});

test('another letter case, and numbers or true typed as text, give the same game as a clean file', async () => {
  const clean = [
    HERO,
    point(2, 'enemy', 104, 24, { hp: 5, sight: 6, facing: 'left', onSight: 'shoot', respawn: false }),
  ];
  const typed = [
    point(1, 'PLAYER', 24, 24, { Facing: 'Right' }),
    point(2, 'Enemy ', 104, 24, {
      HP: ' 5 ',
      Sight: '６',
      FACING: 'LEFT',
      onsight: 'Shoot',
      Respawn: 'False',
    }),
  ];
  const [a, b] = [await room(clean), await room(typed)];
  expect([b.messages, specOf(b, 2), b.run('wait*80')]).toEqual([[], specOf(a, 2), a.run('wait*80')]);
  expect(a.run('wait*80').player.hp).toBe(5);
});

test("an object takes its class and properties from its tile and from the project's classes", async () => {
  const project = {
    propertyTypes: [
      {
        id: 1,
        name: 'enemy',
        type: 'class',
        members: [
          { name: 'hp', type: 'int', value: 9 },
          { name: 'facing', type: 'string', value: 'up' },
        ],
      },
    ],
  };
  const map = await room(
    [HERO, object({ id: 2, gid: 1, x: 64, y: 32, width: 16, height: 16 })],
    [tileset([tile(0, { facing: 'left', weight: 3 }).replace('id="0"', 'id="0" type="enemy"')])],
    { 'game.tiled-project': JSON.stringify(project) },
  );
  expect([map.messages, map.run().events]).toMatchObject([[], [{ hp: 9, facing: 'left' }]]);
});

test('every wrong property is reported at once, with its line, object, value and remedy', async () => {
  const { content, messages } = await room([
    HERO,
    point(2, 'enemy', 72, 24, { hp: 'lots', move: 'fly', bullet: 'arow', sigth: 3, sprite: 'gaurd' }, 'bat'),
  ]);
  expect(content).toBeUndefined();
  expect(messages).toEqual([
    'map.tmx:8: Object 2 "bat" (enemy): the property "hp" is "lots", but must be a whole number from 1 to 999999.',
    'map.tmx:9: Object 2 "bat" (enemy): the property "move" is "fly", but must be one of: still, wander, patrol, chase.',
    'map.tmx:10: Object 2 "bat" (enemy): there is no bullet "arow", built in or in game.json. Did you mean "arrow"?',
    'map.tmx:11: warning: Object 2 "bat" (enemy): "sigth" is not one of its properties, and is ignored. Did you mean "sight"?',
    'map.tmx:12: warning: Object 2 "bat" (enemy): there is no sprite "gaurd", built in or in game.json. Did you mean "guard"?',
  ]);
});

test('names such as __proto__ and constructor are ordinary names', async () => {
  const { content, messages } = await room([
    HERO,
    point(2, 'enemy', 72, 24, { sprite: 'constructor', ['__proto__']: 'x' }),
    point(3, 'toString', 0, 0),
  ]);
  expect([content.maps.size, messages.length]).toEqual([1, 2]);
});

test('what this version does not act on gets a warning', async () => {
  const parts = [
    '<properties><property name="music" value="tune.ogg"/></properties>',
    tileset(),
    layer('glow', Array(5).fill('1111111111'), {}, { mode: 'multiply' }),
  ];
  const { content, messages } = await room([HERO, point(2, 'tree', 72, 24, { script: 'wait 30' })], parts);
  expect(content).toBeDefined();
  expect(messages).toEqual(
    [/Cannot find the map's music/, /blend mode "multiply"/, /its script is ignored/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
});

const YARD = [
  tileset(),
  layer('collision', ['...1111111', '...11.1111', '...1111111', '...1111111', '...1111111']),
];

test('without a player the hero starts on open ground, not in a sealed yard, with a warning', async () => {
  const map = await room([], YARD);
  expect(map.messages).toEqual([expect.stringMatching(/^map.tmx:2: warning: .*no object of class "player"/)]);
  expect(map.run().player.x).toBe(40);
});

test('a walker in a wall is moved out with a warning, and an event stays', async () => {
  const map = await room([point(1, 'player', 56, 56), point(2, 'event', 120, 56)], YARD);
  expect(map.messages).toEqual([expect.stringMatching(/warning: Object 1 \(player\): it overlaps a wall/)]);
  expect(map.run()).toMatchObject({ player: { x: 40, y: 56 }, events: [{ x: 120, y: 56 }] });
});

test('a map with no ground at all is an error', async () => {
  const { messages } = await room([], [tileset(), layer('collision', Array(5).fill('1111111111'))]);
  expect(messages[0]).toMatch(/^map.tmx:2: The whole map is blocked/);
});

test('a patrol follows a polyline there and back', async () => {
  const route = object({ id: 3, x: 72, y: 24 }, {}, '<polyline points="0,0 48,0 48,32"/>');
  const map = await room([
    HERO,
    point(2, 'enemy', 72, 24, { route: { type: 'object', value: 3 }, speed: 2 }),
    route,
  ]);
  expect([55, 90, 125, 170].map((ticks) => map.run(`wait*${ticks}`).events[0])).toMatchObject([
    { x: 120, y: 24 },
    { x: 120, y: 56 },
    { x: 120, y: 24 },
    { x: 72, y: 24 },
  ]);
});

test.each([
  [[point(2, 'enemey', 72, 24)], [], /Object 2 \(enemey\).*Did you mean "enemy"/],
  [[point(2, 'exti', 72, 24)], [], /Did you mean "exit"/],
  [[point(2, '', 72, 24, {}, 'Enemy')], [], /it has no class.*into Class/],
  [
    [],
    [tileset(), layer('colision', Array(5).fill('.........1'))],
    /Layer "colision".*Did you mean "collision"/,
  ],
  [
    [],
    [tileset([tile(0, { soild: true })]), layer('a', Array(5).fill('.........1'))],
    /"soild" is ignored. Did you mean "solid"/,
  ],
  [[], [tileset(['<tile id="0" type="enemy"/>']), layer('a', Array(5).fill('.........1'))], /only a picture/],
  [
    [point(2, 'exit', 152, 24, { to: 'exit' }), point(3, '', 56, 24, {}, 'exit')],
    [tileset(), layer('collision', Array(5).fill('........11'))],
    /cannot touch it/,
  ],
])('a mistake that would silently change the game gets a warning (%#)', async (list, parts, message) => {
  expect((await room([HERO, ...list], parts)).messages).toEqual([expect.stringMatching(message)]);
});

test("another game's classes are left alone", async () => {
  const others = ['roof', 'door', 'text', 'npc', 'edit'].map((type, n) => point(n + 2, type, 72, 24));
  expect((await room([HERO, ...others])).messages).toEqual([]);
});

test.each([
  [{ keepAway: 4 }, /"keepAway" does nothing/],
  [{ count: 3 }, /"count" does nothing/],
  [{ bullet: 'arrow', reach: 2 }, /"reach" does nothing/],
  [{ faction: 'player', sight: 4 }, /Give it a "reach" or a "bullet"/],
  [{ faction: 'Ally' }, /Use "player" for an ally/],
])('an enemy with %j gets a warning', async (values, message) => {
  expect((await room([HERO, point(2, 'enemy', 72, 24, values)])).messages).toEqual([
    expect.stringMatching(message),
  ]);
});

test('a map from another game plays, with a warning for each value that means something else there', async () => {
  const list = [
    point(1, 'player', 24, 24, { weapon: 'whip' }),
    point(2, 'enemy', 72, 24, { speed: 120, shape: 'blob', health: 30 }),
  ];
  const map = await room(list, [properties({ waves: 5, view: 'iso' })]);
  expect(map.messages).toEqual(Array(6).fill(expect.stringContaining(': warning: ')));
  expect(map.run('right*16')).toMatchObject({ player: { x: 48 }, survival: undefined });
});
