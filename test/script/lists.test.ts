// Lists and records in the script language.

import { expect, test } from 'vitest';
import { hashState } from '../../src/game/hash.ts';
import { startGame } from '../../src/game/enter.ts';
import { resumeSnapshot, takeSnapshot } from '../../src/game/snapshot.ts';
import { tick } from '../../src/game/tick.ts';
import { scene } from '../../src/testing/index.ts';
import { load } from '../support/maps.ts';
import { loggedTexts, yardMap } from '../support/scripts.ts';

const QUEST = 'record quest(title: text, stage = 0, rewards: list of item = [])';

/** Runs lines in an `on start` handler, and returns what they log, followed by any error. */
function run(lines, declarations = '', input = 'wait*3') {
  const scripts = `${QUEST}\n${declarations}\non start\n${lines}\nend`;
  try {
    return loggedTexts(scene('>.', { scripts }).play(input));
  } catch ({ message }) {
    return [message.replace(/^[^]*?(: error: |: )(.*olumn \d+: )?/, '')];
  }
}

test.each([
  [
    'let a = [2, 3, 5]\nappend a, 7\na[0] = 1\nremove_at a, 1\nlog "{length(a)} {a[1]} {contains(a, 7)}"',
    '3 5 true',
  ],
  [
    'let a = [1, 3]\ninsert a, 1, 2\ninsert a, 3, 4\nremove_value a, 1\nremove_value a, 9\nlog "{a}"',
    '2, 3, 4',
  ],
  ['let a = [1, 2.5]\nappend a, 3\na[0] += 0.25\nlog "{a}"', '1.25, 2.5, 3'],
  [
    'let a: list of item = []\nappend a, potion\nlog "{a} {find(a, potion)} {find(a, coin)} {a.length}"',
    'Potion 0 -1 1',
  ],
  ['give key\ngive coin, 3\nlog "{items()}"', 'Key, Coin'],
  ['let a = ["b", "a", "c"]\nsort a, descending: true\nlog "{a}"', 'c, b, a'],
  [
    'let a = [10, 9, -1]\nsort a\nlog "{a} / {slice(a, 1)} / {slice(a, 0, 1)} / {slice(a, 9)}"',
    '-1, 9, 10 / 9, 10 / -1 / ',
  ],
  [
    'let a = [quest("x", 2), quest("y", 1), quest("z", 2)]\nsort a, by: stage\nlog "{a[0].title}{a[1].title}{a[2].title}"',
    'yxz',
  ],
  ['let g = filled(filled(0, 2), 2)\ng[1][0] = 7\nlog "{g[0]} / {g[1]}"', '0, 0 / 7, 0'],
  [
    'let q = quest("Herbs", stage: 2)\nq.stage += 1\nappend q.rewards, coin\nlog "{q} {quest(「b」).rewards.length}"',
    'Herbs, 3, Coin 0',
  ],
  ['let q: quest\nlog "[{q.title}] {q.stage}"', '[] 0'],
  [
    'let x = "A"\nlog "{[1, 2] == [1, 2]} {[1] != [1, 2]} {quest(x) == quest(「A」)} {quest(x, 1) == quest(x)}"',
    'true true true false',
  ],
  ['let a = [\n1,\n2,\n]\nlog "{a}"', '1, 2'],
  ['let a ＝ ［１、２］\na［０］＝５\nlog "{a}"', '5, 2'],
  ['let a = [player]\na[0].hp = 2\nlog "{a[0].hp}"', '2'],
  ['let a: actors = events_of(enemy)\nappend a, player\nlog "{length(a)}"', '1'],
  [
    'let t = "火の𠮷野"\nlog "{length(t)} {slice(t, 2, 1)} {find(t, 「野」)} {contains(t, 「の」)}"',
    '4 𠮷 3 true',
  ],
])('%j logs %j', (lines, expected) => {
  expect(run(lines)).toEqual([expected]);
});

