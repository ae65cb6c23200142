import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { open } from '../support/browser.ts';
import { folderWith, ROOT, serve } from '../support/command.ts';

const PROBE = `
import { scene, type Scene } from 'halfstep/testing';
import { readMap, type TiledMap } from 'halfstep/tiled';

const room: Scene = scene('>.g', { events: { g: { facing: 'left', sight: 2 } } });
const map: TiledMap | undefined = (await readMap('none.tmx', () => undefined)).map;
console.log(room.play('wait').event('g').alert, map);
`;

test('the packed package runs, plays and has types, with nothing but its declared dependencies', async () => {
  const folder = folderWith({ 'probe.mts': PROBE });
  const shell = (command, cwd = folder) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
  // Packing runs the build, which must not empty dist/ under the other tests.
  for (const name of ['package.json', 'README.md', 'LICENSE', 'dist', 'docs'])
    cpSync(join(ROOT, name), join(folder, 'source', name), { recursive: true });
  shell('npm pkg delete scripts', join(folder, 'source'));
  const archive = shell('npm pack --silent ./source').trim();
  const installed = join(folder, 'node_modules/halfstep');
  mkdirSync(installed, { recursive: true });
  shell(`tar -xzf ${archive} -C node_modules/halfstep --strip-components 1`);
  const { dependencies, bin } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    mkdirSync(dirname(join(folder, 'node_modules', name)), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
  }
  for (const name of ['game.json', 'maps', 'tilesets'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });

  shell(
    `node "${join(ROOT, 'node_modules/typescript/bin/tsc')}" probe.mts --strict --module nodenext --target es2023`,
  );
  expect(shell('node probe.mjs')).toBe('true undefined\n');
  expect(shell(`node node_modules/halfstep/${bin.halfstep} run --input wait*3`)).toMatch(
    /^After 3 ticks: playing on maps.meadow.tmx/,
  );
  const { page, errors } = await open(
    (await serve([join(installed, bin.halfstep), 'play', '--port', '0'], folder)).url,
  );
  expect([await page.getAttribute('body', 'data-ready'), errors]).toEqual(['true', []]);
});
