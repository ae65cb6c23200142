// Tests how game.json is read and validated.
import { format } from 'prettier';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { settingsSchema } from '../../src/content/settings/schema.ts';
import { load, objects, png, point, properties, tmx } from '../support/maps.ts';

const MAP = tmx(10, 1, [
  objects([
    point(1, 'player', 8, 8),
    point(2, 'enemy', 136, 8, { facing: 'left', sight: 9, bullet: 'arrow' }),
  ]),
]);
const game = (text, files = {}) => load({ 'game.json': text, 'first.tmx': MAP, ...files });
const withStart = (rest, files = {}) => game(`{\n"start": "first.tmx",\n${rest}\n}`, files);

test('a start is all that a game needs', async () => {
  const { messages, content } = await game('{ "start": "first.tmx" }');
  expect([messages, content.data.screenWidthPx, content.data.screenHeightPx]).toEqual([[], 384, 216]);
});

test('a byte order mark, CRLF, comments, trailing commas and backslashes change nothing', async () => {
  const messy =
    '\uFEFF{\r\n  // Where it begins\r\n  "start": ".\\\\first.tmx", /* more */\r\n  "player": { "hp": 3, },\r\n}\r\n';
  expect((await game(messy)).run('wait*90')).toEqual(
    (await withStart('"player": { "hp": 3 }')).run('wait*90'),
  );
});

test('each wrong value names its line and what is allowed', async () => {
  const { content, messages } = await withStart(
    '"screen": [384],\n"melee": {\n"mode": "foxy" },\n"bullets": { "arrow": {\n"speed": "3",\n"pierce": 64 } }',
  );
  expect(content).toBeUndefined();
  expect(messages).toEqual([
    'game.json:3: "screen" is [384], but must be two numbers in brackets, across and then down.',
    'game.json:5: "melee.mode" is "foxy", but must be one of "fair", "wolf".',
    'game.json:7: "bullets.arrow.speed" is "3", but must be a number from 0 to 1000. Take away the quotes.',
    'game.json:8: "bullets.arrow.pierce" is 64, but must be a whole number from 0 to 63.',
  ]);
});

test('an unknown key is a warning with a suggestion', async () => {
  const { content, messages } = await withStart('"bullets": { "arrow": { "sped": 9 } }');
  expect(content).toBeDefined();
  expect(messages).toEqual([
    'game.json:3: warning: "bullets.arrow.sped" is not a setting, and is ignored. Did you mean "speed"?',
  ]);
});

test.each([
  ['{}', /^game.json:1: "start" is missing/],
  ['[]', /^game.json:1: The file is \[\], but must be a group/],
  ['{\n"start": "nowhere.tmx" }', /^game.json:2: Cannot find the first map: there is no file "nowhere.tmx"/],
  ['{\n"start": "first.tmx"\n"title": "x" }', /^game.json:[23]: .*comma/],
])('%j is refused', async (text, message) => {
  expect((await game(text)).messages).toEqual([expect.stringMatching(message)]);
});

test("a game's own bullet replaces the built-in one", async () => {
  const result = (await withStart('"bullets": { "Arrow": { "speed": 8, "damage": 4 } }')).run('wait*60');
  expect(result.log).toContainEqual({ tick: 56, type: 'hit', target: 0, source: 2, damage: 4 });
});

test("a sprite's hurt clip sets the hurt timer, and a missing clip falls back to running", async () => {
  const hero = async (clips) => {
    const text = `"player": { "sprite": "mine" }, "sprites": { "mine": { "image": "me.png", "frame": [24, 32], "clips": ${JSON.stringify(clips)} } }`;
    const { content, messages } = await withStart(text, { 'me.png': png(72, 128) });
    return content?.data.levels.get('first.tmx').hero.hurtTicks ?? messages;
  };
  expect(await hero({ hurt: { frames: [0, 1, 2], ticks: 7 } })).toBe(21);
  expect(await hero({ run: { frames: [0, 2], ticks: 5 } })).toBe(10);
  expect(await hero({ run: { frames: [3] } })).toEqual([
    'game.json:3: Sprite "mine": the run clip has frame 3, but me.png is 72×128 px: use frames 0 to 2.',
  ]);
});

