// Tests the page's menus, options and HUD, on a small game.

import { expect, test } from 'vitest';
import { pixel, renderFrames, takeOverFrames } from '../support/browser.ts';
import { halfstep } from '../support/command.ts';
import { plugGamepad } from '../support/gamepad.ts';
import { point, properties } from '../support/maps.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';
import { openSmallGame } from '../support/small-game.ts';
import { PHONES, touchScreen } from '../support/touch.ts';
import { storedItems } from '../support/stored.ts';

const GIFTS = ['Enter', 'Enter', 'Enter', 'ArrowDown', 'Enter'];
const textOf = async (page, selector) =>
  (await page.isVisible(selector)) ? (await page.innerText(selector)).replaceAll(/\s+/g, ' ') : '';

async function walk({ page, ticks, now }, key, map) {
  await page.keyboard.down(key);
  for (let n = 0; n < 40 && (await now()).map !== map; n++) await ticks(2);
  await page.keyboard.up(key);
}

/** For each device, creates functions that press a button, choose a menu entry or pick an option. */
const CHOOSERS = {
  keyboard: ({ keys, ...game }) =>
    createMenuNavigator(game, (name) => keys({ a: 'z', start: 'Escape', down: 's', right: 'd' }[name])),
  gamepad: async (game) => createMenuNavigator(game, (await plugGamepad(game.page)).press),
  async touch({ page }) {
    const touch = await touchScreen(page);
    const inFront = async () =>
      (await page.locator('dialog[open]').count()) > 0 ? 'dialog[open]' : '#banner';
    return {
      press: (name) => touch.press({ a: 'attack', start: 'menu' }[name]),
      choose: async (entry) => touch.tap(`${await inFront()} [data-entry=${entry}] >> nth=0`),
      option: (n) => touch.tap(`#dialogue li:nth-child(${n + 1})`),
    };
  },
};

function createMenuNavigator({ page, marked }, press) {
  const isInRow = (entry) =>
    page.evaluate((name) => {
      const front = document.querySelector('dialog[open]') ?? document.querySelector('#banner');
      const top = (selector) => front.querySelector(selector).getBoundingClientRect().top;
      return Math.abs(top(`[data-entry=${name}]`) - top(':focus, [aria-selected=true]')) < 10;
    }, entry);
  return {
    press,
    choose: async (entry) => {
      for (let n = 0; n < 20 && (await marked()) !== entry; n++)
        await press((await isInRow(entry)) ? 'right' : 'down');
      expect(await marked()).toBe(entry);
      await press('a');
    },
    option: async (n) => {
      for (let step = 0; step < n; step++) await press('down');
      await press('a');
    },
  };
}

test.each(Object.keys(CHOOSERS))(
  'the %s alone works options, saves, a defeat, a mode and its upgrades',
  async (device) => {
    const game = await openSmallGame(device === 'touch' ? PHONES.landscape : {});
    const { page, errors, now, ticks } = game;
    const { press, choose, option } = await CHOOSERS[device](game);
    for (const entry of ['options', 'calm', 'close', 'new']) await choose(entry);
    expect(JSON.parse((await storedItems(page))['halfstep/small/options']).calm).toBe(true);

    await press('start');
    for (const entry of ['saves', 'save']) await choose(entry);
    expect(await textOf(page, '[data-slot="1"]')).toMatch(/Slot 1 Yard/);
    const { hash } = await now();
    for (const entry of ['close', 'resume']) await choose(entry);
    for (const name of ['a', 'a']) await press(name);
    await option(2);
    await ticks(90);
    expect((await now()).state).toBe('gameover');
    await choose('again');
    await press('start');
    for (const entry of ['saves', 'load']) await choose(entry);
    expect(await now()).toMatchObject({ hash, state: 'paused' });

    for (const entry of ['title', 'mode-arena']) await choose(entry);
    await ticks(120);
    const { state, survival } = await now();
    expect(state).toBe('upgrade');
    await choose(`upgrade-${survival.choices[1]}`);
    expect((await now()).log).toContainEqual(
      expect.objectContaining({ type: 'upgrade', name: survival.choices[1] }),
    );
    await press('start');
    await choose('restart');
    expect([await now(), errors]).toMatchObject([{ state: 'playing', survival: { level: 1 } }, []]);
  },
);

