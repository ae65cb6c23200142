// Tests tables in the page: served, reloaded after an edit, shown in the debugger, and built into a site.

import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { nextTicks, open, reportOf, takeOverFrames } from '../support/browser.ts';
import { halfstep, saveByRename, tempFolder } from '../support/command.ts';
import { TILES } from '../support/maps.ts';
import { yardMap } from '../support/scripts.ts';
import { serveInProcess } from '../support/serve.ts';
import { hostSite } from '../support/site-host.ts';

/** The label is "コウ" in Shift JIS. */
const csv = (price) => Buffer.from(`name;price;sold;label\r\nrod;${price};0;\x83\x52\x83\x45\r\n`, 'latin1');

const FILES = {
  'game.json': '{ "id": "tables", "start": "map.tmx" }',
  'map.tmx': yardMap([]),
  'tiles.png': TILES,
  'wares.csv': csv('1,5'),
  'game.event': `
saved table ware(price: decimal, sold: int, label: text) from "wares.csv", encoding: "shift_jis"
record quest(title: text, stage = 0)
global shown = ""
global quests = [quest("Herbs for the elder", 2), quest("Rats")]
global big = filled(7, 100000)
on parallel
  shown = "{ware.rod.label} {ware.rod.price} {ware.rod.sold}"
  if pressed(attack)
    ware.rod.sold += 1
  end
end`,
};

async function startPlaying(url) {
  const { page, errors } = await open(url, { before: takeOverFrames, viewport: { width: 960, height: 540 } });
  const press = (key) => page.keyboard.press(key).then(() => nextTicks(page, 3));
  const shown = () =>
    nextTicks(page, 2).then(() => page.evaluate(() => window.halfstep.report().globals.shown));
  await nextTicks(page, 2);
  await press('Enter');
  await expect.poll(shown, { timeout: 30_000 }).toBe('コウ 1.5 0');
  return { page, errors, press, shown };
}

test('an edit to a table reaches the running game, which keeps its written cells', async () => {
  const folder = tempFolder(FILES);
  const { page, errors, press, shown } = await startPlaying((await serveInProcess(folder)).url);
  await press('z');
  saveByRename(join(folder, 'wares.csv'), csv('2,25'));
  await expect.poll(shown, { timeout: 30_000 }).toBe('コウ 2.25 1');
  await press('F2');
  await expect
    .poll(() => nextTicks(page, 1).then(() => page.locator('#details').allInnerTexts()), { timeout: 30_000 })
    .toEqual([expect.stringMatching(/\[1] \(title: "Rats", stage: 0\)[^]*99,946 more[^]*rod: sold = 1/)]);
  expect(errors).toEqual([]);
});

test('a built game has its tables', async () => {
  const folder = tempFolder(FILES);
  expect(halfstep(['build', '--out', 'site'], folder).status).toBe(0);
  const site = await hostSite(join(folder, 'site'));
  onTestFinished(site.close);
  const { page, errors } = await startPlaying(site.url);
  expect([(await reportOf(page)).tables, errors]).toEqual([{ ware: {} }, []]);
});