test('the JSON Schema for editors is current (update it with: npm run docs)', async () => {
  const schema = JSON.stringify(z.toJSONSchema(settingsSchema, { io: 'input', target: 'draft-7' }));
  await expect(await format(schema, { parser: 'json', printWidth: 110 })).toMatchFileSnapshot(
    '../../docs/game.schema.json',
  );
});

test('a frame that does not divide its sheet gets a warning', async () => {
  const { messages } = await withStart('"sprites": { "mine": { "image": "me.png", "frame": [32, 24] } }', {
    'me.png': png(96, 128),
  });
  expect(messages).toEqual([expect.stringMatching(/^game.json:3: warning: .*32×24 px do not fill me.png/)]);
});

test.each([
  [
    '"weapons": { "bow": { "bullet": "arow" } }',
    /^game.json:3: "weapons.bow.bullet": there is no bullet "arow". Did you mean "arrow"/,
  ],
  ['"upgrades": { "x": { "give": "novva" } }', /^game.json:3: "upgrades.x.give": there is no weapon "novva"/],
  ['"side": { "gravity": 0 }', /^game.json:3: "side.gravity" is 0, but must be a number from 0.001 to 8/],
  ['"plugins": [""]', /^game.json:3: "plugins.0" is "", but must be the path of a file or the name of a/],
  [`"plugins": ${JSON.stringify(Array(51).fill('a.ts'))}`, /but must be a list of at most 50 plugins/],
  ['"bullets": { "ring": { "speed": 0 } }', /^game.json:3: .*a shockwave must grow/],
  [
    '"upgrades": {\n"keen": { "pierce": 8, "most": 8 } }',
    /^game.json:4: With the upgrades "keen", the weapon "bolt" would have a pierce of 64/,
  ],
])('%s is an error', async (text, message) => {
  const { content, messages } = await withStart(text);
  expect([content, messages[0]]).toEqual([undefined, expect.stringMatching(message)]);
});

test('upgrades may fill the hit history exactly', async () => {
  expect(
    (await withStart('"upgrades": { "keen": { "pierce": 9, "most": 7 } }')).content.data.rules.maxPierce,
  ).toBe(63);
});

test.each([
  ['"start": 59.9, "hp": 3, "speed": 2', []],
  [
    '"start": 60',
    [
      /^game.json:4: "waves.night.0.start" is 60, but must be from 0 to below 60, the time limit of first.tmx/,
    ],
  ],
  ['"radius": 9', [/^game.json:4: "waves.night.0.radius" is 9, but .*not the radius/]],
  ['"start": 5, "end": 5', [/^game.json:4: "waves.night.0.end" is 5, but must be after/]],
])('a wave with %s gives %j', async (values, expected) => {
  const map = tmx(10, 1, [
    properties({ waves: 'night', timeLimit: 60 }),
    objects([point(1, 'player', 8, 8), point(2, 'enemy', 136, 8, { move: 'chase' }, 'bat')]),
  ]);
  const { messages } = await withStart(`"waves": { "night": [\n{ "enemy": "bat", ${values} }] }`, {
    'first.tmx': map,
  });
  expect(messages).toEqual(expected.map((message) => expect.stringMatching(message)));
});

test('an upgrade that does nothing, or could never be offered, gets a warning', async () => {
  const { messages } = await withStart('"upgrades": { "a": {},\n"b": { "weapon": "beam", "damage": 1 } }');
  expect(messages).toEqual(
    [/^game.json:3: warning: .*does nothing/, /^game.json:4: warning: .*never be offered/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
});
