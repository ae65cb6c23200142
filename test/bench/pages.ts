// The benchmarks that run in Chromium: drawing bullets, large maps, and memory over a long game.

import { join } from 'node:path';
import { build } from 'vite';
import { layer, load, objects, png, point, tileset, tmx } from '../support/maps.ts';
import { inBrowser, ROOT } from './browser.ts';
import { createField } from './field.ts';
import { fullOrShort } from './length.ts';
import { atLeast, atMost, printTable } from './print.ts';
import { median } from './timing.ts';

const TILESET_IMAGE = png(64, 64, (x, y) => [60 + x, 120 + y, 70]);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

export function drawing() {
  return inBrowser(async (browser, host) => {
    const lib = { entry: join(ROOT, 'test/bench/draw-page.ts'), formats: ['es'], fileName: 'page' };
    const [{ output }] = await build({ configFile: false, logLevel: 'warn', build: { write: false, lib } });
    const page = await browser.newPage();
    const scripts = output.map(({ fileName, code }) => [fileName, code]);
    await page.goto(await host({ 'index.html': '<!doctype html>', ...Object.fromEntries(scripts) }));
    const [warmUpFrames, batches, batchFrames] = fullOrShort([100, 20, 10], [0, 1, 2]);
    const frames = warmUpFrames + batches * batchFrames;
    const views = await page.evaluate(`import('./page.js').then((page) => page.timeDrawing(${frames}))`);
    // The page's clock counts in tenths of a millisecond, so this takes the median of the means of ten frames.
    const [engineMs, spritesMs] = views.map(({ times }) =>
      median(
        Array.from({ length: batches }, (_, n) =>
          mean(times.slice(warmUpFrames + batchFrames * n).slice(0, batchFrames)),
        ),
      ),
    );
    printTable(
      ['20,000 bullets drawn', 'script ms', 'lit pixels'],
      [
        ['Halfstep', engineMs.toFixed(2), views[0].litPixels],
        ['A Sprite for each', spritesMs.toFixed(2), views[1].litPixels],
      ],
    );
    return [atMost('Script time to draw, over that with Sprites', engineMs / spritesMs, 0.25)];
  });
}

/** Returns a map with ground, scattered details, and walls on a tenth of the tiles. The hero's row has no walls. */
function fieldMap(tiles, objectsAround) {
  const { walls, middle } = createField(tiles);
  const rows = (gidAt) =>
    Array.from({ length: tiles }, (_, y) => Array.from({ length: tiles }, (__, x) => gidAt(x, y)));
  const centre = middle * 16 + 8;
  return tmx(tiles, tiles, [
    tileset(),
    layer(
      'ground',
      rows((x, y) => 1 + ((x * 7 + y * 3) % 8)),
    ),
    layer(
      'details',
      rows((x, y) => ((x * 5 + y * 11) % 7 === 0 ? 9 : 0)),
    ),
    layer(
      'walls',
      rows((x, y) => (walls[y * tiles + x] && y !== middle ? 16 : 0)),
      { solid: true },
    ),
    objects([point(1, 'player', centre, centre, {}, 'middle'), ...objectsAround(centre)]),
  ]);
}

/** Starts a new game and pauses its frames. Returns the page, and the time from navigation to the first frame of play. */
async function startPlaying(browser, url) {
  const page = await browser.newPage({ viewport: { width: 384, height: 216 } });
  page.on('pageerror', (error) => {
    throw error;
  });
  await page.addInitScript({ path: join(ROOT, 'test/bench/in-page.js') });
  await page.goto(url);
  await page.click('[data-entry=new]', { timeout: 120_000 });
  await page.waitForSelector('body[data-phase=playing]', { timeout: 120_000 });
  await page.evaluate('pauseFrames()');
  return { page, loadMs: await page.evaluate('stepFrame(1), performance.now()') };
}

const wanderers = (centre) =>
  [-3, -2, -1, 1, 2, 3].map((n) =>
    point(5 + n, 'enemy', centre + 48 * n, centre, { move: 'wander', damage: 0 }),
  );

/** Times the loader in Node. This is the part of loading that depends on the map, without the browser's start-up. */
async function timeLoader(files) {
  const times = [];
  for (let n = 0; n < fullOrShort(9, 1); n++) {
    const start = performance.now();
    await load(files);
    times.push(performance.now() - start);
  }
  return median(times);
}

