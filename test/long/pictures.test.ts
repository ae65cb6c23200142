// Draws text, windows, gauges, shapes and floating text in a browser.

import { expect, test } from 'vitest';
import { open, pixel, renderFrames, takeOverFrames } from '../support/browser.ts';
import { tempFolder } from '../support/command.ts';
import { png } from '../support/maps.ts';
import { recipeFolder } from '../support/recipes.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';
import { serveInProcess } from '../support/serve.ts';

const GROUND = '0,200,0';
const CREAM = '255,249,234';
const INK = '27,20,41';
const PINK = '255,0,255';
const YELLOW = '255,227,107';

/** Also counts the letters that are painted, and the textures that the GPU holds. */
const WATCH = `(${String(takeOverFrames)})();
  window.counts = { letters: 0, uploads: 0, textures: 0 };
  for (const [type, method, name, step] of [
    [CanvasRenderingContext2D, 'fillText', 'letters', 1],
    [WebGL2RenderingContext, 'texImage2D', 'uploads', 1],
    [WebGL2RenderingContext, 'createTexture', 'textures', 1],
    [WebGL2RenderingContext, 'deleteTexture', 'textures', -1],
  ]) {
    const original = type.prototype[method];
    type.prototype[method] = function (...args) {
      window.counts[name] += step;
      return original.apply(this, args);
    };
  }`;

/** Each of the game's pixels is two of the page's. A press of Enter runs the next of `steps`. */
async function show(steps, { settings = {}, files = {} } = {}) {
  const script = `on auto\n${steps.map((lines) => `${lines}\nwait 1\nwait until pressed(confirm)`).join('\n')}\nend`;
  const folder = tempFolder({
    'map.tmx': yardMap([scriptedPoint(2, 'event', 8, 104, script)]),
    'tiles.png': png(64, 64, () => [0, 200, 0]),
    'game.json': JSON.stringify({ screen: [192, 108], hearts: false, ...settings }),
    ...files,
  });
  const { page, errors } = await open((await serveInProcess('map.tmx', folder)).url, { before: WATCH });
  const draw = async () => {
    await renderFrames(page, 2, 15);
    await page.evaluate(() => document.fonts.ready);
    return renderFrames(page, 1, 15);
  };
  await page.evaluate(() => window.skipTicks(30));
  return {
    page,
    errors,
    draw,
    next: () => page.keyboard.press('Enter').then(draw),
    counts: () => page.evaluate(() => window.counts),
  };
}

const colourAt = (picture, x, y) => pixel(picture, 2 * x, 2 * y).join();

function pixelsOf(picture) {
  return Array.from({ length: picture.width * picture.height }, (_, n) => {
    const [x, y] = [n % picture.width, Math.floor(n / picture.width)];
    return { x, y, colour: pixel(picture, x, y).join() };
  });
}

/** Returns the left, top, right and bottom of everything in one colour, in the page's pixels. */
function boundsOf(picture, wanted) {
  const found = pixelsOf(picture).filter(({ colour }) => colour === wanted);
  const xs = found.map(({ x }) => x);
  return [Math.min(...xs), found[0]?.y, Math.max(...xs) + 1, found.at(-1)?.y + 1];
}

