// Ways of using lists, tables and screens that could otherwise go wrong without a word.

import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { load } from '../support/maps.ts';
import { loggedTexts, yardMap } from '../support/scripts.ts';

const play = (scripts, options, input = 'wait') =>
  loggedTexts(scene('>.', { scripts, ...options }).play(input));

test.each([
  'name,hp,rate\nslime,3,1.5\nbat,2,0.25',
  'name;hp;rate\nslime;3;1,5\nbat;2;0,25',
  'Monsters;;\nname;hp;rate\nslime;3;1,5\nbat;2;0,25',
  'Monsters\nname\tnote\nslime\tWet, green\nbat\tSmall, quick',
  'Monsters,v2,\nname,hp,rate\nslime,3,1\nbat,2,1',
  ',hp\nslime,3\nbat,2',
  'name\nslime\nbat',
])('a table with no column of its own finds the rows of %j', (file) => {
  const scripts = 'saved table seen(kills = 0) from "m.csv"\non start\nlog "{seen}"\nend';
  expect(play(scripts, { tables: { 'm.csv': file } })).toEqual(['slime, bat']);
});

const TWO_TABLES = 'table monster(hp: int) from "m.csv"\nsaved table seen(kills = 0) from "m.csv"\n';

test("a row finds its namesake in another table, and an index can be a row's bare name", () => {
  const lines =
    'for each m in monster\nseen[m].kills += m.hp\nend\nlog "{seen.bat.kills} {monster[slime].hp}"';
  expect(
    play(`${TWO_TABLES}on start\n${lines}\nend`, { tables: { 'm.csv': 'name,hp\nslime,3\nbat,2' } }),
  ).toEqual(['2 3']);
});

test("check warns of a position that is also another row's name", async () => {
  const script = `${TWO_TABLES}on start\nlog "{monster[1].hp} {monster["1"].hp} {monster[0].hp}"\nend`;
  const files = { 'map.tmx': yardMap([]), 'game.event': script, 'm.csv': 'id,hp\n1,3\n2,4' };
  expect((await load(files, { otherMaps: [] })).messages).toEqual([
    expect.stringContaining('write monster["1"]'),
  ]);
});

test.each([
  ['let q = quests[0]\nq.stage += 1', 1],
  ['let all = quests\nappend all, quest(1)', 1],
  ['given.stage = 2', 1],
  ['let q = quests[0]\nq.stage += 1\nquests[0] = q', 0],
  ['quests[0].stage += 1', 0],
])('check warns of a lost change in %j %i times', async (lines, count) => {
  const script = `record quest(stage = 0)\nglobal quests = [quest()]\ncommon f(given: quest)\n${lines}\nend`;
  const { messages } = await load({ 'map.tmx': yardMap([]), 'game.event': script }, { otherMaps: [] });
  expect(messages.filter((message) => message.includes('This change is lost'))).toHaveLength(count);
});

test('a number with too many digits goes to the limit, and is not cut short', () => {
  const scripts = 'on start\nlog "{ask_number("How many?", min: 1, max: 20)}"\nend';
  expect(play(scripts, {}, 'wait type:100 confirm wait')).toEqual([]);
  expect(play(scripts, {}, 'wait type:100 confirm wait confirm wait')).toEqual(['20']);
});

test('the menu button at a message of the pause menu does not part a payment from its goods', () => {
  const scripts = 'common trade()\nlog "paid"\nsay "Thanks."\nlog "given"\nend';
  expect(play(scripts, { game: { pauseMenu: 'trade' } }, 'wait menu wait*2 menu wait*2')).toEqual([
    'paid',
    'given',
  ]);
});
