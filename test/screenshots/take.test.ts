// `npm run screenshots`: every place and screen of Mothlight, into test/output/mothlight, and the README's picture.
// With HALFSTEP_SHORT set, it still finds every moment, but captures only the README's four and the menus, on a desktop.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants } from 'node:zlib';
import { PNG } from 'pngjs';
import { beforeAll, expect, test } from 'vitest';
import { tick } from '../../src/game/tick.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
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
const IS_SHORT = Boolean(process.env['HALFSTEP_SHORT']);
/** The entries of the pause menu, in order, and the moment at which they have the most to show. */
const PAUSE_SCREENS = ['items', 'charms', 'journal', 'map', 'advice', 'difficulty', 'options', 'saves'];
const LATE_MOMENT = 'laden';
const POSTER = ['dialogue', 'viaduct', 'hook', 'beams'];

/** Each load shows the place's name and a hint, which a player who had walked there would not see. */
const HIDE_ARRIVAL_HINTS = '#place, #controls { visibility: hidden }';

const fileOf = (view, name) => join(ROOT, `test/output/mothlight/${view}/${name}.png`);

/** Returns a save of the Game over that a hero who stands still comes to. */
function saveAtDefeat(content, save) {
  const game = loadSave(content, readSave(content, save));
  for (let n = 0; n < 36_000 && game.state.phase !== 'gameover'; n++) tick(game, 0);
  if (game.state.phase !== 'gameover') throw new Error('A hero who stands still is never defeated here.');
  for (let n = 0; n < 60; n++) tick(game, 0);
  return writeSave(content, game);
}

let saves;
beforeAll(async () => {
  const content = await loadMothlight();
  saves = savesAt(content);
  saves.gameover = saveAtDefeat(content, saves.spiral);
}, 600_000);

test.each(IS_SHORT ? ['desktop'] : Object.keys(VIEWS))('%s', { timeout: 600_000 }, async (view) => {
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
    if (IS_SHORT && ![...POSTER, 'gameover'].includes(name)) continue;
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
  for (const [index, screen] of PAUSE_SCREENS.entries()) {
    await load(saves[LATE_MOMENT]);
    const moves = [...Array(index >> 1).fill('ArrowDown'), ...Array(index % 2).fill('ArrowRight')];
    for (const key of ['Escape', ...moves, 'Enter'])
      await page.keyboard.press(key).then(() => nextTicks(page, 3));
    await touchAgain();
    await capture(screen, 40);
    if (screen === 'options' || screen === 'saves') await choose('close');
  }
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
