// Installs the package as its users do, outside the checkout, and uses all of it there.

import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { RECORDING } from '../route-rpg/recording.ts';
import { open, waitForReport } from '../support/browser.ts';
import { filesUnder, ROOT, serve, tempFolder } from '../support/command.ts';
import { LIBRARY_PAGES } from '../support/entry-points.ts';
import {
  installedHalfstep as halfstep,
  installPackage,
  shell,
  SOURCES,
  typeCheck,
} from '../support/installed-package.ts';
import { hostSite } from '../support/site-host.ts';
import { writeSnippets } from '../support/snippets.ts';
import { hostInFrame } from '../support/static-host.ts';
import { tiledCommand } from '../support/tiled-command.ts';

const GUARD_TEST = `
import { openGame, scene, type GameOptions, type Scene } from 'halfstep/testing';
import { readMap, type TiledMap } from 'halfstep/tiled';
import { expect, test } from 'vitest';

test('a guard sees across water, but not through a wall', () => {
  const events = { g: { facing: 'left', sight: 4 } } as const;
  const seen = (room: Scene): boolean => room.play('wait').event('g').alert;
  expect([seen(scene('>.~.g', { events })), seen(scene('>.#.g', { events }))]).toEqual([true, false]);
});

test('a slime of the real game sees who stands by it', async () => {
  const options: GameOptions = { at: 5, items: { key: 1 } };
  const [near, far] = [await openGame('私の game', options), await openGame('私の game')];
  expect([near, far].map((game) => game.play('wait').event(5).alert)).toEqual([true, false]);
});

test('the reader says that a map is missing', async () => {
  const map: TiledMap | undefined = (await readMap('none.tmx', () => undefined)).map;
  expect(map).toBeUndefined();
});
`;
const TYPES_PROBE = GUARD_TEST.replace(
  "import { expect, test } from 'vitest';",
  'declare const expect: Function, test: Function;',
);

/** Has each test run in its own folder, as it would for a user who has only that. */
const IN_OWN_FOLDER = {
  'vitest.config.js':
    "export default { test: { setupFiles: 'enter-folder.js', isolate: false, maxWorkers: 1 } };",
  'enter-folder.js': `import { dirname } from 'node:path';
import { expect } from 'vitest';
process.chdir(dirname(expect.getState().testPath));`,
};

/** This example uses the starter game's tilesets, so it is played where it is installed. */
const WEATHER = 'node_modules/halfstep/examples/weather';

const HOST_PAGE = `<!doctype html><link rel="icon" href="data:,">
<div id="game" style="width: 384px; height: 216px"></div>
<script type="module">
  new MutationObserver(() => (window.wasShown = true)).observe(document.querySelector('#game'), { childList: true });
  await import('./bundle.js').finally(() => (document.body.dataset.ready = 'true'));
</script>`;