export function mapSizes() {
  return inBrowser(async (browser, host) => {
    const maps = [];
    for (const tiles of fullOrShort([64, 256, 512, 1024], [64, 96])) {
      const files = {
        'game.json': '{ "id": "field", "start": "map.tmx" }',
        'map.tmx': fieldMap(tiles, wanderers),
        'tiles.png': TILESET_IMAGE,
      };
      const url = await host(files);
      const loads = [];
      for (let n = 0; n < fullOrShort(5, 1); n++) {
        await loads.at(-1)?.page.close();
        loads.push(await startPlaying(browser, url));
      }
      maps.push({
        tiles,
        page: loads.at(-1).page,
        loadMs: median(loads.map(({ loadMs }) => loadMs)),
        readMs: await timeLoader(files),
        times: [],
      });
    }
    // The hero walks 20 tiles each way, so that chunks of the map scroll into and out of view.
    for (const key of fullOrShort(['ArrowRight', 'ArrowLeft', 'ArrowLeft', 'ArrowRight'], ['ArrowRight'])) {
      for (const { page } of maps) await page.keyboard.down(key);
      for (let turn = 0; turn < fullOrShort(20, 1); turn++)
        for (const { page, times } of maps)
          times.push(mean(await page.evaluate('Array.from({ length: 10 }, () => stepFrame(1))')));
      for (const { page } of maps) await page.keyboard.up(key);
    }
    const [small, half, large] = [maps[0], ...maps.slice(-2)];
    printTable(
      ['Map', 'frame ms', 'load ms', 'reading alone'],
      maps.map(({ tiles, times, loadMs, readMs }) => [
        `${tiles}×${tiles}`,
        median(times).toFixed(2),
        loadMs.toFixed(0),
        readMs.toFixed(0),
      ]),
    );
    return [
      atMost('A frame on 1024×1024, over one on 64×64', median(large.times) / median(small.times), 1.2),
      atMost('Loading 1024×1024, over 512×512', large.loadMs / half.loadMs, 4),
    ];
  });
}

const [SOAK_TICKS, TICKS_PER_MAP, FRAME_TICKS] = fullOrShort([100_000, 500, 10], [80, 20, 10]);

/** Bullets fly and enemies chase on each of two maps, and a script moves the hero to the other every 500 ticks. */
function soakGame() {
  const mapLeadingTo = (other) =>
    fieldMap(64, (centre) => [
      ...[2, 3, 4].map((id) =>
        point(id, 'enemy', centre + 32 * id, centre, { move: 'chase', damage: 0, hp: 999_999 }),
      ),
      point(5, 'event', centre - 32, centre, {
        script: `on parallel&#10;shoot orb, random(0, 3599), count: 10, spread: 360, friendly: true&#10;end&#10;on start&#10;wait ${TICKS_PER_MAP - 1}&#10;transfer &quot;${other}&quot;, middle&#10;end`,
      }),
    ]);
  return {
    'game.json': '{ "id": "soak", "start": "a.tmx", "hits": { "freeze": 0 } }',
    'a.tmx': mapLeadingTo('b.tmx'),
    'b.tmx': mapLeadingTo('a.tmx'),
    'tiles.png': TILESET_IMAGE,
  };
}

export function heap() {
  return inBrowser(async (browser, host) => {
    const { page } = await startPlaying(browser, await host(soakGame()));
    const inspector = await page.context().newCDPSession(page);
    let [changes, map] = [0, 'a.tmx'];
    const play = async (ticks) => {
      for (let played = 0; played < ticks; played += TICKS_PER_MAP / 2) {
        const currentMap = await page.evaluate(
          `for (let n = 0; n < ${TICKS_PER_MAP / 2 / FRAME_TICKS}; n++) stepFrame(${FRAME_TICKS}); halfstep.report().map`,
        );
        changes += Number(currentMap !== map);
        map = currentMap;
      }
      await inspector.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await inspector.send('Runtime.getHeapUsage');
      const { tick, bullets } = await page.evaluate('halfstep.report()');
      const gpu = await page.evaluate('countGpuObjects()');
      return {
        tick,
        changes,
        bullets: bullets.length,
        heapKb: Math.round((usedSize + backingStorageSize) / 1000),
        ...gpu,
      };
    };
    // The first reading follows a warm-up, so that the code is already compiled and every cache is full.
    const readings = [await play(fullOrShort(20, 1) * TICKS_PER_MAP + TICKS_PER_MAP / 2)];
    for (let n = 0; n < 4; n++) readings.push(await play(SOAK_TICKS / 4));
    printTable(Object.keys(readings[0]), readings.map(Object.values));
    const [first, last] = [readings[0], readings.at(-1)];
    return [
      atLeast('Map changes in 100,000 ticks', last.changes - first.changes, 200),
      atMost('The heap after them, over before', last.heapKb / first.heapKb, 1.05),
      atMost('Bytes of GL buffers after them, over before', last.bufferBytes / first.bufferBytes, 1.05),
    ];
  });
}