test('shapes, gauges and windows are drawn at their anchors, in the order of their numbers', async () => {
  const { draw, errors } = await show([
    `show_shape 2, box, 100, 10, 20, 10, "#ff0000", anchor: top_left
    show_shape 1, circle, 100, 20, 20, 20, "#0000ff"
    show_shape 3, box, 150, 30, 20, 20, "#ff00ff", 2, anchor: bottom_right
    show_shape 4, line, 100, 50, -30, 0, "#00ffff", 2, on_map: true
    show_gauge 5, 1, 4, 100, 60, 42, 8, "#ffff00", anchor: top_left
    show_window 6, 100, 75, 60, 30, anchor: top_left
    show_shape 7, box, 20, 20, 10, 2, "#ff8000", anchor: left, angle: 900, scale: 200`,
  ]);
  const picture = await draw();
  expect(
    ['255,0,0', '255,0,255', '0,255,255', '255,255,0', '255,128,0'].map((colour) =>
      boundsOf(picture, colour),
    ),
  ).toEqual([
    [200, 20, 240, 40],
    [260, 20, 300, 60],
    // The map has scrolled by two pixels.
    [140, 94, 200, 98],
    [202, 122, 222, 130],
    [36, 40, 44, 80],
  ]);
  expect([colourAt(picture, 95, 25), colourAt(picture, 91, 28), colourAt(picture, 140, 20)]).toEqual([
    '0,0,255',
    GROUND,
    GROUND,
  ]);
  expect([colourAt(picture, 130, 77), colourAt(picture, 157, 102), errors]).toEqual([
    '216,182,119',
    '207,54,65',
    [],
  ]);
});

