// Chromium, and games to open in it, for the measures of the page.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { findBrowser, FLAGS } from '../support/find-browser.ts';
import { hostSite } from '../support/site-host.ts';

export const ROOT = resolve(import.meta.dirname, '../..');

/**
 * Gives `measure` a browser, and `host`, which serves files, or with a game.json the site that is built from them.
 * All is cleared away afterwards.
 */
export async function inBrowser(measure) {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: FLAGS });
  const scratch = mkdtempSync(join(tmpdir(), 'halfstep-bench-'));
  const sites = [];
  const host = async (files) => {
    let folder = mkdtempSync(join(scratch, 'files-'));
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
    rmSync(scratch, { recursive: true, force: true });
  }
}
