// Builds examples/two-games as its README says, and plays it.

import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from '../support/browser.ts';
import { ROOT, tempFolder } from '../support/command.ts';
import { hostSite } from '../support/site-host.ts';

test('both games play, and the buttons pause and restart one of them', async () => {
  const folder = tempFolder();
  const readme = readFileSync(join(ROOT, 'examples/two-games/README.md'), 'utf8');
  for (const command of readme.match(/^npx .*/gm)) {
    const local = command.replace('npx halfstep', 'node dist/cli/main.js').replaceAll(/ --serve\S+/g, '');
    execSync(local.replaceAll('dist/two-games', `"${folder}"`), { cwd: ROOT, stdio: 'pipe' });
  }
  const [site, browser] = [await hostSite(folder), await launch()];
  onTestFinished(() => (site.close(), browser.close()));
  const page = await browser.newPage({ viewport: { width: 480, height: 900 } });
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  await page.goto(site.url);
  for (const id of ['mothlight', 'garden']) {
    await page.click(`#${id} [data-entry=new]`);
    await page.waitForSelector(`#${id} [data-phase=playing]`);
  }
  await page.click('#garden [name=pause]');
  expect(await page.innerText('#garden output')).toMatch(/^Paused in maps\/garden.tmx, on tick \d+/);
  await page.click('#garden [name=restart]');
  await page.waitForSelector('#garden [data-entry=new]');
  expect([await page.locator('#mothlight [data-phase=playing]').count(), await page.title(), errors]).toEqual(
    [1, 'Two games', []],
  );
}, 180_000);
