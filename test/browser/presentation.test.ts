// Tests what the page adds to play: fields of vision, the fade between maps, and the hint in the first messages.
import { expect, test } from 'vitest';
import { nextTicks, open, pixel, renderFrames, reportOf, takeOverFrames } from '../support/browser.ts';
import { tempFolder } from '../support/command.ts';
import { plugGamepad } from '../support/gamepad.ts';
import { layer, object, png, point } from '../support/maps.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';
import { serveInProcess } from '../support/serve.ts';

/** Tile 0 is green, and the others are blue. */
const TILES = png(64, 64, (x) => (x < 16 ? [0, 200, 0] : [0, 0, 200]));
const SETTINGS = { screen: [192, 108], translations: { ja: 'ja.json' } };

async function openGame(files, query = '') {
  const folder = tempFolder({
    'tiles.png': TILES,
    'game.json': JSON.stringify(SETTINGS),
    'ja.json': '{}',
    ...files,
  });
  const { page } = await open((await serveInProcess('map.tmx', folder)).url + query, {
    before: takeOverFrames,
  });
  await renderFrames(page, 2);
  return page;
}

test('under a tint, sight marks open ground, and neither walls, low obstacles nor what is above the ground', async () => {
  const cell = (x, y, gid) =>
    Array.from({ length: 7 }, (_, row) =>
      (row === y ? String(gid).padStart(x + 1, '0') : '').padEnd(12, '0'),
    );
  const pictureWith = async (showSight) => {
    const things = [
      point(2, 'enemy', 136, 56, { move: 'still', vision: 'circle', sight: 3, showSight }),
      scriptedPoint(3, 'event', 8, 8, 'on start\ntint "#403898", 44\nend'),
    ];
    const layers = [
      layer('roof', cell(9, 2, 2), { above: true }),
      layer('wall', cell(9, 4, 2), { solid: true }),
      layer('fence', cell(7, 4, 2), { low: true }),
    ];
    const page = await openGame({ 'map.tmx': yardMap(things, layers) });
    await nextTicks(page, 60);
    return renderFrames(page);
  };
  const [plain, marked] = [await pictureWith(false), await pictureWith(true)];
  const places = {
    ground: [120, 42],
    roof: [152, 42],
    wallEdge: [144, 66],
    fence: [120, 72],
    enemy: [136, 58],
  };
  const changed = Object.entries(places).filter(
    ([, [x, y]]) => String(pixel(plain, 2 * x, 2 * y - 3)) !== String(pixel(marked, 2 * x, 2 * y - 3)),
  );
  expect(changed.map(([name]) => name)).toEqual(['ground']);
  expect(pixel(marked, 240, 81)[0] - pixel(plain, 240, 81)[0]).toBeGreaterThan(80);
});

test('the old map fades out and the new one fades in, while play goes on', async () => {
  const exit = object({ id: 2, type: 'exit', x: 64, y: 48, width: 16, height: 16 }, { map: 'blue.tmx' });
  const page = await openGame({
    'map.tmx': yardMap([exit]),
    'blue.tmx': yardMap([], [layer('blue', Array(7).fill('2'.repeat(12)))]),
  });
  await page.keyboard.down('ArrowRight');
  const frames = [];
  for (let n = 0; n < 45; n++) {
    const [, green, blue] = pixel(await renderFrames(page), 300, 180);
    const { map, player } = await reportOf(page);
    if (map === 'blue.tmx') frames.push({ green, blue, x: player.x });
  }
  const darkest = frames.findLastIndex(({ green, blue }) => green + blue < 40);
  const greens = frames.slice(0, darkest).map(({ green }) => green);
  const blues = frames.slice(darkest, 20).map(({ blue }) => blue);
  expect(greens[0]).toBeGreaterThan(120);
  expect([greens, blues, blues.at(-1)]).toEqual([
    greens.toSorted((a, b) => b - a),
    blues.toSorted((a, b) => a - b),
    200,
  ]);
  expect(darkest).toBeLessThanOrEqual(7);
  expect(frames[darkest].x).toBeGreaterThan(frames[0].x);
});

test.each([
  ['en', 'Go on', 'Tap to go on'],
  ['ja', '次へ', 'タップで次へ'],
])('the first five messages say in %s how to go on with the last device', async (language, goOn, tap) => {
  const talker = scriptedPoint(2, 'event', 56, 56, `on auto\n${'say "Hello."\n'.repeat(9)}end`);
  const page = await openGame({ 'map.tmx': yardMap([talker]) }, `?lang=${language}`);
  const hints = [];
  const readThen = async (action) => {
    await nextTicks(page, 40);
    hints.push((await page.locator('.onward-hint').allInnerTexts()).join().replaceAll(/\s+/g, ' '));
    await action();
  };
  const pad = await plugGamepad(page);
  const pressEnter = () => page.keyboard.press('Enter');
  await readThen(() => pad.press('a'));
  await readThen(() => page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' }));
  for (let n = 0; n < 5; n++) await readThen(pressEnter);
  const byKey = `Enter ${goOn}`;
  expect(hints).toEqual([byKey, `A ${goOn}`, tap, byKey, byKey, byKey, '']);
});

test.each([
  ['touch', 'Two.'],
  ['mouse', 'One.'],
])('after a %s presses the picture, the message is "%s"', async (pointerType, text) => {
  const talker = scriptedPoint(2, 'event', 56, 56, 'on auto\nsay "One."\nsay "Two."\nend');
  const page = await openGame({ 'map.tmx': yardMap([talker]) });
  await nextTicks(page, 40);
  for (const type of ['pointerdown', 'click'])
    await page.dispatchEvent('#screen > canvas', type, { pointerType });
  await nextTicks(page, 4);
  expect(await page.innerText('#dialogue')).toContain(text);
});
