// Installs the package as its users do, outside the checkout, and uses all of it there.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { RECORDING } from '../route-rpg/recording.ts';
import { open, waitForReport } from '../support/browser.ts';
import { filesUnder, ROOT, serve, tempFolder } from '../support/command.ts';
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

/** The environment, without the variables that `npm test` and Vitest have added. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|VITEST|NODE_ENV)/.test(name),
  ),
);

function shell(cwd, program, ...args) {
  return execFileSync(program, args, {
    cwd,
    env: { ...ENV, NO_COLOR: '1' },
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 64 << 20,
  });
}

/** Copies the checkout, because packing runs the build, which must not empty dist/ under the other tests. */
function copyOfCheckout() {
  const copy = tempFolder();
  const names = shell(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split(
    '\0',
  );
  for (const name of names.filter((path) => path && existsSync(join(ROOT, path))))
    cpSync(join(ROOT, name), join(copy, name));
  return copy;
}

/** `new` gives each game a fresh ID, and a replay plays only in the game that it names. */
function setGameId(game, id) {
  const file = join(game, 'game.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), id }));
}

const SOURCES = {
  'npm pack'(copy) {
    shell(copy, 'npm', 'ci', '--include=dev', '--ignore-scripts', '--prefer-offline');
    return join(copy, shell(copy, 'npm', 'pack', '--silent').trim().split('\n').at(-1));
  },
  'a git URL'(copy) {
    const author = [
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.invalid',
      '-c',
      'commit.gpgsign=false',
    ];
    for (const step of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Copy']])
      shell(copy, 'git', ...step);
    return `git+${pathToFileURL(copy).href}`;
  },
};

test.for(Object.keys(SOURCES))(
  'installed from %s, every command and both exports work',
  { timeout: 600_000 },
  async (source) => {
    const home = join(tempFolder(), 'ゲーム 置き場');
    const game = join(home, '私の game');
    const { version } = JSON.parse(readFileSync(join(ROOT, 'node_modules/vitest/package.json'), 'utf8'));
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
    shell(home, 'npm', 'install', '--prefer-offline', SOURCES[source](copyOfCheckout()), `vitest@${version}`);
    const halfstep = (cwd, ...args) => shell(cwd, 'npx', '--no', 'halfstep', ...args);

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
    expect(shell(home, 'npx', '--no', 'vitest', 'run')).toMatch(/Tests +3 passed/);
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    expect(
      shell(
        home,
        'node',
        tsc,
        'probe.ts',
        '--strict',
        '--noEmit',
        '--module',
        'nodenext',
        '--target',
        'es2023',
      ),
    ).toBe('');
  },
);
