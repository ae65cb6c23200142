import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { afterAll, inject, onTestFinished } from 'vitest';
import { FLAGS } from './find-browser.ts';

export function launch(flags = []) {
  return chromium.launch({ executablePath: inject('browser'), args: [...FLAGS, ...flags] });
}

let shared;
afterAll(async () => (await shared)?.close());

const spare = new Map();

/**
 * Opens a page until the test ends, and waits for its first frame or its message. A new page has to compile
 * the player again, so one with no options of its own is kept for the next test.
 */
export async function open(url, { browser, before, ...options } = {}) {
  const key = browser || Object.keys(options).length > 0 ? undefined : String(before);
  let page = spare.get(key);
  spare.delete(key);
  if (page === undefined) {
    const owner = browser ?? (await (shared ??= launch()));
    page = await owner.newPage({ viewport: { width: 384, height: 216 }, ...options });
    if (before) await page.addInitScript(before);
  }
  onTestFinished(async () => {
    if (key === undefined) return page.close();
    page.removeAllListeners('pageerror').removeAllListeners('console');
    await page.goto('about:blank');
    spare.set(key, page);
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

/** Waits until `holds` is true of the game's report. */
export function until(page, holds) {
  return page.waitForFunction(`(${holds})(window.halfstep.report())`, undefined, { timeout: 30_000 });
}

/** Run before the page's scripts, this lets a test give the page its frames, one by one, at any rate. */
export function takeOverFrames() {
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const show = () => {
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(now);
  };
  // In as few frames as the page's clock allows, since drawing is most of their cost.
  window.skipTicks = (ticks) => {
    for (let left = ticks; left > 0; left -= 14) {
      now += (Math.min(left, 14) * 1000) / 60;
      show();
    }
  };
  window.showFrames = (count, hertz) => {
    for (let n = 0; n < count; n++) {
      show();
      now += 1000 / hertz;
    }
    // The picture can be read only in the task that drew it.
    return document.querySelector('canvas').toDataURL();
  };
}

export function decode(dataUrl) {
  return PNG.sync.read(Buffer.from(dataUrl.split(',')[1], 'base64'));
}

/** The picture after some frames of a page that was opened with `takeOverFrames`. */
export async function frames(page, count = 1, hertz = 60) {
  return decode(await page.evaluate(([n, rate]) => window.showFrames(n, rate), [count, hertz]));
}

export function pixel({ data, width }, x, y) {
  return [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
}

/** Lets at least so many ticks' time go by in a page, whether or not it was opened with `takeOverFrames`. */
export function nextTicks(page, count = 2) {
  return page.evaluate(async (ticks) => {
    if (window.skipTicks) return window.skipTicks(ticks);
    const frame = () => new Promise(requestAnimationFrame);
    const first = await frame();
    while ((await frame()) < first + (ticks * 1000) / 60);
  }, count);
}
