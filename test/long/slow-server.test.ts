// Plays a built game from a slow, failing host. Waiting for a file must never change what happens.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { nextTicks, open, reportOf, skipDrawing, takeOverFrames } from '../support/browser.ts';
import { halfstep, tempFolder } from '../support/command.ts';
import { FAILURE_KINDS, hostFailingSite } from '../support/failing-host.ts';
import { TINY_GAME, writeLargeGame } from '../support/large-game.ts';

const SEED = 18;
const WAIT_MS = 60_000;
/** The page has stopped downloading once it has played for this long without receiving a file. */
const IDLE_MS = 1000;

/** Packs are deflated, and nothing in their bytes says so. */
function unpack(body: Buffer) {
  try {
    return inflateRawSync(body);
  } catch {
    return body;
  }
}

async function hostGame() {
  const [folder, site] = [tempFolder(), tempFolder()];
  const game = writeLargeGame(folder, { ...TINY_GAME, pictureBytes: 40_000 });
  expect(halfstep(['build', folder, '--out', site])).toMatchObject({ status: 0 });
  const host = await hostFailingSite(site, SEED);
  /** A map's picture is noise, so its bytes show that it was sent, however the build has packed or named it. */
  const downloadedMaps = () => {
    const bodies = host.sent.map((name) => unpack(readFileSync(join(site, name))));
    return game.maps.filter((_, n) => {
      const picture = readFileSync(join(folder, game.pictures[n]));
      return bodies.some((body) => body.includes(picture));
    });
  };
  return { ...game, folder, host, downloadedMaps };
}

/** Ticks keep falling due while the page waits for a file, as they do in play. */
async function openPage(url) {
  const { page, errors } = await open(url, {
    before: `(${String(takeOverFrames)})(); (${String(skipDrawing)})()`,
    viewport: { width: 640, height: 360 },
  });
  const playUntil = (condition) =>
    page.waitForFunction(`skipTicks(2), ${condition}`, undefined, { polling: 10, timeout: WAIT_MS });
  const button = (name) => page.locator('#saves').getByRole('button', { name, exact: true }).first();
  const openSaves = async () => {
    await page.keyboard.press('m');
    await playUntil("document.querySelector('#saves')?.checkVisibility()");
  };
  return {
    page,
    playUntil,
    button,
    openSaves,
    /** The browser itself logs each request that fails. */
    errors: () => errors.filter((text) => !text.startsWith('Failed to load resource')),
    async chooseOnTitle(entry) {
      await playUntil(`document.querySelector('body[data-ready] [data-entry=${entry}]')`);
      await page.locator(`[data-entry=${entry}]`).dispatchEvent('click');
      await playUntil("halfstep.report().state === 'playing'");
    },
    async walk(key, map) {
      await page.keyboard.down(key);
      await playUntil(`halfstep.report().map === '${map}'`);
      await page.keyboard.up(key);
      await nextTicks(page, 30);
    },
    async downloadRecording() {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button('Download the recording').dispatchEvent('click'),
      ]);
      return download.path();
    },
  };
}

async function expectRunToAgree(folder, player) {
  const { hash, map } = await reportOf(player.page);
  const { status, stdout, stderr } = halfstep([
    'run',
    folder,
    '--replay',
    await player.downloadRecording(),
    '--json',
  ]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ hash, map });
  return report.log.filter(({ type }) => type === 'transfer').map((entry) => entry.map);
}

test(
  'a walk through several maps on a slow, failing host ends on the hash that run gives, and so does Continue',
  { timeout: 240_000 },
  async () => {
    const { folder, host, maps, farMap, downloadedMaps } = await hostGame();
    const player = await openPage(host.url);
    const { page } = player;
    await player.chooseOnTitle('new');
    for (let count = -1; count < (count = host.sent.length);)
      await player.playUntil(`Date.now() > ${Date.now() + IDLE_MS}`);
    const beforeFirstStep = downloadedMaps();

    host.startFailing();
    for (const map of maps.slice(1, 4)) await player.walk('ArrowRight', map);
    await player.walk('ArrowUp', farMap);
    await player.walk('ArrowRight', maps[7]);
    await player.openSaves();
    expect(await expectRunToAgree(folder, player)).toEqual([...maps.slice(1, 4), farMap, maps[7]]);
    const failuresInWalk = [...host.failures];

    await player.button('Save').dispatchEvent('click');
    await player.playUntil('/Load/.test(document.querySelector(\'#saves [data-slot="1"]\').innerText)');
    const saved = await reportOf(page);
    // The new page keeps the saves, but has to download the far map again.
    await page.goto('about:blank');
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    host.startFailing();
    const failuresBeforeContinue = host.failures.length;
    await page.goto(host.url);
    await player.chooseOnTitle('continue');
    expect(await reportOf(page)).toMatchObject({ map: maps[7], player: saved.player });
    await player.walk('ArrowLeft', farMap);
    await player.openSaves();
    expect(await expectRunToAgree(folder, player)).toEqual([farMap]);
    expect(player.errors()).toEqual([]);

    // Without these, the test would also pass if the page had downloaded everything before the host began to fail.
    expect(beforeFirstStep).toContain(maps[0]);
    expect(beforeFirstStep.filter((map) => maps.indexOf(map) > 2)).toEqual([]);
    expect(new Set(failuresInWalk)).toEqual(new Set(FAILURE_KINDS));
    expect(host.failures.length).toBeGreaterThan(failuresBeforeContinue);
  },
);
