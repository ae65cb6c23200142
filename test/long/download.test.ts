// Tests the size of Mothlight's first download, and what a built game does while its deferred assets load.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { measureDownload } from '../bench/download.ts';
import { open, renderFrames } from '../support/browser.ts';
import { ROOT, tempFolder } from '../support/command.ts';
import { serveInProcess } from '../support/serve.ts';
import { hostSlowSite, openSite } from '../support/slow-site.ts';
import { SMALL_GAME } from '../support/small-game.ts';

test("at most 400 kB come before Mothlight's title, gzipped and not counting fonts", async () => {
  const { bytes, files, wholeBytes } = await measureDownload();
  expect(files.map(([name]) => name)).toEqual(expect.arrayContaining(['index.html', 'game/manifest.json']));
  expect(bytes).toBeLessThanOrEqual(400_000);
  expect(wholeBytes).toBeGreaterThan(bytes);
}, 120_000);

test("Mothlight's recording, chosen early, is taken as the folder's own and is drawn as from the folder", async () => {
  const buffer = readFileSync(join(ROOT, 'test/replays/full-game.json'));
  const watch = async (url, release = () => undefined) => {
    const { page, errors, ticks, now, choose } = await openSite(url);
    await choose('saves');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.locator('[data-entry=playRecording]').press('Enter'),
    ]);
    await chooser.setFiles({ name: 'replay.json', mimeType: 'application/json', buffer });
    await page.waitForSelector('#saves', { state: 'hidden' });
    release();
    await page.waitForFunction(() => document.querySelector('#notice').textContent, undefined, {
      polling: 50,
    });
    expect(await page.textContent('#notice')).toMatch(/^Playing a recording/);
    await ticks(600);
    const { data } = await renderFrames(page);
    expect(errors).toEqual([]);
    return { hash: (await now()).hash, picture: data };
  };
  const site = await hostSlowSite(ROOT);
  site.hold();
  const built = await watch(site.url, site.release);
  const served = await watch((await serveInProcess('.')).url);
  expect(built.hash).toBe(served.hash);
  expect(built.picture.equals(served.picture)).toBe(true);
}, 180_000);

test('options work before the deferred assets have loaded, and a mode waits for them, as does the debugger', async () => {
  const site = await hostSlowSite(undefined, { debug: true });
  site.hold();
  const { page, errors, ticks, now, choose, begun, shows } = await openSite(site.url);
  await page.keyboard.press('F2');
  await choose('options');
  await page.locator('[data-entry=language]').press('ArrowRight');
  await page.keyboard.press('Escape');
  await choose('mode-arena');
  await ticks(900);
  expect([await page.innerText('#opening'), await page.locator('#debugger').count()]).toEqual([
    '読み込み中…',
    0,
  ]);
  site.release();
  await begun();
  expect(await now()).toMatchObject({ state: 'playing', map: 'arena.tmx', survival: { ticksLeft: 600 } });
  await page.keyboard.press('F2');
  await shows('#debugger');
  expect(errors).toEqual([]);
});

test('a script that fails to download is reported on the title screen, before any choice', async () => {
  const site = await hostSlowSite();
  site.hold();
  const { page, shows } = await openSite(site.url);
  site.release('script');
  await shows('[data-entry=reload]');
  expect(await page.innerText('#banner [role=alert]')).toMatch(/download failed/);
});

test('without WebGL 2, an explanation replaces the title screen', async () => {
  const { page } = await open((await hostSlowSite()).url, {
    viewport: { width: 384, height: 216 },
    before: () => {
      const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === '2d' ? getContext.call(this, kind, options) : null;
      };
    },
  });
  expect(await page.innerText('#message h1')).toBe('This game needs WebGL 2');
});

test('the overview of a built game has every image', async () => {
  const overview = async (url) => {
    const { page } = await open(`${url}?overview`);
    return page.evaluate(() => document.querySelector('canvas').toDataURL());
  };
  const built = await overview((await hostSlowSite(ROOT)).url);
  expect(built === (await overview((await serveInProcess('.')).url))).toBe(true);
}, 180_000);

test.each([
  ['no picture', {}],
  ['built-in art', { picture: 'hero' }],
])('a title with %s loads together with all the other assets', async (_, titleScreen) => {
  const settings = JSON.stringify({ ...JSON.parse(SMALL_GAME['game.json']), titleScreen });
  const site = await hostSlowSite(tempFolder({ ...SMALL_GAME, 'game.json': settings }));
  const { errors, now, choose } = await openSite(site.url);
  await choose('new');
  expect([(await now()).state, errors]).toEqual(['playing', []]);
});
