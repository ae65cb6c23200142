// Tests the game.json settings for the title screen, HUD and modes, and the rebinding of keys.

import { expect, test } from 'vitest';
import { DEFAULT_KEYS, rebind } from '../../src/browser/input/bindings.ts';
import { load, point, properties } from '../support/maps.ts';
import { yardMap } from '../support/scripts.ts';

const game = (rest, options) =>
  load(
    {
      'game.json': `{\n"start": "a.tmx",\n${rest}\n}`,
      'game.event': 'global gold = 0\nglobal goal = ""\nglobal won = false\non start\nif won\nend\nend',
      'a.tmx': yardMap([], [properties({ title: 'Yard' })]),
      'b.tmx': yardMap([point(2, '', 104, 56, {}, 'gate')]),
      'ja.json': '{}',
    },
    options,
  );
const mode = (rest) => `"modes": { "m": { "label": "M",\n${rest} } }`;

test.each([
  [
    '"titleScreen": {\n"picture": "herro" }',
    '4: "titleScreen.picture": there is no sprite "herro". Did you mean "hero"?',
  ],
  [
    '"titleScreen": { "picture": "art/cover.png" }',
    '3: "titleScreen.picture": there is no sprite "art/cover.png". Give the file a name under "sprites"',
  ],
  ['"titleScreen": { "music": "doot" }', '3: "titleScreen.music": there is no sound "doot".'],
  [
    '"hud": [{ "item": "coin" },\n{ "item": "coim" }]',
    '4: "hud.1.item": there is no item "coim". Did you mean "coin"?',
  ],
  ['"hud": [{ "global": "glod" }]', '3: "hud.0.global": there is no global "glod". Did you mean "gold"?'],
  ['"hud": [{ "global": "won" }]', '3: "hud.0.global": the global "won" is of type bool'],
  ['"hud": [{ "global": "gold", "icon": "coim" }]', '3: "hud.0.icon": there is no sprite "coim".'],
  ['"hud": [{}]', '3: "hud.0" needs either an "item" or a "global".'],
  ['"goal": "gold"', '3: "goal": the global "gold" is of type int, but must be text.'],
  [mode('"map": "c.tmx"'), '4: Cannot find the map of mode "m"'],
  [
    mode('"map": "b.tmx", "at": "gat"'),
    '4: There is no object "gat" in b.tmx to start at. Did you mean "gate"?',
  ],
  [mode('"map": "b.tmx", "globals": { "glod": 1 }'), '4: The game has no global "glod"'],
  [mode('"map": "b.tmx", "globals": { "gold": "much" }'), '4: The global "gold" cannot start as "much"'],
])('%s is an error at its line', async (text, message) => {
  const { content, messages } = await game(text);
  expect([content, messages]).toEqual([undefined, [expect.stringContaining(`game.json:${message}`)]]);
});

test("a mode's map is part of the game, and the same game as a replay names it", async () => {
  const text = mode('"map": "b.tmx"');
  const { content } = await game(text);
  expect([[...content.maps.keys()], content.fingerprint]).toEqual([
    ['a.tmx', 'b.tmx'],
    (await game(text, { map: 'a.tmx' })).content.fingerprint,
  ]);
});

test('check asks for a translation of each text, and knows that a mode sets its globals', async () => {
  const { messages } = await game(
    `"translations": { "ja": "ja.json" }, "titleScreen": { "subtitle": "Sub" }, "hud": [{ "global": "gold", "label": "Gold" }], ${mode('"map": "b.tmx", "globals": { "goal": "Last", "won": true }')}`,
    { otherMaps: [] },
  );
  expect(messages.map((line) => /no translation of "(.*)"/.exec(line)[1]).toSorted()).toEqual([
    'Gold',
    'Last',
    'M',
    'Sub',
    'Yard',
  ]);
});

test('rebinding a key that is in use swaps it, and never leaves a button without a key', () => {
  expect(rebind(DEFAULT_KEYS, 'attack', 0, 'KeyX')).toMatchObject({
    attack: ['KeyX', 'KeyJ', 'Space'],
    jump: ['KeyZ', 'KeyK'],
  });
  expect(rebind(DEFAULT_KEYS, 'attack', 0, 'Space').attack).toEqual(['Space', 'KeyJ', 'KeyZ']);
  expect(rebind(DEFAULT_KEYS, 'jump', 2, 'KeyX').jump).toEqual(['KeyK', 'KeyX']);
  expect(rebind(DEFAULT_KEYS, 'jump', 2, 'KeyR')).toBe('reset');
});

test.each([
  ['', 'global = nothing'],
  [', "goal": "aim"', 'global aim = nothing'],
])('a broken global is reported in its script, and not in game.json (%#)', async (goal, script) => {
  const files = { 'game.json': `{ "start": "a.tmx"${goal} }`, 'game.event': script, 'a.tmx': yardMap([]) };
  const { messages } = await load(files);
  expect(new Set(messages.map((message) => message.split(':')[0]))).toEqual(new Set(['game.event']));
});
