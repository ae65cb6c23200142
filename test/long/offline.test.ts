// Tests games built with `--offline`: storing them, playing them with the host stopped, and uploading new versions.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launch, nextTicks, reportOf, skipDrawing, takeOverFrames } from '../support/browser.ts';
import { filesUnder, halfstep, tempFolder } from '../support/command.ts';
import { buildSite, hostFiles, inFolder } from '../support/offline-host.ts';
import { SMALL_GAME } from '../support/small-game.ts';

const READY = 'You can now play this game offline.';
const PORTAL = Buffer.from('<!doctype html><title>Sign in</title>');
const POLL = { timeout: 20_000 };

let browser;
beforeAll(async () => void (browser = await launch()));
afterAll(() => browser.close());

/** Returns a browser profile with empty storage. */
async function newPlayer() {
  const context = await browser.newContext({ viewport: { width: 384, height: 216 } });
  onTestFinished(() => context.close());
  for (const script of [takeOverFrames, skipDrawing]) await context.addInitScript(script);
  return context;
}

async function visit(player, url) {
  const page = await player.newPage();
  await page.goto(url);
  await page.waitForSelector('body[data-ready]');
  return page;
}

/** Starts or continues a game, and takes a step. `frame` holds the game, if the page does not. */
async function play(page, frame = page) {
  await nextTicks(frame, 2);
  await frame.dispatchEvent('[data-entry=continue], [data-entry=new]', 'click');
  await expect
    .poll(async () => (await nextTicks(frame), (await reportOf(frame)).state), POLL)
    .toBe('playing');
  await page.keyboard.down('ArrowUp');
  await nextTicks(frame, 3);
  await page.keyboard.up('ArrowUp');
  return page;
}

function expectNotice(page, text) {
  return expect.poll(async () => (await nextTicks(page, 1), page.textContent('#notice')), POLL).toBe(text);
}

async function playUntilStored(player, url) {
  const page = await play(await visit(player, url));
  await expectNotice(page, READY);
  return page;
}

async function expectToReachCave(page) {
  await page.keyboard.down('ArrowDown');
  await expect
    .poll(async () => (await nextTicks(page, 14), (await reportOf(page)).map), POLL)
    .toBe('cave.tmx');
  await page.keyboard.up('ArrowDown');
}

async function titleOnVisit(player, url) {
  const page = await visit(player, url);
  const title = await page.title();
  await page.close();
  return title;
}

/** Returns the path of everything in the origin's caches. */
function storedNames(page) {
  return page.evaluate(async () => {
    const names = [];
    for (const cache of await caches.keys())
      for (const { url } of await (await caches.open(cache)).keys())
        names.push(new URL(url).pathname.slice(1));
    return names;
  });
}

/** Returns the names of the site's files that the page gets wrongly, or not at all. */
async function wrongFiles(page, site) {
  const names = Object.keys(site).filter((name) => name.includes('/'));
  const sizes = await page.evaluate(
    (all) => Promise.all(all.map((name) => fetch(name).then(async (got) => (await got.blob()).size, String))),
    names,
  );
  return names.filter((name, n) => sizes[n] !== site[name].length);
}

async function stopWorkers(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
}

const workerCount = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
const musicOf = (site) => Object.keys(site).find((name) => name.endsWith('.wav'));
const fontsIn = (names) => names.filter((name) => name.endsWith('.woff2'));

test('the zip and the list of built files cover the offline files, which a build without the flag removes', () => {
  const [game, folder] = [tempFolder(SMALL_GAME), tempFolder()];
  const out = join(folder, 'site');
  const offlineFiles = () => Object.keys(filesUnder(out)).filter((name) => name.includes('offline'));
  expect(halfstep(['build', game, '--out', out, '--zip', '--offline']).status).toBe(0);
  expect(offlineFiles()).toHaveLength(4);
  expect(Object.keys(unzipSync(readFileSync(`${out}.zip`)))).toEqual(expect.arrayContaining(offlineFiles()));
  expect(halfstep(['build', game, '--out', out, '--zip']).status).toBe(0);
  expect(offlineFiles()).toEqual([]);
});

