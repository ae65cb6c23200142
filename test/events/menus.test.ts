import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { markOption } from '../../src/browser/windows/pick-option.ts';
import { advance, createSession } from '../../src/browser/session.ts';
import { startGame } from '../../src/game/enter.ts';
import { sceneData } from '../../src/testing/scene-data.ts';
import { scene } from '../../src/testing/index.ts';
import { loggedTexts } from '../support/scripts.ts';

const onStart = (lines, scripts = '') => ({ scripts: `${scripts}\non start\n${lines}\nend` });
const opened = (lines, scripts) => scene('>.', onStart(lines, scripts)).play('wait');
/** Input text that presses each button and lets it go. */
const taps = (buttons) => buttons.replaceAll(/\S+/g, '$& wait');
const marked = ({ message }) => message.options[message.marked];
const numbers = (count) => `let numbers: list of int = []\nfor n from 1 to ${count}\nappend numbers, n\nend`;

describe('a menu', () => {
  const SHOP = `menu "Shop", note: "{7} coins"
    option "Rope", icon: key, detail: "5", help: "Long."
      log "rope"
    option "Axe", detail: "90", help: "Sharp.", enabled: false
      log "axe"
    cancel "Leave"
      log "left"
    end`;

  test('reports what it shows, and runs the entry that is chosen', () => {
    const room = opened(SHOP);
    expect(room.message).toEqual({ text: 'Shop', speaker: '', options: ['Rope', 'Axe'], marked: 0 });
    expect(room.texts).toEqual(['Shop', '7 coins', 'Rope', '5', 'Axe', '90', 'Long.', 'Leave']);
    expect(loggedTexts(room.play('confirm'))).toEqual(['rope']);
    expect(room.texts).toEqual([]);
  });

  test('lets a disabled entry be read, but not chosen', () => {
    const room = opened(SHOP).play(taps('down confirm'));
    expect(room.texts).toContain('Sharp.');
    expect(loggedTexts(room.play('cancel'))).toEqual(['left']);
  });

  test('can be closed with no entries and no cancel line', () => {
    const room = opened('menu "Bag"\noption "{i}" for each i in items()\nlog "chosen"\nend\nlog "after"');
    expect(room.play(taps('down right confirm')).message.options).toEqual([]);
    expect(loggedTexts(room.play('cancel'))).toEqual(['after']);
  });

  test('is not answered by the press that closed the message before it', () => {
    const room = opened(`say "Hello"\n${SHOP}`).play('confirm*30');
    expect(room.message.text).toBe('Shop');
  });

  test.each([
    ['right', '2'],
    ['left', '5'],
    ['down', '4'],
    ['right right down', '5'],
    ['right up', '5'],
    ['down down', '1'],
    ['right right right', '4'],
  ])('of five in three columns goes by "%s" to %s', (buttons, expected) => {
    const room = opened(`${numbers(5)}\nmenu columns: 3\noption "{n}" for each n in numbers\nend`);
    expect(marked(room.play(taps(buttons)))).toBe(expected);
  });

  test('keeps the order of its tabs and the empty ones, and has an entry without a tab in each', () => {
    const room = opened(`menu tabs: ["B", "Empty"], columns: 2
      option "a", tab: "A"
      option "b1", tab: "B"
      option "Sort"
      end`);
    expect(room.texts).toEqual(['B', 'Empty', 'A', 'b1', 'Sort']);
    expect(marked(room.play(taps('right')))).toBe('Sort');
    expect(room.play(taps('right')).message.options).toEqual(['Sort']);
    expect(room.play(taps('right')).message.options).toEqual(['a', 'Sort']);
    expect(room.play(taps('left left')).message.options).toEqual(['b1', 'Sort']);
  });

  test('keeps its tab and its place when a loop reopens it, even if the entry has gone', () => {
    const room = opened(`let left = [1, 2, 3]
      repeat
        menu tabs: ["First", "Numbers", "Last"]
        option "{n}" for each n in left, tab: "Numbers"
          remove_value left, n
        option "Other", tab: "Last"
        end
      end`);
    expect(marked(room.play(taps('right down')).play('confirm'))).toBe('3');
    expect(marked(room.play('wait confirm'))).toBe('1');
    expect(room.play('wait confirm').message.options).toEqual([]);
    expect(room.play(taps('right')).message.options).toEqual(['Other']);
  });

  test('starts at the top again after it was cancelled', () => {
    const room = opened(`repeat\n${SHOP}\nend`).play(taps('down cancel'));
    expect(marked(room)).toBe('Rope');
  });

  test('reaches any of 10,000 entries in about a hundred ticks', () => {
    const lines = `${numbers(10_000)}\nmenu\noption "{n}" for each n in numbers\nend`;
    const game = startGame(sceneData('>.', onStart(lines)), 1);
    const session = createSession(undefined, game, (text) => text, false);
    advance(session, 0);
    for (const target of [9999, 0, 5105, 9894, 3]) {
      const { tick } = game.state;
      markOption(session, game.state.story.message, target);
      expect(game.state.story.message.marked).toBe(target);
      expect(game.state.tick - tick).toBeLessThan(130);
    }
  });

  test.each([
    [`${numbers(20_001)}\nmenu\noption "{n}" for each n in numbers\nend`, /20,001 options.*limit is 20,000/],
    [`${numbers(17)}\nmenu\noption "x" for each n in numbers, tab: "{n}"\nend`, /17 tabs.*limit is 16/],
    ['let n = 0\nmenu columns: n\noption "x"\nend', /columns is 0, but must be from 1 to 6/],
    ['let n = 0\nmenu\noption "x"\ntimeout n\nend', /timeout is 0, but must be from 1 to 216000/],
  ])('refuses what is past a limit (%#)', (lines, message) => {
    expect(() => opened(lines)).toThrow(message);
  });
});

