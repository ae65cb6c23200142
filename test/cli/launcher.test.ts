// Tests that Tiled's commands start Halfstep on any machine, and that generated files come back.

import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { filesUnder, play, ROOT, tempFolder } from '../support/command.ts';
import { createStarter } from '../support/starter.ts';
import { tiledCommand } from '../support/tiled-command.ts';

const PROJECT = 'maps/game.tiled-project';
const CHECKED = '1 map checked: 0 errors, 0 warnings.\n';

/** Presses F6 in a Tiled whose PATH has only these folders. */
function pressF6(root, path = tempFolder()) {
  const { program, args, cwd } = tiledCommand(join(root, PROJECT), 'F6', join(root, 'maps/cottage.tmx'));
  const { stdout, stderr } = spawnSync(program, args, { cwd, env: { PATH: path }, encoding: 'utf8' });
  return stdout + stderr;
}

describe.skipIf(process.platform === 'win32')('F6', () => {
  test('works with no node on the PATH, in a folder whose name would be code to a shell', async () => {
    const made = await createStarter();
    const root = join(dirname(made), "Bob's $(exit) `game` & co");
    renameSync(made, root);
    const node = join(root, 'my "node" $HOME');
    writeFileSync(node, `#!/bin/sh\necho recorded\nexec "${process.execPath}" "$@"\n`, { mode: 0o755 });
    writeFileSync(join(root, 'maps/.halfstep/bin/local/node-path'), node);
    expect(pressF6(root)).toBe(`recorded\n${CHECKED}`);
  });

  test("works in a clone, which holds none of the first machine's paths", async () => {
    const root = await createStarter();
    const git = (...args) => spawnSync('git', args, { cwd: root });
    const clone = join(tempFolder(), 'clone');
    git('init');
    git('add', '.');
    git('checkout-index', '--all', `--prefix=${clone}/`);
    const shared = Object.values(filesUnder(join(clone, 'maps'))).join('\n');
    for (const path of [process.execPath, ROOT]) expect(shared).not.toContain(path);
    expect(pressF6(clone, dirname(process.execPath))).toMatch(/Run "npx halfstep play" in the game once/);
    mkdirSync(join(clone, 'node_modules'));
    symlinkSync(ROOT, join(clone, 'node_modules/halfstep'));
    expect(pressF6(clone, dirname(process.execPath))).toBe(CHECKED);
  });

  test('works in a project of Halfstep 0.1.0 once it has been played', async () => {
    const root = await createStarter();
    const project = JSON.parse(readFileSync(join(root, PROJECT), 'utf8'));
    const old = {
      command: 'node',
      arguments: '"../../../other machine/halfstep/dist/cli/main.js" check ".." --map %mapfile',
      shortcut: 'F6',
      workingDirectory: '%projectpath',
    };
    const authored = { ...old, shortcut: 'F7', command: 'bun' };
    writeFileSync(join(root, PROJECT), JSON.stringify({ ...project, commands: [old, authored] }));
    rmSync(join(root, 'maps/.halfstep'), { recursive: true });
    await play(root);
    expect(pressF6(root)).toBe(CHECKED);
    expect(JSON.parse(readFileSync(join(root, PROJECT), 'utf8')).commands[1].command).toBe('bun');
  });
});

test('play writes deleted generated files again', async () => {
  const root = await createStarter();
  const before = filesUnder(root);
  for (const name of ['objecttypes.xml', '.halfstep']) rmSync(join(root, 'maps', name), { recursive: true });
  const server = await play(root);
  expect(server.output()).toMatch(/warning: There is no file "maps\/objecttypes.xml"/);
  expect(filesUnder(root)).toEqual(before);
});