test('after the first step the whole game is stored, and plays with the host stopped', async () => {
  const site = await buildSite('One');
  const [host, player] = [await hostFiles(site), await newPlayer()];
  // itch.io, among others, adds a script to the page.
  host.files = {
    ...site,
    'index.html': `${String(site['index.html'])}<script>window.hosted = true</script>`,
  };
  const first = await visit(player, host.url);
  await nextTicks(first, 60);
  expect(host.requested.filter((name) => name.includes('offline'))).toEqual([]);
  await expectNotice(await play(first), READY);
  host.stop();
  expect(await wrongFiles(first, site)).toEqual([]);
  await stopWorkers(first);
  await first.close();

  const page = await visit(player, `${host.url}index.html?lang=ja`);
  expect(await page.evaluate(() => [document.documentElement.lang, window.hosted])).toEqual(['ja', true]);
  await expectToReachCave(await play(page));
  expect(await wrongFiles(page, site)).toEqual([]);
  const part = await page.evaluate(async (name) => {
    const response = await fetch(name, { headers: { range: 'bytes=8-11' } });
    return [response.status, await response.text()];
  }, musicOf(site));
  expect(part).toEqual([206, 'WAVE']);
});

test("a portal's page is never stored in a file's place, and the next visit goes on from there", async () => {
  const site = await buildSite('One');
  const font = fontsIn(Object.keys(site))[4];
  const [host, player] = [await hostFiles({ ...site, [font]: PORTAL }), await newPlayer()];
  const first = await visit(player, host.url);
  const warned = first.waitForEvent('console', (message) => message.text().includes(font));
  await play(first);
  await warned;
  const stored = await storedNames(first);
  expect(fontsIn(stored)).toHaveLength(4);
  expect(await first.textContent('#notice')).toBe('');
  await first.close();

  Object.assign(host, { files: site, requested: [] });
  const second = await visit(player, host.url);
  // The worker is also stopped in the middle of this download.
  const [waiting, fontsAtOnce] = [new Set(), new Set()];
  let stopped;
  host.beforeAnswer = async (name) => {
    waiting.add(name);
    fontsAtOnce.add(fontsIn([...waiting]).length);
    if (name === font) await (stopped ??= stopWorkers(second));
    waiting.delete(name);
  };
  await expectNotice(await play(second), READY);
  expect(Math.max(...fontsAtOnce)).toBe(1);
  expect(fontsIn(host.requested).filter((name) => stored.includes(name))).toEqual([]);
  host.stop();
  expect(await wrongFiles(second, site)).toEqual([]);
});

test('an upload never mixes two versions, downloads only what changed, and frees the old files', async () => {
  const [one, two] = [await buildSite('One'), await buildSite('Two')];
  const [host, player] = [await hostFiles(one), await newPlayer()];
  const old = await playUntilStored(player, host.url);

  for (const late of ['game/manifest.json', musicOf(two), 'index.html']) {
    host.files = { ...one, ...two, [late]: one[late] };
    expect(await titleOnVisit(player, host.url)).toBe('One');
  }

  // The host lists the new music, but has only a part of it.
  Object.assign(host, {
    files: { ...two, [musicOf(two)]: two[musicOf(two)].subarray(0, 999) },
    requested: [],
  });
  const early = await visit(player, host.url);
  expect(await early.title()).toBe('Two');
  const warned = early.waitForEvent('console', (message) => message.text().includes('offline play'));
  await play(early);
  await warned;
  await early.close();
  host.stop();
  expect(await titleOnVisit(player, host.url)).toBe('One');

  host.files = two;
  await host.start();
  const fresh = await playUntilStored(player, host.url);
  expect(host.requested.filter((name) => one[name]?.equals(two[name] ?? PORTAL))).not.toContainEqual(
    expect.stringContaining('/'),
  );
  await stopWorkers(old);
  expect(await wrongFiles(old, one)).toEqual([]);
  expect(await old.evaluate(async () => (await fetch('game/manifest.json')).text())).toBe(
    String(one['game/manifest.json']),
  );
  await old.close();
  await fresh.close();

  host.stop();
  const last = await play(await visit(player, host.url));
  expect([await last.title(), await wrongFiles(last, two)]).toEqual(['Two', []]);
  await expect
    .poll(async () => (await storedNames(last)).filter((name) => name && !two[name]), POLL)
    .toEqual([]);
});

