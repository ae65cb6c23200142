// Tests that saves keep lists, records and the cells of tables while the author edits the game.

import { expect, test } from 'vitest';
import { describeUnclaimed } from '../../src/cli/unclaimed.ts';
import { hashState } from '../../src/game/hash.ts';
import { loadProgress } from '../../src/saves/restore-progress.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { load } from '../support/maps.ts';
import { createSession, yardMap } from '../support/scripts.ts';

/** Returns a game in which the attack button runs `lines`. */
async function gameOf(declarations, lines = '', csv = '') {
  const { content, messages } = await load({
    'game.json': '{ "id": "a", "start": "a.tmx" }',
    'a.tmx': yardMap([]),
    'a.event': `${declarations}\non parallel\nif pressed(attack)\n${lines}\nend\nend`,
    't.csv': csv,
  });
  if (content === undefined) throw new Error(messages.join('\n'));
  return content;
}

const act = (session) => session.play('wait attack wait*30');
const begin = (content) => act(Object.assign(createSession(content), { content }));
const saveOf = ({ content, game }) => writeSave(content, game, { progressOnly: true });

/** Saves a session, and loads the save in another version of its game. */
function carry(session, content) {
  const save = readSave(content, saveOf(session));
  const warnings = describeUnclaimed(content, save);
  return Object.assign(createSession(content, 'en', loadSave(content, save)), { content, warnings });
}

const quests = (fields, lines) => gameOf(`record quest(${fields})\nglobal log: list of quest = []`, lines);
const QUEST = 'title: text, stage = 0, at: list of spot = []';
const TWO_QUESTS = 'log = [quest("Rats", 3, [tile(1, 2)]), quest("Herbs", 1)]';
const HERBS = { title: 'Herbs', stage: 1, at: [] };

test('records keep their fields when others are added, moved or given a new type', async () => {
  const session = begin(await quests(QUEST, TWO_QUESTS));
  const [first] = session.now.globals.log;
  const edited = await quests('prize = coin, at: list of spot, stage = 0.5, note: text, title: text');
  const later = carry(session, edited);
  expect(later.now.globals.log).toEqual([
    { ...first, prize: 'coin', note: '' },
    { ...HERBS, prize: 'coin', note: '' },
  ]);
  expect(later.warnings).toEqual([]);
});

test.each(['title: text', 'title: text, stage: item = none, at = 0'])(
  'a field that has no place in quest(%s) follows its record, and comes back',
  async (fields) => {
    const original = await quests(QUEST, TWO_QUESTS);
    const edited = await quests(fields, 'let copy = log\nsort copy, by: title\nlog = copy');
    const later = carry(act(carry(begin(original), edited)), edited);
    expect(later.warnings).toContain(
      'The game has no place for saved values of the field "quest.stage". They are kept in later saves.',
    );
    const back = carry(later, original);
    expect(back.now.globals.log).toEqual(begin(original).now.globals.log.toReversed());
    expect(back.now.globals.log).toMatchObject([HERBS, { title: 'Rats', stage: 3 }]);
    expect(saveOf(back)).not.toContain('{"name":"stage","type":"int","value"');
  },
);

test.each([
  ['list of int', '[1, 2]', 'list of decimal', [1, 2], [1, 2]],
  ['list of decimal', '[1.75, 2]', 'list of int', [2, 2], [1.75, 2]],
  ['list of text', '["4", "many", "6"]', 'list of int', [4, 6], ['4', 'many', '6']],
  ['list of int', '[5, 6]', 'list of item', [], [5, 6]],
  ['list of list of text', '[["a"], ["1", "b"]]', 'list of list of int', [[1]], [['a'], ['1', 'b']]],
  ['list of int', '[5]', 'text', '', [5]],
  ['int', '5', 'list of int', [], 5],
])('a %s that is %s survives a time as %s', async (before, value, after, shown, kept) => {
  const [original, edited] = [
    await gameOf(`global x: ${before}`, `x = ${value}`),
    await gameOf(`global x: ${after}`),
  ];
  const later = carry(carry(begin(original), edited), edited);
  expect([later.now.globals.x, carry(later, original).now.globals.x]).toEqual([shown, kept]);
});

test('a list that the first release saved as "actors" loads', async () => {
  const content = await gameOf('global x: actors');
  const { progress } = JSON.parse(saveOf(begin(content)));
  const game = loadProgress(content, {
    ...progress,
    globals: [{ name: 'x', type: 'actors', value: [2, 3] }],
  });
  expect(game.state.story.progress.globals[0]).toEqual([2, 3]);
});

const UNITS = 'name,hp,level\nAda,10,1\nBo,20,1\nCy,30,1';
const units = (fields, csv, lines) =>
  gameOf(`saved table unit(${fields}) from "t.csv"\nglobal party: list of unit = []`, lines, csv);
const playUnits = () =>
  units(
    'hp: int, level: int, bag: list of item = []',
    UNITS,
    'unit.bo.hp = 7\nunit.ada.hp = 10\nunit.cy.level += 1\nappend unit.cy.bag, key\nparty = [unit.ada, unit.bo, unit.cy]',
  );

test('a save has only the cells that differ from the file, and they follow their rows and columns', async () => {
  const session = begin(await playUnits());
  expect(JSON.parse(saveOf(session)).progress.cells).toEqual([
    { table: 'unit', row: 'bo', name: 'hp', type: 'int', value: 7 },
    { table: 'unit', row: 'cy', name: 'level', type: 'int', value: 2 },
    { table: 'unit', row: 'cy', name: 'bag', type: 'list of item', value: ['key'] },
  ]);
  const edited = await units(
    'mp: int, bag: list of item = [], level: int, hp: decimal',
    'name,level,mp,hp\nCY,5,3,33\nDee,5,4,44\nBo,5,2,22\nAda,5,1,11',
    'for each u in unit\nlog "{u} {u.hp} {u.level} {u.mp} {u.bag}"\nend',
  );
  const later = act(carry(session, edited));
  expect(later.texts('log')).toEqual(['CY 33 2 3 Key', 'Dee 44 5 4 ', 'Bo 7 5 2 ', 'Ada 11 5 1 ']);
  expect(later.now.globals.party).toEqual(['Ada', 'Bo', 'CY']);
});

test('the cells of a removed row or column are carried along, and so is its place in a list', async () => {
  const [original, edited] = [await playUnits(), await units('hp: int', UNITS.replace('Bo,20,1', ''))];
  const later = carry(carry(begin(original), edited), edited);
  expect([later.now.tables, later.now.globals.party]).toEqual([{ unit: {} }, ['Ada', 'Cy']]);
  expect(later.warnings).toEqual([
    'The global "party" has no place for some saved entries: "bo". They are kept in later saves.',
    'The game has no place for some saved cells of the table "unit": "bo.hp", "cy.level", "cy.bag". They are kept in later saves.',
  ]);
  const { tables, globals } = carry(later, original).now;
  expect(tables).toEqual({ unit: { Bo: { hp: 7 }, Cy: { level: 2, bag: ['key'] } } });
  expect(globals.party).toEqual(['Ada', 'Bo', 'Cy']);
});

test('an exact save keeps the hash, with written cells and with fields that are carried along', async () => {
  const carrying = carry(begin(await quests(QUEST, TWO_QUESTS)), await quests('title: text'));
  for (const { content, game } of [begin(await playUnits()), carrying])
    expect(hashState(loadSave(content, readSave(content, writeSave(content, game))).state)).toBe(
      hashState(game.state),
    );
});