describe.each(['choose', 'menu'])('a %s with a timeout', (keyword) => {
  const lines = `${keyword} "Quick!"\noption "Duck"\nlog "ducked"\ntimeout 30\nlog "late"\nend`;

  test('runs that branch after exactly that many ticks', () => {
    const room = scene('>.', onStart(lines)).play('wait*30');
    expect(room.message.options).toEqual(['Duck']);
    expect(loggedTexts(room.play('wait'))).toEqual(['late']);
  });

  test('takes a press on the last tick', () => {
    expect(loggedTexts(scene('>.', onStart(lines)).play('wait*30 confirm'))).toEqual(['ducked']);
  });

  test('does not count the time that the game is paused', () => {
    expect(opened(lines).play('menu wait*60 menu wait*20').message.text).toBe('Quick!');
  });
});

test('a long choose is shown as a menu, and cannot be cancelled without a cancel line', () => {
  const room = opened(`${numbers(500)}\nchoose "Which?"\noption "{n}" for each n in numbers\nlog "{n}"\nend`);
  expect(room.texts).toHaveLength(501);
  expect(loggedTexts(room.play(taps('cancel item+right item+down up confirm')))).toEqual(['210']);
});

test('a variable named timeout can be set in an option', () => {
  const room = opened('let timeout = 1\nchoose\noption "a"\ntimeout = 5\ntimeout += 1\nend\nlog "{timeout}"');
  expect(loggedTexts(room.play('confirm'))).toEqual(['6']);
});

test("the manual's examples run", () => {
  const page = readFileSync(new URL('../../docs/menus.md', import.meta.url), 'utf8');
  const examples = [...page.matchAll(/```text lines\n([^]*?)```/g)];
  expect(examples.map(([, lines]) => opened(lines).message.text)).toEqual([
    'Bag',
    'The bridge is giving way!',
  ]);
});

describe('use_item', () => {
  test('is false for an item that is missing or has no handler', () => {
    const room = opened('give key\nlet a = use_item(potion)\nlet b = use_item(key)\nlog "{a} {b}"');
    expect(loggedTexts(room)).toEqual(['false false']);
  });

  test('waits for a scene, even while its caller holds the hero, but not for an effect to wear off', () => {
    const handler = 'on use key\nhold\nwait 5\nrelease\nsay "Click"\nwait 60\nlog "worn off"\nend';
    const room = opened('give key\nhold\nuse_item key\nlog "back"\nwait 10', handler).play('wait*20');
    expect([room.message.text, loggedTexts(room)]).toEqual(['Click', []]);
    room.play('confirm wait*3');
    expect([room.held, loggedTexts(room)]).toEqual([true, ['back']]);
    room.play('wait*70');
    expect([room.held, loggedTexts(room)]).toEqual([false, ['back', 'worn off']]);
  });
});
