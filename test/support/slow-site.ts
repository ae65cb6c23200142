// A built game whose host keeps back what the title does not need, for as long as a test likes.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { build } from '../../src/cli/build/build.ts';
import { nextTicks, open, reportOf, takeOverFrames } from './browser.ts';
import { folderWith } from './command.ts';
import { hostSite } from './site-host.ts';
import { SMALL_GAME } from './small-game.ts';
import { printed } from './starter.ts';

export async function hostSlowly(game = folderWith(SMALL_GAME), options = {}) {
  const out = folderWith();
  await printed(() => build(game, { out, ...options }));
  const { files } = JSON.parse(readFileSync(join(out, 'game/manifest.json'), 'utf8'));
  const kinds = {
    images: (name) => files.some(({ url, later }) => later && url === name),
    script: (name) => name.startsWith('assets/graphics-'),
  };
  let gate = Promise.resolve('');
  let answer;
  const site = await hostSite(
    out,
    async (name) => !Object.values(kinds).some((is) => is(name)) || !kinds[await gate]?.(name),
  );
  onTestFinished(site.close);
  return {
    url: site.url,
    hold: () => void (gate = new Promise((resolve) => (answer = resolve))),
    /** Lets the rest through, but for the `images` or the `script` if one is named. */
    release: (lost = '') => answer(lost),
  };
}

/** Opens it with storage of its own, and frames that only the test gives. */
export async function openSite(url, options = {}) {
  const { page, errors } = await open(url, {
    before: takeOverFrames,
    viewport: { width: 384, height: 216 },
    ...options,
  });
  const ticks = (count) => nextTicks(page, count);
  /** The page asks for the rest after its second frame. */
  const settle = async () => {
    await page.waitForSelector('body[data-ready]');
    for (const count of [1, 1]) await ticks(count);
  };
  await settle();
  return {
    page,
    errors,
    ticks,
    settle,
    now: () => reportOf(page),
    choose: async (entry) => {
      await page.dispatchEvent(`[data-entry=${entry}]`, 'click');
      await ticks(3);
    },
    /** Waits with no frames, so that no tick is played meanwhile. */
    begun: () =>
      page.waitForFunction(() => window.halfstep.report().state !== 'title', undefined, { polling: 50 }),
    /** Gives frames until something is on the page. */
    shows: (selector) =>
      page.waitForFunction((one) => (window.skipTicks(1), document.querySelector(one) !== null), selector, {
        polling: 50,
      }),
    stored: () =>
      page.evaluate(() =>
        JSON.stringify(Object.entries(localStorage).toSorted(([a], [b]) => a.localeCompare(b))),
      ),
  };
}
