// The codes in a text's braces, such as {colour red}.

import { expect, test } from 'vitest';
import { hashState } from '../../src/game/hash.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { textRuns } from '../../src/script/text-runs.ts';
import { formatValue } from '../../src/script/text.ts';
import { load, point } from '../support/maps.ts';
import { createSession, escapeXml, scriptOutput, yardMap } from '../support/scripts.ts';

const RED = '#e8434f';
const PLAIN = { text: '', pauseTicks: 0, sizePercent: 100, shakes: false };

const loadScript = (script, japanese = {}) =>
  load({
    'game.json': JSON.stringify({
      start: 'map.tmx',
      translations: { ja: 'ja.json' },
      items: { salve: { sprite: 'potion' } },
    }),
    'ja.json': JSON.stringify(japanese),
    'map.tmx': yardMap([]),
    'a.event': script,
  });

/** Returns each run of a text, with only what differs from plain text. */
const runsOf = (text, translate?) =>
  textRuns(text, translate).map((run) =>
    Object.fromEntries(Object.entries(run).filter(([key, value]) => value !== PLAIN[key])),
  );

/** Runs lines that set the global `t`, and returns its runs in Japanese. */
async function runsAfter(lines, japanese = {}) {
  const { content, messages } = await loadScript(`global t = ""\non start\n${lines}\nend`, japanese);
  expect(messages).toEqual([]);
  const session = createSession(content).play('wait*2');
  expect(session.entries('error')).toEqual([]);
  const slot = content.data.program.globals.findIndex(({ key }) => key === 't');
  const [text, translate] = [session.game.state.story.progress.globals[slot], content.languages.get('ja')];
  expect(
    textRuns(text, translate)
      .map((run) => run.text)
      .join(''),
  ).toBe(formatValue(text, translate));
  return runsOf(text, translate);
}

test.each([
  ['t = "a{colour red}b{/colour}c"', [{ text: 'a' }, { text: 'b', colour: RED }, { text: 'c' }]],
  [
    't = "{COLOR #FF8800}a{colour red}b{/color}c{/colour}"',
    [
      { text: 'a', colour: '#ff8800' },
      { text: 'b', colour: RED },
      { text: 'c', colour: '#ff8800' },
    ],
  ],
  ['t = "a{pause 0.5s}b"', [{ text: 'a' }, { pauseTicks: 30 }, { text: 'b' }]],
  ['t = "{ｐａｕｓｅ　５}"', [{ pauseTicks: 5 }]],
  [
    't = "{speed 20}{shake}a{/speed}{size 150}b{/size}{/shake}"',
    [
      { text: 'a', shakes: true, charactersPerSecond: 20 },
      { text: 'b', shakes: true, sizePercent: 150 },
    ],
  ],
  [
    't = "{ruby かぎ}鍵{/ruby}{ruby ・}を{/ruby}"',
    [
      { text: '鍵', ruby: expect.objectContaining({ value: 'かぎ' }) },
      { text: 'を', ruby: expect.objectContaining({ value: '・' }) },
    ],
  ],
  [
    'let prize: item = salve\nt = "{icon key}{icon salve}{icon prize}"',
    [{ icon: 'key' }, { icon: 'potion' }, { icon: 'potion' }],
  ],
  ['let c: colour = red\nlet n = 7\nt = "{colour c}{n}{/colour}"', [{ text: '7', colour: RED }]],
  ['let n = 7\nt = "{size n * 100}a{/size}"', [{ text: 'a', sizePercent: 300 }]],
  [
    'let a = "x"\nlet b = "{shake}{a}{/shake}"\nt = "{colour red}{b}{/colour}"',
    [{ text: 'x', colour: RED, shakes: true }],
  ],
  ['let shake = 3\nt = "{shake}{shake}!{/shake}"', [{ text: '3' }, { text: '!', shakes: true }]],
  ['t = join(["{shake}a{/shake}", "b"], "-")', [{ text: 'a', shakes: true }, { text: '-b' }]],
  [
    't = "{shake}a{/shake}"\nrepeat 40\nt = "{t}b"\nend\nt = "{colour red}{t}{/colour}"',
    [
      { text: 'a', colour: RED, shakes: true },
      { text: 'b'.repeat(40), colour: RED },
    ],
  ],
])('%s', async (lines, expected) => {
  expect(await runsAfter(lines)).toEqual(expected);
});

test.each([
  ['let shake = 1\nlet pause = 2\nlog "{shake}{pause}{ pause }"', '122'],
  ['let speed = 5\nlog "{speed -1} {speed ー1} {speed * 2}"', '4 4 10'],
  ['let pause = true\nlog "{pause and false} {pause or false}"', 'false true'],
  ['let colour = 1\nlog "{colour #ff0000}"', '1'],
  ['log "{icon(potion)} {icon (potion)}"', '9 9'],
  ['log "{{colour red}}a{{/colour}}"', '{colour red}a{/colour}'],
])('braces that hold a value are no code: %s', (lines, expected) => {
  expect(scriptOutput(lines, 'common icon(of: item)\nreturn 9\nend')).toEqual([expected]);
});

