// Tests saves with real tabs that share one browser's storage, and recordings through edits and reloads.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { launch, nextTicks, reportOf, takeOverFrames } from '../support/browser.ts';
import { halfstep, tempFolder } from '../support/command.ts';
import { GEM_GAME } from '../support/gem-game.ts';
import { TILES } from '../support/maps.ts';
import { serveInProcess } from '../support/serve.ts';
import { storedItems } from '../support/stored.ts';

const TIMEOUT_MS = 240_000;

let browser;
beforeAll(async () => (browser = await launch()));
afterAll(() => browser.close());

/** A headless tab is never hidden and never loses focus, so the test sends what a desktop browser would. */
function setHidden(hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  window.dispatchEvent(new Event(hidden ? 'blur' : 'focus'));
  document.dispatchEvent(new Event('visibilitychange'));
}

async function openBrowser(options = {}) {
  const folder = tempFolder({ ...GEM_GAME, 'tiles.png': TILES });
  const { url } = await serveInProcess(folder);
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
  onTestFinished(() => context.close());
  await context.addInitScript(takeOverFrames);
  context.setDefaultTimeout(60_000);
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().message));
  const openTab = async () => {
    const page = await context.newPage();
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name).then(() => nextTicks(page, 3));
    };
    const reload = async () => {
      await page.goto(url);
      await page.waitForSelector('body[data-ready]');
      await nextTicks(page);
    };
    await reload();
    return {
      page,
      keys,
      reload,
      collect: (gems) => keys(...Array(gems).fill('Enter')),
      gems: async () => (await reportOf(page)).items.gem ?? 0,
      hide: () => page.evaluate(setHidden, true),
      show: () => page.evaluate(setHidden, false),
      // Leaving the page sends `pagehide` and is waited for, which closing it is not.
      close: () => page.goto('about:blank').then(() => page.close()),
      stored: () => storedItems(page),
      async download() {
        await keys('m');
        const [download] = await Promise.all([
          page.waitForEvent('download'),
          page.dispatchEvent('[data-entry=downloadRecording]', 'click'),
        ]);
        await keys('Escape');
        return download.path();
      },
      async choose(entry, text) {
        await keys('m');
        const [chooser] = await Promise.all([
          page.waitForEvent('filechooser'),
          page.locator(`[data-entry=${entry}]`).press('Enter'),
        ]);
        await chooser.setFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
      },
    };
  };
  return { context, folder, url, errors, openTab };
}

test(
  'a tab that is behind asks, cannot be put off, and leaves the further save when it is closed',
  async () => {
    const { openTab, errors } = await openBrowser();
    const a = await openTab();
    await a.keys('Enter');
    await a.collect(1);
    await a.hide();
    const b = await openTab();
    await b.keys('Enter');
    await b.collect(4);
    await b.close();
    await a.page.waitForSelector('#other-tab[open]');
    for (const look of [a.show, a.hide, a.show]) await look();
    await a.keys('Escape');
    await a.page.waitForSelector('#other-tab[open]');
    await a.close();

    const [c, d] = [await openTab(), await openTab()];
    for (const tab of [c, d]) await tab.keys('Enter');
    expect([await c.gems(), await d.gems()]).toEqual([5, 5]);
    await c.collect(2);
    await c.hide();
    await d.page.waitForSelector('#other-tab[open]');
    await d.keys('Enter');
    expect([await d.gems(), await d.page.isVisible('#other-tab')]).toEqual([7, false]);
    await d.keys('m');
    expect([await d.page.innerText('[data-slot=aside]'), errors]).toEqual([
      expect.stringMatching(/^Set aside/),
      [],
    ]);
  },
  TIMEOUT_MS,
);

