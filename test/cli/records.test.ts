// Tests saving, loading, recording and replaying with `halfstep run`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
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
  const newer = fixture('save.json').replace('"format":1', '"format":2');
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
