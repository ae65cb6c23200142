// Opens every screen at the sizes of small phones, and checks that all of it can be seen, read and tapped.
// If HALFSTEP_SCREENS names a folder, a screenshot of each screen is written there.

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { touchScreen } from '../support/touch.ts';
import { layoutProblems } from './layout-problems.ts';
import { TOUR } from './screen-tour.ts';
import { openTour } from './staged-game.ts';

const SCREENSHOT_FOLDER = process.env.HALFSTEP_SCREENS;

const phone = (width, height, deviceScaleFactor) => ({
  viewport: { width, height },
  deviceScaleFactor,
  hasTouch: true,
  isMobile: true,
});

/** The room that is left under the browser's own bars. */
const PHONES = {
  '802x293': phone(802, 293, 2.75),
  '780x280': phone(780, 280, 3),
  '375x553': phone(375, 553, 2),
  '360x560': phone(360, 560, 3),
  '320x568': phone(320, 568, 2),
};

/** Shows the touch controls, which a key hides, and waits until the page has stopped changing. */
async function settle({ page }) {
  await page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
  await page.evaluate(async (drawsMap) => {
    Object.assign(window, { drawsMap }).skipTicks(1);
    window.drawsMap = false;
    for (const animation of document.getAnimations()) animation.cancel();
    await document.fonts.ready;
    // An observer's first call comes after the browser's next layout.
    await new Promise((resolve) => new ResizeObserver(resolve).observe(document.documentElement));
  }, SCREENSHOT_FOLDER !== undefined);
}

/** Sizes at which the same tour runs in one language. On the smallest, any list may scroll. */
const OTHER_DEVICES = {
  '568x320': { ...phone(568, 320, 2), language: 'en', scrolls: '.rows, .items' },
  '667x375': { ...phone(667, 375, 2), language: 'ja' },
  '844x390': { ...phone(844, 390, 3), language: 'en', safeArea: { left: 47, right: 47, bottom: 21 } },
  '412x915': { ...phone(412, 915, 2.625), language: 'ja', safeArea: { top: 47, bottom: 34 } },
  '1024x768': { ...phone(1024, 768, 1), language: 'ja' },
  '768x1024': { ...phone(768, 1024, 1), language: 'en' },
};

/** Goes through the tour. `atEachScreen` can change the page before it is checked. */
async function problemsOfTour(name, { language, safeArea, scrolls, ...options }, atEachScreen) {
  const tour = await openTour(options, language);
  const { page } = tour;
  if (safeArea) {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: safeArea });
  }
  const found = [];
  for (const { name: screen, open, shows, ...step } of TOUR) {
    await page.evaluate(() => window.expireNotice());
    await open(tour);
    await atEachScreen?.(tour);
    await settle(tour);
    const mayScroll = [step.mayScroll, scrolls].filter(Boolean).join() || undefined;
    const problems = await page.evaluate(layoutProblems, { shows, mayScroll, safeArea });
    found.push(...problems.map((problem) => `${screen}: ${problem}`));
    if (SCREENSHOT_FOLDER)
      await page.screenshot({
        path: join(SCREENSHOT_FOLDER, `${name}-${language}`, `${screen}.png`),
        scale: 'css',
      });
  }
  return [...found, ...tour.errors];
}

describe('every screen is in view', { timeout: 300_000 }, () => {
  test.each(Object.keys(PHONES).flatMap((name) => ['en', 'ja'].map((language) => [name, language])))(
    'at %s in %s',
    async (name, language) => {
      expect(await problemsOfTour(name, { ...PHONES[name], language })).toEqual([]);
    },
  );

  test.each(Object.keys(OTHER_DEVICES))('at %s', async (name) => {
    expect(await problemsOfTour(name, OTHER_DEVICES[name])).toEqual([]);
  });

  test('when the phone is turned while it is open', async () => {
    const sizes = [PHONES['780x280'].viewport, PHONES['360x560'].viewport];
    let turns = 0;
    const turn = async (tour) => {
      await settle(tour);
      const size = sizes[turns++ % 2];
      await tour.page.setViewportSize(size);
      await tour.page.waitForFunction((width) => innerWidth === width, size.width, { polling: 20 });
    };
    expect(await problemsOfTour('turned', { ...phone(360, 560, 2), language: 'en' }, turn)).toEqual([]);
  });
});

test('the stick reaches every entry of a row of entries, and of options and choices in columns', async () => {
  const tour = await openTour(PHONES['780x280'], 'en');
  const { page, choose, keys } = tour;
  const touch = await touchScreen(page);
  const marked = (selector) => page.locator(selector).first().innerText();
  const push = (x, y) => touch.stick(x, y).then(() => touch.stick());
  await settle(tour);
  await push(0, 1);
  expect(await marked('#opening [aria-selected=true]')).toBe('Arena');

  await choose('options');
  await keys('ArrowDown', 'ArrowDown', 'ArrowDown');
  expect(await page.getAttribute('#options :focus', 'data-entry')).toBe('calm');

  await page.setViewportSize(PHONES['375x553'].viewport);
  await choose('close', 'new');
  await keys('Enter');
  await settle(tour);
  await push(1, 0);
  expect(await marked('#dialogue [aria-selected=true]')).toBe('Heart Lamp (60 coins)');
  await push(0, 1);
  await push(-1, 0);
  expect([await marked('#dialogue [aria-selected=true]'), tour.errors]).toEqual(['3 bombs (10 coins)', []]);
});
