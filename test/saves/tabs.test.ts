// Tests two tabs that share the browser's storage, and storage that refuses a save.
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { digestOf } from '../../src/game/digest.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { GEM_GAME, gemsIn } from '../support/gem-game.ts';
import { load } from '../support/maps.ts';
import { createStorage, openTab } from '../support/tabs.ts';

let content;
beforeAll(async () => ({ content } = await load(GEM_GAME)));
afterEach(() => vi.useRealTimers());

const setAside = (tab) => tab.saving.store.list('aside').map(({ save }) => gemsIn(save.progress));

/** Tab A is left at 1 gem, and tab B continues to 5 and is closed. */
function overtakenTab() {
  const storage = createStorage();
  const a = openTab(content, storage).newGame().collect(1).hide();
  openTab(content, storage).resume().collect(4).close();
  return { a, storage };
}

test('closing a tab that is behind, or looking at it, leaves the saves as they were', () => {
  const { a, storage } = overtakenTab();
  const before = { ...storage };
  a.show().play('wait*9').hide().show().play('wait*9').close();
  expect({ ...storage }).toEqual(before);
  expect(openTab(content, storage).resume().gems()).toBe(5);
});

test.each([
  ['loadOtherTabGame', 5, [1]],
  ['keepOwnGame', 1, [5]],
])('a tab that is behind asks, and %s sets the other game aside', (answer, gems, aside) => {
  const { a } = overtakenTab();
  expect(gemsIn(a.show().question.progress)).toBe(5);
  a.answer(answer);
  expect([a.question, a.gems(), a.offered(), setAside(a)]).toEqual([undefined, gems, gems, aside]);
  expect(a.collect(1).hide().offered()).toBe(gems + 1);
});

test.each([
  ['a script', (tab) => tab.play('jump wait')],
  ['a new map', (tab) => tab.play('item wait*3')],
  ['a slot', (tab) => tab.saving.saveTo('1')],
  ['a loss of focus', (tab) => tab.collect(1).send('blur')],
])('a tab that has had no word of the other asks before it saves for %s', (_, save) => {
  const { a } = overtakenTab();
  save(a);
  expect([gemsIn(a.question.progress), a.offered()]).toEqual([5, 5]);
});

test('play that is closed before the question is answered is set aside', () => {
  const { a } = overtakenTab();
  a.collect(2).close();
  expect([a.offered(), setAside(a)]).toEqual([5, [3]]);
});

test('a tab that has not been played saves nothing, though it runs, pauses or returns to the title', () => {
  const storage = createStorage();
  openTab(content, storage).newGame().play('wait*60').close();
  expect(Object.keys(storage)).toEqual([]);
  openTab(content, storage).newGame().collect(2).play('menu').close();
  const before = { ...storage };
  openTab(content, storage).resume().play('wait*60 menu wait cancel wait').send('blur').toTitle().close();
  expect({ ...storage }).toEqual(before);
});

test("a script's timer saves in a new game, and in a loaded one only once it is played", async () => {
  const timed = await load({ ...GEM_GAME, 'timer.event': 'on parallel\nwait 5\nsave\nend' });
  const storage = createStorage();
  expect(openTab(timed.content, storage).newGame().play('wait*8').notices).toEqual(['Saved.']);
  const tab = openTab(timed.content, storage).resume().play('wait*30');
  expect([...tab.notices]).toEqual([]);
  expect(tab.play('left').notices).toEqual(['Saved.']);
});

test.each([0, -86_400_000])('Continue offers the last save when the clock has moved by %i ms', (stepMs) => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const tab = openTab(content, createStorage()).newGame();
  const offered = ['2', 'auto', '3', '1', 'auto'].map((slot) => {
    vi.setSystemTime(Date.now() + stepMs);
    tab.collect(1).saving.saveTo(slot);
    return tab.offered();
  });
  expect(offered).toEqual([1, 2, 3, 4, 5]);
});

test('a save with no serial number, from a tab that still runs the first release, is noticed too', () => {
  const storage = createStorage();
  const tab = openTab(content, storage).newGame().collect(1).hide();
  const other = openTab(content, createStorage()).newGame().collect(4);
  const { checksum: _checksum, ...save } = JSON.parse(other.saving.serialise());
  storage['halfstep/gems/1/1'] = JSON.stringify({ ...save, checksum: digestOf(save) });
  expect(gemsIn(tab.show().question.progress)).toBe(4);
});

test("a save that fails gives one message, and the title's Continue still has the game", () => {
  let isFull = false;
  const tab = openTab(
    content,
    createStorage({}, () => !isFull),
  ).newGame();
  tab.collect(1).hide().show();
  isFull = true;
  expect(tab.collect(2).play('jump wait').notices).toEqual([expect.stringMatching(/^Not saved: .* full/)]);
  expect(tab.collect(1).toTitle().resume().gems()).toBe(4);
  isFull = false;
  expect(tab.collect(1).reload().offered()).toBe(5);
});

