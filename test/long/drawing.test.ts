// Pixel tests of the picture in play. The screen is 384×216 and so are the maps, so a map pixel is a canvas pixel.

import { expect, test } from 'vitest';
import { open, pixel, renderFrames, reportOf, takeOverFrames } from '../support/browser.ts';
import { tempFolder } from '../support/command.ts';
import { layer, object, objects, png, point, tile, tileset, tmx } from '../support/maps.ts';
import { serveInProcess } from '../support/serve.ts';

const [RED, GREEN, BLUE, WHITE, BLACK] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
  [0, 0, 0],
];
const FILES = {
  'tiles.png': png(48, 16, (x) => [RED, GREEN, BLUE][x >> 4]),
  'me.png': png(16, 32, () => WHITE),
  'game.json': JSON.stringify({
    start: 'map.tmx',
    screen: [384, 224],
    player: { sprite: 'me' },
    sprites: { me: { image: 'me.png' } },
  }),
};

const gids = (width, at) =>
  Array.from({ length: 14 }, (_, y) => Array.from({ length: width }, (_, x) => at[`${x},${y}`] ?? 0));

async function show(map, files = {}, before = takeOverFrames) {
  const { url } = await serveInProcess('map.tmx', tempFolder({ ...FILES, 'map.tmx': map, ...files }));
  const { page, errors } = await open(url, { before, viewport: { width: 384, height: 224 } });
  return { page, errors };
}

test('actors and tile objects are sorted by their feet, between the ground and what is above', async () => {
  const prop = (id, x, y) => object({ id, gid: 2, x, y, width: 16, height: 32 });
  const actor = (id, x) => point(id, id === 1 ? 'player' : 'event', x, 72, { sprite: 'me' });
  const { page } = await show(
    tmx(24, 14, [
      tileset([tile(2, { above: true })]),
      layer('Above all', gids(24, { '10,4': 1 })),
      layer('ground', gids(24, { '8,4': 1, '12,4': 3, '16,4': 2 })),
      layer('collision', gids(24, { '14,4': 1 })),
      objects([prop(8, 32, 81), prop(9, 64, 79), ...[40, 72, 136, 168, 200].map((x, n) => actor(n + 1, x))]),
    ]),
  );
  const picture = await renderFrames(page);
  expect([40, 72, 136, 168, 200, 232, 264].map((x) => pixel(picture, x, 70))).toEqual([
    GREEN,
    WHITE,
    WHITE,
    RED,
    BLUE,
    BLACK,
    GREEN,
  ]);
});

test("a bush shows through an actor's feet, and an actor placed as a tile shows that tile", async () => {
  const enemy = object({ id: 2, type: 'enemy', gid: 3, x: 96, y: 80, width: 16, height: 32 });
  const { page } = await show(
    tmx(24, 14, [
      tileset([tile(0, { bush: true })]),
      layer('ground', gids(24, { '2,4': 1 })),
      objects([point(1, 'player', 40, 72), enemy]),
    ]),
  );
  const picture = await renderFrames(page);
  expect([
    pixel(picture, 40, 73),
    pixel(picture, 40, 74),
    pixel(picture, 104, 48),
    pixel(picture, 104, 47),
  ]).toEqual([WHITE, [255, 114, 114], BLUE, BLACK]);
});

test('each frame of an animation lasts its own time', async () => {
  const animation =
    '<tile id="0"><animation><frame tileid="2" duration="100"/><frame tileid="1" duration="300"/></animation></tile>';
  const { page } = await show(
    tmx(24, 14, [
      tileset([animation]),
      layer('ground', gids(24, { '5,5': 1 })),
      objects([point(1, 'player', 8, 200), object({ id: 2, gid: 1, x: 160, y: 96 })]),
    ]),
  );
  const seen = [];
  for (let n = 0; n < 6; n++) {
    const picture = await renderFrames(page, 1, 1000 / 90);
    seen.push([pixel(picture, 88, 88), pixel(picture, 168, 88)]);
  }
  expect(seen).toEqual([BLUE, BLUE, GREEN, GREEN, GREEN, BLUE].map((color) => [color, color]));
});

test('parallax is measured from the middle of the screen, and tiles that overhang from off it are drawn', async () => {
  const wide = tileset([], { firstgid: 4, image: 'wide.png', tilewidth: 600, tileheight: 16 });
  const { page } = await show(
    tmx(140, 14, [
      tileset(),
      wide,
      layer('far', gids(140, { '50,2': 1 }), {}, { parallaxx: 0.5 }),
      layer('long', gids(140, { '60,6': 4 })),
      objects([point(1, 'player', 1600, 200)]),
    ]),
    { 'wide.png': png(600, 16, () => GREEN) },
  );
  const picture = await renderFrames(page);
  // The middle of the screen is at 1600, so the far tile at 800 is moved on by 800.
  expect([191, 192, 207, 208].map((x) => pixel(picture, x, 40))).toEqual([BLACK, RED, RED, BLACK]);
  expect([151, 152].map((x) => pixel(picture, x, 100))).toEqual([GREEN, BLACK]);
});