test('clicks on messages, choices and items are presses, so the recording plays in `run`', async () => {
  const { page, errors, folder, now, keys, click } = await openSmallGame();
  for (const entry of ['options', 'close', 'new']) await click(`[data-entry=${entry}]`);
  await keys('z');
  await click('#dialogue .words');
  await click('#dialogue li:nth-child(2)');
  await keys('Escape');
  for (const entry of ['item-bomb', 'equip', 'use']) await click(`[data-entry=${entry}]`);
  await keys('m');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    click('[data-entry=downloadRecording]'),
  ]);
  const { status, stdout } = halfstep(['run', folder, '--replay', await download.path(), '--json']);
  expect([status, JSON.parse(stdout), errors]).toMatchObject([
    0,
    { hash: (await now()).hash, equipped: 'bomb' },
    [],
  ]);
  expect(JSON.parse(stdout).log).toContainEqual(expect.objectContaining({ text: 'bang' }));
});

test.each([
  ['a message', 'say "Wait!"', (game) => game.message?.text === 'Wait!'],
  ['game over', 'damage player, 99', (game) => game.state === 'gameover'],
  ['an upgrade', '', (game) => game.state === 'upgrade'],
])('mashing attack does not answer %s, and a press after a pause does', async (_, line, isShown) => {
  const things = line
    ? [scriptedPoint(2, 'event', 8, 8, `on parallel\nwait 40\n${line}\nwait 9999\nend`)]
    : [point(2, 'enemy', 72, 56, { hp: 1, experience: 3 })];
  const { now, keys, ticks } = await openSmallGame({
    files: { 'yard.tmx': yardMap(things, line ? [] : [properties({ timeLimit: 60 })]) },
  });
  await keys('Enter');
  for (let n = 0; n < 16; n++) await keys('z').then(() => ticks(12));
  expect(isShown(await now())).toBe(true);
  await ticks(30);
  const swings = async () => (await now()).log.filter(({ type }) => type === 'swing').length;
  const before = await swings();
  await keys('z');
  await ticks(12);
  expect([isShown(await now()), await swings()]).toEqual([false, before]);
});

test('a mode starts as game.json says and leaves the autosave alone, and an ending leads to the title', async () => {
  const game = await openSmallGame();
  const { page, errors, now, keys, click, ticks } = game;
  expect([
    await page.locator('#opening li').allInnerTexts(),
    pixel(await renderFrames(page), 300, 100),
  ]).toEqual([
    ['New game', 'Arena', 'Saves', 'Options'],
    [0, 0, 200],
  ]);
  await ticks(30);
  expect(pixel(await renderFrames(page), 300, 100)).toEqual([200, 0, 0]);
  await keys(...GIFTS, 'Escape');
  await click('[data-entry=title]');
  const saves = await storedItems(page);
  await click('[data-entry=mode-arena]');
  expect(await now()).toMatchObject({ map: 'arena.tmx', globals: { gold: 3 }, player: { x: 104 } });
  await ticks(120);
  await keys('Enter');
  await page.evaluate(() => window.dispatchEvent(new Event('pagehide')));
  await ticks(620);
  await keys('r');
  expect([(await now()).state, await textOf(page, '[data-entry=again]')]).toEqual(['clear', 'Play again']);
  await keys('ArrowDown', 'Enter');
  expect([(await now()).state, await storedItems(page)]).toEqual(['title', saves]);

  await keys('Enter');
  expect(await now()).toMatchObject({ state: 'playing', map: 'yard.tmx', globals: { gold: 7 } });
  await keys('Enter', 'Enter', 'ArrowUp', 'Enter', 'Enter', 'Enter');
  expect([await now(), errors]).toMatchObject([{ state: 'playing', items: { coin: 12 }, held: false }, []]);
});