test('an autosave with no room for its snapshot says so once', () => {
  const storage = createStorage({}, (text) => !text.includes('"snapshot"'));
  const tab = openTab(content, storage).newGame().play('item wait*3 item wait*3');
  expect(tab.notices).toEqual([expect.stringMatching(/storage is short/)]);
});

/**
 * Plays one seed, and returns what it did. With `hasFocus`, a tab is told when the player turns from it, as in
 * a desktop browser. Without, both tabs are played at once, and hear of each other late or never.
 */
function playAtRandom(seed, hasFocus) {
  const random = createRandom(seed);
  const pick = (choices) => choices[randomBetween(random, 0, choices.length - 1)];
  const storage = createStorage();
  const tabs = [openTab(content, storage), openTab(content, storage)];
  const history = [];
  /** The most gems that Continue must offer. Only a choice by the player lowers it. */
  let furthest = 0;
  let current = 0;
  /** The tabs in which the player has chosen a game that has not been saved yet. */
  const choosers = new Set();
  for (let step = 0; step < 50; step++) {
    vi.setSystemTime(Date.now() + pick([0, 0, 1000, -3_600_000]));
    const index = pick([current, current, 1 - current]);
    const offeredBefore = tabs[0].saving.latest().save;
    const check = (actor, isLeaving) => {
      const offered = tabs[0].offered();
      const hasSaved = tabs[0].saving.latest().save !== check.last;
      check.last = tabs[0].saving.latest().save;
      // A choice covers the saves that the player could see, and none that the other tab makes later.
      if (hasSaved && choosers.has(actor)) furthest = offered;
      if (hasSaved) choosers.clear();
      // With focus, nothing that was played is ever left out of the saves.
      if (hasFocus && isLeaving && !actor.question && !choosers.has(actor))
        furthest = Math.max(furthest, actor.gems());
      expect(offered, `seed ${seed}: ${history.join(', ')}`).toBeGreaterThanOrEqual(furthest);
      furthest = offered;
    };
    check.last = offeredBefore;
    if (hasFocus && index !== current) {
      check(tabs[current].send('blur'), true);
      tabs[index].send('focus');
    }
    const tab = tabs[(current = index)];
    const actions = {
      collect: () => tab.collect(pick([1, 2, 3])),
      wait: () => tab.play('wait*20'),
      save: () => tab.play('jump wait'),
      travel: () => tab.play('item wait*3'),
      slot: () => tab.saving.saveTo(pick(['1', '2', '3'])),
      title: () => tab.toTitle(),
      resume: () => (choosers.delete(tab), tab.resume()),
      newGame: () => choosers.add(tab.newGame()),
      loadOther: () => (choosers.delete(tab), tab.answer('loadOtherTabGame')),
      keepOwn: () => choosers.add(tab.answer('keepOwnGame')),
      hear: () => tab.send('storage'),
      hide: () => tab.hide().show(),
      reload: () => (tabs[index] = tab.reload()),
      close: () => (tabs[index] = (tab.close(), openTab(content, storage))),
    };
    const own = tab.question
      ? ['loadOther', 'loadOther', 'keepOwn']
      : tab.session.timeline.game.state.phase === 'title'
        ? [...Array(7).fill(offeredBefore ? 'resume' : 'newGame'), 'newGame']
        : [...Array(5).fill('collect'), 'wait', 'save', 'travel', 'slot', 'title'];
    const action = pick([...own, 'hear', 'hide', pick(['reload', 'close'])]);
    history.push(`${'AB'[index]} ${action}`);
    actions[action]();
    check(tab, ['hide', 'reload', 'close'].includes(action));
  }
  return history;
}

test.each([true, false])(
  'in random play in two tabs, Continue offers less than the furthest save only by choice (focus: %s)',
  (hasFocus) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const history = Array.from({ length: 40 }, (_, seed) => playAtRandom(seed + 1, hasFocus)).flat();
    expect(history.filter((action) => action.endsWith('loadOther')).length).toBeGreaterThan(20);
    expect(history.filter((action) => action.endsWith('keepOwn')).length).toBeGreaterThan(10);
  },
);

test.each(['loadOtherTabGame', 'keepOwnGame'])(
  '%s says so if the other game cannot be set aside',
  (answer) => {
    const { a, storage } = overtakenTab();
    Object.getPrototypeOf(storage).setItem = (key, text) => {
      if (key.includes('/aside/')) throw new DOMException('', 'QuotaExceededError');
      storage[key] = text;
    };
    expect(a.show().answer(answer).notices.at(-1)).toMatch(/no room for the game that you did not choose/);
  },
);
