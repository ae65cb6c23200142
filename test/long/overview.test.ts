// Each map here shows one feature, and must look as Tiled draws it.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { pixel } from '../support/browser.ts';
import { ROOT, tempFolder } from '../support/command.ts';
import { layer, object, objects, png, tileset, tmx } from '../support/maps.ts';
import { differingFraction, hasRasterizer, overviewOf, rasterize } from '../support/rasterizer.ts';

const [H, V, D] = [0x8000_0000, 0x4000_0000, 0x2000_0000];
const FLIPS = [0, H, V, H + V, D, H + D, V + D, H + V + D];

/** No two pixels nearby are alike, so that a shift or a flip shows. */
const noise = (seed) => (x, y) => [
  (x * 37 + seed * 53) % 256,
  (y * 59 + seed * 101) % 256,
  (x * y * 7 + seed * 29) % 256,
];
const IMAGES = {
  'tiles.png': png(64, 64, noise(1)),
  'tall.png': png(48, 80, noise(2)),
  'soft.png': png(32, 32, (x, y) => [...noise(3)(x, y), x % 16 < 4 ? 0 : y % 16 < 6 ? 120 : 255]),
  'keyed.png': png(32, 32, (x, y) =>
    (x + y) % 5 === 0 ? [255, 0, 255] : (x + y) % 5 === 1 ? [254, 0, 255] : noise(4)(x, y),
  ),
  'blocks.png': png(32, 32, (x, y) => noise(5)(x >> 4, y >> 4)),
};

const grid = (width, height, gidAt) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => gidAt(x, y)));
const ground = (width = 8, height = 6) =>
  layer(
    'ground',
    grid(width, height, (x, y) => 1 + ((x + 3 * y) % 16)),
  );
const tall = (extra = '') =>
  tileset([extra], { firstgid: 17, name: 'tall', image: 'tall.png', tilewidth: 24, tileheight: 40 });
const soft = tileset([], { firstgid: 17, name: 'soft', image: 'soft.png' });
const chequer = (attributes = {}, gid = 17) =>
  layer(
    'top',
    grid(8, 6, (x, y) => ((x + y) % 2) * gid),
    {},
    attributes,
  );
const collection = (images) =>
  `<tileset firstgid="17" name="things" tilewidth="48" tileheight="80" columns="0">${images
    .map((image, n) => `<tile id="${3 * n}"><image source="${image}"/></tile>`)
    .join('')}</tileset>`;
const imageLayer = (attributes, image = 'tall.png') =>
  `<imagelayer name="picture" ${attributes}><image source="${image}"/></imagelayer>`;
const chunk = (x, y, gid) =>
  `<chunk x="${x}" y="${y}" width="16" height="16">${grid(16, 16, (cx, cy) => (cx > cy ? gid : 0)).join(',')}</chunk>`;

