// Tests that a game which is destroyed leaves nothing behind.

import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launch, nextTicks } from '../support/browser.ts';
import { ROOT } from '../support/command.ts';
import { BELL_GAME, hostGames, openHost } from '../support/host-page.ts';

const ROUNDS = 50;
/** The heap grows at first, as caches fill. */
const WARM_UP_ROUNDS = 10;
/** A handle keeps its last report. A game that stayed in memory would take over a megabyte. */
const MAX_BYTES_PER_ROUND = 10_000;
/** Optimised code is on the heap too, and more of it is compiled in each round. */
const INTERPRET_ONLY = '--js-flags=--no-opt --no-maglev --no-sparkplug';

/** Runs in the page. `window.alive()` then counts whatever has been started and not stopped. */
function countResources() {
  const live = { timers: new Set(), frames: new Set(), observers: new Set(), workers: new Set() };
  const contexts = { audio: [], gl: [] };
  const after = (owner, name, action) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      action(this, result, ...args);
      return result;
    };
  };
  for (const [ids, start, stop] of [
    [live.timers, 'setTimeout', 'clearTimeout'],
    [live.frames, 'requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const original = window[start];
    window[start] = (callback, delay) => {
      const id = original((time) => (ids.delete(id), callback(time)), delay);
      return (ids.add(id), id);
    };
    after(window, stop, (_, __, id) => ids.delete(id));
  }
  after(window, 'setInterval', (_, id) => live.timers.add(id));
  after(window, 'clearInterval', (_, __, id) => live.timers.delete(id));
  for (const { prototype } of [MutationObserver, ResizeObserver]) {
    // The one that observes the document is Playwright's.
    after(prototype, 'observe', (observer, _, target) => target !== document && live.observers.add(observer));
    after(prototype, 'disconnect', (observer) => live.observers.delete(observer));
  }
  after(Worker.prototype, 'addEventListener', (worker) => live.workers.add(worker));
  after(Worker.prototype, 'terminate', (worker) => live.workers.delete(worker));
  after(AudioContext.prototype, 'resume', (context) => contexts.audio.push(context));
  after(AudioNode.prototype, 'connect', ({ context }) => contexts.audio.push(context));
  after(HTMLCanvasElement.prototype, 'getContext', (_, gl, kind) => kind !== '2d' && contexts.gl.push(gl));
  window.canvases = [];
  after(
    Document.prototype,
    'createElement',
    (_, element, tag) => tag === 'canvas' && window.canvases.push(new WeakRef(element)),
  );
  window.alive = () => {
    contexts.audio = [...new Set(contexts.audio)].filter(({ state }) => state !== 'closed');
    contexts.gl = contexts.gl.filter((gl) => !gl.isContextLost());
    return {
      ...Object.fromEntries(Object.entries(live).map(([name, { size }]) => [name, size])),
      audio: contexts.audio.length,
      gl: contexts.gl.length,
      fonts: document.fonts.size,
    };
  };
}

const NOTHING = { timers: 0, frames: 0, observers: 0, workers: 0, audio: 0, gl: 0, fonts: 0 };
const alive = (page) => page.evaluate(() => window.alive());

test(`mounting, playing and destroying ${ROUNDS} times leaves the heap, the listeners and the contexts flat`, async () => {
  const site = await hostGames({ game: BELL_GAME });
  const browser = await launch([INTERPRET_ONLY]);
  onTestFinished(() => browser.close());
  const { page, errors, mount, until } = await openHost(site.url, 'game', {
    browser,
    before: countResources,
  });
  const devtools = await page.context().newCDPSession(page);
  const collectGarbage = async () => {
    await expect.poll(() => alive(page)).toEqual(NOTHING);
    for (let pass = 0; pass < 3; pass++)
      await nextTicks(page).then(() => devtools.send('HeapProfiler.collectGarbage'));
  };
  const countCanvases = async () => {
    await collectGarbage();
    return page.evaluate(() => (window.canvases = window.canvases.filter((canvas) => canvas.deref())).length);
  };
  const expectNoCanvases = () => expect.poll(countCanvases, { timeout: 20_000 }).toBe(0);
  const measure = async () => {
    await collectGarbage();
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    return { nodes, jsEventListeners, bytes: usedSize + backingStorageSize };
  };
  let early;
  for (let round = 1; round <= ROUNDS; round++) {
    await mount('a', 'game');
    await page.evaluate(() => window.games.a.focus());
    await page.keyboard.press('Enter');
    await until('a', ({ state }) => state === 'playing');
    await page.keyboard.press('Space');
    await nextTicks(page, 3);
    if (round % 2 === 0) await page.keyboard.press('KeyM');
    if (round % 5 === 0) await page.keyboard.press('F2');
    expect(
      Object.entries(await alive(page)).filter(([name, count]) => count === 0 && name !== 'timers'),
    ).toEqual([]);
    // A page may well keep the handles of its old games.
    await page.evaluate(() => {
      window.games.a.destroy();
      (window.destroyed ??= []).push(window.games.a);
    });
    // The first game draws the engine's own art, which all games share.
    if (round === 1) await page.evaluate(() => (window.canvases = []));
    else if (round <= WARM_UP_ROUNDS || round === ROUNDS) await expectNoCanvases();
    if (round === WARM_UP_ROUNDS) early = await measure();
  }
  // The browser may take a moment to let go of the last game's sound and worker.
  for (const count of ['nodes', 'jsEventListeners'])
    await expect
      .poll(async () => (await measure())[count], { timeout: 20_000 })
      .toBeLessThanOrEqual(early[count]);
  const { bytes } = await measure();
  expect((bytes - early.bytes) / (ROUNDS - WARM_UP_ROUNDS)).toBeLessThan(MAX_BYTES_PER_ROUND);
  expect(errors).toEqual([]);
}, 400_000);

test('a game that is destroyed at any moment of its loading leaves nothing, and says nothing', async () => {
  const site = await hostGames({ game: BELL_GAME });
  const { page, errors } = await openHost(site.url, 'game', { before: countResources });
  page.on(
    'console',
    (message) => message.type() === 'warning' && /game/.test(message.text()) && errors.push(message.text()),
  );
  for (const delayMs of [0, 30, 60, 100, 150, 250, 400, 0, 20, 40, 60, 80, 120])
    await page.evaluate(async (ms) => {
      const game = await window.mount(document.querySelector('#a'), { url: 'game' });
      if (ms > 0) await new Promise((resolve) => setTimeout(resolve, ms));
      game.destroy();
    }, delayMs);
  // Whatever was still on its way gets the time to arrive.
  for (let count = -1; count < (count = site.sent.length);) await nextTicks(page, 60);
  expect([await alive(page), await page.innerHTML('#a'), errors]).toEqual([NOTHING, '', []]);
});

test('two games whose plugin draws with all of PixiJS leave nothing either', async () => {
  const site = await hostGames({ game: join(ROOT, 'examples/weather') });
  const { page, errors, mount, newGame, walk } = await openHost(site.url, 'game', { before: countResources });
  const markup = await page.content();
  for (const id of ['a', 'b']) await mount(id, 'game').then(() => newGame(id));
  await page.evaluate(() => window.games.a.destroy());
  await walk('b', 'ArrowDown');
  await page.evaluate(() => window.games.b.destroy());
  await expect.poll(() => alive(page)).toEqual(NOTHING);
  expect([await page.content(), errors]).toEqual([markup, []]);
});
