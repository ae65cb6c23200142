// Measures a built game's page after a few maps and tracks, and again after all of them.

import { existsSync, readFileSync } from 'node:fs';
import { hostSite } from '../../support/site-host.ts';
import { inBrowser } from '../browser.ts';
import { fullOrShort } from '../length.ts';
import { atMost, megabytes, printTable } from '../print.ts';
import { startNewGame } from './game-page.ts';
import { builtSite, largeGame } from './games.ts';

const FEW_MAPS = fullOrShort(10, 2);
/** Long enough for the last track to fade out, and for the nearby files to arrive. */
const SETTLE_MS = fullOrShort(4000, 100);

/** Returns what Chromium's task manager calls the memory footprint. Only Linux tells it, so elsewhere it is NaN. */
function privateBytes(processId) {
  const file = `/proc/${processId}/status`;
  if (!existsSync(file)) return NaN;
  const sizes = [...readFileSync(file, 'utf8').matchAll(/^(?:RssAnon|VmSwap):\s+(\d+) kB/gm)];
  return sizes.reduce((bytes, [, kibibytes]) => bytes + 1024 * Number(kibibytes), 0);
}

async function readMemory(browser, page) {
  const inspector = await page.context().newCDPSession(page);
  // Audio buffers are released on another thread, so one collection does not free them all.
  for (let n = 0; n < 3; n++) {
    await inspector.send('HeapProfiler.collectGarbage');
    await page.waitForTimeout(SETTLE_MS / 4);
  }
  const { usedSize, backingStorageSize } = await inspector.send('Runtime.getHeapUsage');
  await inspector.detach();
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  // Chromium keeps spare renderers, and the page's is the one that has worked the most.
  const busiest = (kind) =>
    processInfo.filter(({ type }) => type === kind).toSorted((a, b) => b.cpuTime - a.cpuTime)[0]?.id;
  return {
    renderer: privateBytes(busiest('renderer')),
    heap: usedSize,
    buffers: backingStorageSize,
    gpu: privateBytes(busiest('GPU')),
  };
}

/** Playwright records requests, which makes the page's process keep every response. It has no public switch for that. */
function stopRecordingRequests(page) {
  return page._connection.toImpl(page).delegate._mainFrameSession._client.send('Network.disable');
}

async function walkEveryMap(browser, url, { maps, music }) {
  const { page, until, untilMusic, walkRightUntil } = await startNewGame(browser, url);
  await stopRecordingRequests(page);
  await untilMusic();
  const readings = [];
  for (let index = 1; index < maps.length; index++) {
    const musicStarts = await page.evaluate('musicStarts');
    await walkRightUntil(`halfstep.report().map === '${maps[index]}'`);
    if (music[index] !== music[index - 1]) await untilMusic(musicStarts);
    const visited = index + 1;
    if (visited !== FEW_MAPS && visited !== maps.length) continue;
    await until(`Date.now() > ${Date.now() + SETTLE_MS}`);
    const label = `${visited} maps and ${new Set(music.slice(0, visited)).size} tracks`;
    readings.push({ label, ...(await readMemory(browser, page)) });
  }
  return readings;
}

export async function memory() {
  const game = await largeGame();
  const site = await hostSite(await builtSite(game));
  const [few, all] = await inBrowser((browser) => walkEveryMap(browser, site.url, game)).finally(site.close);
  printTable(
    [`MB, with ${game.trackFormat} music`, 'renderer', 'JS heap', 'array buffers', 'GPU process'],
    [few, all].map(({ label, renderer, heap, buffers, gpu }) => [
      label,
      ...[renderer, heap, buffers, gpu].map(megabytes),
    ]),
  );
  const comparison = `after ${all.label}, over ${few.label}`;
  const rendererRatio = all.renderer / few.renderer;
  return [
    ...(Number.isNaN(rendererRatio) ? [] : [atMost(`The page's memory ${comparison}`, rendererRatio, 1.5)]),
    atMost(
      `Its JS heap and array buffers, likewise`,
      (all.heap + all.buffers) / (few.heap + few.buffers),
      1.5,
    ),
  ];
}
