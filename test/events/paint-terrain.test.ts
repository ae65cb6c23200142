// Tests `paint_terrain` with each kind of terrain set, in each format.

import { describe, expect, test } from 'vitest';
import { readLayer } from '../../src/events/tiles/painting.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { layer, load, objects, png, point, tileset, tmx } from '../support/maps.ts';
import { createSession } from '../support/scripts.ts';

const bitsOf = (mask, count) => Array.from({ length: count }, (_, n) => (mask >> n) & 1);
const MASKS = Array.from({ length: 15 }, (_, n) => n + 1);
/** A corner tile's ID is its mask: 1 for top left, 2 for top right, 4 for bottom left and 8 for bottom right. */
const cornersOf = (mask, on = 1, off = 0) => [1, 3, 2, 0].flatMap((bit) => [0, (mask >> bit) & 1 ? on : off]);
const CORNERS = MASKS.map((mask) => [mask, cornersOf(mask)]);
/** An edge tile's ID is its mask, clockwise from 1 for the top. */
const EDGES = MASKS.map((mask) => [mask, bitsOf(mask, 4).flatMap((bit) => [bit, 0])]);
const BLOB = Array.from({ length: 255 }, (_, n) => [n + 1, bitsOf(n + 1, 8)]).filter(([, bits]) =>
  [1, 3, 5, 7].every((n) => !bits[n] || (bits[n - 1] && bits[(n + 1) % 8])),
);

const setOf = (tiles, names = ['Rock']) =>
  `<wangset name="set">${names.map((name) => `<wangcolor name="${name}"/>`).join('')}
  ${tiles.map(([id, marks]) => `<wangtile tileid="${id}" wangid="${String(marks)}"/>`).join('')}</wangset>`;
const xmlOf = (tiles, names?, more = '') => tileset([`${more}<wangsets>${setOf(tiles, names)}</wangsets>`]);
const SHEET = png(256, 256);

async function paint(source, strokes, [width, height] = [5, 4], gid = 0) {
  const lines = strokes.map((stroke) =>
    stroke.replace(/^(\w+) (\d+) (\d+) (\d+) (\d+)/, 'paint_terrain ground, $1, tile($2, $3), tile($4, $5)'),
  );
  const isJson = typeof source !== 'string';
  const { content, messages } = await load({
    'tiles.png': SHEET,
    'a.tsj': JSON.stringify({
      name: 'tiles',
      tilewidth: 16,
      tileheight: 16,
      image: 'tiles.png',
      ...(isJson && source),
    }),
    'map.tmx': tmx(width, height, [
      isJson ? '<tileset firstgid="1" source="a.tsj"/>' : source,
      layer('ground', Array(height).fill(Array(width).fill(gid))),
      objects([point(1, 'player', 8, 8)]),
    ]),
    'a.event': `on start\n${lines.join('\n')}\nend`,
  });
  const game = createSession(content).play('wait*6');
  expect(game.entries('error')).toEqual([]);
  const gidAt = readLayer(game.game.story, 'ground');
  const gids = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (__, x) => gidAt(x, y)),
  );
  const picture = gids.map((row) => row.map((found) => (found ? (found - 1).toString(16) : '.')).join(''));
  return { game, gids, picture, messages };
}

