// `ask_text` and `ask_number`, and typed text as an input of the tick.

import { describe, expect, test } from 'vitest';
import { startGame } from '../../src/game/enter.ts';
import { hashState } from '../../src/game/hash.ts';
import { parseInputText, writeInputText } from '../../src/game/input-text.ts';
import { tick } from '../../src/game/tick.ts';
import { createTimeline, inputSoFar, playLive, playRecorded, seek } from '../../src/game/timeline.ts';
import { readReplay, writeReplay } from '../../src/saves/replay-file.ts';
import { readSave, loadSave, writeSave } from '../../src/saves/save-file.ts';
import { scene } from '../../src/testing/index.ts';
import { load } from '../support/maps.ts';
import { linesOfScript, startRecipeGame } from '../support/recipes.ts';
import { createSession, loggedTexts, scriptedPoint, yardMap } from '../support/scripts.ts';

const asking = (call) =>
  scene('>.', { scripts: `on start\nlet answer = ${call}\nlog "[{answer}]"\nend` }).play('wait');
/** Releases each button before the next, so that all of them are presses. */
const presses = (input) => `${input.replaceAll(' ', ' wait ')} wait`;
const answerTo = (call, input) => loggedTexts(asking(call).play(`${input} wait*2`)).join();
const valueAfter = (call, input) => asking(call).play(presses(input)).texts[1] ?? '';

describe('ask_text', () => {
  test('holds the hero, shows its question and value, and returns what was typed', () => {
    const room = asking('ask_text("Name?", value: "Ash")');
    expect(room).toMatchObject({ held: true, texts: ['Name?', 'Ash'] });
    expect(room.play('type:Mira').texts).toEqual(['Name?', 'Mira']);
    expect(room.play('confirm wait')).toMatchObject({ held: false, texts: [] });
    expect(loggedTexts(room)).toEqual(['[Mira]']);
  });

  test.each([
    ['type:"a \\"b"', '[a "b]'],
    ['type:🦋🦋あいうえお', '[🦋🦋あいう]'],
    ['type:"a\\u0000\\n\\ud83eb\\u202e\\udd8b"', '[ab]'],
    ['type:a+b*2', '[a+b*2]'],
    ['type:"   "', ''],
    ['wait', ''],
  ])('answers %s with %s', (input, answer) => {
    expect(answerTo('ask_text("?", max_length: 5)', `${input} confirm`)).toBe(answer);
  });

  test('takes an empty answer if min_length is 0', () => {
    expect(answerTo('ask_text("?", min_length: 0)', 'confirm')).toBe('[]');
  });

  test('can be worked by buttons alone', () => {
    const call = 'ask_text("?")';
    expect(valueAfter(call, 'down confirm left confirm down item confirm')).toBe('AHp');
    expect(valueAfter(call, 'down confirm confirm cancel')).toBe('A');
    expect(valueAfter(call, 'up right right right confirm down down confirm')).toBe('タ');
    expect(answerTo(call, presses('down confirm up up left confirm'))).toBe('[A]');
  });

  test('steps a kana through its forms, and opens on the letters of its value or question', () => {
    const vary = (times) => valueAfter('ask_text("?", value: "は")', `up up left${' confirm'.repeat(times)}`);
    expect([1, 2, 3].map(vary)).toEqual(['ば', 'ぱ', 'は']);
    expect(valueAfter('ask_text("名前は？")', 'down confirm')).toBe('あ');
    expect(valueAfter('ask_text("?", value: "ツ")', 'up up left confirm down down down confirm')).toBe(
      'ッラ',
    );
  });

  test('takes nothing while the game is paused', () => {
    expect(valueAfter('ask_text("?")', 'type:a menu type:b menu')).toBe('a');
  });

  test('gives two scripts that ask at once an answer each', () => {
    const script = (n) => `on start\nlet a = ask_text("${n}")\nlog "${n}{a}"\nend`;
    const room = scene('>.AB', { events: { A: { script: script(1) }, B: { script: script(2) } } });
    expect(loggedTexts(room.play('wait type:x confirm wait*3 type:y confirm wait'))).toEqual(['1x', '2y']);
  });
});

