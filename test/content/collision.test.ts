// Tests how layers, tiles, shapes and objects become the collision grid.
import { expect, test } from 'vitest';
import { BUSH, COUNTER } from '../../src/world/terrain.ts';
import { layer, load, object, objects, png, point, tile, tileset, tmx } from '../support/maps.ts';

const [H, V, D] = [0x8000_0000, 0x4000_0000, 0x2000_0000];
const HERO = objects([point(99, 'player', 8, 8)], { name: 'hero' });
const MIDDLE = ['..##..', '..##..'];
const OPEN = ['......', '......'];

/** A map of three tiles in a row, with the hero on the first. */
const row = (parts, files = {}) => load({ 'map.tmx': tmx(3, 1, [...parts, HERO]), ...files });
const shaped = (shapes, gid = 1, values = {}) =>
  row([tileset([tile(0, values, shapes)]), layer('a', [[0, gid, 0]])]);
const box = (x, y, width, height, inner = '') => object({ id: 1, x, y, width, height }, {}, inner);

test.each([
  ['collision', {}, {}],
  ['Collisions', {}, { visible: 0 }],
  ['walls', { solid: true }, {}],
  ['walls', { SOLID: 'true' }, { visible: 0 }],
  ['walls', { solid: '' }, {}],
  ['walls', { collides: 1 }, {}],
])('the tile layer "%s" with %j %j blocks', async (name, values, attributes) => {
  expect((await row([tileset(), layer(name, ['.1.'], values, attributes)])).cells()).toEqual(MIDDLE);
});

test.each([{}, { solid: false }, { solid: 'false' }])('a layer with %j does not block', async (values) => {
  expect((await row([tileset(), layer('walls', ['.1.'], values)])).cells()).toEqual(OPEN);
});

test.each(['solid', 'collides', 'Collision'])(
  'a tile with the property %s blocks, and its neighbour does not',
  async (name) => {
    expect((await row([tileset([tile(0, { [name]: true })]), layer('a', ['.12'])])).cells()).toEqual(MIDDLE);
  },
);

test('objects block by their class or by their layer', async () => {
  const wall = (attributes, layerAttributes = {}, values = {}) =>
    row([
      objects(
        [object({ id: 1, x: 15.2, y: 0, width: 17.5, height: 16, ...attributes })],
        layerAttributes,
        values,
      ),
    ]);
  for (const map of [
    wall({ type: 'collision' }),
    wall({ class: 'Solid' }),
    wall({}, { name: 'collision', visible: 0 }),
    wall({}, {}, { solid: true }),
  ]) {
    expect((await map).cells()).toEqual(MIDDLE);
  }
  expect((await wall({ type: 'lamp' })).cells()).toEqual(OPEN);
});

test('game.json adds names for layers, properties and classes', async () => {
  const names = {
    'game.json': '{ "collision": { "layers": ["壁"], "properties": ["blocked"], "classes": ["Wall"] } }',
  };
  for (const parts of [
    [tileset(), layer('壁', ['.1.'])],
    [tileset([tile(0, { blocked: true })]), layer('a', ['.1.'])],
    [objects([object({ id: 1, type: 'wall', x: 16, y: 0, width: 16, height: 16 })])],
  ]) {
    expect([(await row(parts, names)).cells(), (await row(parts)).cells()]).toEqual([MIDDLE, OPEN]);
  }
});

test("a group's name counts for its layers; its property does not, and says so", async () => {
  expect((await row([tileset(), `<group name="collision">${layer('a', ['.1.'])}</group>`])).cells()).toEqual(
    MIDDLE,
  );
  const marked = await row([
    tileset(),
    `<group name="g"><properties><property name="solid" value="true"/></properties>${layer('a', ['.1.'])}</group>`,
  ]);
  expect([marked.cells(), marked.messages]).toEqual([
    OPEN,
    [expect.stringMatching(/warning: Group "g".*Set it on each layer/)],
  ]);
});

test('a shape blocks each cell that it covers by half or more', async () => {
  expect((await shaped([box(0, 4, 16, 12)])).cells()).toEqual(MIDDLE);
  expect((await shaped([box(0, 4.6, 16, 11.4)])).cells()).toEqual(['......', '..##..']);
  expect((await shaped([box(0, 0, 11.9, 16)])).cells()).toEqual(['..#...', '..#...']);
  expect((await shaped([box(0, 0, 16, 16, '<ellipse/>')])).cells()).toEqual(MIDDLE);
  expect((await shaped([box(0, 0, 0, 0, '<polygon points="0,0 16,0 0,16"/>')])).cells()).toEqual([
    '..##..',
    '..#...',
  ]);
});

test('the shapes of a tile count together, and where they overlap only once', async () => {
  expect((await shaped([box(0, 0, 10, 16), box(14, 0, 6, 16)])).cells()).toEqual(['..###.', '..###.']);
  expect((await shaped([box(0, 0, 11, 16), box(1, 0, 10, 16)])).cells()).toEqual(['..#...', '..#...']);
});

test('a thin shape, a small one or a line blocks the cells that it runs through', async () => {
  expect((await shaped([box(-0.06, 13, 16.12, 2)])).cells()).toEqual(['......', '..##..']);
  expect((await shaped([box(6, 0, 5, 14)])).cells()).toEqual(MIDDLE);
  expect((await shaped([box(10, 1, 3, 3)])).cells()).toEqual(['...#..', '......']);
  expect((await shaped([box(0, 0, 0, 0, '<polyline points="0,0 16,16"/>')])).cells()).toEqual([
    '..#...',
    '...#..',
  ]);
  expect((await shaped([box(16, 0, 0, 0, '<polyline points="0,0 0,16"/>')])).cells()).toEqual([
    '...#..',
    '...#..',
  ]);
});

