// Hosts a built game and delays its deferred assets for as long as a test wants.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { build } from '../../src/cli/build/build.ts';
import { nextTicks, open, reportOf, takeOverFrames } from './browser.ts';
import { tempFolder } from './command.ts';
import { hostSite } from './site-host.ts';
import { SMALL_GAME } from './small-game.ts';
import { captureOutput } from './starter.ts';
import { storedItems } from './stored.ts';

export async function hostSlowSite(game = tempFolder(SMALL_GAME), options = {}) {
  const out = tempFolder();
  await captureOutput(() => build(game, { out, ...options }));
  const { files, title } = JSON.parse(readFileSync(join(out, 'game/manifest.json'), 'utf8'));
  const deferredKinds = {
    files: (name) =>
      files.some(({ url, sound }) => !sound && url === name) && title?.files.every(({ url }) => url !== name),
    script: (name) => name.startsWith('assets/graphics-'),
  };
  let gate = Promise.resolve('');
  let openGate;
  const site = await hostSite(
    out,
    async (name) =>
      !Object.values(deferredKinds).some((matches) => matches(name)) || !deferredKinds[await gate]?.(name),
  );
  onTestFinished(site.close);
  return {
    url: site.url,
    /** Delays every request for a deferred asset until `release`. */
    hold: () => void (gate = new Promise((resolve) => (openGate = resolve))),
    /** Sends the delayed files. Those of `failingKind`, 'files' or 'script', fail instead. */
    release: (failingKind = '') => openGate(failingKind),
  };
}

/** Opens the site with its own storage, and with frames that only the test triggers. */
export async function openSite(url, options = {}) {
  const { page, errors } = await open(url, {
    before: takeOverFrames,
    viewport: { width: 384, height: 216 },
    ...options,
  });
  const ticks = (count) => nextTicks(page, count);
  /** Shows two frames, after which the page requests its deferred assets. */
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
    /** Waits for the game to leave the title. It triggers no frames, so no tick is played meanwhile. */
    begun: () =>
      page.waitForFunction(() => window.halfstep.report().state !== 'title', undefined, { polling: 50 }),
    /** Plays ticks until an element matches the selector. */
    shows: (selector) =>
      page.waitForFunction(
        (query) => (window.skipTicks(1), document.querySelector(query) !== null),
        selector,
        {
          polling: 50,
        },
      ),
    stored: async () =>
      JSON.stringify(Object.entries(await storedItems(page)).toSorted(([a], [b]) => a.localeCompare(b))),
  };
}
