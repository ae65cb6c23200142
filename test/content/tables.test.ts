// Tables, from the bytes of a CSV file to what scripts read.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { ROOT } from '../support/command.ts';
import { load } from '../support/maps.ts';
import { createSession, loggedTexts, startSession, yardMap } from '../support/scripts.ts';

const MONSTER =
  'table monster(max_hp: int, speed = 1.0, label: text, flies = false, drop: item = none) from "m.csv"';
const LIST_ALL =
  'on start\nfor each m in monster\nlog "{m}|{m.max_hp}|{m.speed}|{m.label}|{m.flies}|{m.drop}"\nend\nend';
const CLEAN = 'name,max_hp,speed,label,flies,drop\nslime,10,1.5,Blob,false,coin\nbat,120,,Night bat,true,\n';
const ROWS = ['slime|10|1.5|Blob|false|Coin', 'bat|120|1|Night bat|true|'];

const gameWith = (csv, script = `${MONSTER}\n${LIST_ALL}`, settings = {}) => ({
  'game.json': JSON.stringify({ start: 'map.tmx', ...settings }),
  'map.tmx': yardMap([]),
  'maps/m.event': script,
  'maps/m.csv': csv,
});

/** Returns what the game logs, or else its errors and warnings. */
async function read(csv, script) {
  const { content, messages } = await load(gameWith(csv, script));
  return messages.length > 0 ? messages : createSession(content).play('wait').texts('log');
}

/** Reads one cell of a type, and returns it as text shows it, or else the cause of its error. */
function readCell(type, cell, otherRows = '') {
  const scripts = `record quest(title: text, stage = 0)\ntable t(v: ${type}) from "t.csv"\non start\nlog "{t.a.v}"\nend`;
  const tables = { 't.csv': `name\tv\na\t"${cell.replaceAll('"', '""')}"\n${otherRows}` };
  try {
    return loggedTexts(scene('>.', { scripts, tables }).play('wait'))[0];
  } catch ({ message }) {
    return message.replace('Scene: t.csv:2: Column 2 ("v"): ', '');
  }
}

test('the example of lists, records and tables runs', () => {
  const scripts = `
record quest(title: text, stage = 0)
global quests: list of quest = []

table monster(hp: int, attack: int = 1, label: text, drop: item = none) from "monsters.csv"

on start
  let primes = [2, 3, 5]
  append primes, 7
  primes[0] = 1
  remove_at primes, 1
  log "{length(primes)} {primes[1]} {contains(primes, 7)}"   # 3 5 true

  append quests, quest("Herbs", stage: 2)
  quests[0].stage += 1

  for each m in monster
    log "{m.label}: {m.hp}"
  end
  log "{monster.slime.hp}"
end`;
  const tables = { 'monsters.csv': 'name,hp,label\nslime,3,Slime\nbat,2,Bat' };
  expect(loggedTexts(scene('>.', { scripts, tables }).play('wait'))).toEqual([
    '3 5 true',
    'Slime: 3',
    'Bat: 2',
    '3',
  ]);
});

test.each([
  ['lists.md', ['3 5 true', 'Herbs: 3', '1, 2 and 9, 2']],
  ['tables.md', ['Slime: 3', 'Cave bat: 2', '3']],
])('the examples of %s run', (page, expected) => {
  const blocks = [...readFileSync(join(ROOT, 'docs', page), 'utf8').matchAll(/^```(.+)\n([^]*?)^```/gm)];
  const of = (kind) => blocks.flatMap(([, its, text]) => (its === kind ? text : [])).join('');
  const room = scene('>.E', {
    scripts: of('text file'),
    tables: { 'monsters.csv': of('csv') },
    events: { E: { script: `on start\n${of('text lines')}end` } },
  });
  expect(loggedTexts(room.play('wait'))).toEqual(expected);
});

test.each(
  Object.entries({
    'no change': CLEAN,
    'semicolons and a decimal comma': CLEAN.replaceAll(',', ';').replace('1.5', '1,5'),
    tabs: CLEAN.replaceAll(',', '\t'),
    'a byte order mark': `\ufeff${CLEAN}`,
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    CR: CLEAN.replaceAll('\n', '\r'),
    'empty rows': `\n${CLEAN.replaceAll('\n', '\n,,,,,\n\n')}`,
    'a title': `Monsters; all, by label,,,\nLabel\n\n${CLEAN}`,
    'headers in another case': CLEAN.replace('max_hp,speed', 'Max HP,SPEED'),
    'another order and extra columns':
      'id,drop,notes,label,flies,speed,max_hp\nslime,coin,weak,Blob,no,1.5,10\n,,to do\nbat,none,,Night bat,yes,,120',
    TRUE: CLEAN.replace('true', 'TRUE').replace('false', 'FALSCH'),
    'a sep= line': `sep=|\n${CLEAN.replaceAll(',', '|')}`,
    'spaces and quotes': CLEAN.replaceAll(/[^,\n]+/g, ' "$&" '),
    'empty columns on both sides': CLEAN.replaceAll(/.+/g, ',$&,,'),
    'other digits': CLEAN.replace('10', '10.0').replace('120', '２s').replace('1.5', '１．５'),
  }),
)('a file with %s reads as the clean one', async (_, csv) => {
  expect(await read(csv)).toEqual(ROWS);
});