test.each([
  [0, ['...#..', '......']],
  [H, ['..#...', '......']],
  [V, ['......', '...#..']],
  [D, ['......', '..#...']],
  [D + H, ['......', '...#..']],
  [D + V, ['..#...', '......']],
])('collision shapes flip with their tile (flags %i)', async (flip, cells) => {
  expect((await shaped([box(8, 0, 8, 8)], 1 + flip)).cells()).toEqual(cells);
});

test('a tile object blocks by its shapes, scaled and turned with it', async () => {
  const placed = (attributes) =>
    row([
      tileset([tile(0, {}, [box(8, 0, 8, 8)])]),
      objects([object({ id: 1, gid: 1, height: 16, ...attributes })]),
    ]);
  expect((await placed({ x: 16, y: 16, width: 32 })).cells()).toEqual(['....##', '......']);
  expect((await placed({ x: 16, y: 0, width: 16, rotation: 90 })).cells()).toEqual(['......', '...#..']);
});

test('an oversized tile blocks where it is drawn: up and right from its bottom-left corner', async () => {
  const big = (tiles) =>
    load({
      'map.tmx': tmx(3, 2, [
        tileset(tiles, { tilewidth: 32, tileheight: 32 }),
        layer('a', ['...', '.1.']),
        HERO,
      ]),
    });
  expect((await big([tile(0, { solid: true })])).cells()).toEqual(Array(4).fill('..####'));
  expect((await big([tile(0, {}, [box(8, 24, 16, 8)])])).cells()).toEqual([...OPEN, '......', '...##.']);
});

test("a layer's offset moves its walls", async () => {
  expect((await row([tileset(), layer('collision', ['.1.'], {}, { offsetx: 9 })])).cells()).toEqual([
    '...##.',
    '...##.',
  ]);
});

test('low takes the whole tile, or says what its shapes stop', async () => {
  expect((await shaped([], 1, { low: true })).cells()).toEqual(['..~~..', '..~~..']);
  expect((await shaped([box(0, 8, 16, 8)], 1, { low: true })).cells()).toEqual(['......', '..~~..']);
  expect((await row([tileset([tile(0, { low: true })]), layer('collision', ['.12'])])).cells()).toEqual([
    '..~~##',
    '..~~##',
  ]);
});

test('tags, bushes and counters reach the grid, and the upper tag wins', async () => {
  const tiles = tileset([tile(0, { tag: 4, bush: true }), tile(1, { Tag: '7', counter: true })]);
  const { content } = await row([tiles, layer('a', ['.11']), layer('b', ['..2'])]);
  const { tags, flags } = content.data.levels.get('map.tmx').terrain;
  expect([...tags.subarray(6)]).toEqual([0, 0, 4, 4, 7, 7]);
  expect([...flags.subarray(6)]).toEqual([0, 0, BUSH, BUSH, BUSH | COUNTER, BUSH | COUNTER]);
});

test('a blocked edge stops feet that would cross it, and flips with its tile', async () => {
  const stopsAt = async (blockedEdges, gid = 1) =>
    (await shaped([], gid, { blockedEdges })).run('right*60').player.x;
  expect([await stopsAt('left'), await stopsAt('Right'), await stopsAt('up, down')]).toEqual([8, 24, 40]);
  expect([await stopsAt('left', 1 + H), await stopsAt('top', 1 + D)]).toEqual([24, 8]);
});

test('a mark of the wrong type is a warning with its line, and is ignored', async () => {
  const map = await shaped([], 1, { solid: 'perhaps', tag: 'grass' });
  const { messages } = map;
  expect(map.cells()).toEqual(OPEN);
  expect(messages).toEqual([
    'map.tmx:5: warning: Tile 0 of "tiles": the property "solid" is "perhaps", but must be true or false. It is ignored.',
    'map.tmx:6: warning: Tile 0 of "tiles": the property "tag" is "grass", but must be a whole number from 0 to 65535. It is ignored.',
  ]);
});

test.each([
  [32, 32],
  [8, 8],
  [24, 48],
])('tiles of %i×%i px play on the same grid, and report map pixels', async (tilewidth, tileheight) => {
  const size = { tilewidth, tileheight };
  const parts = [
    tileset([tile(0, {}, [box(tilewidth / 2, 0, tilewidth / 2, tileheight)])], { ...size, image: 'big.png' }),
    layer('a', ['..1']),
    objects([point(1, 'player', tilewidth / 2, tileheight / 2)]),
  ];
  const map = await load({ 'map.tmx': tmx(3, 1, parts, size), 'big.png': png(96, 96) });
  expect(map.cells()).toEqual(['.....#', '.....#']);
  expect(map.run('right*16').player).toMatchObject({ x: 2 * tilewidth, y: tileheight / 2 });
});

test('an infinite map plays below zero', async () => {
  const gids = Array.from({ length: 256 }, (_, n) => Number(n % 16 === 3));
  const walls = `<layer name="collision"><data encoding="csv"><chunk x="-16" y="-16" width="16" height="16">${gids.join()}</chunk></data></layer>`;
  const map = await load({
    'map.tmx': tmx(4, 4, [tileset(), walls, objects([point(1, 'player', -104, -40)])], { infinite: 1 }),
  });
  expect(map.run('left*200').player).toMatchObject({ x: -184, y: -40 });
});