test('a text object is drawn within its box', async () => {
  const text = object(
    { id: 2, x: 100, y: 100, width: 60, height: 30 },
    {},
    '<text color="#ff0000" pixelsize="24" bold="1">HHHHHHHHHH</text>',
  );
  const picture = await renderFrames(
    (await show(tmx(24, 14, [objects([point(1, 'player', 8, 200), text])]))).page,
  );
  const textColumns = Array.from({ length: 384 }, (_, x) => x).filter((x) => pixel(picture, x, 110)[0] > 200);
  expect([textColumns.length > 15, textColumns[0] >= 100, textColumns.at(-1) < 160]).toEqual([
    true,
    true,
    true,
  ]);
});

test('changing maps again and again leaves no buffer or texture on the GPU', async () => {
  const mapWithExitTo = (map) =>
    tmx(24, 14, [
      tileset(),
      layer('ground', gids(24, { '3,3': 1, '20,3': 2 })),
      objects([
        point(1, 'player', 40, 72),
        object({ id: 2, type: 'exit', x: 48, y: 64, width: 16, height: 16 }, { map }),
      ]),
    ]);
  const count = () => {
    window.onGpu = 0;
    const gl = WebGL2RenderingContext.prototype;
    for (const [name, change] of Object.entries({
      createBuffer: 1,
      deleteBuffer: -1,
      createTexture: 1,
      deleteTexture: -1,
    })) {
      const original = gl[name];
      gl[name] = function (...args) {
        window.onGpu += change;
        return original.apply(this, args);
      };
    }
  };
  const { page, errors } = await show(
    mapWithExitTo('other.tmx'),
    { 'other.tmx': mapWithExitTo('map.tmx') },
    `(${String(takeOverFrames)})(); (${String(count)})()`,
  );
  await page.keyboard.down('ArrowRight');
  await renderFrames(page, 6, 10);
  const early = await page.evaluate(() => window.onGpu);
  await renderFrames(page, 30, 10);
  expect((await reportOf(page)).log.length).toBeGreaterThan(30);
  expect([await page.evaluate(() => window.onGpu), errors]).toEqual([early, []]);
});

test.each([
  ['middle', -10, 9],
  ['halfway', -15, 4],
  ['tip', -20, -1],
])('with the anchor %s, a bullet 20 px long lies from %i to %i', async (anchor, from, to) => {
  const settings = {
    ...JSON.parse(FILES['game.json']),
    bullets: { bolt: { image: 'dart.png', speed: 0, anchor } },
  };
  const { page } = await show(
    tmx(24, 14, [objects([point(1, 'player', 104, 104, { facing: 'right', weapon: 'bolt' })])]),
    {
      'game.json': JSON.stringify(settings),
      'dart.png': png(200, 40, () => RED),
    },
  );
  await page.keyboard.press('KeyC');
  const picture = await renderFrames(page, 3);
  const red = Array.from({ length: 60 }, (_, n) => n - 30).filter(
    (x) => pixel(picture, 104 + x, 104).join() === RED.join(),
  );
  expect([red[0], red.at(-1)]).toEqual([from, to]);
});

test('a shake moves the picture and never the game, and is off for those who ask for less motion', async () => {
  const map = tmx(24, 14, [
    tileset(),
    layer('mark', gids(24, { '12,2': 1 })),
    objects([point(1, 'player', 104, 104), point(2, 'enemy', 104, 104)]),
  ]);
  const { url } = await serveInProcess('map.tmx', tempFolder({ ...FILES, 'map.tmx': map }));
  const seen = [];
  for (const reducedMotion of ['no-preference', 'reduce']) {
    const { page } = await open(url, {
      before: takeOverFrames,
      viewport: { width: 384, height: 224 },
      reducedMotion,
    });
    const picture = await renderFrames(page, 2, 59);
    const left = Array.from({ length: 384 }, (_, x) => x).find((x) => pixel(picture, x, 40)[0] === 255);
    seen.push({ left, hash: (await reportOf(page)).hash });
  }
  expect(seen).toEqual([
    { left: 190, hash: seen[1].hash },
    { left: 192, hash: seen[0].hash },
  ]);
});

test('a hero with no attack clip shows an arc at the end of their reach', async () => {
  const { page } = await show(
    tmx(24, 14, [objects([point(1, 'player', 104, 104, { facing: 'right', reach: 5 })])]),
  );
  const tipOf = (picture) =>
    Array.from({ length: 384 }, (_, x) => x).findLast((x) => pixel(picture, x, 104)[0] > 0);
  await page.keyboard.press('KeyZ');
  expect([tipOf(await renderFrames(page, 3)), tipOf(await renderFrames(page, 3))]).toEqual([111, 151]);
});