test('the HUD shows counters, toasts, the goal, places and hints, each in its time', async () => {
  const game = await openSmallGame();
  const { page, errors, keys, ticks } = game;
  const shown = (...ids) => Promise.all(ids.map((id) => textOf(page, `#${id}`)));
  await keys('Enter');
  expect(await shown('counters', 'place', 'goal', 'controls')).toEqual([
    '0 Gold 0',
    'Yard',
    '',
    'Z Talk or look',
  ]);
  await ticks(90);
  await keys('Enter');
  expect(await shown('place', 'controls')).toEqual(['', '']);
  await keys('Enter', 'ArrowDown', 'Enter');
  expect(await shown('counters', 'equipped', 'toasts', 'goal', 'controls')).toEqual([
    '12 Gold 7',
    'C 2',
    'Coin +12 Potion +2 Bomb +1',
    'Goal Find the cave',
    '↑ ← ↓ → Walk',
  ]);
  await ticks(370);
  expect(await shown('toasts', 'goal', 'controls')).toEqual(['', '', 'C Use: Potion']);
  await ticks(360);
  expect(await shown('controls')).toEqual(['Esc Items and menu']);
  await keys('Escape');
  expect(await textOf(page, '#banner')).toMatch(/Yard.*Find the cave.*Shops take these/);
  await keys('Escape');
  await walk(game, 'ArrowDown', 'shed.tmx');
  expect(await shown('place', 'controls')).toEqual(['', '']);
  const ground = async () => pixel(await renderFrames(page), 270, 150);
  // The old map fades out, and then the new one fades in.
  const greens = [];
  for (let n = 0; n < 8; n++) greens.push((await ground())[1]);
  expect(Math.min(...greens)).toBeLessThan(100);
  await ticks(20);
  expect(await ground()).toEqual([90, 160, 90]);
  await walk(game, 'ArrowRight', 'cave.tmx');
  expect([await shown('place'), errors]).toEqual([['Cave'], []]);
});

test("a script's fade hides the HUD and has no other fade over it", async () => {
  const script = 'on talk\nfade_out 0, white\ntransfer "cave.tmx"\nwait 30\nfade_in 0\nend';
  const { page, keys, ticks } = await openSmallGame({
    files: { 'yard.tmx': yardMap([scriptedPoint(2, 'event', 56, 56, script)]) },
  });
  await keys('Enter', 'Enter');
  expect([await page.isVisible('#hud'), pixel(await renderFrames(page), 270, 150)]).toEqual([
    false,
    [255, 255, 255],
  ]);
  await ticks(40);
  expect(await textOf(page, '#place')).toBe('Cave');
});

test('a key is rebound, named by the layout and kept, and no button is left without one', async () => {
  const azerty = () => {
    const getLayoutMap = () => Promise.resolve(new Map([['KeyQ', 'a']]));
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap } });
  };
  const { page, errors, keys, click, reload, now } = await openSmallGame({
    before: `(${String(takeOverFrames)})(); (${String(azerty)})()`,
  });
  for (const entry of ['options', 'keys', 'attack-0']) await click(`[data-entry=${entry}]`);
  await page.evaluate(() =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent('keydown', { code: 'KeyQ', key: 'a', bubbles: true }),
    ),
  );
  await click('[data-entry=jump-2]');
  await keys('m');
  expect(await page.innerText('#keys [role=status]')).toBe('That is the only key for: Saves');
  await click('[data-entry=jump-0]');
  await keys('m');
  expect([await page.innerText('[data-entry=jump-0]'), await page.innerText('[data-entry=saves-0]')]).toEqual(
    ['M', 'X'],
  );

  await reload();
  await keys('Enter', 'z');
  expect([(await now()).message, await textOf(page, '#controls')]).toEqual([undefined, 'A Talk or look']);
  await keys('KeyQ');
  expect((await now()).message.speaker).toBe('Mira');
  await keys('Escape');
  for (const entry of ['options', 'keys', 'defaults']) await click(`[data-entry=${entry}]`);
  expect([await page.innerText('[data-entry=attack-0]'), errors]).toEqual(['Z', []]);
});