test.each([
  ['int', '1,234,567', '1234567'],
  ['int', '1 234', '1234'],
  ['int', '1E+03', '1000'],
  ['int', '−0', '0'],
  ['int', '0,5s', '30'],
  [
    'int',
    '1,234',
    '"1,234" can be read in two ways, as "," may mark thousands or decimals. Write 1234 or 1.',
  ],
  [
    'int',
    '1.000',
    '"1.000" can be read in two ways, as "." may mark thousands or decimals. Write 1000 or 1.',
  ],
  ['int', '1.5', '"1.5" is not a whole number.'],
  ['int', '50%', '"50%" has a percent sign, so it could mean 50 or 0.5. Write 50 without the sign.'],
  [
    'decimal',
    '1,1 ％',
    expect.stringContaining('could mean 1.1 or 0.011. Write the one that the script expects'),
  ],
  ['int', 'most%', '"most%" is not a whole number.'],
  ['item', 'potion_large', '"potion_large" is not an item. Did you mean "potion"?'],
  ['int', '2147483648', '"2147483648" is too large. The limit is 2147483647.'],
  ['decimal', '1.234,5', '1234.5'],
  ['decimal', '1.125', '1.125'],
  ['decimal', '1,125', expect.stringContaining('Write 1125 or 1,1250.')],
  ['text', 'Two\n"lines", {gold} {colour red}', 'Two\n"lines", {gold} {colour red}'],
  ['spot', '3, 4', '3, 4'],
  ['actor', 'player', '0'],
  ['colour', 'Red', '#e8434f'],
  ['t', 'A', 'a'],
  ['t', 'b', expect.stringContaining('"b" is not a row of "t".')],
  ['item', 'potoin', '"potoin" is not an item. Did you mean "potion"?'],
  ['item', '', 'This cell is empty. Write an item or none, or give "v" a default in the script.'],
  ['list of int', '', ''],
  ['list of int', '[1,2, 3]', '1, 2, 3'],
  ['list of int', '1,000', expect.stringContaining('can be read in two ways')],
  ['list of decimal', '1,5; 2', '1.5, 2'],
  ['list of item', 'coin、potion\nkey', 'Coin, Potion, Key'],
  ['list of text', 'Hi (you, there), "a, \\"b\\"", 12" rod', 'Hi (you, there), a, "b", 12" rod'],
  ['list of list of int', '[1, 2], [3]', '1, 2, 3'],
  ['list of quest', '[quest("Herbs", stage: 2), (Rats)]', 'Herbs, 2, Rats, 0'],
  ['quest', 'stage: 2', 'A "quest" record needs its field "title".'],
])('a cell of type %s that holds %j gives %j', (type, cell, expected) => {
  expect(readCell(type, cell)).toEqual(expected);
});

test("a file's other numbers decide what the mark in 1,125 is", async () => {
  expect(readCell('decimal', '1,125', 'b\t0,5')).toBe('1.125');
  expect(readCell('decimal', '1.125', 'b\t0,5')).toContain('can be read in two ways');
  expect(await read('name;max_hp;speed;label\nbat;1;1.250;Bat')).toEqual([
    expect.stringContaining('m.csv:2: warning: Column 3 ("speed"): The point in "1.250" may mark thousands'),
  ]);
});

test.each([
  [
    CLEAN.replace('Blob', '"Two\r\nlines"').replace('true', 'maybe'),
    '4: Column 5 ("flies"): "maybe" is not true or false.',
  ],
  [
    `Title\n${CLEAN.replace('label', 'lable')}`,
    '2: There is no column "label", which the table "monster" needs. Is column 4 ("lable") meant to be it?',
  ],
  [
    CLEAN.replace('speed', 'sped'),
    '1: warning: There is no column "speed", so every row has its default. Is column 3 ("sped") meant to be it?',
  ],
  [
    `${CLEAN}\nSlime,1`,
    '5: Column 1 ("name"): The row name "Slime" is taken already, on line 2. Choose another.',
  ],
  [`${CLEAN},1`, '4: Column 1 ("name"): This row has no name. The first column names the rows.'],
  [`${CLEAN}rat,1,,,,,x`, '4: Column 7: "x" is past the last header.'],
  [CLEAN.replace('drop', 'drop,Speed'), '1: Column 7 ("Speed"): Column 3 has this header too.'],
  [CLEAN.replace('Blob', '"Blob'), '2: A cell of this row starts with a quote, but does not end with one.'],
  [
    'label,max_hp,name\nBlob,1,slime',
    '1: warning: Column 3 ("name"): The rows are named by the first column',
  ],
  ['\n', '1: This file is empty.'],
])('a mistake is reported with its file, line and cause: %#', async (csv, message) => {
  expect(await read(csv)).toEqual([expect.stringContaining(`maps/m.csv:${message}`)]);
});

