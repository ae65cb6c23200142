// The project's own tools.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { ROOT, tempFolder } from '../support/command.ts';
import { findBrowser } from '../support/find-browser.ts';

test('the linter holds the direction of imports and bans inexact arithmetic in the simulation', () => {
  const copied = Object.fromEntries(
    ['.oxlintrc.json', '.ci/lint-plugin.js'].map((name) => [name, readFileSync(join(ROOT, name))]),
  );
  const folder = tempFolder({
    ...copied,
    'package.json': '{ "type": "module" }',
    'src/world/up.ts': "import { a } from '../combat/a.ts';\nexport const b = a;\n",
    'src/world/lazy.ts': "export const b = import('../combat/a.ts');\n",
    'src/world/deep/nested.ts': "export type { A } from '../../combat/a.ts';\n",
    'src/world/pixi.ts': "import { a } from 'pixi.js';\nexport const b = a;\n",
    'src/world/sine.ts': 'export const b = Math.sin(1);\n',
    'src/world/power.ts': 'export const b = 2 ** 0.5;\n',
    'src/world/clock.ts': 'export const b = Date.now();\n',
    'src/player/value.ts': "export { a } from '../game/a.ts';\n",
    'src/player/type.ts': "export type { A } from '../game/a.ts';\n",
    'src/content/zod.ts': "export { string } from 'zod';\n",
    'src/content/mini.ts': "export { string } from 'zod/mini';\n",
    'src/world/fine.ts': "import { a } from '../geometry/a.ts';\nexport const b = Math.abs(a);\n",
  });
  const { stdout } = spawnSync(
    process.execPath,
    [join(ROOT, 'node_modules/oxlint/bin/oxlint'), '-f', 'unix', 'src'],
    { cwd: folder, encoding: 'utf8' },
  );
  const refused = [...stdout.matchAll(/^src.(?:world|player|content).(?:deep.)?(\w+)\.ts:/gm)].map(
    ([, name]) => name,
  );
  expect(refused.toSorted((a, b) => a.localeCompare(b))).toEqual([
    'clock',
    'lazy',
    'nested',
    'pixi',
    'power',
    'sine',
    'up',
    'value',
    'zod',
  ]);
});

test.each([
  [['/opt/bin/google-chrome'], true, [], /the installed browser: .opt.bin.google-chrome/],
  [[], true, ['apt-get update -qq', 'apt-get install -y -qq chromium'], /Debian's Chromium/],
  [[], false, [expect.stringMatching(/playwright-core.* install .*chromium/)], /Playwright's own Chromium/],
])(
  'with %j installed and root on Debian %s, the tests get a browser and say which',
  (present, debianRoot, commands, words) => {
    const [ran, said] = [[], []];
    findBrowser({
      env: { PATH: '/opt/bin' },
      exists: (path) => present.includes(path.replaceAll('\\', '/')),
      isDebianRoot: () => debianRoot,
      run: (command, args) => void ran.push([command, ...args].join(' ')),
      say: (line) => void said.push(line),
    });
    expect([ran, said.at(-1)]).toEqual([commands, expect.stringMatching(words)]);
  },
);

test.each([
  [() => scene('..'), /needs one hero/],
  [() => scene('>.\n.'), /row 2: it has 1 tiles/],
  [() => scene('>?'), /row 1, column 2: "\?" means nothing/],
  [() => scene('>e', { events: { f: {} } }), /"f" is not in the picture/],
  [() => scene('>e', { events: { e: { sigth: 3 } } }), /Did you mean "sight"/],
  [() => scene('>e', { game: { melee: { mode: 'foxy' } } }), /"melee.mode" is "foxy"/],
  [() => scene('>#', { at: [1, 0] }), /overlaps a wall/],
  [() => scene('>ee').event('e'), /2 events are named "e". Use an ID: 1, 2/],
  [() => scene('>e').play('atack'), /"atack" is not a button/],
])('a mistake in a scene throws its cause (%#)', (mistake, message) => {
  expect(mistake).toThrow(message);
});
