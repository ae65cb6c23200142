// The RPG template as an author gets it, and as the manual says to change it.

import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diskFiles } from '../../src/cli/disk.ts';
import { createGame } from '../../src/cli/new.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { newGame } from '../../src/content/start-options.ts';
import { carryOver } from '../../src/saves/carry-over.ts';
import { ROOT, tempFolder } from '../support/command.ts';
import { load } from '../support/maps.ts';
import { expectSavesToKeepHashes } from '../support/round-trip.ts';
import { arenaFiles, csvLine, startArena, TABLES } from '../support/rpg-arena.ts';
import { assembleRpg } from '../support/rpg-template.ts';
import { createSession } from '../support/scripts.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');
const cellsOf = (line) =>
  line
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim());

/** Returns the example row with this name in the manual, by its columns. */
function manualRow(name) {
  const lines = read(ROOT, 'docs/rpg-kit.md').split('\n');
  const index = lines.findIndex((line) => cellsOf(line)[0] === name);
  return Object.fromEntries(cellsOf(lines[index - 2]).map((column, n) => [column, cellsOf(lines[index])[n]]));
}

function addRow(folder, table, row) {
  const file = join(folder, `maps/tables/${table}.csv`);
  appendFileSync(file, csvLine(read(file).split('\n')[0], row));
}

test('a game from the template has its own ID and title, a Tiled project and the shared files', async () => {
  const folder = await assembleRpg();
  expect(JSON.parse(read(folder, 'game.json'))).toMatchObject({
    id: expect.stringMatching(/^rpg-\w{8}$/),
    title: 'rpg',
  });
  expect(read(folder, 'maps/game.tiled-project')).toContain('spawn_point');
  expect(existsSync(join(folder, 'maps/templates/chest.tx'))).toBe(true);
  expect(existsSync(join(folder, 'maps/garden.tmx'))).toBe(false);
}, 30_000);

test.each(['shmup', '../starter', ''])('"%s" is not a template, and nothing is written', async (name) => {
  const folder = join(tempFolder(), 'game');
  await expect(createGame(folder, name)).rejects.toThrow(
    `There is no template named "${name}". Nothing was written. The templates are: rpg.`,
  );
  expect(existsSync(folder)).toBe(false);
});

test("the manual's three rows show in the running chapter, in Japanese too", async () => {
  const folder = await assembleRpg();
  const open = async () =>
    (await loadGame(diskFiles(folder), { startOptions: { map: 'maps/gorge.tmx' } })).content;
  const before = await open();
  const running = createSession(before, 'ja', newGame(before, 1)).play('wait*5');
  addRow(folder, 'monsters', manualRow('imp'));
  addRow(folder, 'gear', { ...manualRow('sabre'), owned: 'yes' });
  addRow(folder, 'spells', manualRow('flare'));
  const after = await open();
  const game = createSession(after, 'ja', carryOver(before, after, running.game)).play('wait*5');
  expect(game.now.events.filter(({ look, maxHp }) => look === 'bat' && maxHp === 18)).toHaveLength(3);
  expect(
    game
      .play('cast wait')
      .entries('shot')
      .filter(({ event }) => event === 0).length,
  ).toBeGreaterThan(0);
  game.play('menu wait right wait confirm wait down wait');
  expect(game.now.message.options).toContain('Frost sabre');
  expect(game.now.texts.join('\n')).toContain('攻撃 6 → 13');
  expect(game.entries('error')).toEqual([]);
}, 60_000);

test("the manual's monster is in sight at the start of the gorge, whatever the seed", async () => {
  const folder = await assembleRpg();
  addRow(folder, 'monsters', manualRow('imp'));
  const { content } = await loadGame(diskFiles(folder), { startOptions: { map: 'maps/gorge.tmx' } });
  for (let seed = 1; seed <= 20; seed++) {
    const { events } = createSession(content, 'en', newGame(content, seed)).play('wait*5').now;
    const imps = events.filter(({ maxHp }) => maxHp === 18);
    // This part of the first screen has no tree or panel over it.
    expect(imps.filter(({ x, y }) => x > 230 && x < 316 && y > 530 && y < 596)).toHaveLength(1);
  }
}, 60_000);

test("the manual's boss has its class's script, and all else from its row", async () => {
  const { name, ...row } = manualRow('ogre');
  const [script] = /enemy ogre[^`]*/.exec(read(ROOT, 'docs/rpg-kit.md'));
  const tables = { monsters: [...TABLES.monsters, { name, ...row }] };
  const session = await startArena({ things: [['lone_monster', 152, { kind: name }]], tables, script });
  expect(session.now.events.filter(({ maxHp }) => maxHp > 0)).toMatchObject([{ look: 'knight', maxHp: 300 }]);
  expect(session.game.state.story.scenery.variants).toMatchObject([
    { className: 'ogre', properties: { scale: '2', tint: '#70c060' } },
  ]);
  expect(session.play('wait*125').game.state.story.scenery.bossBar).toMatchObject({
    label: { source: 'Bog ogre' },
  });
  expect(session.entries('shot')[0].bullet).toBe('spore');
});

test('the manual names every sprite and bullet of the template', () => {
  const { sprites, bullets } = JSON.parse(read(ROOT, 'templates/rpg/game.json'));
  const manual = read(ROOT, 'docs/rpg-kit.md');
  expect(Object.keys({ ...sprites, ...bullets }).filter((name) => !manual.includes(`\`${name}\``))).toEqual(
    [],
  );
});

test.each(['sword', 'roll', 'companions', 'hud', 'checks'])(
  'no other file needs %s.event',
  async (system) => {
    const { [`maps/kit/${system}.event`]: removed, ...files } = arenaFiles({});
    expect(removed).toBeDefined();
    expect((await load(files)).messages).toEqual([]);
  },
);

test('a fight can be saved and loaded on every tick', async () => {
  const { content } = await load(arenaFiles({ things: [['lone_monster', 64, { kind: 'spitter' }]] }));
  const game = expectSavesToKeepHashes(
    content,
    'wait*2 swap cast wait*16 attack*50 wait*26 guard*12 roll wait*20',
  );
  expect(game.state.battle.events.find(({ maxHp }) => maxHp > 0).hp).toBeLessThan(500);
}, 30_000);