/** `new` gives each game a fresh ID, and a replay plays only in the game that it names. */
function setGameId(game, id) {
  const file = join(game, 'game.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), id }));
}

async function openFolder(folder, options?) {
  const site = await hostSite(folder);
  onTestFinished(site.close);
  return open(site.url, options);
}

describe.each(Object.keys(SOURCES))('installed from %s', { timeout: 600_000 }, (source) => {
  let scratch, home, snippets;
  const exampleFolder = (name) => join(home, 'examples', name);
  const exampleCode = (name) =>
    Object.keys(filesUnder(exampleFolder(name)))
      .filter((file) => file.endsWith('.ts'))
      .map((file) => join(exampleFolder(name), file));
  const snippetsNeeding = (surroundings) =>
    snippets.filter((snippet) => snippet.surroundings === surroundings).map(({ file }) => file);
  const bundle = (entry, output) =>
    shell(home, 'npx', '--no', 'esbuild', entry, '--bundle', '--format=esm', `--outfile=${output}`);
  const runTests = (...filters) => shell(home, 'npx', '--no', 'vitest', 'run', ...filters);

  beforeAll(() => {
    scratch = mkdtempSync(join(tmpdir(), 'halfstep '));
    home = installPackage(source, scratch);
    for (const [name, text] of Object.entries(IN_OWN_FOLDER)) writeFileSync(join(home, name), text);
    cpSync(join(home, 'node_modules/halfstep/examples'), join(home, 'examples'), { recursive: true });
    halfstep(home, 'new', 'my-game');
    snippets = LIBRARY_PAGES.flatMap((page) =>
      writeSnippets(page, join(home, 'manual', page), join(home, 'my-game')),
    );
  }, 600_000);
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  test('every command works, and so do the test kit and the reader', async () => {
    const game = join(home, '私の game');
    expect(halfstep(home, 'new', '私の game')).toContain('cd "私の game"');
    expect(halfstep(game, 'check')).toBe('2 maps checked: 0 errors, 0 warnings.\n');
    expect(halfstep(game, 'run', '--input', 'wait*3')).toMatch(/^After 3 ticks: playing on maps.garden.tmx/);
    const f6 = tiledCommand(join(game, 'maps/game.tiled-project'), 'F6', join(game, 'maps/cottage.tmx'));
    expect(shell(f6.cwd, f6.program, ...f6.args)).toBe('1 map checked: 0 errors, 0 warnings.\n');

    const served = await open(
      (await serve([join(home, 'node_modules/.bin/halfstep'), 'play', '--port', '0'], game)).url,
    );
    expect([
      await served.page.title(),
      await served.page.getAttribute('body', 'data-ready'),
      served.errors,
    ]).toEqual(['私の game', 'true', []]);

    halfstep(game, 'build', '--out', 'site', '--zip');
    const { url, missing } = await hostInFrame(filesUnder(join(game, 'site')));
    const { page, errors } = await open(url, { viewport: { width: 420, height: 260 } });
    await page.frames()[1].waitForSelector('body[data-ready]');
    await page.mouse.click(40, 200);
    await page.keyboard.press('Enter');
    await waitForReport(page.frames()[1], (report) => report.state === 'playing');
    expect([errors, missing]).toEqual([[], []]);

    halfstep(home, 'new', 'quest', '--template', 'rpg');
    const quest = join(home, 'quest');
    expect(halfstep(quest, 'check')).toBe('8 maps checked: 0 errors, 0 warnings.\n');
    const recording = JSON.parse(readFileSync(RECORDING, 'utf8'));
    setGameId(quest, recording.game);
    expect(JSON.parse(halfstep(quest, 'run', '--replay', RECORDING, '--anyway', '--json'))).toMatchObject({
      state: 'clear',
      hash: recording.hash,
    });

    writeFileSync(join(home, 'guard.test.ts'), GUARD_TEST);
    writeFileSync(join(home, 'probe.ts'), TYPES_PROBE);
    expect(runTests('guard.test.ts')).toMatch(/Tests +3 passed/);
    typeCheck(home, ['probe.ts'], 'the DOM');
  });

  test("the manual's probes and plugins compile without the DOM, Node or PixiJS, and its embedding with the DOM", () => {
    const pagesNeeding = (surroundings) =>
      snippets.filter((snippet) => snippet.surroundings === surroundings).map(({ page }) => page);
    expect(existsSync(join(home, 'node_modules/pixi.js'))).toBe(false);
    expect(pagesNeeding('nothing')).toEqual(expect.arrayContaining(['probes.md', 'plugins.md']));
    expect(pagesNeeding('the DOM')).toContain('embedding.md');
    for (const surroundings of ['nothing', 'the DOM'])
      typeCheck(home, snippetsNeeding(surroundings), surroundings);
  });

  test.runIf(source === Object.keys(SOURCES)[0])(
    "TypeScript 5 and 7 infer a plugin's types, and refuse wrong ones",
    () => {
      const versions = ['5.7', '5.9'];
      const older = tempFolder({ 'package.json': '{}' });
      shell(
        older,
        'npm',
        'install',
        '--prefer-offline',
        ...versions.map((version) => `ts-${version}@npm:typescript@${version}`),
      );
      cpSync(join(ROOT, 'test/fixtures/types/plugin-types.ts'), join(home, 'plugin-types.ts'));
      const files = ['plugin-types.ts', ...snippetsNeeding('nothing'), ...snippetsNeeding('the DOM')];
      for (const compiler of [
        undefined,
        ...versions.map((version) => join(older, `node_modules/ts-${version}`)),
      ])
        expect(() => typeCheck(home, files, 'the DOM', compiler)).not.toThrow();
    },
  );

  test("the rest of the manual's TypeScript compiles, as do the examples, once PixiJS is there for its types", () => {
    const pixi = join(home, 'node_modules/pixi.js');
    symlinkSync(join(ROOT, 'node_modules/pixi.js'), pixi, 'junction');
    onTestFinished(() => rmSync(pixi));
    const files = [...snippetsNeeding('other packages'), ...exampleCode('.')];
    expect(files.length).toBeGreaterThan(5);
    typeCheck(home, files, 'other packages');
  });

  test("the manual's TypeScript runs in Node", () => {
    const count = Object.keys(filesUnder(join(home, 'manual'))).filter((name) =>
      name.endsWith('.test.ts'),
    ).length;
    expect(runTests('manual/')).toContain(`Test Files  ${count} passed (${count})`);
  });

  test("the manual's plugins are checked and run by the command", () => {
    const game = join(home, 'manual/plugins.md/my-game');
    writeFileSync(join(game, 'maps/sum.event'), 'global sum = 0\non parallel\n  sum = triple(4)\nend\n');
    expect(halfstep(game, 'check')).toBe('2 maps checked: 0 errors, 0 warnings.\n');
    const report = halfstep(game, 'run', '--input', 'attack wait*30', '--check-plugins', '--json');
    expect(JSON.parse(report).globals.sum).toBe(12);
  });

  test("the manual's embedding is bundled, shows a game and takes it away again", async () => {
    const { file } = snippets.find(({ page, isForBrowser }) => page === 'embedding.md' && isForBrowser);
    const site = join(dirname(file), 'site');
    halfstep(dirname(file), 'build', 'my-game', '--out', 'site/my-game');
    bundle(file, join(site, 'bundle.js'));
    writeFileSync(join(site, 'index.html'), HOST_PAGE);
    const { page, errors } = await openFolder(site);
    expect([await page.evaluate('window.wasShown'), await page.innerHTML('#game'), errors]).toEqual([
      true,
      '',
      [],
    ]);
  });

  test('the example of probe tests passes', () => {
    const output = shell(exampleFolder('probe-tests'), process.execPath, '--test', '--test-reporter=tap');
    expect(output).toMatch(/^# pass [1-9]\d*\n# fail 0$/m);
  });

  test('the weather example runs where it is installed, and plays once built', async () => {
    expect(halfstep(home, 'check', WEATHER)).toBe('1 map checked: 0 errors, 0 warnings.\n');
    halfstep(home, 'build', WEATHER, '--out', 'weather-site');
    const { page, errors } = await openFolder(join(home, 'weather-site'));
    await page.keyboard.press('Enter');
    await waitForReport(page, (report) => report.state === 'playing' && 'weather' in report.plugins);
    expect(errors).toEqual([]);
  });

  test('the example page shows two games', async () => {
    const site = exampleFolder('two-games');
    // Mothlight is not in the package, so another game stands in for it.
    halfstep(home, 'build', WEATHER, '--out', join(site, 'mothlight'));
    halfstep(home, 'build', 'my-game', '--out', join(site, 'garden'));
    bundle(join(site, 'main.ts'), join(site, 'main.js'));
    const before = () => addEventListener('DOMContentLoaded', () => (document.body.dataset.ready = 'true'));
    const { page, errors } = await openFolder(site, { before, viewport: { width: 800, height: 600 } });
    for (const section of ['#mothlight', '#garden']) await page.click(`${section} [name=pause]`);
    expect([await page.locator('section > p > output').allTextContents(), errors]).toEqual([
      [expect.stringContaining('Paused in garden.tmx'), expect.stringContaining('Paused in maps/garden.tmx')],
      [],
    ]);
  });
});
