// A game's own buttons: in game.json, scripts and replays, and beside the bindings that a player has stored.

import { afterEach, describe, expect, test, vi } from 'vitest';
import { DEFAULT_KEYS, rebind } from '../../src/browser/input/bindings.ts';
import { withAbsentButtons } from '../../src/browser/input/merge-bindings.ts';
import { padBindings, rebindPad } from '../../src/browser/input/pad-bindings.ts';
import { createPreferences } from '../../src/browser/storage/preferences.ts';
import { startGame } from '../../src/game/enter.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { createTimeline, playRecorded } from '../../src/game/timeline.ts';
import { readReplay, writeReplay } from '../../src/saves/replay-file.ts';
import { scene } from '../../src/testing/index.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { load } from '../support/maps.ts';
import { loggedTexts, yardMap } from '../support/scripts.ts';

const DASH = { dash: { label: 'Dash', keys: ['ShiftLeft'] } };
const WATCH = 'on parallel\nif pressed(dash)\nlog "down"\nend\nif released(dash)\nlog "up"\nend\nend';

const loadWith = (buttons) =>
  load({ 'game.json': JSON.stringify({ start: 'a.tmx', buttons }, null, 1), 'a.tmx': yardMap([]) });
const declared = async (buttons) => (await loadWith(buttons)).content.catalogue.ownButtons;
const fight = () =>
  scene('>e.', {
    scripts: WATCH,
    game: { buttons: DASH, hits: { freeze: 12 } },
    events: { e: { hp: 500, knockback: 0, damage: 0 } },
  });

describe('in scripts', () => {
  test('a declared button is pressed, held and released', () => {
    const scripts = `${WATCH}\nglobal ticks = 0\non parallel\nif held(dash)\nticks += 1\nend\nend`;
    const room = scene('>.', { scripts, game: { buttons: DASH } }).play('wait Dash*3 right+dash wait*3');
    expect(room.log.map(({ tick, text }) => [tick, text])).toEqual([
      [2, 'down'],
      [6, 'up'],
    ]);
    expect(room.globals).toEqual({ ticks: 4 });
    expect(() => room.play('roll')).toThrow(/"roll" is not a button\. .*reset, dash\./);
  });

  test.each([
    ['a freeze', 'dash attack+dash dash*6 wait*30', 'down up'],
    ['a freeze, with the press', 'attack wait*6 dash wait dash wait*30', 'down up down up'],
    ['a pause', 'dash dash+menu wait dash wait menu wait', 'down up'],
    ['a pause that ends just before a press', 'dash dash+menu wait menu dash*3', 'down up down'],
    ['nothing, if the press was in a pause', 'menu dash dash+menu dash wait*2', ''],
  ])('a release during %s is seen in order', (_, input, seen) => {
    expect(loggedTexts(fight().play(input)).join(' ')).toBe(seen);
  });

  test('seeded runs of taps during a fight give one release for each press', () => {
    for (let seed = 1; seed <= 10; seed++) {
      const random = createRandom(seed);
      const tap = (n) =>
        `${n % 6 ? '' : 'attack+'}dash*${randomBetween(random, 1, 3)} wait*${randomBetween(random, 1, 3)}`;
      const room = fight()
        .play(Array.from({ length: 30 }, (_, n) => tap(n)).join(' '))
        .play('wait*60');
      expect(loggedTexts(room).join(' ')).toBe(Array(30).fill('down up').join(' '));
    }
  });
});

test('a replay names the button, so it outlasts a change of their order', async () => {
  const [{ content }, { content: edited }] = await Promise.all([
    loadWith(DASH),
    loadWith({ roll: {}, ...DASH }),
  ]);
  const timeline = createTimeline(startGame(content.data, 1), false, parseInputText('up+dash*2', ['dash']));
  while (timeline.game.state.tick < 2) playRecorded(timeline);
  expect(readReplay(edited, writeReplay(content, timeline)).steps).toEqual(
    parseInputText('up+dash*2', ['roll', 'dash']),
  );
});