describe('a corner set', () => {
  const OLD_CORNERS = MASKS.map((id) => [id, bitsOf(id, 4).map((bit) => bit - 1)]);
  test.each([
    ['XML', xmlOf(CORNERS)],
    [
      'JSON',
      {
        wangsets: [
          { colors: [{ name: 'Rock' }], wangtiles: CORNERS.map(([tileid, wangid]) => ({ tileid, wangid })) },
        ],
      },
    ],
    [
      'the XML of Tiled 1.4',
      xmlOf(CORNERS.map(([id, marks]) => [id, `0x${marks.toReversed().join('')}`])).replace(
        'wangcolor',
        'wangcornercolor',
      ),
    ],
    [
      'XML terrain types',
      tileset([
        '<terraintypes><terrain name="Rock"/></terraintypes>',
        ...OLD_CORNERS.map(
          ([id, corners]) => `<tile id="${String(id)}" terrain="${String(corners).replaceAll('-1', '')}"/>`,
        ),
      ]),
    ],
    [
      'JSON terrains',
      { terrains: [{ name: 'Rock' }], tiles: OLD_CORNERS.map(([id, terrain]) => ({ id, terrain })) },
    ],
  ])('in %s fills the rectangle, and puts edges around it', async (_, source) => {
    expect(await paint(source, ['rock 1 1 2 1'])).toMatchObject({
      picture: ['8cc4.', 'aff5.', '2331.', '.....'],
      messages: [],
    });
  });

  test('none erases and mends, and terrain_at reads each quarter of a tile', async () => {
    const log = 'log "{terrain_at(ground, pixel(0, 16))} {terrain_at(ground, pixel(8, 16)) == none}"';
    const { picture, game } = await paint(xmlOf(CORNERS), ['rock 0 0 9 9', 'none 1 1 2 1', log]);
    expect(picture).toEqual(['733bf', '5..af', 'dccef', 'fffff']);
    expect(game.texts('log')).toEqual(['rock true']);
  });

  test('a tile of no set is left alone outside the rectangle', async () => {
    const { picture } = await paint(xmlOf(CORNERS), ['set_tile ground, tile(0, 1), 0', 'rock 1 1 1 1']);
    expect(picture[1]).toBe('0f5..');
  });

  test('another set on the same layer is mended', async () => {
    const sand = setOf([[0, cornersOf(15)]], ['Sand']);
    const source = xmlOf(CORNERS).replace('</wangsets>', `${sand}</wangsets>`);
    expect((await paint(source, ['rock 0 0 9 9', 'sand 1 1 2 1'])).picture).toEqual([
      '733bf',
      '500af',
      'dccef',
      'fffff',
    ]);
  });

  test('grass is put between two terrains that have no transition', async () => {
    const tiles = [
      [0, cornersOf(0, 1, 1)],
      ...MASKS.flatMap((mask) => [
        [mask, cornersOf(mask, 2, 1)],
        [16 + mask, cornersOf(mask, 3, 1)],
      ]),
    ];
    const { gids } = await paint(xmlOf(tiles, ['Grass', 'Water', 'Sand']), ['water 3 3 3 3'], [7, 7], 32);
    expect(gids[3].map((gid) => gid - 1)).toEqual([31, 16 + 5, 10, 15, 5, 16 + 10, 31]);
  });

  test('a set without diagonals still leaves no seam', async () => {
    const tiles = CORNERS.filter(([mask]) => mask !== 6 && mask !== 9);
    const { gids } = await paint(xmlOf(tiles), ['rock 2 2 2 2', 'rock 4 4 4 4', 'rock 6 2 6 2'], [9, 8]);
    const corners = gids.map((row) => row.map((gid) => bitsOf(Math.max(0, gid - 1), 4)));
    for (let y = 0; y < 7; y++)
      for (let x = 0; x < 8; x++)
        expect(
          new Set([corners[y][x][3], corners[y][x + 1][2], corners[y + 1][x][1], corners[y + 1][x + 1][0]])
            .size,
        ).toBe(1);
    expect([gids[2][2], gids[4][4], gids[2][6]]).toEqual([16, 16, 16]);
  });

  test('tiles are turned if the tileset allows it', async () => {
    const tiles = CORNERS.filter(([mask]) => [1, 3, 15].includes(mask));
    const source = xmlOf(tiles, undefined, '<transformations rotate="1" preferuntransformed="1"/>');
    const { gids } = await paint(source, ['rock 1 1 1 1'], [3, 3]);
    expect(gids).toEqual([
      [0xc0000002, 0xc0000004, 0x60000002],
      [0xa0000004, 16, 0x60000004],
      [0xa0000002, 4, 2],
    ]);
  });

  test('equal tiles are chosen by their probabilities, on 200×200 tiles in one tick', async () => {
    const odds = '<tile id="1" probability="0.25"/><tile id="2" probability="0"/>';
    const source = xmlOf(
      [0, 1, 2].map((id) => [id, cornersOf(15)]),
      undefined,
      odds,
    );
    const all = (await paint(source, ['rock 0 0 199 199'], [200, 200])).gids.flat();
    const shares = [1, 2, 3].map((gid) => all.filter((found) => found === gid).length / all.length);
    expect(shares).toEqual([expect.closeTo(0.8, 1.7), expect.closeTo(0.2, 1.7), 0]);
  });

  test('a lasting stroke over a passing one keeps its edges', async () => {
    const strokes = [
      'if not has(coin)',
      'give coin',
      'rock 1 1 2 1',
      'rock 1 1 2 1, forever: true',
      'transfer "map.tmx"',
      'end',
    ];
    const { picture, game } = await paint(xmlOf(CORNERS), strokes);
    expect(game.entries('transfer')).toHaveLength(1);
    expect(picture).toEqual(['8cc4.', 'aff5.', '2331.', '.....']);
  });

  test('a tile with wrong marks gets a warning', async () => {
    const { messages } = await paint(xmlOf([...CORNERS, [16, '0,7,0']]), ['rock 1 1 1 1']);
    expect(messages).toEqual([
      expect.stringMatching(/map\.tmx:\d+.*warning.*terrains of tile 16 cannot be read/),
    ]);
  });
});

