// Tests saves in IndexedDB: those of earlier releases, large ones, and a database that does not work.
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launch, nextTicks, reportOf, takeOverFrames } from '../support/browser.ts';
import { tempFolder } from '../support/command.ts';
import { GEM_GAME } from '../support/gem-game.ts';
import { load, TILES } from '../support/maps.ts';
import { serveInProcess } from '../support/serve.ts';
import { inDatabase, localItems } from '../support/stored.ts';
import { createStorage, openTab } from '../support/tabs.ts';

const TIMEOUT_MS = 180_000;
const PATIENCE = { timeout: 60_000 };

/** Its snapshot has more characters than localStorage holds. A `temp` is no part of the progress. */
const LARGE_GAME = {
  ...GEM_GAME,
  'a.tmx': GEM_GAME['a.tmx'].replace(
    'on talk',
    `${['a', 'b', 'c'].map((name) => `temp ${name} = filled(1000000000, 180000)\n`).join('')}on talk`,
  ),
};

let browser;
beforeAll(async () => (browser = await launch()));
afterAll(() => browser.close());

/** Returns a function that opens a tab. Its `before` runs ahead of the page's scripts. */
async function openBrowser(files = GEM_GAME, items = {}) {
  const { url } = await serveInProcess(tempFolder({ ...files, 'tiles.png': TILES }));
  const localStorage = Object.entries(items).map(([name, value]) => ({ name, value }));
  const context = await browser.newContext({
    viewport: { width: 640, height: 360 },
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
  });
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().message));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await context.addInitScript(takeOverFrames);
  context.setDefaultTimeout(PATIENCE.timeout);
  return async (before) => {
    const page = await context.newPage();
    if (before) await page.addInitScript(before);
    await page.goto(url);
    await page.waitForSelector('body[data-ready]');
    await nextTicks(page);
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name).then(() => nextTicks(page, 3));
    };
    return {
      page,
      keys,
      click: (entry) => page.dispatchEvent(`[data-slot="1"] [data-entry=${entry}]`, 'click'),
      gems: async () => (await reportOf(page)).items.gem ?? 0,
      hash: async () => (await reportOf(page)).hash,
      notice: () => page.textContent('#notice'),
      close: () => page.goto('about:blank').then(() => page.close()),
    };
  };
}

/** Returns what a release without the database leaves: two saves in slot 1, a damaged one and another game's. */
async function earlierItems() {
  const storage = createStorage({ 'halfstep/gems/2/1': '{"cut short', 'halfstep/other/1/1': '{}' });
  const tab = openTab((await load(GEM_GAME)).content, storage).newGame();
  tab.collect(1).saving.saveTo('1');
  tab.collect(1).saving.saveTo('1');
  return { ...storage };
}

const FAULTS = {
  missing: () => Object.defineProperty(window, 'indexedDB', { value: undefined }),
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  },
  silent: () => {
    IDBFactory.prototype.open = () =>
      Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
  },
  full: () => {
    IDBObjectStore.prototype.put = function (text, key) {
      const request = this.add(text, key);
      this.transaction.abort();
      return request;
    };
  },
};

function blockLocalStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('', 'SecurityError');
    },
  });
}

test(
  'saves in localStorage are copied to the database, and the previous one then gives back its room',
  async () => {
    const items = await earlierItems();
    const { 'halfstep/gems/1/1': previous, ...kept } = items;
    const open = await openBrowser(GEM_GAME, items);
    const first = await open();
    await expect.poll(() => localItems(first.page), PATIENCE).toEqual(kept);
    expect(await first.page.evaluate(inDatabase)).toEqual({
      'halfstep/gems/1/1': previous,
      'halfstep/gems/1/2': items['halfstep/gems/1/2'],
    });
    await first.page.evaluate(() => localStorage.clear());
    await first.close();

    const { page, keys, gems } = await open();
    await keys('Enter');
    expect(await gems()).toBe(2);
    await keys('m');
    await page.dispatchEvent('.older [data-entry=load]', 'click');
    expect(await gems()).toBe(1);
  },
  TIMEOUT_MS,
);

test.each(Object.keys(FAULTS))(
  'where the database is %s, saves stay in localStorage, and reach the database once it works',
  async (fault) => {
    const items = await earlierItems();
    const open = await openBrowser(GEM_GAME, items);
    const tab = await open(FAULTS[fault]);
    await tab.keys('Enter', 'Enter', 'm');
    expect(await localItems(tab.page)).toEqual(items);
    await tab.click('save');
    expect(await tab.notice()).toBe('Saved.');
    await tab.keys('Escape', 'Enter');
    await tab.close();

    const { page, keys, gems } = await open();
    await keys('Enter');
    expect(await gems()).toBe(4);
    await expect
      .poll(async () => Object.keys(await page.evaluate(inDatabase)), PATIENCE)
      .toEqual(['halfstep/gems/1/2', 'halfstep/gems/1/3', 'halfstep/gems/auto/1']);
  },
  TIMEOUT_MS,
);

test(
  'a save that is larger than localStorage keeps its snapshot, and its progress if the database fails',
  async () => {
    const open = await openBrowser(LARGE_GAME);
    const first = await open();
    await first.keys('Enter', 'Enter', 'm');
    const hash = await first.hash();
    await first.click('save');
    await expect.poll(first.notice, PATIENCE).toBe('Saved.');
    expect((await first.page.evaluate(inDatabase))['halfstep/gems/1/1'].length).toBeGreaterThan(5_500_000);
    await first.close();

    const second = await open(FAULTS.full);
    await second.keys('m');
    await second.click('load');
    expect(await second.hash()).toBe(hash);
    await second.keys('Enter', 'm');
    await second.click('save');
    await expect.poll(second.notice, PATIENCE).toMatch(/storage is short/);
    await second.close();

    const third = await open();
    await third.keys('Enter');
    expect([await third.gems(), await third.notice()]).toEqual([
      2,
      expect.stringMatching(/only your progress/),
    ]);
  },
  TIMEOUT_MS,
);

test(
  'a large game that is closed keeps its progress',
  async () => {
    const open = await openBrowser(LARGE_GAME);
    const first = await open();
    await first.keys('Enter', 'Enter', 'Enter');
    await first.close();
    const second = await open();
    await second.keys('Enter');
    expect(await second.gems()).toBe(2);
  },
  TIMEOUT_MS,
);

test(
  'where only localStorage is blocked, saves work, and two tabs notice each other',
  async () => {
    const open = await openBrowser();
    const [a, b] = [await open(blockLocalStorage), await open(blockLocalStorage)];
    await a.keys('Enter', 'Enter');
    await b.keys('Enter', 'Enter', 'Enter', 'm');
    await b.click('save');
    await expect.poll(b.notice, PATIENCE).toBe('Saved.');
    await a.page.dispatchEvent('#other-tab[open] [data-entry=otherTab]', 'click');
    expect([await a.gems(), await b.page.isVisible('#other-tab')]).toEqual([2, false]);
  },
  TIMEOUT_MS,
);