test.each([
  ['assigning', 'let a = [1]\nlet b = a\nb[0] = 2\nlog "{a}"', ''],
  ['assigning a global', 'g = [1]\nlet b = g\nappend b, 2\nlog "{g}"', ''],
  ['a literal that runs again', 'repeat 2\nlet a = [0]\na[0] += 1\ng = a\nend\nlog "{g}"', ''],
  ['putting it in a list', 'let a = [1]\nlet b = [a]\nappend b, a\nb[0][0] = 2\nb[1][0] = 2\nlog "{a}"', ''],
  [
    'taking it from a list',
    'let b = [[1]]\nlet a = b[0]\nlet c = pick(b)\na[0] = 2\nc[0] = 2\nlog "{b}"',
    '',
  ],
  ['storing an entry', 'let a = [1]\nlet b = [[0]]\nb[0] = a\nb[0][0] = 2\nlog "{a}"', ''],
  ['passing it', 'let a = [1]\nspoil a\nlog "{a}"', 'common spoil(x: list of int)\nx[0] = 2\nend'],
  [
    'passing a global that then changes',
    'g = [1]\nshow g',
    'common show(x: list of int)\ng[0] = 2\nlog "{x}"\nend',
  ],
  ['returning it', 'g = [1]\nlet a = get()\na[0] = 2\nlog "{g}"', 'common get()\nreturn g\nend'],
  ['a default', 'bump\nlog "{bump()}"', 'common bump(x = [0])\nx[0] += 1\nreturn x\nend'],
  ['looping over it', 'g = [1]\nfor each n in g\nappend g, 2\nlog "{n}"\nend', ''],
  ['showing it', 'let a = [1]\nlet t = "{a}"\na[0] = 2\nlog t', ''],
  [
    'an earlier argument',
    'g = [1]\nshow g, spoil()',
    'common spoil()\ng[0] = 2\nreturn 0\nend\ncommon show(x: list of int, n = 0)\nlog "{x}"\nend',
  ],
])('a list is not shared by %s', (_, lines, declarations) => {
  expect(run(lines, `global g: list of int = []\n${declarations}`)).toEqual(['1']);
});

test('an index is computed once, and a call in the line does not lose the change', () => {
  const declarations = 'global n = 0\nglobal g = [0, 0, 0]\ncommon next()\nn += 1\nwait 1\nreturn n\nend';
  expect(
    run('g[next()] += 5\nappend g, next()\ng[0] = next()\nlog "{g} {g[next() - 3]}"', declarations, 'wait*9'),
  ).toEqual(['3, 5, 0, 2 5']);
});

test('shuffle and pick follow the seed, and shuffle keeps every entry', () => {
  const lines = 'let a = [1, 2, 3, 4, 5, 6, 7, 8]\nshuffle a\nlog "{a} {pick(a)}"\nsort a\nlog "{a}"';
  const [shuffled, sorted] = run(lines);
  expect([run(lines)[0], sorted]).toEqual([shuffled, '1, 2, 3, 4, 5, 6, 7, 8']);
  expect(shuffled).not.toContain(sorted);
});

test('options can come from a list', () => {
  const lines =
    'choose\noption "{n}" for each n in [1, 2, 3, 4] when n % 2 == 0\nlog "{n * 10}"\ncancel "No"\nlog "no"\nend';
  expect(run(lines, '', 'wait down wait confirm wait')).toEqual(['40']);
  expect(run(lines, '', 'wait cancel wait')).toEqual(['no']);
});