test('logs, comparisons and lengths leave the codes out', () => {
  const lines =
    'let t = "{colour red}{ruby あ}a{/ruby}{/colour}{pause 9}b{icon key}"\nlet same = t == "ab"\nlog "{t} {same} {length(t)}"';
  expect(scriptOutput(lines)).toEqual(['ab true 2']);
});

test.each([
  't = "{typed}"',
  't = slice("x{typed}", 1)',
  't = replace("(colour red}}<b>", "(", "{{")',
  't = join(split(typed, ""))',
  't = lower(upper(typed))',
])('a value never becomes a code: %s', async (line) => {
  expect(await runsAfter(`let typed = "{{colour red}}<b>"\n${line}`)).toEqual([{ text: '{colour red}<b>' }]);
});

test.each([
  ['{colour red}a', '{colour red} has no {/colour} after it.'],
  ['a{/colour}', '{/colour} closes no code. The code is written {colour red}…{/colour}.'],
  ['{bold}a{/bold}', '{/bold} closes no code. The codes are: colour, size,'],
  ['{puase 30}', 'The codes are: colour, size,'],
  ['{shake}a', 'The code is written {shake}…{/shake}.'],
  ['{shake 3}a{/shake}', '{shake 3} takes no value.'],
  ['{pause}', 'The code is written {pause 30}.'],
  ['{pause 9999}', 'The pause must be a whole number from 0 to 600.'],
  ['{pause 1.5}', 'The value of {pause} must be a whole number'],
  ['{colour rde}a{/colour}', 'There is no colour "rde". Did you mean "red"?'],
  ['{colour #f00}a{/colour}', 'There is no colour "#f00".'],
  ['{icon poton}', 'There is no icon "poton". Did you mean "potion"?'],
])('"%s" is an error before play', async (text, expected) => {
  const { messages } = await loadScript(`on start\nsay "${text}"\nend`);
  expect(messages).toEqual([expect.stringContaining(expected)]);
  expect(messages[0]).toContain('a.event:2');
});

test('a translation can move, drop and add codes', async () => {
  const runs = await runsAfter('let c: colour = red\nt = "{shake}A{/shake} {colour c}key{/colour}"', {
    '{shake}A{/shake} {colour c}key{/colour}':
      '{colour c}{ruby かぎ}鍵{/ruby}{/colour}{pause 1s}{icon Key}{colour white}だ{/colour}',
  });
  expect(runs).toEqual([
    { text: '鍵', colour: RED, ruby: expect.objectContaining({ value: 'かぎ' }) },
    { pauseTicks: 60 },
    { icon: 'key' },
    { text: 'だ', colour: '#ffffff' },
  ]);
});

test.each([
  ['Hi', '{ruby あ}亜', '{ruby あ} has no {/ruby} after it.'],
  ['Hi', '{colour rde}亜{/colour}', 'There is no colour "rde". Did you mean "red"?'],
  ['Hi', '{icon nothing}', 'There is no icon "nothing".'],
  ['Hi', '{pause long}', 'The pause must be a whole number from 0 to 600.'],
  ['Hi', '{shake}亜', 'The code is written {shake}…{/shake}.'],
  ['Options', '{ruby せってい}設定{/ruby}', 'so it cannot have codes.'],
])('translating "%s" as "%s" is an error', async (source, translation, expected) => {
  const { messages } = await loadScript('on start\nsay "Hi"\nend', { [source]: translation });
  expect(messages).toEqual([expect.stringContaining(expected)]);
  expect(messages[0]).toContain('ja.json:1');
});

test("a table's cell and a Tiled property are shown as typed, and a property's default can have codes", async () => {
  const typed = '{colour red}<b>';
  const { content, messages } = await load({
    'game.json': '{ "start": "map.tmx" }',
    'map.tmx': yardMap([point(2, 'poster', 8, 8, { words: escapeXml(typed) })]),
    'notes.csv': `name,words\nfirst,${typed}`,
    'a.event': `table note(words: text) from "notes.csv"
      event poster(words: text, mark = "{colour red}!{/colour}")
        on start
          say "{words}{note.first.words}{mark}"
        end
      end`,
  });
  expect(messages).toEqual([]);
  const { text } = createSession(content).play('wait*2').game.state.story.message;
  expect(runsOf(text)).toEqual([{ text: typed + typed }, { text: '!', colour: RED }]);
});

test('codes count towards the limit on a text', () => {
  expect(() => scriptOutput('let t = "a"\nrepeat 9999\nt = "{shake}{t}{/shake}"\nend')).toThrow(
    'longer than 20000',
  );
});

test('a global can start with codes, and a save keeps them', async () => {
  const { content } = await loadScript(
    'global t = "{colour red}a{/colour}"\non start\nt = "{t}{pause 5}"\nend',
  );
  const { game } = createSession(content).play('wait*2');
  const slot = content.data.program.globals.findIndex(({ key }) => key === 't');
  const loaded = loadSave(content, readSave(content, writeSave(content, game)));
  expect(runsOf(loaded.state.story.progress.globals[slot])).toEqual([
    { text: 'a', colour: RED },
    { pauseTicks: 5 },
  ]);
  expect(hashState(loaded.state)).toBe(hashState(game.state));
});