describe('ask_number', () => {
  test.each([
    ['max: 99', 'type:007', '[7]'],
    ['max: 99', 'type:４x２', '[42]'],
    ['min: -50, max: 50', 'type:-12', '[-12]'],
    ['min: -50, max: 50', 'type:-', ''],
    ['min: -50, max: 50', presses('type:5 up up confirm down down'), '[-5]'],
    ['min: 3, max: 20', 'type:25', ''],
    ['min: 3, max: 20', 'type:25 confirm wait', '[20]'],
    ['max: 2147483647', 'type:9999999999 confirm wait', '[2147483647]'],
    ['min: 1, max: 3, value: 1', presses('right right right left'), '[2]'],
    ['digits: 4', 'type:427', ''],
    ['digits: 4', 'type:0427', '[427]'],
    ['digits: 2', presses('down confirm right confirm'), '[12]'],
  ])('with %s answers %s with "%s"', (limits, input, answer) => {
    expect(answerTo(`ask_number("?", ${limits})`, `${input} confirm`)).toBe(answer);
  });

  test('pads the starting value of a lock', () => {
    expect(asking('ask_number("?", digits: 3, value: 7)').texts).toEqual(['?', '007']);
  });
});

test.each([
  ['ask_text("?", max_length: 201)', 'The max_length is 201, but must be from 1 to 200.'],
  ['ask_text("?", max_length: 2, min_length: 3)', 'must not be more than the max_length, which is 2.'],
  ['ask_number("?", min: 5, max: 4)', 'The min is 5, but must not be more than the max, which is 4.'],
  ['ask_number("?", digits: 10)', 'The count of digits is 10, but must be from 1 to 9.'],
  ['ask_number("?", digits: 2, max: 100)', 'With digits: 2, min and max must be from 0 to 99.'],
])('%s is an error', (call, message) => {
  expect(() => asking(call)).toThrow(message);
});

test('input text carries any typed text, and refuses a broken quote', () => {
  const steps = ['', ' a  b ', '"\\', 'x:"y z"', '\n\ud800', 'type:+*3'].map((typed, buttons) => ({
    buttons,
    ticks: 1,
    typed,
  }));
  expect(parseInputText(writeInputText(steps))).toEqual(steps);
  expect(() => parseInputText('wait type:"Sir Moth')).toThrow('Input step 2, "type:"Sir": after type: comes');
});