test.each([
  ['let a = [1]\nlog "{a[1]}"', 'The index is 1, but must be from 0 to 0: the list has one entry'],
  ['let a: list of int\na[0] = 1', 'The index is 0, but the list is empty.'],
  ['let a = [1]\nremove_at a, -1', 'The index is -1'],
  ['let a: list of int\nlog "{pick(a)}"', 'the list is empty'],
  ['let a = filled(0, 200000)\nappend a, 1', 'more than 200,000 entries'],
  ['let a = filled(filled(0, 200000), 200000)', 'more than 2,000,000 values'],
  ['let b = filled(0, 200000)\nlet a = [b]\nrepeat 20\nappend a, b\nend', 'more than 2,000,000 values'],
  ['let a = filled(0, 200000)\nrepeat\nlet b = a\nend', 'goes on and on'],
  ['let a = filled(0, 200000)\nwhile a == a and not contains(a, 1)\nend', 'goes on and on'],
  ['let a = []', 'An empty list needs a type'],
  ['let a: list = []', 'Say what the list holds'],
  ['let a = [1, "b"]', 'Each entry of this list must be a whole number, but this is text.'],
  ['let a = [1]\nappend a, true', 'The "value" of "append" must be a whole number'],
  ['append 3, 1', 'must be a list, but this is a whole number'],
  ['append [1], 1', 'This is not kept anywhere'],
  ['let a = [1] + [2]', 'Lists are not joined with +'],
  ['let a = 1\nlog "{a[0]}"', 'Only a list takes an index'],
  ['for n in [1]\nend', 'write: for each n in'],
  ['let a = [1]\na.append(2)', 'as in: append a, …'],
  ['log "{len([1])}"', 'Did you mean "length"?'],
  ['log "{upper("a{1}")}"', 'Braces cannot be inside braces'],
  ['let a = [1, 2', 'A ] or a comma should come here'],
  ['let q = quest()', '"quest" needs its "title"'],
  ['let q = quest("a")\nq.stgae = 1', '"quest" has no field "stgae". Did you mean "stage"?'],
  ['let a = [quest("a")]\nsort a, by: titel', 'Did you mean "title"?'],
  ['for each q in [quest("a")]\nq.stage = 1\nend', "it is a copy of the list's entry"],
  ['let a = [1]\ntogether\nappend a, 1\nend', 'each line of "together" has its own copy'],
  ['choose\nfor each n in [1]\noption "{n}"\nlog "a"\nend\nend', "write the loop on the option's own line"],
])('%j is refused with %j', (lines, expected) => {
  const [message] = run(lines);
  expect(message).toContain(expected);
  expect(message).not.toContain('\n');
});

test.each([
  ['record a(b: list of a)', 'cannot hold another of its kind'],
  ['record a(x: b)\nrecord b(x: a)', 'cannot hold another of its kind'],
  ['record item(price: int)', "one of the engine's own types"],
  ['common quest()\nend', 'taken already by a record'],
  [`global deep: ${'list of '.repeat(17)}int`, 'at most 16 deep'],
  ['global big = filled(filled(0, 1000), 1000)', 'more than 200,000 values'],
  ['event e(a: list of int = [])\non talk\nappend a, 1\nend\nend', 'it is a property'],
  [
    'global g = [1]\ncommon f()\nappend g, 1\nreturn true\nend\nevent e\npage when f()\nend',
    'changes the game',
  ],
])('the declaration %j is refused with %j', (declarations, expected) => {
  expect(run('', declarations)[0]).toContain(expected);
});

test('saving and loading after every tick keeps the hash, and a new game starts with fresh lists', async () => {
  const { content, messages } = await load({
    'map.tmx': yardMap([]),
    'game.event': `${QUEST}
      global quests = [quest("a")]
      global seen = filled(0, 3)
      common slowly(copy: list of quest)
        wait 2
        copy[0].stage += 100
        seen[copy.length % 3] += copy[0].stage
      end
      on parallel
        for each q in quests
          quests[0].stage += q.stage + 1
          slowly quests
        end
        append quests, quests[0]
        append quests[0].rewards, coin
      end`,
  });
  expect(messages).toEqual([]);
  const startHash = hashState(startGame(content.data, 1).state);
  const straight = startGame(content.data, 1);
  let reloaded = startGame(content.data, 1);
  for (let n = 0; n < 40; n++) {
    tick(straight, 0);
    tick(reloaded, 0);
    reloaded = resumeSnapshot(content.data, JSON.parse(JSON.stringify(takeSnapshot(reloaded.state))));
    expect(hashState(reloaded.state)).toBe(hashState(straight.state));
  }
  expect(straight.state.story.progress.globals[0].length).toBeGreaterThan(4);
  expect(hashState(startGame(content.data, 1).state)).toBe(startHash);
});

test('a script of the first release keeps its own meaning for the new words', () => {
  const declarations = ['record', 'table', 'panel', 'append', 'menu', 'timeout', 'row', 'label', 'saved']
    .map((name) => `common ${name}(n = 0)\nlog "${name} {n}"\nend`)
    .join('\n');
  const scripts = `${declarations}
    global list = 2
    common length(n: int)
      return n * list
    end
    on start
      record 1
      table length(2)
      panel
      append (3)
      let length = 5
      length += 1
      saved length
      choose
      option "A"
        menu
        timeout 7
      option "B"
        row
      end
    end`;
  expect(loggedTexts(scene('>.', { scripts }).play('wait confirm wait'))).toEqual([
    'record 1',
    'table 4',
    'panel 0',
    'append 3',
    'saved 6',
    'menu 0',
    'timeout 7',
  ]);
});
