// Runs every npm and npx command in the README and the manual, in a copy of the checkout and in a game made from it.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { MANIFEST_URL } from '../../src/content/manifest.ts';
import { ROOT } from '../support/command.ts';
import { TILES } from '../support/maps.ts';
import { yardMap } from '../support/scripts.ts';

const SCRATCH = mkdtempSync(join(tmpdir(), 'halfstep-manual-'));
/** A clone, a folder in which its package is installed, and the game that `halfstep new` makes there. */
const [CLONE, PROJECT, GAME] = ['clone', 'project', 'project/my-game'].map((name) => join(SCRATCH, name));

/** The environment, without what `npm test` and Vitest have added. npx may run only what is installed. */
const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|VITEST|NODE_ENV)/.test(name),
    ),
  ),
  npm_config_yes: 'false',
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  NO_COLOR: '1',
  HALFSTEP_SHORT: '1',
  HALFSTEP_BROWSER: inject('browser'),
};

/** Returns the commands in a page's code spans and fenced blocks, without their comments. */
function commandsIn(markdown) {
  const code = [...markdown.matchAll(/^```.*\n([^]*?)^```|`([^`\n]+)`/gm)].map(
    ([, block, span]) => block ?? span,
  );
  return code
    .flatMap((text) => text.replaceAll('\\\n', '').split(/\n|&&/))
    .map((line) => line.replace(/\s#.*/, '').trim())
    .filter((line) => /^([A-Z_]+=\S+ )*np[mx] /.test(line));
}

const PAGES = readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => `docs/${String(name)}`);
const COMMANDS = new Set(
  ['README.md', ...PAGES.filter((name) => name.endsWith('.md'))].flatMap((page) =>
    commandsIn(readFileSync(join(ROOT, page), 'utf8')),
  ),
);

/** Starts a command in a process group of its own, so that whatever it starts ends with the test. */
function start(command, cwd) {
  const child = spawn(command, {
    cwd,
    env: ENV,
    shell: true,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const job = { output: '', isRunning: true, closed: once(child, 'close') };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (job.output += chunk));
  child.on('close', () => (job.isRunning = false));
  onTestFinished(async () => {
    if (job.isRunning) process.kill(-child.pid!);
    await job.closed;
  });
  return job;
}

async function run(command, cwd = CLONE) {
  const job = start(command, cwd);
  const [status] = await job.closed;
  if (status !== 0) throw new Error(`It exited with ${status}:\n${job.output}`);
  return job.output;
}

/** Starts a server on a free port, and checks that it serves the page and a game. */
async function serve(command, cwd = CLONE) {
  const job = start(`${command} --port 0`, cwd);
  const findUrl = () => /http:\/\/127\.0\.0\.1:\d+\//.exec(job.output)?.[0];
  await expect.poll(() => findUrl() ?? !job.isRunning, { timeout: 120_000 }).toBeTruthy();
  expect(job.output).toContain('http://');
  expect(await (await fetch(findUrl())).text()).toContain('<p id="unserved">');
  expect(await (await fetch(findUrl() + MANIFEST_URL)).json()).toMatchObject({ debug: true });
  // A server starts even if the game has errors, and prints them.
  expect(job.output).not.toMatch(/^\S+:\d+: (?!warning)/m);
}

/** A `halfstep` command runs in the first folder that has a file that it names, or else in the new game. */
function folderFor(command) {
  const paths = command.split(' ').filter((word) => /\w\/\w/.test(word));
  return (
    [GAME, join(PROJECT, 'my-rpg'), PROJECT, CLONE].find((folder) =>
      paths.some((path) => existsSync(join(folder, path))),
    ) ?? GAME
  );
}

/** Makes the game, and gives it the maps that the manual uses as examples of a reader's own. */
async function createGame(command) {
  await run(command, PROJECT);
  for (const folder of [GAME, join(GAME, 'maps')]) writeFileSync(join(folder, 'tiles.png'), TILES);
  for (const name of ['my-map.tmx', 'maps/cave.tmx']) writeFileSync(join(GAME, name), yardMap([]));
}

/** Checks that a filter names a project or a file of the test suite. `.ci/run` runs the tests themselves. */
function expectInSuite(command) {
  const filter = command.split(' ').at(-1);
  const config = readFileSync(join(ROOT, 'vite.config.ts'), 'utf8');
  const files = readdirSync(join(ROOT, 'test'), { recursive: true }).map((name) => basename(String(name)));
  if (command.includes('--project')) expect(config).toContain(`name: '${filter}'`);
  else expect(files).toContain(`${filter}.test.ts`);
}

function expectInCi(command) {
  expect(readFileSync(join(ROOT, '.ci/run'), 'utf8').split('\n')).toContain(command);
}

let benchOutput;

/** All the benchmarks run once, in their short form. A command that names some of them must name ones that ran. */
async function runBenchmarks(command) {
  const output = await (benchOutput ??= run('npm run bench -- --short'));
  const names = command
    .split(' ')
    .slice(4)
    .filter((word) => word !== '--short');
  expect(/^These ran: (.*)\./m.exec(output)[1].split(', ')).toEqual(expect.arrayContaining(names));
}

/**
 * How each kind of command is run, in an order in which each finds what it needs. `--ignore-scripts` leaves
 * out a build that an earlier command has done.
 */
const WAYS = [
  [/^npm (test|run (test:long|lint|typecheck))$/, expectInCi],
  [/^npm install$/, (command) => run(`${command} --ignore-scripts`)],
  [/^npm run build$/, run],
  [/^npm pack$/, (command) => run(`${command} --ignore-scripts`)],
  [/^npm init -y$/, (command) => run(command, PROJECT)],
  [/^npm install path\/to\/\S+$/, (command) => run(command.replace('path/to', CLONE), PROJECT)],
  [/^npm start$/, (command) => serve(`${command} --`)],
  [/^npm run (record|record:rpg|docs|api|art)$/, run],
  [/^npm run art -- \S+$/, () => run(`npm run art -- "${SCRATCH}/art"`)],
  [/^npm run format$/, (command) => run(`${command} -- '!*/**'`)],
  [/^npm run soak$/, (command) => run(`${command} -- -t melee`)],
  [/^npm run screenshots( -- \w+)?$/, run],
  [/^npm run bench( -- .+)?$/, runBenchmarks],
  [/^npx vitest run (--project )?[\w-]+$/, expectInSuite],
  [/^npx halfstep new my-game$/, createGame],
  [/^npx halfstep new my-rpg --template rpg$/, (command) => run(command, PROJECT)],
  [/^npx halfstep play\b/, (command) => serve(command, folderFor(command))],
  [/^npx halfstep run\b(?!.*--(load|replay))/, (command) => run(command, folderFor(command))],
  [/^npx halfstep (run|check|build)\b/, (command) => run(command, folderFor(command))],
] as const;

const wayIndex = (command) => WAYS.findIndex(([pattern]) => pattern.test(command));

beforeAll(() => {
  const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  for (const name of execFileSync('git', list, { cwd: ROOT, encoding: 'utf8' }).split('\0'))
    if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(CLONE, name));
  mkdirSync(PROJECT);
});
afterAll(() => rmSync(SCRATCH, { recursive: true, force: true }));

test('commands are found in spans and blocks, and one of an unknown kind has no way to run', () => {
  const found = commandsIn(
    'Use `npm start`, not `node x`.\n```sh\nnpm run new && npx halfstep check # why\n```',
  );
  expect(found.map((command) => [command, wayIndex(command) >= 0])).toEqual([
    ['npm start', true],
    ['npm run new', false],
    ['npx halfstep check', true],
  ]);
});

test.each([...COMMANDS].toSorted((a, b) => wayIndex(a) - wayIndex(b)))(
  '%s',
  { timeout: 600_000 },
  async (command) => {
    expect(wayIndex(command), 'Add this command to WAYS').toBeGreaterThanOrEqual(0);
    await WAYS[wayIndex(command)][1](command);
  },
);
