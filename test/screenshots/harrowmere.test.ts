// `npm run screenshots -- harrowmere`: every place and scene of the RPG template, into test/output/harrowmere.
// HALFSTEP_MOMENTS can name some of the moments, between commas. With HALFSTEP_SHORT set, it captures a few, on
// a desktop.

import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { savesAt } from '../route-rpg/moments.ts';
import { copyChapter, loadChapter } from '../route-rpg/recording.ts';
import { nextTicks } from '../support/browser.ts';
import { ROOT, tempFolder } from '../support/command.ts';
import { DESKTOP, openMothlight } from '../support/mothlight.ts';
import { PHONES } from '../support/touch.ts';

const VIEWS = {
  desktop: [DESKTOP, ''],
  portrait: [PHONES.portrait, ''],
  landscape: [PHONES.landscape, '?lang=ja'],
};
const IS_SHORT = Boolean(process.env['HALFSTEP_SHORT']);
const NAMES = process.env['HALFSTEP_MOMENTS']?.split(',') ?? (IS_SHORT ? ['reeve', 'on-bridge'] : undefined);

let saves;
beforeAll(async () => {
  saves = savesAt((await loadChapter()).content, NAMES);
});

test.each(IS_SHORT ? ['desktop'] : Object.keys(VIEWS))('%s', { timeout: 600_000 }, async (view) => {
  const { page, errors, load } = await openMothlight(...VIEWS[view], copyChapter(tempFolder()));
  const capture = async (name) => {
    await page.evaluate(() => document.fonts.ready);
    await page.screenshot({
      path: join(ROOT, `test/output/harrowmere/${view}/${name}.png`),
      animations: 'disabled',
      // Each load shows the place's name and a hint, which a player who had walked there would not see.
      style: '#place, #controls { visibility: hidden }',
    });
  };
  await capture('title');
  for (const [name, save] of Object.entries(saves)) {
    await load(save);
    // Coming back to the window ends the iris that a load opens with.
    for (const type of ['blur', 'focus']) {
      await page.evaluate((event) => window.dispatchEvent(new Event(event)), type);
      await nextTicks(page, 1);
    }
    await nextTicks(page, name === 'clear' ? 40 : 1);
    await capture(name);
  }
  expect(errors).toEqual([]);
});
