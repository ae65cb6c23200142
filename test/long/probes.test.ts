// `halfstep/probes` as it is shipped: the size of a bundle, the example's test suite, and the grids of a whole game.

import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { expect, test } from 'vitest';
import { drawGrid, gridFromMap } from '../../src/probes/index.ts';
import { openGame } from '../../src/testing/index.ts';
import { ROOT, tempFolder } from '../support/command.ts';
import { mapAt, survey } from '../support/grids.ts';

const MAX_BUNDLE_BYTES = 10_000;

/** Returns a folder in which `halfstep` is the built package. */
function project(files = {}) {
  const folder = tempFolder(files);
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/halfstep'), 'junction');
  return folder;
}

const BUNDLERS = {
  async esbuild(root) {
    const options = { bundle: true, minify: true, format: 'esm', write: false } as const;
    return (await esbuild.build({ ...options, entryPoints: [join(root, 'main.js')] })).outputFiles[0].text;
  },
  async vite(root) {
    const build = { write: false, modulePreload: false, rolldownOptions: { input: join(root, 'main.js') } };
    const { output } = (await vite.build({
      root,
      build,
      configFile: false,
      logLevel: 'warn',
    })) as vite.Rolldown.RolldownOutput;
    return output.map((file) => (file.type === 'chunk' ? file.code : '')).join('');
  },
};

test.each(
  Object.keys(BUNDLERS).flatMap((bundler) =>
    ['scanMelee', 'createGrid, scanMelee'].map((names) => [bundler, names]),
  ),
)("%s's bundle of %s is under 10 kB gzipped", async (bundler, names) => {
  const root = project({ 'main.js': `import { ${names} } from 'halfstep/probes';\nconsole.log(${names});` });
  const code = await BUNDLERS[bundler](root);
  const bytes = gzipSync(code).length;
  console.log(`${bundler}, ${names}: ${bytes} bytes`);
  expect(code).toContain('scanMelee: attacker');
  expect(bytes).toBeLessThan(MAX_BUNDLE_BYTES);
});

test('no probe needs Node or PixiJS, and only gridFromMap needs the script language', async () => {
  const names = Object.keys(await import('../../src/probes/index.ts'));
  const filesFor = async (exported) => {
    const root = project({ 'main.js': `export { ${exported.join()} } from 'halfstep/probes';` });
    // A build for the browser fails on any module of Node's.
    const options = {
      bundle: true,
      format: 'esm',
      platform: 'browser',
      write: false,
      metafile: true,
    } as const;
    const { metafile } = await esbuild.build({ ...options, entryPoints: [join(root, 'main.js')] });
    return Object.values(metafile.outputs).flatMap(({ inputs }) =>
      Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0),
    );
  };
  expect((await filesFor(names)).filter((path) => /pixi|dist\/(browser|view|cli)\//.test(path))).toEqual([]);
  const others = await filesFor(names.filter((name) => name !== 'gridFromMap'));
  // `foldName`, which "Did you mean" uses, is in script/source.js.
  expect(others.filter((path) => /zod|dist\/(events|game|script)\/(?!source)/.test(path))).toEqual([]);
});

test('the example passes under `node --test`', () => {
  const folder = project();
  cpSync(join(ROOT, 'examples/probe-tests'), folder, { recursive: true });
  const { status, stdout } = spawnSync(process.execPath, ['--test', '--test-reporter=tap'], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/^# pass 8\n# fail 0$/m);
  expect(status).toBe(0);
});

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

test.each(['village', 'grotto', 'undercroft', 'fort'])(
  "the grid of Mothlight's %s is the one that the game starts with",
  async (name) => {
    const scripts = readdirSync(join(ROOT, 'maps/scripts')).map((file) => read(`maps/scripts/${file}`));
    const map = await mapAt(join(ROOT, `maps/${name}.tmx`));
    const game = await openGame(ROOT, { map: `maps/${name}.tmx` });
    const tables = Object.fromEntries(
      readdirSync(join(ROOT, 'maps/tables')).map((file) => [
        `../tables/${file}`,
        read(`maps/tables/${file}`),
      ]),
    );
    const grid = gridFromMap(map, {
      game: JSON.parse(read('game.json')),
      scripts: scripts.join('\n'),
      tables,
    });
    expect(survey(grid)).toEqual(survey(game.grid));
    // Without the rest of the game it has fewer events, and so no fewer of its walls show.
    expect(drawGrid(gridFromMap(map)).match(/#/g).length).toBeGreaterThanOrEqual(
      game.draw().match(/#/g).length,
    );
  },
);
