// Tests `--log`, and that long runs, recordings and scenes fit in a heap that is far smaller than their logs.

import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { halfstep, ROOT, tempFolder } from '../support/command.ts';
import { TILES } from '../support/maps.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';

const TICKS = 20_000;
const NOISY = 'on parallel\nrepeat 50\nsound alarm\nend\nend';

function gameWith(script) {
  return tempFolder({
    'game.json': '{ "id": "noise", "start": "map.tmx" }',
    'map.tmx': yardMap([scriptedPoint(2, 'event', 152, 24, script)]),
    'tiles.png': TILES,
  });
}

function inSmallHeap(args, cwd, megabytes = 64) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${megabytes}`, ...args],
    { cwd, encoding: 'utf8', maxBuffer: 1 << 28 },
  );
  expect([status, stderr]).toEqual([0, '']);
  return stdout;
}

const RUN = [join(ROOT, 'dist/cli/main.js'), 'run'];

test('a million entries are printed whole, as lines and as JSON', () => {
  const folder = gameWith(NOISY);
  const args = [...RUN, '--input', `wait*${TICKS}`];
  expect(inSmallHeap(args, folder).match(/ sound name=alarm\n/g)).toHaveLength(50 * TICKS);
  const report = JSON.parse(inSmallHeap([...args, '--json'], folder));
  expect([Object.keys(report)[0], report.log.length, report.log.at(-1)]).toEqual([
    'tick',
    50 * TICKS,
    { tick: TICKS, type: 'sound', name: 'alarm' },
  ]);
});

test('a scene plays as long without its log being read', () => {
  const kit = pathToFileURL(join(ROOT, 'dist/testing/index.js')).href;
  const program = `import { openGame } from ${JSON.stringify(kit)}; console.log((await openGame('.')).play('wait*${3 * TICKS}').tick);`;
  expect(inSmallHeap(['--input-type=module', '--eval', program], gameWith(NOISY))).toBe(`${3 * TICKS}\n`);
});

test('input that changes in each of 500,000 ticks is recorded and replayed', () => {
  const folder = gameWith('');
  const file = join(folder, 'a.json');
  inSmallHeap([...RUN, '--record', file], folder);
  const input = 'left right '.repeat(250_000).trim();
  // Such input is too long for a command line. The other simulation version says that the hash will differ.
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), input, simulation: 0 }));
  expect(halfstep(['run', '--replay', file, '--anyway', '--record', file], folder).status).toBe(0);
  expect(JSON.parse(readFileSync(file, 'utf8')).input).toBe(input);
  expect(inSmallHeap([...RUN, '--replay', file, '--record', file], folder, 256)).toContain(
    'After 500000 ticks',
  );
});

test.each([
  ['none', []],
  ['give', ['give']],
  ['give, log', ['log', 'give']],
  ['all', ['log', 'give', 'error']],
])('--log %s logs %j, and an error is still reported', (choice, types) => {
  const folder = gameWith('on start\nlog "one"\ngive coin\ngive coin, -1\nend');
  const { status, stdout, stderr } = halfstep(['run', '--input', 'wait', '--json', '--log', choice], folder);
  expect(JSON.parse(stdout).log.map(({ type }) => type)).toEqual(types);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^map.tmx:\d+: .*The count is -1/)]);
});

test('--log refuses a type that does not exist', () => {
  const { status, stderr } = halfstep(['run', '--log', 'say,sya'], gameWith(''));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^--log: "sya" is not a type of log entry/)]);
});
