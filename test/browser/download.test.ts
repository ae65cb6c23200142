// Tests that a built game shows its title screen first, and downloads the other assets in the background.

import { expect, test } from 'vitest';
import { newGame } from '../../src/content/start-options.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { hashState } from '../../src/game/hash.ts';
import { tick as playTick } from '../../src/game/tick.ts';
import { pixel, renderFrames } from '../support/browser.ts';
import { load } from '../support/maps.ts';
import { hostSlowSite, openSite } from '../support/slow-site.ts';
import { SMALL_GAME } from '../support/small-game.ts';

test('a new game that is chosen early waits behind a progress bar, and then begins from its first tick', async () => {
  const site = await hostSlowSite();
  site.hold();
  const { page, errors, ticks, now, begun } = await openSite(site.url);
  expect(pixel(await renderFrames(page), 300, 100)).toEqual([0, 0, 200]);
  const { player } = await now();
  await page.keyboard.press('Enter');
  await ticks(3);
  await page.keyboard.down('ArrowDown');
  await page.keyboard.press('Enter');
  await ticks(30);
  await page.keyboard.up('ArrowDown');
  expect(await page.locator('#banner [role=progressbar]').isVisible()).toBe(true);
  expect(pixel(await renderFrames(page), 300, 100)).toEqual([200, 0, 0]);
  expect(await now()).toMatchObject({ state: 'title', player });

  site.release();
  await begun();
  expect(await now()).toMatchObject({ state: 'playing', player });
  await ticks(40);
  expect([await page.locator('#banner').isVisible(), errors]).toEqual([false, []]);
  expect(await page.locator('#screen canvas').count()).toBe(1);
  expect(await page.locator('#counters img').count()).toBe(1);
});

test('a download that fails says so, leaves the saves as they were, and can be tried again', async () => {
  const site = await hostSlowSite();
  const { page, ticks, now, choose, begun, shows, settle, stored } = await openSite(site.url);
  await choose('new');
  await begun();
  await page.keyboard.down('ArrowLeft');
  await ticks(10);
  await page.keyboard.up('ArrowLeft');
  await ticks(20);
  const { player } = await now();
  site.hold();
  await page.reload();
  await settle();
  const saves = await stored();
  expect(saves).toContain('/auto/');
  // The second choice confirms the warning that the autosave will be replaced.
  for (const entry of ['new', 'new']) await choose(entry);
  site.release('files');
  await shows('#banner [role=alert]');
  expect(await page.innerText('#banner [role=alert]')).toMatch(/download failed/);

  site.hold();
  await Promise.all([page.waitForEvent('load'), page.dispatchEvent('[data-entry=reload]', 'click')]);
  await settle();
  expect(await stored()).toBe(saves);
  await choose('continue');
  expect(await now()).toMatchObject({ state: 'title' });
  site.release();
  await begun();
  expect(await now()).toMatchObject({ state: 'playing', player });
});

test('saves are listed by their translated places, and a file is checked, before the game has arrived', async () => {
  const site = await hostSlowSite();
  const { page, errors, ticks, choose, begun, settle } = await openSite(`${site.url}?lang=ja`);
  await choose('new');
  await begun();
  await page.keyboard.press('ArrowLeft');
  await ticks(20);
  site.hold();
  await page.reload();
  await settle();
  expect([await page.title(), await page.innerText('[data-entry=mode-arena]')]).toEqual(['小', '闘技場']);
  await choose('saves');
  expect(await page.innerText('[data-slot=auto] small')).toMatch(/^庭 · /);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.locator('[data-entry=playRecording]').press('Enter'),
  ]);
  await chooser.setFiles({ name: 'replay.json', mimeType: 'application/json', buffer: Buffer.from('{}') });
  await page.waitForFunction(() => document.querySelector('#notice').textContent, undefined, { polling: 50 });
  expect([await page.isVisible('#saves'), errors]).toEqual([true, []]);
  site.release();
});

test('the time at which the game arrives changes neither its ticks nor its hash', async () => {
  const site = await hostSlowSite();
  site.hold();
  const { ticks, now, choose, begun } = await openSite(site.url);
  await ticks(50);
  await choose('new');
  const { tick, globals } = await now();
  expect(globals).toMatchObject({ gold: 0 });
  site.release();
  await begun();
  const { content } = await load(SMALL_GAME);
  const game = newGame(content, 1, 'title');
  for (let n = 0; n <= tick; n++) playTick(game, n === tick ? bitOf('confirm') : 0);
  expect((await now()).hash).toBe(hashState(game.state));
});
