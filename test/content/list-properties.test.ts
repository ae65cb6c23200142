// Lists, records and rows as Tiled properties and start options, and as the debugger and `run` show them.

import { expect, test } from 'vitest';
import { inspectEvent } from '../../src/browser/debugger/inspect.ts';
import { formatReport } from '../../src/cli/format-report.ts';
import { editorTypes } from '../../src/content/actors/editor-classes.ts';
import { newGame } from '../../src/content/start-options.ts';
import { load, point } from '../support/maps.ts';
import { createSession, escapeXml, yardMap } from '../support/scripts.ts';

const TYPES = `
record quest(title: text, stage = 0, prize: item = none)
saved table weapon(power: int) from "w.csv"`;

const gameOf = (script, objects = [], settings = {}) => ({
  'game.json': JSON.stringify({ start: 'map.tmx', ...settings }),
  'map.tmx': yardMap(objects),
  'a.event': `${TYPES}\n${script}`,
  'w.csv': 'name,power\nRod,1\nLong sword,5',
});

/** Returns what an object's property reads as, or else the game's errors. */
async function readProperty(type, xml) {
  const object = `<object id="2" name="box" type="box" x="88" y="56"><properties>${xml}</properties><point/></object>`;
  const script = `event box(v: ${type})\non start\nlog "{v}"\nend\nend`;
  const { content, messages } = await load(gameOf(script, [object, point(3, 'event', 120, 56, {}, 'gate')]));
  return messages.length > 0 ? messages.join('\n') : createSession(content).play('wait').texts('log')[0];
}

const written = (text) => `<property name="v" value="${escapeXml(text)}"/>`;
const classValue = (members) =>
  `<property name="v" type="class" propertytype="quest"><properties>${members}</properties></property>`;

test.each([
  ['list of int', written('1, 2'), '1, 2'],
  ['list of int', written('[1, 2s]'), '1, 120'],
  ['list of int', '<property name="v" type="int" value="4"/>', '4'],
  ['list of actor', written('gate, player'), '3, 0'],
  ['weapon', written('long sword'), 'Long sword'],
  ['list of weapon', written('rod, Long sword'), 'Rod, Long sword'],
  ['quest', written('quest("Herbs, {fresh}", prize: key)'), 'Herbs, {fresh}, 0, Key'],
  [
    'quest',
    classValue(
      '<property name="Title" value="Rats"/><property name="stage" type="int" value="2"/><property name="prize" value=""/>',
    ),
    'Rats, 2, ',
  ],
  [
    'list of actor',
    '<property name="v" type="list"><item type="object" value="3"/><item value="box"/></property>',
    '3, 2',
  ],
  [
    'weapon',
    written('rood'),
    expect.stringMatching(/^map.tmx:\d+: .*must be a row of "weapon". Did you mean "Rod"\?/),
  ],
  [
    'list of int',
    written('1, x'),
    expect.stringContaining('must be a list of int. "x" is not a whole number.'),
  ],
  [
    'quest',
    classValue('<property name="titel" value="Rats"/>'),
    expect.stringContaining('"quest" has no field "titel".'),
  ],
])('a property of type %s can be %s', async (type, xml, expected) => {
  expect(await readProperty(type, xml)).toEqual(expected);
});

test("Tiled lists a table's rows, and shows defaults in a form that reads back", async () => {
  const script = 'event box(w = weapon["long sword"], q = [quest("A \\"b\\", c", 2)], d = [1.5])\nend';
  const { classes, lists } = editorTypes((await load(gameOf(script))).content.catalogue);
  const [, row, quests, decimals] = classes.find(({ name }) => name === 'box').members;
  expect([row.value, lists.get(row.list)]).toEqual(['Long sword', ['', 'none', 'Rod', 'Long sword']]);
  expect(lists.get('weapon')).not.toContain('Rod');
  expect(await readProperty('list of quest', written(quests.value))).toBe('A "b", c, 2, ');
  expect(decimals.value).toBe('[1.5]');
});

test('start options and modes set lists, records and rows', async () => {
  const globals = { a: '1, 2', q: 'quest("Rats", 2)', w: 'rod' };
  const modes = { test: { label: 'Test', map: 'map.tmx', globals } };
  const files = gameOf('global a = [0]\nglobal q = quest("")\nglobal w: weapon', [], { modes });
  const { content } = await load(files, { startOptions: { globals } });
  for (const mode of [undefined, 'test'])
    expect(createSession(content, 'en', newGame(content, 1, 'playing', mode)).now.globals).toEqual({
      a: [1, 2],
      q: { title: 'Rats', stage: 2, prize: '' },
      w: 'Rod',
    });
  expect((await load(files, { startOptions: { globals: { a: '1, b' } } })).messages).toEqual([
    'game.json:1: The global "a" cannot start as "1, b": "b" is not a whole number.',
  ]);
});

test('the debugger and run show the start of a long list, and the cells that were written', async () => {
  const script = `
global few = [1, 2]
global big = filled(7, 100000)
global many = filled([1], 30)
global q = quest("A rather long title", 2, key)
on start
  weapon.rod.power = 3
end`;
  const session = createSession((await load(gameOf(script))).content).play('wait');
  const sections = new Map(inspectEvent(session.game, undefined));
  expect(sections.get('Globals')).toEqual([
    'few = [1, 2]',
    'big: 100,000 × int',
    `  [${'7, '.repeat(54)}… 99,946 more]`,
    'many: 30 × list of int',
    ...Array.from({ length: 20 }, (_, n) => `  [${n}] [1]`),
    '  … 10 more',
    'q: quest',
    '  title = "A rather long title"',
    '  stage = 2',
    '  prize = "key"',
  ]);
  expect(sections.get('Saved tables')).toEqual(['weapon: 1 of 2 rows written', '  Rod: power = 3']);
  expect(formatReport(session.now).slice(1, 3)).toEqual([
    `  globals: few [1,2], big [${'7,'.repeat(100)}… 99900 more], many [${Array(30).fill('[1]').join(',')}], q (title: "A rather long title", stage: 2, prize: "key")`,
    '  saved tables: weapon (Rod: (power: 3))',
  ]);
});
