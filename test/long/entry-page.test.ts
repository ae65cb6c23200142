// Works entries and a game's own buttons in the page, by keys, gamepad and touch.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plugGamepad } from '../support/gamepad.ts';
import { recipeFolder } from '../support/recipes.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';
import { openSmallGame } from '../support/small-game.ts';
import { PHONES, touchScreen } from '../support/touch.ts';
import { layoutProblems } from './layout-problems.ts';

const SIZES = [
  [780, 280],
  [802, 293],
  [667, 331],
  [844, 390],
  [320, 568],
  [360, 560],
  [375, 553],
];
const SCRIPT = `on talk
name = ask_text("Who goes there?", max_length: 16, value: name)
code = ask_number("Enter the code.", digits: 4)
say "Pass, {name}."
end`;
const LABELS = { Dash: 'ダッシュ', Guard: '防御', Roll: '回避', Fire: '炎', Heal: '回復', Map: '地図' };
const translationsOf = (recipe) => JSON.parse(readFileSync(join(recipeFolder(recipe), 'ja.json'), 'utf8'));
const FILES = {
  'game.json': JSON.stringify({
    id: 'entry',
    start: 'yard.tmx',
    translations: { ja: 'ja.json' },
    hud: [{ item: 'coin' }],
    buttons: {
      ...Object.fromEntries(Object.keys(LABELS).map((label) => [label.toLowerCase(), { label }])),
      dash: { label: 'Dash', keys: ['ShiftLeft'], gamepad: [3] },
    },
  }),
  'game.event': `global name = "Ash"\nglobal code = 0\nglobal presses = 0\nglobal releases = 0
on parallel\nif pressed(dash)\npresses += 1\nend\nif released(dash)\nreleases += 1\nend\nend`,
  'ja.json': JSON.stringify({
    ...LABELS,
    ...translationsOf('32-name-entry'),
    ...translationsOf('33-number-lock'),
    'Pass, {name}.': '{name}、通れ。',
  }),
  'yard.tmx': yardMap([scriptedPoint(2, 'event', 56, 56, SCRIPT)]),
};

async function openGame(options = {}) {
  const game = await openSmallGame({ files: FILES, ...options });
  await expect
    .poll(() => game.ticks(1).then(() => game.page.locator('#entry').count()), { timeout: 30_000 })
    .toBe(1);
  await game.keys('Enter');
  return {
    ...game,
    value: async () => (await game.now()).texts[1],
    globals: async () => (await game.now()).globals,
  };
}

test('the keyboard types, converts and pastes, and none of its letters is a button', async () => {
  const { page, keys, ticks, now, value, globals, errors } = await openGame();
  const devtools = await page.context().newCDPSession(page);
  // The key that opens the entry is still down, and repeats.
  await page.keyboard.down('z');
  await ticks(3);
  await page.keyboard.down('z');
  expect(await value()).toBe('Ash');
  await page.keyboard.type('xmrp `');
  await page.keyboard.up('z');
  await keys('z', 'ArrowLeft', 'Backspace', 'End', 'ShiftLeft');
  expect(await now()).toMatchObject({
    state: 'playing',
    texts: ['Who goes there?', 'xmrp z'],
    globals: { presses: 0 },
  });
  expect(await page.locator('dialog[open], #debugger').count()).toBe(0);

  await devtools.send('Input.imeSetComposition', { text: 'みら', selectionStart: 2, selectionEnd: 2 });
  await devtools.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    code: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await ticks(3);
  expect([await value(), await page.inputValue('#entry input')]).toEqual(['xmrp z', 'xmrp zみら']);
  await page.keyboard.insertText('ミラ');
  expect(await value()).toBe('xmrp zミラ');

  await keys('Escape');
  expect((await now()).state).toBe('paused');
  await keys('Escape', 'ControlOrMeta+a');
  await page.keyboard.insertText('{colour red}<b>');
  await keys('ArrowDown', 'ArrowRight', 'Enter');
  expect(await page.inputValue('#entry input')).toBe('{colour red}<b>B');
  await keys('Backspace', 'Enter', '0', '4', 'a', '2', 'Enter');
  expect([await value(), await page.locator('#entry.refused').count()]).toEqual(['042', 1]);
  await keys('7', 'Enter');
  await ticks(60);
  expect(await globals()).toMatchObject({ name: '{colour red}<b>', code: 427 });
  expect(await page.textContent('#dialogue p')).toBe('Pass, {colour red}<b>.');
  expect(errors).toEqual([]);
});