test('a build without the flag is played at once, and removes the stored game', async () => {
  const [one, two] = [await buildSite('One'), await buildSite('Two', { offline: false })];
  const [host, player] = [await hostFiles(one), await newPlayer()];
  const page = await playUntilStored(player, host.url);
  // This host keeps the files of earlier uploads, the worker among them.
  host.files = { ...one, ...two };
  await page.reload();
  await page.waitForSelector('body[data-ready]');
  expect(await page.title()).toBe('Two');
  await expect.poll(async () => [await workerCount(page), await storedNames(page)], POLL).toEqual([0, []]);
});

test('games in nested folders keep apart, and one is stored from an iframe', async () => {
  const [outer, inner] = [await buildSite('Outer'), await buildSite('Inner')];
  const host = await hostFiles({ ...outer, ...inFolder('game/inner/', inner) });
  const portal = await hostFiles({ 'index.html': `<iframe src="${host.url}game/inner/"></iframe>` });
  const player = await newPlayer();
  await (await playUntilStored(player, host.url)).close();
  const page = await player.newPage();
  const openFrame = async () => {
    await page.goto(portal.url);
    await page.frames()[1].waitForSelector('body[data-ready]');
    await page.focus('iframe');
    return page.frames()[1];
  };
  const frame = await openFrame();
  await play(page, frame);
  await expectNotice(frame, READY);
  host.stop();
  const again = await openFrame();
  expect([await again.title(), await wrongFiles(again, inner)]).toEqual(['Inner', []]);
  const other = await visit(player, host.url);
  expect([await other.title(), await wrongFiles(other, outer)]).toEqual(['Outer', []]);
});

test.each([
  ['before', 'assets/offline-'],
  ['during', 'assets/dotgothic16-1-'],
])('a storage that fills %s the download keeps nothing, and the game goes on', async (_, fillingFile) => {
  const [host, player] = [await hostFiles(await buildSite('One')), await newPlayer()];
  const page = await visit(player, host.url);
  const devtools = await player.newCDPSession(page);
  host.beforeAnswer = async (name) => {
    if (name.startsWith(fillingFile))
      await devtools.send('Storage.overrideQuotaForOrigin', {
        origin: new URL(host.url).origin,
        quotaSize: 500_000,
      });
  };
  await expectNotice(await play(page), 'There is no room to store this game for offline play.');
  expect((await storedNames(page)).filter(Boolean)).toEqual([]);
  await expectToReachCave(page);
  expect(await titleOnVisit(player, host.url)).toBe('One');
});

test('a game in a sandboxed frame, or mounted in another page, plays online and stores nothing', async () => {
  const host = await hostFiles({
    ...inFolder('one/', await buildSite('One')),
    'sandbox.html': '<iframe sandbox="allow-scripts" src="one/"></iframe>',
    'mounted.html': `<body><script type="module">
      import { mount } from './one/player.js';
      mount(document.body, { url: './one/' });
    </script>`,
  });
  const page = await (await newPlayer()).newPage();
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.text().includes('offline') && problems.push(message.text()));
  for (const name of ['sandbox.html', 'mounted.html']) {
    await page.goto(host.url + name);
    const frame = page.frames().at(-1);
    await frame.waitForSelector('body[data-ready]');
    await frame.evaluate(() => window.focus());
    await play(page, frame);
    await page.waitForTimeout(500);
  }
  expect([problems, await workerCount(page), await storedNames(page)]).toEqual([[], 0, []]);
  // Only the sandboxed page imports the script, which finds that it can do nothing.
  expect(host.requested.filter((name) => name.includes('offline'))).toEqual([
    expect.stringContaining('assets/offline-'),
  ]);
});
