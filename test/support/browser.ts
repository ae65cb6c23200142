// Opens the player in Chromium for a test, controls its frames and reads its pixels.

import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { afterAll, inject, onTestFinished } from 'vitest';
import { FLAGS } from './find-browser.ts';

export function launch(flags = []) {
  return chromium.launch({ executablePath: inject('browser'), args: [...FLAGS, ...flags] });
}

let sharedBrowser;
afterAll(async () => (await sharedBrowser)?.close());

/** Pages kept for reuse, keyed by the source of their `before` script. */
const idlePages = new Map();

/**
 * Opens a page until the test ends, and waits for its first frame or its message. `before` runs ahead of the
 * page's scripts. A new page has to compile the player again, so a page with no `browser` or page options is
 * reused by the next test.
 */
export async function open(url, { browser, before, ...options } = {}) {
  const key = browser || Object.keys(options).length > 0 ? undefined : String(before);
  let page = idlePages.get(key);
  idlePages.delete(key);
  if (page === undefined) {
    const owner = browser ?? (await (sharedBrowser ??= launch()));
    page = await owner.newPage({ viewport: { width: 384, height: 216 }, ...options });
    if (before) await page.addInitScript(before);
  }
  onTestFinished(async () => {
    if (key === undefined) return page.close();
    page.removeAllListeners('pageerror').removeAllListeners('console');
    await page.goto('about:blank');
    idlePages.set(key, page);
  });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(url);
  await page.waitForSelector('body[data-ready], #message h1', { state: 'attached', timeout: 50_000 });
  return { page, errors };
}

export function reportOf(page) {
  return page.evaluate(() => window.halfstep.report());
}

/** Waits until `condition` is true of the game's report. It runs in the page, so it cannot use a closure. */
export function waitForReport(page, condition) {
  return page.waitForFunction(`(${condition})(window.halfstep.report())`, undefined, { timeout: 30_000 });
}

/**
 * Replaces `requestAnimationFrame`, so that a test triggers each frame itself, at any rate. It must run
 * before the page's scripts.
 */
export function takeOverFrames() {
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const runFrame = () => {
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(now);
  };
  // This uses as few frames as the page's clock allows, since drawing is most of a frame's cost.
  window.skipTicks = (ticks) => {
    for (let left = ticks; left > 0; left -= 14) {
      now += (Math.min(left, 14) * 1000) / 60;
      runFrame();
    }
  };
  window.showFrames = (count, hertz) => {
    for (let n = 0; n < count; n++) {
      runFrame();
      now += 1000 / hertz;
    }
    // The picture can be read only in the task that drew it.
    return document.querySelector('canvas').toDataURL();
  };
}

export function decodePng(dataUrl) {
  return PNG.sync.read(Buffer.from(dataUrl.split(',')[1], 'base64'));
}

/** Shows `count` frames in a page that was opened with `takeOverFrames`, and returns the last picture. */
export async function renderFrames(page, count = 1, hertz = 60) {
  return decodePng(await page.evaluate(([n, rate]) => window.showFrames(n, rate), [count, hertz]));
}

/** Returns a pixel's red, green and blue. */
export function pixel({ data, width }, x, y) {
  return [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
}

/** Lets at least `count` ticks pass in a page, whether or not it was opened with `takeOverFrames`. */
export function nextTicks(page, count = 2) {
  return page.evaluate(async (ticks) => {
    if (window.skipTicks) return window.skipTicks(ticks);
    const frame = () => new Promise(requestAnimationFrame);
    const first = await frame();
    while ((await frame()) < first + (ticks * 1000) / 60);
  }, count);
}

/** Drawing without a GPU is slow, so the map is drawn only while `window.drawsMap` is set. It runs in the page. */
export function skipDrawing() {
  const { prototype } = WebGL2RenderingContext;
  for (const name of ['clear', 'drawArrays', 'drawElements']) {
    const draw = prototype[name];
    prototype[name] = function (...values) {
      if (window.drawsMap) draw.apply(this, values);
    };
  }
}
