// `npm run screenshots`: every place and screen of Mothlight, into test/output/mothlight, and the README's picture.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants } from 'node:zlib';
import { PNG } from 'pngjs';
import { beforeAll, expect, test } from 'vitest';
import { savesAt } from '../route/moments.ts';
import { loadMothlight, ROOT } from '../route/recording.ts';
import { nextTicks, reportOf } from '../support/browser.ts';
import { DESKTOP, openMothlight } from '../support/mothlight.ts';
import { PHONES } from '../support/touch.ts';

const VIEWS = {
  desktop: [DESKTOP],
  portrait: [PHONES.portrait],
  landscape: [PHONES.landscape, '?lang=ja'],
};
const POSTER = ['dialogue', 'yard', 'ledges', 'blossom'];

/** Each load shows the place's name and a hint, which a player who had walked there would not see. */
const HIDE_ARRIVAL_HINTS = '#place, #controls { visibility: hidden }';

const fileOf = (view, name) => join(ROOT, `test/output/mothlight/${view}/${name}.png`);

let saves;
beforeAll(async () => {
  saves = savesAt(await loadMothlight());
});

test.each(Object.keys(VIEWS))('%s', { timeout: 600_000 }, async (view) => {
  const { page, errors, load, touchAgain } = await openMothlight(...VIEWS[view]);
  const capture = async (name, ticks = 2) => {
    await nextTicks(page, ticks);
    await page.evaluate(() => document.fonts.ready);
    await page.screenshot({
      path: fileOf(view, name),
      animations: 'disabled',
      style: name === 'village' ? '' : HIDE_ARRIVAL_HINTS,
    });
  };
  const choose = (entry) => page.locator(`[data-entry=${entry}]:visible`).dispatchEvent('click');
  await capture('title');
  for (const [name, save] of Object.entries(saves)) {
    await load(save);
    // Coming back to the window ends the iris that a load opens with, so the picture is of the save's own tick.
    for (const type of ['blur', 'focus']) {
      await page.evaluate((event) => window.dispatchEvent(new Event(event)), type);
      await nextTicks(page, 1);
    }
    await capture(name, (await reportOf(page)).state === 'playing' ? 1 : 40);
  }

  await load(saves.spiral);
  await page.keyboard.press('Escape');
  await touchAgain();
  await capture('pause', 40);
  for (const dialog of ['options', 'saves']) {
    await choose(dialog);
    await capture(dialog);
    await choose('close');
    await nextTicks(page);
  }
  await choose('resume');
  while ((await reportOf(page)).state !== 'gameover') await nextTicks(page, 280);
  await capture('gameover', 60);
  expect(errors).toEqual([]);
});

test("the README's picture", () => {
  const shots = POSTER.map((name) => PNG.sync.read(readFileSync(fileOf('desktop', name))));
  const { width, height } = DESKTOP.viewport;
  const poster = new PNG({ width: 2 * width, height: 2 * height });
  shots.forEach((shot, n) =>
    PNG.bitblt(shot, poster, 0, 0, width, height, (n % 2) * width, (n >> 1) * height),
  );
  writeFileSync(
    join(ROOT, 'docs/pictures/mothlight.png'),
    PNG.sync.write(poster, { colorType: 2, filterType: 0, deflateStrategy: constants.Z_DEFAULT_STRATEGY }),
  );
  expect(shots.map((shot) => [shot.width, shot.height])).toEqual(POSTER.map(() => [width, height]));
});
