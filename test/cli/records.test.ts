// Tests saving, loading, recording and replaying with `halfstep run`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { digestOf } from '../../src/game/digest.ts';
import { halfstep, tempFolder } from '../support/command.ts';
import { fixture, savedGameFiles } from '../support/saved.ts';

test('run saves, loads, records and replays, and says when the game has changed', () => {
  const folder = tempFolder(savedGameFiles());
  const run = (...args) => halfstep(['run', ...args, '--json'], folder);
  const hashOf = (...args) => JSON.parse(run(...args).stdout).hash;
  const uninterrupted = hashOf('--seed', '7', '--input', 'confirm wait*9 confirm down*30');
  run('--seed', '7', '--input', 'confirm wait*9', '--save', 'a.json');
  expect([
    hashOf('--load', 'a.json', '--input', 'confirm down*30', '--record', 'b.json', '--save', 'a.json'),
    hashOf('--replay', 'b.json'),
  ]).toEqual([uninterrupted, uninterrupted]);

  writeFileSync(
    join(folder, 'c.json'),
    readFileSync(join(folder, 'b.json'), 'utf8').replace('down*30', 'down*9'),
  );
  expect(run('--replay', 'c.json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^c.json:1: This replay did not end in the state/),
  });
  writeFileSync(join(folder, 'maps/more.event'), '# Edited');
  expect([
    run('--replay', 'b.json'),
    run('--replay', 'b.json', '--anyway'),
    run('--load', 'a.json'),
  ]).toMatchObject([
    { status: 1, stderr: expect.stringMatching(/^b.json:1: This replay is of other content.*--anyway/) },
    { status: 0, stderr: expect.stringMatching(/warning: This replay is of other content/) },
    {
      status: 0,
      stderr: expect.stringMatching(/warning: .*progress is loaded/),
      stdout: expect.stringContaining('"potion":3'),
    },
  ]);
});

test('run refuses a save that it cannot use, and never writes over one', () => {
  const newer = fixture('save.json').replace('"format":1', '"format":3');
  const folder = tempFolder({ ...savedGameFiles(), 'newer.json': newer });
  const names = readdirSync(folder);
  const results = [
    ['--load', 'newer.json'],
    ['--save', 'newer.json'],
    ['--record', 'game.json'],
    ['--save', 'nowhere/a.json'],
  ].map((args) => halfstep(['run', ...args], folder));
  expect(results.map(({ status, stderr }) => `${status} ${stderr.trim()}`)).toEqual([
    expect.stringMatching(/^1 newer.json:1: This save is from a newer version/),
    expect.stringMatching(/^1 newer.json:1: .*newer version.* It is left as it is/),
    expect.stringMatching(/^1 game.json:1: This is not a Halfstep replay. It is left as it is/),
    '1 nowhere/a.json:1: Its folder does not exist. Make that first.',
  ]);
  expect([readFileSync(join(folder, 'newer.json'), 'utf8'), readdirSync(folder)]).toEqual([newer, names]);
});

test('run warns of each part of a save that the game cannot use, and of a `renamed` that leads nowhere', () => {
  const files = savedGameFiles({
    'maps/game.event': (text) => `global fresh = 0\n${text}`,
    'game.json': (text) => JSON.stringify({ ...JSON.parse(text), renamed: { old: 'frsh' } }),
  });
  const { checksum: _checksum, ...save } = JSON.parse(fixture('save.json'));
  save.progress.globals.push(
    { name: 'fresh', type: 'text', value: { text: 'many', values: [] } },
    { name: 'old', type: 'int', value: 7 },
  );
  save.progress.items.push({ name: 'gem', count: 3 });
  save.progress.gone.push({ map: 'maps/lost.tmx', id: 1 });
  const folder = tempFolder({ ...files, 'a.json': JSON.stringify({ ...save, checksum: digestOf(save) }) });
  const { status, stderr } = halfstep(['run', '--load', 'a.json'], folder);
  expect([status, ...stderr.trim().split('\n')]).toEqual([
    0,
    expect.stringMatching(
      /^game.json:1: warning: "renamed" leads from "old" to "frsh".* Did you mean "fresh"/,
    ),
    expect.stringMatching(/^a.json:1: warning: .* Its progress is loaded/),
    expect.stringMatching(/^a.json:1: warning: The game has no map "maps\/lost.tmx".*"renamed"/),
    expect.stringMatching(/global "fresh" has the type int, and cannot hold .* text "many" is kept/),
    expect.stringMatching(/no global "old". The saved int "7" is kept/),
    expect.stringMatching(/no item "gem". Its count of 3 is kept/),
  ]);
});
