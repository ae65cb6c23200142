// Measures what a browser downloads before Mothlight's title screen appears. Run `npm run build` first.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { findBrowser, FLAGS } from '../support/find-browser.ts';
import { hostSite } from '../support/site-host.ts';

const ROOT = resolve(import.meta.dirname, '../..');
const TIMEOUT_MS = 50_000;

/**
 * Lets the browser paint the title once, and then withholds animation frames until `resumeFrames()` is called.
 * The same requests are therefore counted however fast the machine is. The script is a string because tsx inserts
 * calls to its own runtime into functions, and those calls would fail in the page.
 */
const PAUSE_AFTER_TITLE = `{
  const request = requestAnimationFrame.bind(window);
  let titleMs, pending = [];
  window.requestAnimationFrame = (callback) =>
    request((nowMs) => {
      if (document.body.dataset.ready) titleMs ??= nowMs;
      if (pending && nowMs > titleMs) pending.push(callback);
      else callback(nowMs);
    });
  window.resumeFrames = () => {
    pending.forEach((callback) => request(callback));
    pending = undefined;
  };
}`;

type FileSizes = [name: string, gzippedBytes: number][];

const withoutFonts = (sent: FileSizes): FileSizes => sent.filter(([name]) => !name.endsWith('.woff2'));
const sum = (files: FileSizes): number => files.reduce((bytes, [, size]) => bytes + size, 0);

async function recordRequests(site: Awaited<ReturnType<typeof hostSite>>) {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: FLAGS });
  try {
    const page = await browser.newPage({ viewport: { width: 384, height: 216 } });
    page.setDefaultTimeout(TIMEOUT_MS);
    await page.addInitScript(PAUSE_AFTER_TITLE);
    await page.goto(site.url);
    await page.waitForSelector('body[data-ready] [data-entry=new]');
    // Requests that need no further frame count too, so wait until there has been none for a second.
    for (let count = -1; count < (count = site.sent.length);) await page.waitForTimeout(1000);
    const files = withoutFonts(site.sent).toSorted(([, a], [, b]) => b - a);

    await page.evaluate('resumeFrames()');
    await page.keyboard.press('Enter');
    await page.waitForFunction("halfstep.report().state === 'playing'");
    return { bytes: sum(files), files, wholeBytes: sum(withoutFonts(site.sent)) };
  } finally {
    await browser.close();
  }
}

/**
 * Returns gzipped sizes, without fonts. `bytes` and `files` cover the requests made before the title appears.
 * `wholeBytes` covers every request until a new game is playing.
 */
export async function measureDownload(): Promise<{ bytes: number; files: FileSizes; wholeBytes: number }> {
  const folder = mkdtempSync(join(tmpdir(), 'halfstep-site-'));
  const site = await hostSite(folder);
  try {
    execFileSync(process.execPath, ['dist/cli/main.js', 'build', '.', '--out', folder], { cwd: ROOT });
    return await recordRequests(site);
  } finally {
    site.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
