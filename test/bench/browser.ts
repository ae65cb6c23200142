// Starts Chromium and serves games to it, for the benchmarks that need a browser.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { findBrowser, FLAGS } from '../support/find-browser.ts';
import { hostSite } from '../support/site-host.ts';

export const ROOT = resolve(import.meta.dirname, '../..');

/**
 * Calls `measure` with a browser and a `host` function, and cleans up afterwards. `host` serves the files that it is
 * given and returns their URL. If they include a game.json, it builds the game and serves the built site instead.
 */
export async function inBrowser(measure) {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: FLAGS });
  const tempFolder = mkdtempSync(join(tmpdir(), 'halfstep-bench-'));
  const sites = [];
  const host = async (files) => {
    let folder = mkdtempSync(join(tempFolder, 'files-'));
    for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
    if ('game.json' in files)
      execFileSync(process.execPath, ['dist/cli/main.js', 'build', folder, '--out', (folder += '-site')], {
        cwd: ROOT,
      });
    sites.push(await hostSite(folder));
    return sites.at(-1).url;
  };
  try {
    return await measure(browser, host);
  } finally {
    await browser.close();
    for (const site of sites) site.close();
    rmSync(tempFolder, { recursive: true, force: true });
  }
}
