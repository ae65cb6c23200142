// What a browser downloads before the shipped game's title. It needs `npm run build` first.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { findBrowser, FLAGS } from '../support/find-browser.ts';
import { hostSite } from '../support/site-host.ts';

const ROOT = resolve(import.meta.dirname, '../..');
const PATIENCE_MS = 50_000;

/**
 * Lets the browser paint the title once, and then gives the page no frame until `goOn()`. So all that is asked for
 * by then is counted, however fast the machine is. It is text, since tsx adds calls of its own to a function.
 */
const HOLD_AFTER_TITLE = `{
  const request = requestAnimationFrame.bind(window);
  let titleMs, held = [];
  window.requestAnimationFrame = (callback) =>
    request((nowMs) => {
      if (document.body.dataset.ready) titleMs ??= nowMs;
      if (held && nowMs > titleMs) held.push(callback);
      else callback(nowMs);
    });
  window.goOn = () => {
    held.forEach((callback) => request(callback));
    held = undefined;
  };
}`;

type Sizes = [name: string, gzippedBytes: number][];

const withoutFonts = (sent: Sizes): Sizes => sent.filter(([name]) => !name.endsWith('.woff2'));
const sum = (files: Sizes): number => files.reduce((bytes, [, size]) => bytes + size, 0);

async function watch(site: Awaited<ReturnType<typeof hostSite>>) {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: FLAGS });
  try {
    const page = await browser.newPage({ viewport: { width: 384, height: 216 } });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.addInitScript(HOLD_AFTER_TITLE);
    await page.goto(site.url);
    await page.waitForSelector('body[data-ready] [data-entry=new]');
    // Whatever the page asks for without another frame is counted too, until it has been quiet for a second.
    for (let count = -1; count < (count = site.sent.length);) await page.waitForTimeout(1000);
    const files = withoutFonts(site.sent).toSorted(([, a], [, b]) => b - a);

    await page.evaluate('goOn()');
    await page.keyboard.press('Enter');
    await page.waitForFunction("halfstep.report().state === 'playing'");
    return { bytes: sum(files), files, wholeBytes: sum(withoutFonts(site.sent)) };
  } finally {
    await browser.close();
  }
}

/** Gzipped sizes, fonts aside: of what is requested before the title is on screen, and of all until a new game plays. */
export async function measureDownload(): Promise<{ bytes: number; files: Sizes; wholeBytes: number }> {
  const folder = mkdtempSync(join(tmpdir(), 'halfstep-site-'));
  const site = await hostSite(folder);
  try {
    execFileSync(process.execPath, ['dist/cli/main.js', 'build', '.', '--out', folder], { cwd: ROOT });
    return await watch(site);
  } finally {
    site.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
