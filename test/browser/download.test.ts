// Tests that a built game shows its title screen first, and downloads the other assets in the background.

import { expect, test } from 'vitest';
import { pixel, renderFrames } from '../support/browser.ts';
import { hostSlowSite, openSite } from '../support/slow-site.ts';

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
  site.release('images');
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
