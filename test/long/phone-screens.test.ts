// Opens every screen at the sizes of small phones, and checks that all of it can be seen, read and tapped.
// If HALFSTEP_SCREENS names a folder, a screenshot of each screen is written there.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { layoutProblems } from '../support/layout-problems.ts';
import { openTour, TOUR } from '../support/screen-tour.ts';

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
async function settle({ page, ticks }) {
  await page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
  await ticks(1);
  await page.evaluate(async () => {
    for (const animation of document.getAnimations()) animation.cancel();
    await document.fonts.ready;
    // An observer's first call comes after the browser's next layout.
    await new Promise((resolve) => new ResizeObserver(resolve).observe(document.documentElement));
  });
}

async function problemsOfTour(name, options, language) {
  const tour = await openTour(options, language);
  const found = [];
  for (const { name: screen, open, shows, mayScroll } of TOUR) {
    await open(tour);
    await settle(tour);
    const problems = await tour.page.evaluate(layoutProblems, { shows, mayScroll });
    found.push(...problems.map((problem) => `${screen}: ${problem}`));
    const folder = process.env.HALFSTEP_SCREENS;
    if (folder)
      await tour.page.screenshot({
        path: join(folder, `${name}-${language}`, `${screen}.png`),
        scale: 'css',
      });
  }
  return [...found, ...tour.errors];
}

test.each(
  Object.keys(PHONES).flatMap((name) => [
    [name, 'en'],
    [name, 'ja'],
  ]),
)('every screen is in view at %s in %s', { timeout: 300_000 }, async (name, language) => {
  expect(await problemsOfTour(name, PHONES[name], language)).toEqual([]);
});