describe('a name that is being typed', async () => {
  const script = 'on talk\nname = ask_text("Name?", max_length: 20)\nsay "Hello, {name}."\nend';
  const { content } = await load({
    'game.json': JSON.stringify({ start: 'a.tmx', translations: { ja: 'ja.json' } }),
    'ja.json': JSON.stringify({ 'Name?': '名前は？', 'Hello, {name}.': 'やあ、{name}。' }),
    'game.event': 'global name = ""',
    'a.tmx': yardMap([scriptedPoint(2, 'event', 56, 56, script)]),
  });
  const INPUT =
    'confirm wait type:M type:M wait*70 type:"Mi ra" down confirm wait*3 right+type:"{colour red}<b>" confirm wait*2 confirm wait';
  const record = () => {
    const timeline = createTimeline(startGame(content.data, 1), true);
    const hashes = [hashState(timeline.game.state)];
    for (const { buttons, ticks, typed } of parseInputText(INPUT))
      for (let n = 0; n < ticks; n++) {
        playLive(timeline, buttons, typed);
        hashes.push(hashState(timeline.game.state));
      }
    return { timeline, hashes };
  };

  test.each(['{colour red}<b>', 'Coin', '{name}}'])('is shown as typed: %s', (name) => {
    const session = createSession(content, 'ja').play(
      `confirm wait type:${JSON.stringify(name)} confirm wait`,
    );
    expect(session.now.message.text).toBe(`やあ、${name}。`);
    const saved = writeSave(content, session.press().game);
    // Another fingerprint leaves only the saved progress, as after an edit.
    const edited = { ...content, fingerprint: 'edited' };
    expect(createSession(edited, 'ja', loadSave(edited, readSave(edited, saved))).now.globals).toEqual({
      name,
    });
  });

  test('keeps its hashes if the game is saved and loaded after every tick', () => {
    let game = startGame(content.data, 1);
    const hashes = [hashState(game.state)];
    for (const { buttons, ticks, typed } of parseInputText(INPUT))
      for (let n = 0; n < ticks; n++) {
        tick(game, buttons, typed);
        game = loadSave(content, readSave(content, writeSave(content, game)));
        hashes.push(hashState(game.state));
      }
    expect(hashes).toEqual(record().hashes);
  });

  test('is part of the replay', () => {
    const { timeline, hashes } = record();
    const text = writeReplay(content, timeline);
    expect(JSON.parse(text)).toMatchObject({ format: 2, input: INPUT.replaceAll('type:M ', 'type:"M" ') });
    const { game, steps } = readReplay(content, text);
    const replayed = createTimeline(game, false, steps);
    while (game.state.tick < replayed.end) playRecorded(replayed);
    expect(hashState(game.state)).toBe(hashes.at(-1));
  });

  test('rewinds, and new input drops the typing that came later', () => {
    const { timeline, hashes } = record();
    for (const goal of [77, 3, 82, 75, 2]) {
      seek(timeline, goal);
      expect([goal, hashState(timeline.game.state)]).toEqual([goal, hashes[goal]]);
    }
    for (let n = 0; n < 3; n++) playLive(timeline, 0);
    expect(timeline.game.state.story.message.entry.value).toBe('');
    expect(writeInputText(inputSoFar(timeline))).toBe('confirm wait*4');
  });
});

describe('the cookbook', () => {
  /** The press dismisses what a closed door says. */
  const canPassDoor = (session) => session.play('wait*30 right*30').press().now.player.x > 168;

  test('32: the guard learns a name, and opens the door only for the password', async () => {
    const session = await startRecipeGame('32-name-entry');
    expect(session.press().now.texts).toEqual(['Who goes there?', 'Ash']);
    expect(session.play('type:Mira').press().now.texts).toEqual(['And the password, Mira?']);
    expect(canPassDoor(session.play('type:bat').press())).toBe(false);
    expect(session.play('up').press(2).play('type:Moth').press().now.message.text).toBe('Pass, Mira.');
    expect(canPassDoor(session.press())).toBe(true);
    expect(linesOfScript('32-name-entry')).toBeLessThanOrEqual(8);
  });

  test('33: the lock opens the door only for its code', async () => {
    const session = await startRecipeGame('33-number-lock');
    expect(canPassDoor(session.press().play('type:4270').press())).toBe(false);
    expect(canPassDoor(session.play('up').press().play('type:0427').press(2))).toBe(true);
    expect(linesOfScript('33-number-lock')).toBeLessThanOrEqual(6);
  });
});

test('a panel, an entry, codes, floating text and a text picture work together', () => {
  const scripts = `global level = 3
global hero_name = ""
panel status at top_left
  label "Lv {level}"
  gauge player.hp, player.max_hp
end`;
  const script = `on talk
  hero_name = ask_text("Your name?", max_length: 8)
  say "Beware the {colour red}slimes{/colour}, {hero_name}.{pause 30} Truly."
  float_text "+5", player
  show_text 1, "Chapter 2", 192, 40
end`;
  const room = scene('>E', { scripts, events: { E: { script } } });
  expect(room.play('confirm wait type:Wilhelmina').texts).toEqual(['Lv 3', 'Your name?', 'Wilhelmi']);
  expect(room.play('confirm wait*120').message.text).toBe('Beware the slimes, Wilhelmi. Truly.');
  expect(room.play('confirm wait').texts.toSorted()).toEqual(['+5', 'Chapter 2', 'Lv 3']);
});