// One case is left out: a mirrored tile object whose pixels fall exactly between two, as at 1.5 times its
// size or at half a pixel. Tiled's choice drifts there, and some rows of such a tile differ by a pixel.
const CASES = {
  flips: tmx(8, 2, [
    tileset(),
    layer('flips', [FLIPS.map((flip) => flip + 1), FLIPS.map((flip) => flip + 7)]),
  ]),
  'flips of oblong tiles with an offset': tmx(26, 5, [
    tileset(),
    tall('<tileoffset x="3" y="-5"/>'),
    layer(
      'flips',
      grid(26, 5, (x, y) => (y === 3 && x % 3 === 0 && x < 24 ? FLIPS[x / 3] + 18 : 0)),
    ),
  ]),
  ...Object.fromEntries(
    ['right-down', 'right-up', 'left-down', 'left-up'].map((renderorder) => [
      `oversized tiles across chunks, ${renderorder}`,
      tmx(
        70,
        20,
        [
          tileset(),
          tall('<tileoffset x="-3" y="2"/>'),
          layer(
            'trees',
            grid(70, 20, (x, y) => ((x * y) % 7 === 3 ? 0 : 17 + ((x + y) % 4))),
          ),
        ],
        { renderorder },
      ),
    ]),
  ),
  'margin and spacing': tmx(8, 6, [
    tileset([], { margin: 3, spacing: 1 }),
    layer(
      'ground',
      grid(8, 6, (x, y) => 1 + ((x + y) % 9)),
    ),
  ]),
  'a colour key': tmx(8, 6, [
    tileset(),
    tileset([], { firstgid: 17, image: 'keyed.png" trans="ff00ff' }),
    ground(),
    chequer(),
  ]),
  'groups with offset, opacity and tint': tmx(8, 6, [
    tileset(),
    soft,
    ground(),
    `<group name="outer" offsetx="5" offsety="-9" opacity="0.8" tintcolor="#ffc080"><group name="inner" offsetx="-12" opacity="0.5">${chequer({ offsety: 20, tintcolor: '#80ffff' })}</group></group>`,
    `<group name="hidden" visible="0" offsetx="30">${chequer({}, 3)}</group>`,
  ]),
  'a tint with alpha': tmx(8, 6, [tileset(), soft, ground(), chequer({ tintcolor: '#80ff4020' })]),
  'fractional offsets': tmx(8, 6, [tileset(), soft, ground(), chequer({ offsetx: 3.3, offsety: -2.7 })]),
  'offsets of half a pixel': tmx(8, 6, [
    tileset(),
    ground(),
    chequer({ offsetx: 3.5, offsety: -2.5 }, 2),
    imageLayer('offsetx="20.5" offsety="10.5"'),
    objects([
      object({ id: 1, gid: 3, x: 80.5, y: 40.5, width: 16, height: 16 }),
      object({ id: 2, gid: 3 + H + V, x: 100.6, y: 70.4, width: 16, height: 16 }),
    ]),
  ]),
  'tile objects at odd sizes': tmx(12, 10, [
    tileset(),
    objects(
      [
        [24, 24],
        [8, 8],
        [40, 20],
        [21.3, 37.9],
        [48, 12],
      ].flatMap(([width, height], n) =>
        [0, V].map((flip, row) =>
          object({ id: 1 + 2 * n + row, gid: 3 + flip, x: 5 + 35 * n, y: 60 + 60 * row, width, height }),
        ),
      ),
    ),
  ]),
  'tile objects at odd angles': tmx(12, 10, [
    tileset(),
    objects(
      [30, 45, 180, 270, -17.3].map((rotation, n) =>
        object({ id: 1 + n, gid: 3, x: 20 + 35 * n, y: 40 + 20 * n, width: 32, height: 32, rotation }),
      ),
    ),
  ]),
  'image layers': tmx(8, 6, [
    tileset(),
    imageLayer('offsetx="7" offsety="-4" repeatx="1" repeaty="1"', 'soft.png'),
    imageLayer('offsetx="20" offsety="10" opacity="0.6" tintcolor="#80c0ff"'),
    imageLayer('offsetx="0" offsety="50" repeatx="1" parallaxx="0.5"', 'keyed.png" trans="ff00ff'),
    chequer({}, 2),
  ]),
  'the first frame of an animation': tmx(8, 6, [
    tileset([
      '<tile id="0"><animation><frame tileid="9" duration="100"/><frame tileid="2" duration="300"/></animation></tile>',
    ]),
    ground(),
  ]),
  'an image collection': tmx(8, 6, [
    tileset(),
    collection(['tall.png', 'soft.png']),
    ground(),
    layer(
      'things',
      grid(8, 6, (x, y) => (y === 5 && x % 3 === 0 ? 17 : y === 2 && x % 2 ? 20 + H : 0)),
    ),
  ]),
  'tile objects, flipped, scaled and turned': tmx(12, 10, [
    tileset(),
    tall('<tileoffset x="2" y="3"/>'),
    ground(12, 10),
    objects(
      [
        object({ id: 1, gid: 17, x: 20, y: 70, width: 24, height: 40 }),
        object({ id: 2, gid: 18 + H, x: 10, y: 50, width: 24, height: 40 }),
        object({ id: 3, gid: 19 + V, x: 60, y: 90, width: 48, height: 80 }),
        object({ id: 4, gid: 2, x: 130, y: 20, width: 32, height: 16, rotation: 90 }),
        object({ id: 5, gid: 3, x: 130.3, y: 120.8, width: 16, height: 16, type: 'enemy' }),
        object({ id: 6, gid: 4, x: 30, y: 140, width: 16, height: 16, visible: 0 }),
        object({ id: 7, gid: 5, x: 60, y: 140 }),
      ],
      { offsetx: 4, opacity: 0.75, tintcolor: '#c0ffc0' },
    ),
  ]),
  'object alignment and index order': tmx(8, 6, [
    tileset([], { objectalignment: 'center' }),
    objects(
      [60, 40, 50].map((y, n) => object({ id: n + 1, gid: n + 1, x: 40 + 5 * n, y, width: 32, height: 32 })),
      { draworder: 'index' },
    ),
  ]),
  'an infinite map': tmx(
    4,
    4,
    [
      tileset(),
      `<layer name="far" width="4" height="4"><data encoding="csv">${chunk(-32, -16, 2)}${chunk(16, 0, 5)}</data></layer>`,
    ],
    { infinite: 1 },
  ),
  'tiles of 24×40': tmx(
    5,
    3,
    [
      tall(),
      layer(
        'ground',
        grid(5, 3, (x, y) => 17 + ((x + y) % 4)),
      ),
    ],
    { tilewidth: 24, tileheight: 40 },
  ),
  'a map wider than one drawing': tmx(150, 3, [tileset(), ground(150, 3)]),
};