test.each([
  ['fireball', 3, 'Did you mean "fire"?'],
  ['Sword', 3, 'Did you mean "sword_mk1" or "sword_mk2"?'],
  ['sword', 6, 'Did you mean "sword_mk1", "sword_mk2", "sword_mk3", "sword_mk4" or another like them?'],
  ['s', 3, 'Its rows are named in the first column of maps/kinds.csv: fire, sword_mk1, sword_mk2.'],
  ['axe', 13, 'Its rows are named in the first column of maps/kinds.csv.'],
])('the wrong row name %j, among %i rows, gets the advice: %s', async (name, count, advice) => {
  const script = 'table t(v: kind) from "m.csv"\ntable kind(n = 0) from "kinds.csv"';
  const rows = Array.from({ length: count }, (_, n) => (n === 0 ? 'fire' : `sword_mk${n}`));
  const kinds = { 'maps/kinds.csv': `name\n${rows.join('\n')}` };
  const { messages } = await load({ ...gameWith(`name,v\na,${name}`, script), ...kinds });
  expect(messages).toEqual([expect.stringContaining(`"${name}" is not a row of "kind". ${advice}`)]);
});

test.each([
  [23, 'W'],
  [26, 'Z'],
  [27, 'AA'],
  [53, 'BA'],
])("column %i is also given its spreadsheet's letter, %s", async (column, letters) => {
  const gap = ','.repeat(column - 1);
  expect(await read(`name${gap}hp\nbat${gap}x`, 'table t(hp: int) from "m.csv"')).toEqual([
    expect.stringContaining(`m.csv:2: Column ${column} (${letters}, "hp"): "x" is not`),
  ]);
});

test('a last row is taken for a total only if it is named so and adds up a column', async () => {
  expect(await read(`${CLEAN}Total,130`)).toEqual([
    expect.stringContaining('m.csv:4: warning: Column 1 ("name"): This line adds up the others'),
  ]);
  for (const row of ['total,7,1.5', 'ogre,130']) expect((await read(CLEAN + row)).slice(0, 2)).toEqual(ROWS);
});

test('a table is read in the encoding that it names, and in no other', async () => {
  const bytes = Buffer.concat([Buffer.from('name,label\r\nbat,'), Buffer.from([0x83, 0x52, 0x83, 0x45])]);
  const script = (rest) => `table t(label: text) from "m.csv"${rest}\non start\nlog t.bat.label\nend`;
  expect(await read(bytes, script(', encoding: "shift_jis"'))).toEqual(['コウ']);
  expect(await read(bytes, script(''))).toEqual([
    expect.stringMatching(
      /^maps\/m.csv:2: This line is not UTF-8 text.*maps\/m.event:1.*encoding: "shift_jis"/,
    ),
  ]);
  expect(await read(bytes, script(', encoding: "klingon"'))).toEqual([
    expect.stringContaining('maps/m.event:1: There is no encoding "klingon".'),
  ]);
});

test('the first column also fills a field that its header names', async () => {
  const script = 'table t(level: int, xp: int) from "m.csv"\non start\nlog "{t[1].level + t["1"].xp}"\nend';
  expect(await read('level,xp\n1,10\n2,30', script)).toEqual(['12']);
});

test('a table of more than 100,000 rows is refused before any row is parsed', async () => {
  expect(await read(`${CLEAN}${'same,name\n'.repeat(99_999)}`)).toEqual([
    'maps/m.csv:100002: This table has more than 100,000 rows, which is the limit. Split it up.',
  ]);
});

test('text cells are translated, and check names the cell of a missing translation', async () => {
  const script = `${MONSTER}\non start\nsay monster.slime.label\nend`;
  const files = {
    ...gameWith(CLEAN, script, { translations: { ja: 'ja.json' } }),
    'ja.json': '{ "Blob": "スライム" }',
  };
  expect((await startSession(files, 'ja')).play('wait').texts()).toEqual(['スライム']);
  expect((await load(files, { otherMaps: [] })).messages).toEqual([
    'maps/m.csv:3: warning: Column 4 ("label"): ja.json has no translation of "Night bat".',
  ]);
});

test('a map that only a cell names is loaded', async () => {
  const script = 'table stop(to: map) from "m.csv"\non start\ntransfer stop[0].to\nend';
  const session = await startSession({
    ...gameWith('name,to\ncave,../cave.tmx', script),
    'cave.tmx': yardMap([]),
  });
  expect(session.play('wait*60').now.map).toBe('cave.tmx');
});

test('editing a cell changes the fingerprint', async () => {
  const [before, after] = await Promise.all(
    [CLEAN, CLEAN.replace('10', '11')].map((csv) => load(gameWith(csv))),
  );
  expect(after.content.fingerprint).not.toBe(before.content.fingerprint);
});