test('text is sharp and outlined at any scale, wraps, and shows its codes', async () => {
  const { draw, next, errors } = await show([
    'show_text 1, "HH", 100, 10, "#ff00ff", 8, anchor: top_left',
    'scale_picture 1, 400',
    'show_text 1, "HH {colour yellow}{size 200}H{/size}{/colour}", 100, 10, "#ff00ff", 16, 24, anchor: top_left',
  ]);
  /** Spells a row of pixels through the first letter's stem. `?` is a mix of colours. */
  const stemOf = (picture, y) =>
    Array.from(
      { length: 16 },
      (_, n) => ({ [GROUND]: '.', [INK]: '#', [PINK]: 'o' })[pixel(picture, 196 + n, y).join()] ?? '?',
    ).join('');
  expect(stemOf(await draw(), 26)).toMatch(/^\.+\?{0,2}#?\??o\??#?\?{0,2}\./);
  expect(stemOf(await next(), 44)).toMatch(/^\.+\??#{3,4}\??o{4}\??#{3,4}/);
  const wrapped = await next();
  const [first, second] = [boundsOf(wrapped, PINK), boundsOf(wrapped, YELLOW)];
  expect(second[1]).toBeGreaterThan(first[3]);
  expect((second[3] - second[1]) / (first[3] - first[1])).toBeCloseTo(2, 0.5);
  expect(errors).toEqual([]);
});

test("text and windows follow the game's colours and skin", async () => {
  const { draw, errors } = await show(
    ['show_window 1, 100, 10, 60, 40, anchor: top_left\nshow_text 2, "H", 130, 30'],
    {
      settings: { window: { skin: { image: 'skin.png' }, colours: { text: '#ff00ff' } } },
      files: {
        'skin.png': png(9, 9, (x, y) =>
          Math.max(Math.abs(x - 4), Math.abs(y - 4)) > 1 ? [255, 0, 0] : [0, 0, 255],
        ),
      },
    },
  );
  const picture = await draw();
  expect([boundsOf(picture, '255,0,0'), boundsOf(picture, '0,0,255'), errors]).toEqual([
    [200, 20, 320, 100],
    [206, 26, 314, 94],
    [],
  ]);
  expect(boundsOf(picture, '255,0,255')[0]).toBeCloseTo(255, -1);
});

test('an unchanged picture is not rasterised again, and an erased one leaves no texture', async () => {
  const repeated =
    'show_window 1, 96, 54, 80, 40\nshow_text 2, "{shake}Hi{/shake} {7}", 96, 54 + random(0, 9)';
  const { draw, next, counts, page, errors } = await show([
    '',
    `while not held(cancel)\n${repeated}\nwait 1\nend\nfor n from 1 to 6\nshow_text 2, "{n}", 9, 9\nfloat_text "{n}", ticks: 4\nwait 2\nend\nerase_picture 1\nerase_picture 2`,
  ]);
  await draw();
  const empty = await counts();
  await next();
  const showing = await counts();
  await renderFrames(page, 10);
  expect([await counts(), showing.textures - empty.textures]).toEqual([showing, 4]);
  await page.keyboard.down('x');
  await renderFrames(page, 12, 30);
  expect([(await counts()).textures, errors]).toEqual([empty.textures, []]);
  expect((await counts()).uploads).toBeGreaterThan(showing.uploads + 6);
});

test('text is redrawn when the language changes, and again when its font arrives', async () => {
  const { draw, page, errors } = await show(['show_text 1, "Well", 96, 20, "#ff00ff"'], {
    settings: { id: 'well', translations: { ja: 'ja.json' } },
    files: { 'ja.json': '{ "Well": "井戸の水" }' },
  });
  const widthOf = (picture) => boundsOf(picture, PINK)[2] - boundsOf(picture, PINK)[0];
  // A Latin letter has 16 of the page's pixels, and a Japanese one has 32.
  expect(Math.ceil(widthOf(await draw()) / 16)).toBe(4);
  let allowDownload;
  const download = new Promise((resolve) => (allowDownload = resolve));
  await page.route('**/*.woff2', (route) => download.then(() => route.continue()));
  const requested = page.waitForRequest('**/*.woff2');
  // This is what happens when the player changes the language in another tab.
  await page.evaluate((key) => {
    localStorage.setItem(key, '{ "language": "ja" }');
    window.dispatchEvent(new StorageEvent('storage', { key }));
    localStorage.clear();
  }, 'halfstep/well/options');
  await requested;
  const early = await renderFrames(page);
  allowDownload();
  const late = await draw();
  await page.unrouteAll();
  expect(late.data.equals(early.data)).toBe(false);
  expect(Math.ceil(widthOf(late) / 16)).toBe(8);
  expect(errors).toEqual([]);
});

test('every kind is drawn as before when a lost context comes back', async () => {
  const { draw, page, errors } = await show([
    'show_window 1, 96, 54, 80, 40\nshow_text 2, "Well", 96, 54\nshow_gauge 3, 1, 2, 96, 90\nshow_shape 4, circle, 170, 20, 9, 9\nfloat_text "+5", tile(9, 3), ticks: 3600',
  ]);
  await draw();
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  const before = await renderFrames(page, 1, 1);
  await page.evaluate(async () => {
    const canvas = document.querySelector('#screen canvas');
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    for (const [method, type] of [
      ['loseContext', 'webglcontextlost'],
      ['restoreContext', 'webglcontextrestored'],
    ]) {
      loser[method]();
      await new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    }
  });
  const after = await renderFrames(page, 2, 1);
  expect([colourAt(after, 170, 20), after.data.equals(before.data), errors]).toEqual([CREAM, true, []]);
});

test('floating texts do not cover each other, and stay bright in the dark', async () => {
  const float = 'float_text "H", tile(8, 5), yellow, 16, 3600';
  const { draw, next, errors } = await show([float, `darkness 100\n${float}\n${float}`]);
  const yellowIn = (picture) => pixelsOf(picture).filter(({ colour }) => colour === YELLOW).length;
  const one = yellowIn(await draw());
  expect(one).toBeGreaterThan(0);
  expect([yellowIn(await next()), errors]).toEqual([3 * one, []]);
});

test('38. a number rises over the defeated enemy, and goes', async () => {
  const { url } = await serveInProcess('map.tmx', recipeFolder('38-damage-numbers'));
  const { page, errors } = await open(url, { before: WATCH });
  const boundsAfter = async (ticks) => {
    await page.evaluate((count) => window.skipTicks(count), ticks);
    return boundsOf(await renderFrames(page), YELLOW);
  };
  await renderFrames(page, 2);
  await page.keyboard.press('z');
  const [first, second, last] = [await boundsAfter(28), await boundsAfter(8), await boundsAfter(60)];
  // The enemy is at 88, 72, and the page is one and a half times the size of the game.
  expect(first[0]).toBeCloseTo(1.5 * 88, -1);
  expect(first[3]).toBeLessThan(1.5 * 64);
  expect(second[1]).toBeLessThan(first[1]);
  expect([last[1], errors]).toEqual([undefined, []]);
});