describe('an edge set', () => {
  test('makes lines that join', async () => {
    const { picture } = await paint(xmlOf(EDGES), ['rock 0 1 3 1', 'rock 2 2 2 3']);
    expect(picture).toEqual(['.....', '2ae8.', '..5..', '..1..']);
  });

  test('can be painted a tile at a time, and cut', async () => {
    const strokes = [
      'for x from 0 to 4',
      'paint_terrain ground, rock, tile(x, 1), tile(x, 1)',
      'end',
      'none 2 1 2 1',
    ];
    expect((await paint(xmlOf(EDGES), strokes)).picture).toEqual(['.....', '28.28', '.....', '.....']);
  });
});

test.each([1, 2, 3, 4, 5, 6])(
  'a set of 47 covers just the painted tiles, with the right joints (seed %i)',
  async (seed) => {
    const random = createRandom(seed);
    const isRock = Array.from({ length: 12 }, () => Array(12).fill(false));
    const strokes = Array.from({ length: 60 }, () => {
      const [x, y, width, height, kind] = [11, 11, 2, 2, 1].map((max) => randomBetween(random, 0, max));
      for (const row of isRock.slice(y, y + height + 1)) row.fill(kind === 1, x, x + width + 1);
      return `${kind === 1 ? 'rock' : 'none'} ${x} ${y} ${x + width} ${y + height}`;
    });
    const { gids } = await paint(xmlOf(BLOB), strokes, [12, 12]);
    expect(gids.map((row) => row.map((gid) => gid > 0))).toEqual(isRock);
    const around = [
      [0, -1],
      [1, -1],
      [1, 0],
      [1, 1],
      [0, 1],
      [-1, 1],
      [-1, 0],
      [-1, -1],
    ];
    const rockAt = (x, y) => isRock[y]?.[x] ?? true;
    gids.forEach((row, y) =>
      row.forEach((gid, x) => {
        const joints = around.map(([dx, dy]) =>
          Number(rockAt(x + dx, y) && rockAt(x, y + dy) && rockAt(x + dx, y + dy)),
        );
        // The set has no tile that stands alone.
        if (gid === 0 || !joints.includes(1)) return;
        expect([x, y, bitsOf(gid - 1, 8)]).toEqual([x, y, joints]);
      }),
    );
  },
);
