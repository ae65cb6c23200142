// Tests what a tab says and keeps while the database has yet to answer, and a load that has to wait.
import { setImmediate } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { createDeferredAssets, markLoaded } from '../../src/browser/startup/deferred-assets.ts';
import { GEM_GAME, gemsIn } from '../support/gem-game.ts';
import { load } from '../support/maps.ts';
import { createStorage, openTab } from '../support/tabs.ts';

let content;
beforeAll(async () => ({ content } = await load(GEM_GAME)));

/** Returns a database whose writes wait for `answer`. */
function createSlowDatabase() {
  const texts = new Map();
  const waiting = [];
  const put = (key, text) => new Promise((resolve) => waiting.push({ key, text, resolve }));
  return {
    texts,
    listeners: [],
    isOpen: () => true,
    load: () => Promise.resolve(true),
    put,
    putUnlessChanged: put,
    remove: (key) => texts.delete(key),
    async answer(isCommitted) {
      await setImmediate();
      for (const { key, text, resolve } of waiting.splice(0)) {
        if (isCommitted) texts.set(key, text);
        resolve(isCommitted);
      }
      await setImmediate();
    },
  };
}

const fullStorage = () => createStorage({}, () => false);
const gemsInSlot = (tab, slot) => tab.saving.store.list(slot).map(({ save }) => gemsIn(save.progress));

test.each([
  [true, /^Saved\.$/, [1]],
  [false, /^Not saved: .* full/, []],
])(
  'a save that only the database can take is announced when that answers (%s)',
  async (answer, notice, gems) => {
    const database = createSlowDatabase();
    const tab = openTab(content, fullStorage(), { database }).newGame().collect(1);
    tab.saving.saveTo('1');
    expect([...tab.notices]).toEqual([]);
    await database.answer(answer);
    expect([tab.notices, gemsInSlot(tab, '1')]).toEqual([[expect.stringMatching(notice)], gems]);
    expect(tab.show().question).toBeUndefined();
  },
);

test('a save that fails removes no older one, and leaving tries again', async () => {
  const database = createSlowDatabase();
  const tab = openTab(content, fullStorage(), { database }).newGame();
  for (const answer of [true, true, false]) {
    tab.collect(1).hide().show();
    await database.answer(answer);
  }
  expect([gemsInSlot(tab, 'auto'), tab.offered()]).toEqual([[2, 1], 3]);
  tab.close();
  await database.answer(true);
  expect(gemsInSlot(tab, 'auto')).toEqual([3, 2]);
});

test("another tab's save is noticed although it came before the database's answer", async () => {
  const [storage, database] = [
    createStorage({}, (text) => !text.includes('"snapshot"')),
    createSlowDatabase(),
  ];
  const tab = openTab(content, storage, { database }).newGame().collect(1).hide();
  openTab(content, storage).resume().collect(4).close();
  await database.answer(true);
  expect(gemsIn(tab.show().question.progress)).toBe(5);
});

test('a large save stays whole in localStorage until the database has it, and then leaves its progress', async () => {
  const large = await load({
    ...GEM_GAME,
    'a.tmx': GEM_GAME['a.tmx'].replace('on talk', 'temp a = filled(1000, 60000)\non talk'),
  });
  const [storage, database] = [createStorage(), createSlowDatabase()];
  const tab = openTab(large.content, storage, { database }).newGame().collect(1).hide();
  const text = storage['halfstep/gems/auto/1'];
  expect(text).toContain('"snapshot"');
  await database.answer(true);
  expect(storage['halfstep/gems/auto/1']).not.toContain('"snapshot"');
  expect([tab.saving.store.newest()[0].text, tab.show().question]).toEqual([text, undefined]);
  expect(openTab(large.content, storage).offered()).toBe(1);
});

test("choosing the other tab's game changes nothing until it can be loaded", () => {
  const [storage, assets] = [createStorage(), createDeferredAssets('loaded')];
  const tab = openTab(content, storage, { assets }).newGame().collect(1).hide();
  openTab(content, storage).resume().collect(4).close();
  assets.state = 'loading';
  tab.show().answer('loadOtherTabGame');
  expect([tab.gems(), gemsInSlot(tab, 'aside')]).toEqual([1, []]);
  markLoaded(assets);
  expect([tab.gems(), gemsInSlot(tab, 'aside'), tab.question]).toEqual([5, [1], undefined]);
});