describe('in game.json', () => {
  test('buttons that name nothing get free keys and gamepad buttons', async () => {
    const buttons = await declared({
      a: {},
      b: { keys: ['KeyV'], gamepad: [4] },
      c: {},
      d: {},
      e: {},
      走る: {},
    });
    expect(buttons.map(({ label, keys, gamepad }) => [label, ...keys, ...gamepad].join(' '))).toEqual([
      'a KeyB 6',
      'b KeyV 4',
      'c KeyN 5',
      'd KeyF 7',
      'e KeyG 3',
      '走る KeyH 10',
    ]);
  });

  test.each([
    [{ Jump: {} }, 4, 'the engine has a button of that name.'],
    [{ wait: {} }, 4, 'that word has a meaning in scripts or input text.'],
    [{ 'a+b': {} }, 4, 'a name is made of letters, digits and _'],
    [{ dash: {}, DASH: {} }, 5, 'another button has that name.'],
    [{ a: {}, b: {}, c: {}, d: {}, e: {}, f: {}, g: {} }, 10, 'at most 6 buttons'],
    [{ dash: { keys: ['Shift'] } }, 6, 'there is no key "Shift". Did you mean "ShiftLeft"?'],
    [{ dash: { keys: ['v'] } }, 6, 'Did you mean "KeyV"?'],
    [{ dash: { keys: ['Tab'] } }, 6, 'the key "Tab" belongs to the browser'],
    [
      { dash: { keys: ['KeyX', 'KeyK'] } },
      7,
      'the key "KeyK" is the last one that the engine\'s "jump" has.',
    ],
    [{ dash: { gamepad: [0] } }, 6, 'gamepad button 0 is the last one that the engine\'s "attack" has.'],
    [{ ...DASH, roll: { keys: ['ShiftLeft'] } }, 12, 'the key "ShiftLeft" is already given to "dash".'],
  ])('%j is an error', async (buttons, line, cause) => {
    const { content, messages } = await loadWith(buttons);
    expect(content).toBeUndefined();
    expect(messages).toEqual([expect.stringContaining(cause)]);
    expect(messages[0]).toContain(`game.json:${line}:`);
  });
});

describe("a player's bindings", async () => {
  const withDash = await declared({ dash: { keys: ['Space'], gamepad: [5] } });
  /** Returns a function that opens the options as a new visit does. */
  const browser = (options = {}) => {
    let stored = JSON.stringify(options);
    const tab = Object.assign(new EventTarget(), {
      document: new EventTarget(),
      database: { listeners: [] },
    });
    vi.stubGlobal('matchMedia', () => ({}));
    vi.stubGlobal('localStorage', { getItem: () => stored, setItem: (_, text) => (stored = text) });
    return (buttons) => createPreferences('game', buttons, tab);
  };
  const bind = (preferences, ...where) =>
    preferences.change({ keys: rebind(preferences.current().keys, ...where) });
  afterEach(() => vi.unstubAllGlobals());

  test("give a default key to the game's button if the player has chosen none", () => {
    const visit = browser({ music: 3, keys: DEFAULT_KEYS });
    visit(withDash).change({ music: 4 });
    expect(visit(withDash).current().keys).toEqual({
      ...DEFAULT_KEYS,
      attack: ['KeyZ', 'KeyJ'],
      dash: ['Space'],
    });
    expect(visit([]).current().keys).toEqual(DEFAULT_KEYS);
  });

  test('lose no key to a new button', () => {
    const keys = { ...DEFAULT_KEYS, attack: ['KeyV'], jump: ['Space'] };
    expect(browser({ keys })(withDash).current().keys).toEqual({ ...keys, dash: ['KeyB'] });
  });

  test("keep a removed button's keys for its return, except those that are given to another", () => {
    const visit = browser();
    bind(visit(withDash), 'dash', 1, 'KeyQ');
    expect(visit([]).current().keys.dash).toBeUndefined();
    bind(visit([]), 'jump', 0, 'Space');
    expect(visit(withDash).current().keys).toMatchObject({ jump: ['Space', 'KeyK'], dash: ['KeyQ'] });
  });

  test('follow the same rules on a gamepad', () => {
    const pad = { mapping: 'standard', axes: [0, 0], buttons: Array(16) };
    expect(padBindings(pad, {}, withDash)).toMatchObject({ item: ['b2', 'b3', 'b7'], dash: ['b5'] });
    const earlier = rebindPad(padBindings(pad), 'attack', 'b4', []);
    expect(padBindings(pad, earlier, withDash)).toEqual({ ...earlier, dash: ['b6'] });
    const chosen = rebindPad(padBindings(pad, earlier, withDash), 'dash', 'b11', []);
    const later = withAbsentButtons(rebindPad(padBindings(pad, chosen), 'jump', 'b6', []), chosen);
    expect(padBindings(pad, later, withDash)).toMatchObject({ jump: ['b6'], dash: ['b11'] });
  });
});