test.each([1, 2, 3])(
  'in random play in two real tabs, Continue offers the furthest game (seed %i)',
  async (seed) => {
    const { openTab, errors } = await openBrowser();
    const random = createRandom(seed);
    const pick = (choices) => choices[randomBetween(random, 0, choices.length - 1)];
    const tabs = [await openTab(), await openTab()];
    /** The gems of the game that was played last, which every tab must come to. */
    let furthest = 0;
    let keys = {};
    for (let turn = 0; turn < 8; turn++) {
      const index = pick([0, 1]);
      const tab = tabs[index];
      // Another tab's write reaches this one a moment later.
      await expect.poll(tab.stored, { timeout: 30_000 }).toMatchObject(keys);
      await tab.show();
      await nextTicks(tab.page);
      if (await tab.page.isVisible('#other-tab')) {
        const answer = pick(['otherTab', 'otherTab', 'thisTab']);
        if (answer === 'thisTab') furthest = await tab.gems();
        await tab.page.dispatchEvent(`[data-entry=${answer}]`, 'click');
      } else if ((await reportOf(tab.page)).state === 'title') {
        await tab.page.dispatchEvent(`[data-entry=${furthest > 0 ? 'continue' : 'new'}]`, 'click');
      }
      await nextTicks(tab.page, 3);
      expect(await tab.gems(), `turn ${turn}`).toBe(furthest);
      const gems = pick([0, 1, 2]);
      await tab.collect(gems);
      furthest += gems;
      await tab.page.evaluate(
        (now) => {
          Date.prototype.toISOString = () => now;
        },
        pick(['2001-01-01T00:00:00.000Z', '2040-01-01T00:00:00.000Z']),
      );
      const leaving = pick(['hide', 'hide', 'reload', 'close']);
      await tab[leaving]();
      if (leaving === 'close') tabs[index] = await openTab();
      keys = await tabs[index].stored();
    }
    expect([furthest > 0, errors]).toEqual([true, []]);
  },
  TIMEOUT_MS,
);

test(
  'a recording survives a reload, shows its sign, and leaves the saves alone through an edit',
  async () => {
    const { openTab, folder, errors } = await openBrowser();
    const tab = await openTab();
    const { page } = tab;
    await tab.keys('Enter', 'Enter', 'x', 'Enter');
    await tab.reload();
    const recording = await tab.download();
    const { status, stdout } = halfstep(['run', folder, '--replay', recording, '--json']);
    expect([status, JSON.parse(stdout).items]).toEqual([0, { gem: 2 }]);

    await tab.keys('Enter');
    await tab.collect(3);
    await tab.choose('playRecording', readFileSync(recording, 'utf8'));
    await page.waitForSelector('#saves', { state: 'hidden' });
    const stored = await tab.stored();
    await nextTicks(page, 6);
    expect(await page.innerText('#recording')).toMatch(/^Playing a recording/);
    writeFileSync(join(folder, 'edit.event'), '# Edited');
    await expect.poll(() => page.textContent('#notice'), { timeout: 60_000 }).toMatch(/starts again/);
    await nextTicks(page, 120);
    await tab.hide();
    await tab.show();
    await tab.keys('m');
    expect(await page.locator('#saves [data-entry=save]').count()).toBe(0);
    await tab.keys('Escape');
    expect([await page.innerText('#recording'), await tab.gems(), await tab.stored()]).toEqual([
      expect.stringMatching(/^Recording ended/),
      2,
      stored,
    ]);
    await page.dispatchEvent('[data-entry=stopReplay]', 'click');
    await nextTicks(page);
    expect([await tab.gems(), await page.isVisible('#recording'), errors]).toEqual([5, false, []]);
  },
  TIMEOUT_MS,
);

test(
  'in Japanese, a damaged save is explained in Japanese, and so is a page that cannot start',
  async () => {
    const { openTab, context, url } = await openBrowser({ locale: 'ja' });
    const { page, reload, keys } = await openTab();
    await page.evaluate(() => localStorage.setItem('halfstep/gems/1/1', '{"halfstep":"save","for'));
    await reload();
    expect(await page.innerText('#notice')).toMatch(/^[^a-z]*壊れています[^a-z]*$/i);
    await keys('m');
    expect(await page.innerText('#saves')).toMatch(/^[^a-z]*壊れています[^a-z]*$/i);

    await context.route('**/manifest.json', (route) => route.fulfill({ status: 503 }));
    await page.goto(url);
    expect(await page.innerText('#message h1')).toBe('ゲームが停止しました');
  },
  TIMEOUT_MS,
);
