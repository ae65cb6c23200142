// Codes, portraits and a game's own window style, as the page shows them.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nextTicks, open, takeOverFrames } from '../support/browser.ts';
import { ROOT, tempFolder } from '../support/command.ts';
import { plugGamepad } from '../support/gamepad.ts';
import { png } from '../support/maps.ts';
import { recipeFolder } from '../support/recipes.ts';
import { serveInProcess } from '../support/serve.ts';
import { hostSlowSite, openSite } from '../support/slow-site.ts';
import { openSmallGame, SMALL_GAME } from '../support/small-game.ts';
import { PHONES, touchScreen } from '../support/touch.ts';
import { layoutProblems } from './layout-problems.ts';

const FONT = join(ROOT, 'node_modules/@fontsource/dotgothic16/files/dotgothic16-latin-400-normal.woff2');
const SETTINGS = JSON.parse(SMALL_GAME['game.json']);

const styleOf = (page, selector, name) =>
  page.$eval(selector, (node, property) => getComputedStyle(node)[property], name);

/** Returns the characters of the message that can be seen, or null if there is no message. */
const visibleText = (page) =>
  page.evaluate(() => {
    const copy = document.querySelector('#dialogue p')?.cloneNode(true);
    copy?.querySelectorAll('.unread').forEach((node) => node.remove());
    return copy?.textContent ?? null;
  });

async function openMessages(lines, files = {}, options = {}) {
  const script = `${SMALL_GAME['game.event']}\non start\n${lines}\nend`;
  const game = await openSmallGame({ files: { 'game.event': script, ...files }, ...options });
  await game.keys('Enter');
  await game.ticks(25);
  return game;
}

test('a message is revealed over time, and a press by any device shows the rest', async () => {
  const { page, errors, ticks, keys } = await openMessages(
    `say "a{pause 60}{speed 1}bc{/speed}"
     repeat 3
       say "d{pause 600}e"
     end
     choose "f{pause 600}g"
     option "{colour red}Yes{/colour}"
       let typed = "{{colour red}}<b>"
       say "{shake}{typed}{/shake}"
     end`,
    {},
    { ...PHONES.landscape, viewport: { width: 568, height: 280 } },
  );
  expect([await visibleText(page), await page.innerText('#dialogue p')]).toEqual(['a', 'abc']);
  await ticks(120);
  expect(await visibleText(page)).toBe('ab');
  await ticks(60);
  expect(await visibleText(page)).toBe('abc');
  await keys('Enter');

  const [pad, touch] = [await plugGamepad(page), await touchScreen(page)];
  for (const press of [() => keys('KeyZ'), () => pad.press('a'), () => touch.tap('#dialogue p')]) {
    expect(await visibleText(page)).toBe('d');
    await press();
    expect(await visibleText(page)).toBe('de');
    await press();
  }
  expect([await visibleText(page), await styleOf(page, '#dialogue ul', 'opacity')]).toEqual(['f', '0']);
  await keys('Enter');
  expect([await visibleText(page), await styleOf(page, '#dialogue ul', 'opacity')]).toEqual(['fg', '1']);
  expect(await styleOf(page, '#dialogue li [style]', 'color')).toBe('rgb(232, 67, 79)');
  await keys('Enter');
  expect([await visibleText(page), await page.locator('#dialogue b').count()]).toEqual([
    '{colour red}<b>',
    0,
  ]);

  expect(await styleOf(page, '.shaking > span', 'animationName')).toBe('shake');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await ticks(2);
  expect(await styleOf(page, '.shaking > span', 'animationName')).toBe('none');
  expect(errors).toEqual([]);
});

test('a portrait of any size keeps its shape, and fits a phone', async () => {
  const sizes = { tall: [300, 500], wide: [400, 200], square: [144, 144], exact: [56, 56] };
  const names = Object.keys(sizes);
  const sprites = Object.fromEntries(names.map((name) => [name, { image: `${name}.png` }]));
  const { page, keys } = await openMessages(
    names.map((name) => `choose "Well?", "Mira", ${name}\noption "Yes"\noption "No"\nend`).join('\n'),
    {
      'game.json': JSON.stringify({ ...SETTINGS, sprites: { ...SETTINGS.sprites, ...sprites } }),
      ...Object.fromEntries(names.map((name) => [`${name}.png`, png(...sizes[name])])),
    },
    { ...PHONES.portrait, viewport: { width: 375, height: 553 } },
  );
  for (const [across, down] of Object.values(sizes)) {
    await page.$eval('.portrait', (image) => image.decode());
    const { width, height } = await page.locator('.portrait').boundingBox();
    expect(width / height).toBeCloseTo(across / down, 1);
    expect(Math.max(width, height)).toBeGreaterThanOrEqual(48);
    expect(await page.evaluate(layoutProblems, { shows: ['.portrait'] })).toEqual([]);
    await keys('Enter');
  }
});

test('recipe 34 shows ruby in its own window', async () => {
  const { url } = await serveInProcess(recipeFolder('34-coloured-text'));
  const options = { before: takeOverFrames, ...PHONES.landscape, viewport: { width: 780, height: 280 } };
  const { page, errors } = await open(`${url}?lang=ja`, options);
  for (let n = 0; n < 3; n++) await nextTicks(page, 3).then(() => page.keyboard.press('Enter'));
  await nextTicks(page, 3);
  expect(await page.innerText('#dialogue rt')).toBe('ちゅうい');
  expect(await styleOf(page, '#dialogue p', 'color')).toBe('rgb(69, 40, 47)');
  expect(await page.evaluate(layoutProblems, { shows: ['#dialogue rt'] })).toEqual([]);
  expect(errors).toEqual([]);
});

test("a built game's title has the skin, the colours and the font before the rest arrives", async () => {
  const window = { skin: { image: 'skin.png' }, colours: { text: '#102030' }, font: 'own.woff2' };
  const files = {
    'game.json': JSON.stringify({ ...SETTINGS, window }),
    'skin.png': png(12, 12),
    'own.woff2': readFileSync(FONT),
  };
  const site = await hostSlowSite(tempFolder({ ...SMALL_GAME, ...files }));
  site.hold();
  const { page, errors, choose } = await openSite(site.url);
  await choose('options');
  expect(await styleOf(page, '#options', 'borderImage')).toMatch(/^url\("data:image\/png.* 4 fill/);
  expect(await styleOf(page, '#options', 'color')).toBe('rgb(16, 32, 48)');
  expect(await styleOf(page, '#options', 'fontFamily')).toMatch(/^HalfstepGameFont-\w+, /);
  expect(
    await page.evaluate(() => [...document.fonts].map(({ family, status }) => `${family} ${status}`)),
  ).toContainEqual(expect.stringMatching(/^HalfstepGameFont-\w+ loaded$/));
  expect(errors).toEqual([]);
  site.release();
});

test('a font that the browser cannot read is reported with its line', async () => {
  const settings = JSON.stringify({ ...SETTINGS, window: { font: 'own.woff2' } });
  const { url } = await serveInProcess(
    tempFolder({ ...SMALL_GAME, 'game.json': settings, 'own.woff2': 'wOF2 cut short' }),
  );
  const { page } = await open(url);
  expect(await page.innerText('#message')).toContain(
    'game.json:1: This browser cannot read the font "own.woff2".',
  );
});
