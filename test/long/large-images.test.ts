// Tests that images of every kind are drawn on a GPU whose textures are at most 4096 px a side.

import { afterAll, beforeAll, expect, test } from 'vitest';
import { colourOf, exportSheet } from '../support/aseprite-export.ts';
import { launch, nextTicks, open, pixel, renderFrames, takeOverFrames } from '../support/browser.ts';
import { tempFolder } from '../support/command.ts';
import { layer, object, objects, png, point, tileset, tmx } from '../support/maps.ts';
import { scriptedPoint } from '../support/scripts.ts';
import { serveInProcess } from '../support/serve.ts';

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const LONG_PX = 8320;
/** These images are red, but for a green end of 64 px that has a thin blue line through its middle. */
const colourAt = (n) => (n === LONG_PX - 32 ? BLUE : n >= LONG_PX - 64 ? GREEN : RED);
const IMAGES = {
  'wide.png': png(LONG_PX, 64, colourAt),
  'tall.png': png(64, LONG_PX, (_, y) => colourAt(y)),
};
const LAST_FRAME = { image: 'wide.png', frame: [64, 64], clips: { idle: { frames: [129] } } };

/** Chromium applies its workaround for GPUs with this limit only if it treats the software renderer as a GPU. */
const SMALL_GPU_FLAGS = [
  '--webgl_or_caps_max_texture_size_limit_4096',
  '--use-gl=angle',
  '--use-angle=swiftshader',
  '--ignore-gpu-blocklist',
];

let browser;
beforeAll(async () => {
  browser = await launch(SMALL_GPU_FLAGS);
});
afterAll(() => browser?.close());

async function show(parts, settings = {}, files = {}, start = 'map.tmx') {
  const folder = tempFolder({
    ...IMAGES,
    'game.json': JSON.stringify({ start: 'map.tmx', screen: [384, 224], ...settings }),
    'map.tmx': tmx(24, 14, [...parts, objects([point(1, 'player', 200, 184)])]),
    ...files,
  });
  const { page, errors } = await open((await serveInProcess(start, folder)).url, {
    browser,
    before: takeOverFrames,
    viewport: { width: 384, height: 224 },
  });
  await nextTicks(page, 60);
  const picture = await renderFrames(page);
  expect(errors).toEqual([]);
  /** Returns the colours of a pixel and of its neighbours along one axis. */
  const around = (x, y, axis = 'x') =>
    [-1, 0, 1].map((n) => (axis === 'x' ? pixel(picture, x + n, y) : pixel(picture, x, y + n)));
  return { page, picture, around };
}

const LINE = [GREEN, BLUE, GREEN];
const running = (script) =>
  objects([scriptedPoint(2, 'event', 8, 8, `on parallel\n${script}\nwait 9999\nend`)]);

test('a frame at the end of a wide sheet', async () => {
  const { around } = await show([], { sprites: { hero: LAST_FRAME } });
  expect(around(200, 160)).toEqual(LINE);
});

test('a frame at the end of a tall sheet', async () => {
  const frames = [{ frame: { x: 0, y: LONG_PX - 64, w: 64, h: 64 } }];
  const files = { 'tall.json': JSON.stringify({ frames, meta: {} }) };
  const { around } = await show([], { sprites: { hero: { aseprite: 'tall.json' } } }, files);
  expect(around(200, 160, 'y')).toEqual(LINE);
});

test('a single frame of an actor or a bullet keeps its size', async () => {
  const { picture } = await show([running('show_picture 1, beam, 32, 40')], {
    sprites: { hero: { image: 'tall.png' } },
    bullets: { beam: { image: 'wide.png', scale: 1, anchor: 'tip' } },
  });
  expect([100, 140, 200].map((y) => pixel(picture, 200, y))).toEqual([RED, GREEN, [0, 0, 0]]);
  expect([20, 40].map((x) => pixel(picture, x, 40))).toEqual([GREEN, [0, 0, 0]]);
});

test('a picture keeps every pixel', async () => {
  const script = `show_picture 1, wide, ${132 - LONG_PX / 2}, 40\nshow_picture 2, tall, 300, ${132 - LONG_PX / 2}`;
  const { around } = await show([running(script)], {
    sprites: { wide: { image: 'wide.png' }, tall: { image: 'tall.png', rows: [] } },
  });
  expect([around(100, 40), around(300, 100, 'y')]).toEqual([LINE, LINE]);
});

test('a tileset and an image layer', async () => {
  const { around } = await show([
    tileset([], { image: 'wide.png' }),
    layer(
      'ground',
      Array.from({ length: 14 }, () => Array.from({ length: 24 }, (_, x) => [518, 519][x] ?? 0)),
    ),
    `<imagelayer name="far" offsetx="268" offsety="${132 - LONG_PX}"><image source="tall.png"/></imagelayer>`,
  ]);
  expect([around(16, 100), around(300, 100, 'y')]).toEqual([LINE, LINE]);
});

test('one huge tile, in a tile layer and as an object', async () => {
  const { picture, around } = await show([
    '<tileset firstgid="1" name="art" tilewidth="64" tileheight="8320" columns="0"><tile id="0"><image source="tall.png"/></tile></tileset>',
    layer(
      'ground',
      Array.from({ length: 14 }, (_, y) => Array.from({ length: 24 }, (__, x) => Number(x === 0 && y === 7))),
    ),
    objects([object({ id: 3, gid: 1, x: 280, y: 128, width: 64, height: LONG_PX })]),
  ]);
  expect(around(30, 96, 'y')).toEqual(LINE);
  expect([40, 80, 140].map((y) => pixel(picture, 300, y))).toEqual([RED, GREEN, [0, 0, 0]]);
});

test("a portrait and the title's picture", async () => {
  const settings = { sprites: { face: LAST_FRAME }, titleScreen: { picture: 'face' } };
  const { page } = await show(
    [objects([scriptedPoint(2, 'event', 8, 8, 'on auto\nsay "Hello", "Me", face\nend')])],
    settings,
  );
  const portrait = await page.locator('img.portrait').evaluate(async (image) => {
    await image.decode();
    const context = new OffscreenCanvas(64, 64).getContext('2d');
    context.drawImage(image, 0, 0);
    return [...context.getImageData(31, 0, 2, 1).data];
  });
  expect(portrait).toEqual([...GREEN, 255, ...BLUE, 255]);
  const title = await show([], settings, {}, '.');
  expect([150, 193].map((x) => pixel(title.picture, x, 100))).toEqual([GREEN, BLUE]);
});

test("an Aseprite export's split layers are drawn over each other, in their blend modes", async () => {
  const layers = [{ name: 'a' }, { name: 'b' }, { name: 'c', blendMode: 'difference' }];
  const { files } = exportSheet(2, [['idle', 1, 1]], {
    layers: ['a', 'b', 'c'],
    padding: 2,
    meta: { layers },
  });
  const { picture } = await show([], { sprites: { hero: { aseprite: 'hero.json' } } }, files);
  expect([195, 196, 197, 198].map((x) => pixel(picture, x, 188))).toEqual([
    [0, 0, 0],
    colourOf(1, 0),
    colourOf(1, 1),
    [0, 100, 0],
  ]);
});

test('the limit of the GPU in these tests is 4096', async () => {
  const { page } = await show([]);
  const limit = await page.evaluate(() => {
    const gl = document.querySelector('canvas').getContext('webgl2');
    return gl.getParameter(gl.MAX_TEXTURE_SIZE);
  });
  expect(limit).toBe(4096);
});
