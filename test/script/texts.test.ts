// Tests comparing texts, and building them up piece by piece.

import { expect, test } from 'vitest';
import { hashState } from '../../src/game/hash.ts';
import { copyState } from '../../src/game/snapshot.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { createText } from '../../src/script/text.ts';
import { scene } from '../../src/testing/index.ts';
import { load } from '../support/maps.ts';
import { createSession, scriptOutput, yardMap } from '../support/scripts.ts';

async function gameOf(script, french = {}, language = 'en') {
  const { content, messages } = await load({
    'game.json': JSON.stringify({ start: 'map.tmx', language, translations: { fr: 'fr.json' } }),
    'fr.json': JSON.stringify(french),
    'map.tmx': yardMap([]),
    'maps/a.event': script,
  });
  expect(messages).toEqual([]);
  return content;
}

test.each([
  ['"{a}B" == "AB"', true],
  ['"{a}B" != "AB"', false],
  ['"{a}B" == "AC"', false],
  ['"{a}{a}" == "A{a}"', true],
  ['"{n}" == "12"', true],
  ['"{n * 0.5}" == "6"', true],
  ['"{n > 1}" == "true"', true],
  ['"{empty}{empty}" == ""', true],
  ['"{coin}" == "Coin"', true],
  ['"{{{a}}}" == "{{A}}"', true],
  ['"{a}" == "a"', false],
])('%s is %s', (comparison, expected) => {
  const lines = `let a = "A"\nlet n = 12\nlet empty = ""\nlet same = ${comparison}\nlog "{same}"`;
  expect(scriptOutput(lines)).toEqual([String(expected)]);
});

test("a page's condition compares what texts read", () => {
  const script = 'temp code = ""\non parallel\ncode = "{code}7"\nend\npage\npage when code == "777"';
  const room = scene('>.E', { events: { E: { script } } });
  expect([room.play('wait*2').event('E').page, room.play('wait').event('E').page]).toEqual([1, 2]);
});

test("the player's language changes what is shown, and not what is equal", async () => {
  const content = await gameOf(
    'global t = "cat"\nglobal same = false\nglobal alike = false\non start\nt = "{t}s"\nsame = t == "cats"\nalike = t == "dogs"\nend',
    { cat: 'chat', '{t}s': 'des {t}s', cats: 'félins', dogs: 'des chats' },
  );
  const [english, french] = ['en', 'fr'].map((code) => createSession(content, code).play('wait'));
  expect(english.now.globals).toEqual({ t: 'cats', same: true, alike: false });
  expect(french.now.globals).toEqual({ t: 'des chats', same: true, alike: false });
  expect(hashState(french.game.state)).toBe(hashState(english.game.state));
});

test.each([
  ['ja', 'コイン'],
  ['fr', 'Pièce'],
])("in a game written in %s, the engine's own texts compare as they read there", async (language, label) => {
  const script = `global same = false\non start\nsame = "{coin}" == "${label}"\nend`;
  const content = await gameOf(script, { Coin: 'Pièce' }, language);
  expect(createSession(content, 'fr').play('wait').now.globals.same).toBe(true);
});

test.each([
  ['appending', '"{t}x"', 19_999, `a${'x'.repeat(19_999)}`],
  ['prepending', '"{n % 10}{t}"', 1000, `${'0987654321'.repeat(100)}a`],
  ['wrapping', '"({t})"', 5000, `${'('.repeat(5000)}a${')'.repeat(5000)}`],
  ['doubling', '"{t}{t}"', 14, 'a'.repeat(16_384)],
  ['adding nothing', '"{empty}{t}{empty}"', 30_000, 'a'],
])('%s builds a text of any length up to the limit', (_, step, count, expected) => {
  const lines = `let t = "a"\nlet empty = ""\nfor n from 1 to ${count}\nt = ${step}\nend\nlog t`;
  expect(scriptOutput(lines)).toEqual([expected]);
});

test('doubling an empty text keeps it small', async () => {
  const content = await gameOf('global t = ""\non start\nrepeat 1000\nt = "{t}{t}"\nend\nend');
  expect(createSession(content).play('wait').game.state.story.progress.globals.at(-1)).toEqual(
    createText(''),
  );
});

test('the limit counts the characters that a text reads', () => {
  expect(() => scriptOutput('let t = ""\nrepeat 20001\nt = "{t}x"\nend')).toThrow(
    'longer than 20000 characters',
  );
});

test.each([true, false])(
  'a long text is translated in every piece, and saves and copies (progress only: %s)',
  async (progressOnly) => {
    const content = await gameOf(
      'global t = "cat"\non use key\nend\non parallel\nif pressed(confirm)\nfor n from 1 to 1500\nlet pet = "dog"\nt = "{t}, {pet}"\nend\nend\nend',
      { cat: 'chat', dog: 'chien', '{t}, {pet}': '{pet} et {t}' },
    );
    const { game } = createSession(content).press();
    expect(hashState(copyState(game.state))).toBe(hashState(game.state));
    const loaded = loadSave(content, readSave(content, writeSave(content, game, { progressOnly })));
    const session = createSession(content, 'fr', loaded);
    expect(session.now.globals.t).toBe(`${'chien et '.repeat(1500)}chat`);
    expect(session.press().now.globals.t).toBe(`${'chien et '.repeat(3000)}chat`);
    expect(session.press().entries('error')).toMatchObject([
      { message: expect.stringMatching(/longer than/) },
    ]);
  },
);

test('a text that a save holds as 370 nested texts loads whole', async () => {
  const content = await gameOf('global t = ""\non start\nt = "{t}x"\nend', { '{t}x': 'y{t}' });
  let saved = { text: 'a', values: [] };
  for (let n = 0; n < 370; n++) saved = { text: '{t}x', values: [saved] };
  const globals = [{ name: 't', type: 'text', value: saved }];
  const { progress } = readSave(content, writeSave(content, createSession(content).game));
  const game = loadSave(content, { progress: { ...progress, globals } });
  expect(createSession(content, 'fr', game).play('wait').now.globals.t).toBe(`${'y'.repeat(371)}a`);
});

test('a speaker whose name reads as nothing is no speaker', () => {
  const script = 'on start\nlet name = ""\nsay "Hello.", speaker: "{name}"\nend';
  expect(scene('>.E', { events: { E: { script } } }).play('wait').log).toMatchObject([
    { speaker: undefined },
  ]);
});
