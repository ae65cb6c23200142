// The game that ships in this folder.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { diskFiles } from '../src/cli/disk.ts';
import { loadGame } from '../src/content/load-game.ts';
import { startGame } from '../src/game/enter.ts';
import { parseInputText } from '../src/game/input-text.ts';
import { playSteps, report } from '../src/game/report.ts';
import { folderWith, ROOT } from './support/command.ts';

async function run(map, input) {
  const game = startGame((await loadGame(diskFiles(ROOT), { map })).content.data, 1);
  const log = [];
  playSteps(game, parseInputText(input), log);
  return report(game, log);
}

const happened = ({ log }, type) => log.filter((entry) => entry.type === type);

test('there is grass to cut beside the start', async () => {
  expect(happened(await run(undefined, 'left*20 attack wait*20'), 'defeated')).not.toEqual([]);
});

test('Mira gives a potion, once', async () => {
  expect((await run(undefined, `right*20 up*8 ${'confirm wait '.repeat(8)}`)).items).toEqual({ potion: 1 });
});

test('the road leads from the meadow to the outpost and back', async () => {
  const result = await run(undefined, 'right*240 down*58 right*120 left*60');
  expect(happened(result, 'transfer').map(({ map }) => map)).toEqual(['maps/outpost.tmx', 'maps/meadow.tmx']);
});

test.each(['maps/meadow.tmx', 'maps/outpost.tmx'])(
  'nothing attacks a hero who waits at the start of %s',
  async (map) => {
    expect((await run(map, 'wait*3600')).log).toEqual([]);
  },
);

test('the guard sees a hero who comes through the gate, chases and hits', async () => {
  const result = await run('maps/outpost.tmx', 'right*144 up*80 wait*600');
  expect([happened(result, 'seen')[0], happened(result, 'hit')[0]]).toMatchObject([
    { event: 5 },
    { source: 5 },
  ]);
});

test('the archer aims across the water', async () => {
  const result = await run('maps/outpost.tmx', 'right*240 wait*150');
  expect([happened(result, 'shot')[0], happened(result, 'hit')[0]]).toMatchObject([
    { event: 6 },
    { source: 6 },
  ]);
});

test('the melee example: of two slimes at one step, the lower ID is hit', async () => {
  const result = await run('maps/examples/melee.tmx', 'right*20 attack wait*20');
  expect(happened(result, 'hit').map(({ target }) => target)).toEqual([2]);
});

test('the vision example: the road is watched', async () => {
  expect(happened(await run('maps/examples/vision.tmx', 'right*60'), 'seen')).toMatchObject([{ event: 4 }]);
});

test('the bullets example: one bolt pierces three slimes', async () => {
  expect((await run('maps/examples/bullets.tmx', 'item wait*60')).kills).toBe(3);
});

test('the survival example: standing still gains levels, and loses', async () => {
  const result = await run('maps/examples/survival.tmx', 'wait*59 confirm '.repeat(180));
  expect([
    happened(result, 'level').length > 1,
    happened(result, 'gameover').length > 0,
    happened(result, 'clear'),
  ]).toEqual([true, true, []]);
});

test('the side-view example can be crossed without a fall', async () => {
  const [leap, hop] = ['right+jump*38 right ', 'jump*12 right+jump*20 wait*8 '];
  const result = await run(
    'maps/examples/side.tmx',
    `${leap.repeat(8)}${hop.repeat(3)}${leap}${hop.repeat(2)}right*20 ${leap.repeat(4)}`,
  );
  expect([result.player.x > 930, happened(result, 'fell')]).toEqual([true, []]);
});

test('the pictures and tilesets are what their sources draw (write them again with: npm run art)', () => {
  const folder = folderWith();
  execFileSync(process.execPath, ['--import', 'tsx', 'tilesets/source/build.ts', folder], { cwd: ROOT });
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(png|tsx)$/.test(name),
  );
  // Pixels are compared, since versions of Node compress them differently.
  const contents = (file) =>
    file.endsWith('.png') ? PNG.sync.read(readFileSync(file)).data : readFileSync(file);
  expect(names.length).toBeGreaterThan(10);
  expect(names.filter((name) => !contents(join(folder, name)).equals(contents(join(ROOT, name))))).toEqual(
    [],
  );
});