test.skipIf(!hasRasterizer).for(Object.keys(CASES))('%s (needs tmxrasterizer)', async (name) => {
  const map = join(tempFolder({ ...IMAGES, 'map.tmx': CASES[name] }), 'map.tmx');
  const ours = await overviewOf(map);
  const tiled = rasterize(map);
  const fraction = differingFraction(ours, tiled);
  if (fraction > 0.001) {
    mkdirSync(join(ROOT, 'test/output'), { recursive: true });
    for (const [renderer, image] of Object.entries({ ours, tiled }))
      writeFileSync(join(ROOT, `test/output/${name} ${renderer}.png`), PNG.sync.write(image));
  }
  expect(fraction).toBeLessThanOrEqual(0.001);
});

test.skipIf(!hasRasterizer)(
  'overlap keeps its order over more than 16 textures (needs tmxrasterizer)',
  async () => {
    const images = Object.fromEntries(
      Array.from({ length: 18 }, (_, n) => [`big${n}.png`, png(520, 520, () => noise(n)(1, 1))]),
    );
    const gids = grid(40, 40, (x, y) => (y > 36 ? 17 + 3 * ((x * 7 + y) % 18) : 0));
    const map = join(
      tempFolder({
        ...images,
        'map.tmx': tmx(40, 40, [collection(Object.keys(images)), layer('big', gids)]),
      }),
      'map.tmx',
    );
    expect(differingFraction(await overviewOf(map), rasterize(map))).toBe(0);
  },
);

test('tiles that Tiled 1.9 scales to the grid, or cuts from an image, are drawn so', async () => {
  const wide = { image: 'blocks.png', tilewidth: 32, tileheight: 16, tilerendersize: 'grid' };
  const text = tmx(3, 1, [
    tileset([], wide),
    tileset([], { ...wide, firstgid: 3, fillmode: 'preserve-aspect-fit' }),
    '<tileset firstgid="5" name="cut" tilewidth="16" tileheight="16"><tile id="0" x="16" y="16" width="16" height="16"><image source="blocks.png"/></tile></tileset>',
    layer('ground', [[1, 3, 5]]),
  ]);
  const picture = await overviewOf(join(tempFolder({ ...IMAGES, 'map.tmx': text }), 'map.tmx'));
  const [left, right, corner, black] = [noise(5)(0, 0), noise(5)(1, 0), noise(5)(1, 1), [0, 0, 0]];
  const places = [
    [7, 0],
    [8, 15],
    [16, 3],
    [16, 4],
    [31, 11],
    [31, 12],
    [32, 0],
  ];
  expect(places.map(([x, y]) => pixel(picture, x, y))).toEqual([
    left,
    right,
    black,
    left,
    right,
    black,
    corner,
  ]);
});