test("a gamepad works both entries, and the game's button has a key and a gamepad button that can be changed", async () => {
  const { page, keys, click, ticks, value, globals, errors } = await openGame({
    viewport: { width: 640, height: 360 },
  });
  const pad = await plugGamepad(page);
  await pad.press('a');
  await ticks(40);
  await pad.press('b', 'down', 'a', 'x', 'right', 'a');
  expect(await value()).toBe('AsAb');
  await pad.down('right');
  await ticks(33);
  await pad.up('right');
  expect(await page.textContent('#entry button.marked')).toBe('e');
  await pad.press('up', 'a');
  await ticks(40);
  await pad.press('down', 'a', 'right', 'a', 'down', 'a', 'a', 'a');
  await ticks(40);
  await pad.press('a', 'y');
  await keys('ShiftLeft');
  expect(await globals()).toEqual({ name: 'AsAb', code: 1255, presses: 2, releases: 2 });

  await keys('Escape');
  for (const entry of ['options', 'keys', 'dash-0']) await click(`[data-entry=${entry}]:visible`);
  await keys('q', 'Escape');
  await click('#options [data-entry=gamepad]');
  await click('#gamepad [data-entry=dash]');
  await pad.press('select');
  expect(await page.innerText('#gamepad [data-entry=dash]')).toMatch(/^Dash\s+(Back|View|Select)$/);
  await keys('Escape', 'Escape', 'Escape', 'ShiftLeft', 'q');
  await pad.press('select');
  expect(await globals()).toMatchObject({ presses: 4, releases: 4 });
  expect(errors).toEqual([]);
});

test('a long question scrolls, and leaves every key in view', async () => {
  const script = `on talk\nname = ask_text("${'A {colour red}long{/colour} question. '.repeat(20)}")\nend`;
  const files = { ...FILES, 'yard.tmx': yardMap([scriptedPoint(2, 'event', 56, 56, script)]) };
  const { page, keys, ticks, errors } = await openGame({ ...PHONES.small, files });
  await keys('Enter');
  await page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
  const problems = () =>
    ticks(1).then(() => page.evaluate(layoutProblems, { shows: ['#entry .scrolls'], mayScroll: '#entry p' }));
  await expect.poll(problems, { timeout: 30_000 }).toEqual([]);
  expect(errors).toEqual([]);
});

test.each(['en', 'ja'])('touch works them all, and they fit each phone, in %s', async (language) => {
  const { page, ticks, value, globals, errors } = await openGame({
    ...PHONES.small,
    query: `?lang=${language}`,
  });
  const touch = await touchScreen(page);
  const tapKeys = async (...keys) => {
    for (const key of keys) await touch.tap(`#entry [data-key="${key}"]`);
  };
  const problems = [];
  const checkLayout = async (...shows) => {
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await page.waitForFunction((wanted) => innerWidth === wanted, width, { polling: 20 });
      await ticks(1);
      await page.evaluate(async () => {
        await document.fonts.ready;
        for (const animation of document.getAnimations()) animation.cancel();
      });
      for (const problem of await page.evaluate(layoutProblems, { shows }))
        problems.push(`${width}x${height} ${shows[0]}: ${problem}`);
    }
  };

  await page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
  await touch.press('[data-button=dash]');
  expect(await page.innerText('[data-button=dash]')).toBe(language === 'en' ? 'Dash' : LABELS.Dash);
  await checkLayout('[data-button=map]');
  await touch.press('attack');
  await ticks(40);
  await tapKeys('delete', 'カナ', 'ハ', '゛゜小');
  expect(await value()).toBe('Asバ');
  await checkLayout('#entry .letters');
  await touch.tap('#entry input');
  await page.keyboard.press('End');
  await page.keyboard.insertText('!');
  await tapKeys('done', '0', '4', '2', '7');
  await checkLayout('#entry .keypad');
  await tapKeys('done');
  await checkLayout('#dialogue', '[data-button=map]');
  expect(await globals()).toEqual({ name: 'Asバ!', code: 427, presses: 1, releases: 1 });
  expect([...problems, ...errors]).toEqual([]);
});
