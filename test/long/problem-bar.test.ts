// Tests the bar that shows script errors and other problems above the game.
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { nextTicks, open, takeOverFrames } from '../support/browser.ts';
import { halfstep, saveByRename, tempFolder } from '../support/command.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';
import { serveInProcess } from '../support/serve.ts';
import { hostSite } from '../support/site-host.ts';
import { openSmallGame, SMALL_GAME } from '../support/small-game.ts';

const yardWith = (script) => yardMap([scriptedPoint(2, 'event', 56, 56, script)]);
const PANELS = ['top_left', 'bottom_right'].map((at) => `panel p_${at} at ${at}\nlabel "Lv 1"\nend`);
const FILES = {
  'game.event': [SMALL_GAME['game.event'], ...PANELS].join('\n'),
  'yard.tmx': yardWith('on talk\ngive coin\nlog "{1 / gold}"\nend'),
};
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

async function withError(options = {}) {
  const game = await openSmallGame({ files: FILES, ...options });
  await game.keys('Enter', 'Enter');
  await game.page.waitForSelector('#errors');
  return { ...game, isShown: () => game.page.isVisible('#errors') };
}

/** Returns those parts of the page that reach under the bar or out of the window. */
function misplacedParts() {
  window.skipTicks(1);
  const bar = document.querySelector('#problem-bar').getBoundingClientRect();
  const parts = [
    ...document.querySelectorAll(
      '#screen > canvas, #counters, #debugger, #touch .key, .hud-panel:not(.crowded-out)',
    ),
  ];
  const misplaced = parts.filter((part) => {
    const { top, bottom, height } = part.getBoundingClientRect();
    return height > 0 && (top < bar.bottom - 1 || bottom > innerHeight + 1);
  });
  return [
    ...(Math.abs(bar.top) > 1 ? ['bar'] : []),
    ...misplaced.map(
      (part) => `${part.id || part.tagName} at ${JSON.stringify(part.getBoundingClientRect())}`,
    ),
  ];
}

test.each([
  ['a desktop', { viewport: { width: 1152, height: 648 } }],
  ['a small window', { viewport: { width: 800, height: 500 } }],
  ['a phone on its side', phone(780, 280)],
  ['an upright phone', phone(320, 568)],
])(
  'on %s an error covers neither the game nor the debugger, and its button closes it',
  async (_, options) => {
    const { page, keys, errors } = await withError(options);
    const expectClear = () =>
      expect.poll(() => page.evaluate(misplacedParts), { timeout: 20_000 }).toEqual([]);
    if (options.hasTouch) await page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
    await expectClear();
    await keys('F2');
    await page.waitForSelector('#debugger');
    await expectClear();
    const { x, y, width, height } = await page.locator('#errors button').boundingBox();
    const middle = [x + width / 2, y + height / 2];
    await (options.hasTouch ? page.touchscreen.tap(...middle) : page.mouse.click(...middle));
    await page.locator('#errors').waitFor({ state: 'hidden' });
    expect([(await page.locator('#room').boundingBox()).y, errors]).toEqual([0, []]);
  },
);

test('a panel keeps its place on the picture while the bar is shown', async () => {
  const { page, ticks, click } = await withError({ viewport: { width: 1280, height: 720 } });
  const gapBelowPanel = async () => {
    await ticks(1);
    const [panel, picture] = await Promise.all(
      ['[data-panel=p_bottom_right]', '#screen > canvas'].map((part) => page.locator(part).boundingBox()),
    );
    return picture.y + picture.height - panel.y - panel.height;
  };
  const isInCorner = () => gapBelowPanel().then((gap) => gap > 0 && gap < 10);
  await expect.poll(isInCorner, { timeout: 20_000 }).toBe(true);
  await click('#errors button');
  await expect.poll(isInCorner, { timeout: 20_000 }).toBe(true);
});

test('go_to_title says why it does nothing in a game that was started on a map', async () => {
  const folder = tempFolder({ ...SMALL_GAME, 'yard.tmx': yardWith('on talk\ngo_to_title\nend') });
  const { page } = await open((await serveInProcess('yard.tmx', folder)).url, { before: takeOverFrames });
  const textAfterPress = async () => {
    await page.keyboard.press('Enter');
    await nextTicks(page, 3);
    return page.textContent('#errors');
  };
  await expect.poll(textAfterPress, { timeout: 30_000 }).toMatch(/^There is no title screen, because/);
});

test('Escape closes it without pausing, and the same error brings it back only after a gap', async () => {
  const { keys, ticks, now, isShown } = await withError();
  await keys('Escape', 'Enter');
  const { state, log } = await now();
  expect([await isShown(), state, log.filter(({ type }) => type === 'error').length]).toEqual([
    false,
    'playing',
    2,
  ]);
  await ticks(600);
  await keys('Enter');
  expect(await isShown()).toBe(true);
});

test('it goes by itself after twenty seconds of play, but waits during a pause', async () => {
  const { keys, ticks, isShown } = await withError();
  await keys('p');
  await ticks(21 * 60);
  await keys('p');
  await ticks(17 * 60);
  expect(await isShown()).toBe(true);
  await ticks(4 * 60);
  expect(await isShown()).toBe(false);
});

test('it ends with its game, and shows again if the next game has the error too', async () => {
  const { keys, click, now, isShown } = await withError();
  await keys('p');
  await click('[data-entry=title]');
  expect(await isShown()).toBe(false);
  await click('[data-entry=continue]');
  await expect.poll(async () => (await now()).state).toBe('playing');
  await keys('Enter');
  expect(await isShown()).toBe(true);
});

test('an edit that cannot be played is shown beside it and can be closed, and a good edit clears both', async () => {
  const { page, folder, click, isShown } = await withError();
  const edit = (script) => saveByRename(join(folder, 'yard.tmx'), yardWith(script));
  edit('on talk\nsya 1\nend');
  await page.locator('#problems').waitFor();
  await expect.poll(() => page.evaluate(misplacedParts), { timeout: 20_000 }).toEqual([]);
  await click('#problems button');
  expect([await isShown(), await page.isVisible('#problems')]).toEqual([true, false]);
  edit('on talk\nsya 2\nend');
  await page.locator('#problems').waitFor();
  edit('on talk\nend');
  await page.locator('#problem-bar').waitFor({ state: 'hidden' });
});

test("a built game says so in one line of the player's language, for five seconds", async () => {
  const [game, out] = [tempFolder({ ...SMALL_GAME, ...FILES }), tempFolder()];
  expect(halfstep(['build', game, '--out', out]).status).toBe(0);
  const site = await hostSite(out);
  onTestFinished(() => site.close());
  const { page } = await open(`${site.url}?lang=ja`, { before: takeOverFrames, ...phone(320, 568) });
  const showsAfterPress = async () => {
    await page.keyboard.press('Enter');
    await nextTicks(page, 3);
    return page.isVisible('#errors');
  };
  await expect.poll(showsAfterPress, { timeout: 30_000 }).toBe(true);
  expect(await page.innerText('#errors div')).toBe('不具合が起きました。続けて遊べます。');
  await nextTicks(page, 5 * 60);
  expect(await page.isVisible('#errors')).toBe(false);
});