test.each([
  ['works', () => undefined, ['8', 'ja']],
  [
    'is damaged',
    () =>
      localStorage.getItem('halfstep/small/options') ??
      localStorage.setItem('halfstep/small/options', '{"music":"x","keys":{"up":[]}}'),
    ['8', 'ja'],
  ],
  [
    'is blocked',
    () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      }),
    ['10', 'en'],
  ],
])('options change at once where storage %s', async (_, prepare, later) => {
  const { page, errors, keys, reload } = await openSmallGame({
    before: `(${String(takeOverFrames)})(); (${String(prepare)})()`,
    reducedMotion: 'reduce',
  });
  const state = async () => [
    await page.getAttribute('[data-entry=music]', 'aria-valuenow'),
    await page.getAttribute('html', 'lang'),
  ];
  await keys('ArrowUp', 'Enter', 'ArrowLeft', 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'ArrowRight');
  expect([
    await state(),
    await page.innerText('#options h1'),
    await page.title(),
    await page.getAttribute('[data-entry=calm]', 'aria-checked'),
  ]).toEqual([['8', 'ja'], '設定', '小', 'true']);
  await keys('Escape');
  expect(await page.innerText('[data-entry=mode-arena]')).toBe('闘技場');
  await reload();
  await keys('ArrowUp', 'Enter');
  expect([await state(), errors]).toEqual([later, []]);
});

/** Returns the problems in the page's current layout. It runs in the browser. */
function layoutProblems() {
  const box = (element) => element.getBoundingClientRect();
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ opacityProperty: true }),
    );
  for (const animation of document.getAnimations()) animation.cancel();
  const picture = box(document.querySelector('canvas'));
  const panels = all(
    '#dialogue > *, #banner .panel, .cards, #opening, #banner h1, dialog, #counters, #equipped, #place, #goal, #controls',
  );
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const name = (element) => element.id || element.className || element.tagName;
  const pad = all('#touch .stick, #touch .key');
  const outside = (element) =>
    box(element).left < -1 ||
    box(element).top < -1 ||
    box(element).right > innerWidth + 1 ||
    box(element).bottom > innerHeight + 1;
  return [
    ...(Math.abs(picture.width / picture.height - 16 / 9) > 0.01 ? ['the picture is stretched'] : []),
    ...[document.querySelector('canvas'), ...panels, ...pad]
      .filter(outside)
      .map((element) => `${name(element)} is cut off`),
    ...all('#screen *, dialog *')
      .filter((element) => Number.parseFloat(getComputedStyle(element).fontSize) < 16)
      .map((element) => `${name(element)} is small`),
    ...panels
      .filter((element) => pad.some((key) => overlap(box(element), box(key))))
      .map((element) => `${name(element)} is under a thumb`),
    ...(innerHeight > innerWidth && all('#dialogue > *').some((element) => overlap(box(element), picture))
      ? ['a message covers the picture']
      : []),
  ];
}

test.each([
  ['portrait', 'ja', PHONES.portrait],
  ['landscape', 'en', PHONES.landscape],
  ['320 px', 'en', PHONES.small],
  ['4K', 'ja', { viewport: { width: 3840, height: 2160 } }],
])('every screen fits %s in %s', { timeout: 180_000 }, async (_, language, options) => {
  const { page, errors, keys, ticks } = await openSmallGame({ ...options, query: `?lang=${language}` });
  const found = [];
  for (const step of [
    [],
    ['ArrowUp', 'Enter'],
    ['Escape', 'ArrowDown', 'Enter'],
    ['Enter'],
    ['Enter'],
    ['ArrowDown', 'Enter'],
    ['Escape'],
    ['m'],
  ]) {
    await keys(...step);
    if (options.hasTouch)
      await page.evaluate(() =>
        window.dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' })),
      );
    await ticks(1);
    await page.evaluate(() => document.fonts.ready.then(() => undefined));
    found.push(...(await page.evaluate(layoutProblems)).map((problem) => `after ${step.join()}: ${problem}`));
  }
  expect([
    found,
    await page.evaluate(() => [...document.fonts].some(({ status }) => status === 'loaded')),
    errors,
  ]).toEqual([[], true, []]);
});
