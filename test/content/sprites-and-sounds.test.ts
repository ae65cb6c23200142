// Tests the loading of Aseprite exports, character sheets and sound files.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { frameAfter } from '../../src/content/sprites/sprite.ts';
import { load, objects, point, properties, tmx } from '../support/maps.ts';
import { asepriteJson, gridSheet } from '../support/sprite-sheets.ts';

const MAP = tmx(4, 4, [objects([point(1, 'player', 8, 8)])]);

async function sprite(entry, files) {
  const { content, messages } = await load({
    'map.tmx': MAP,
    'game.json': JSON.stringify({ sprites: { mine: entry } }),
    ...files,
  });
  const loaded = content?.catalogue.sprites.get('mine');
  /** Each frame as its column and row, and an m if it is mirrored. */
  const cells = (motion, facing) => {
    const { frames, mirrored } = loaded.clips[motion][facing];
    return frames
      .map(({ x, y }) => `${x / loaded.frameWidth},${y / loaded.frameHeight}${mirrored ? 'm' : ''}`)
      .join(' ');
  };
  return { loaded, cells, messages };
}

describe('an Aseprite export', () => {
  const exported = (tags, more) =>
    sprite(
      { aseprite: 'art/hero.json' },
      { 'art/hero.json': asepriteJson(12, tags, more), 'art/hero.png': gridSheet(12, 1, 24, 32) },
    );

  test.each([true, false])('has its tags as clips, as a hash (%s) or an array', async (hash) => {
    const tags = [
      ['Walk Down', 0, 2],
      ['walk_right', 3, 5, 'pingpong'],
      ['walkUp', 6, 7, 'reverse'],
      ['attack-side', 8, 9],
      ['hit', 10, 11],
    ];
    const { loaded, cells, messages } = await exported(tags, { hash });
    expect([messages, loaded.feet]).toEqual([[], { x: 12, y: 32 }]);
    expect(['down', 'right', 'left', 'up'].map((facing) => cells('run', facing))).toEqual([
      '0,0 1,0 2,0',
      '3,0 4,0 5,0 4,0',
      '3,0m 4,0m 5,0m 4,0m',
      '7,0 6,0',
    ]);
    expect([
      cells('idle', 'left'),
      cells('attack', 'left'),
      cells('attack', 'up'),
      cells('hurt', 'up'),
    ]).toEqual(['3,0m', '8,0m 9,0m', '7,0 6,0', '10,0 11,0']);
    expect(loaded.clips.defeated).toBe(loaded.clips.run);
  });

  test("keeps each frame's own time and trimmed margin", async () => {
    const trimmed = {
      frame: { x: 24, y: 0, w: 10, h: 20 },
      spriteSourceSize: { x: 7, y: 12 },
      duration: 500,
    };
    const { down } = (await exported([['walk', 0, 2]], { 1: trimmed })).loaded.clips.run;
    expect([5, 6, 35, 36, 42].map((ticks) => frameAfter(down, ticks, true).x)).toEqual([0, 24, 24, 48, 0]);
    expect([down.frames[1], frameAfter(down, 99, false).x]).toMatchObject([
      { left: 7, top: 12, width: 10 },
      48,
    ]);
  });

  test("with no tags all its frames walk, and the path on its artist's machine is not followed", async () => {
    const { loaded, messages } = await exported([], { image: 'C:\\Users\\me\\hero.png' });
    expect([loaded.clips.run.up.frames.length, loaded.picture.path, messages]).toEqual([
      12,
      'art/hero.png',
      [],
    ]);
  });

  test.each([
    [[['wlak_down', 0, 1]], {}, /^art.hero.json:\d{3}: warning: The tag "wlak_down" is never shown/],
    [
      [['walk', 4, 12]],
      {},
      /^art.hero.json:\d{3}: The tag "walk" has frames 4 to 12, but the sheet has 0 to 11/,
    ],
    [
      [],
      { 0: { frame: { x: 280, y: 0, w: 24, h: 32 } } },
      /^art.hero.json:3: This frame lies outside art.hero.png/,
    ],
    [
      [],
      { 0: { frame: null } },
      /^art.hero.json:4: "frames.hero 0.aseprite.frame" is not as Aseprite writes it/,
    ],
    [[], { image: 'gone.png' }, /^art.hero.json:\d{3}: Cannot find the image of sprite "mine"/],
  ])('reports its errors (%#)', async (tags, more, message) => {
    expect((await exported(tags, more)).messages).toEqual([expect.stringMatching(message)]);
  });
});

test.each([
  [{ sheet: 'rpgmaker' }, 'a.png', 3, 4, '1,3', '1,1 2,1 1,1 0,1'],
  [{ sheet: 'rpgmaker', character: 6 }, 'a.png', 12, 8, '4,7', '4,5 5,5 4,5 3,5'],
  [{ sheet: 'rpgmaker', rows: ['up', 'right', 'down', 'left'] }, 'a.png', 3, 4, '1,0', '1,3 2,3 1,3 0,3'],
  [{ sheet: 'rpgmaker-xp' }, 'a.png', 4, 4, '0,3', '0,1 1,1 2,1 3,1'],
  [{ sheet: 'wolf' }, 'cat.png', 3, 4, '1,3', '1,1 2,1 1,1 0,1'],
  [{ sheet: 'wolf-8' }, 'a.png', 6, 4, '1,3', '1,1 2,1 1,1 0,1'],
  [{ sheet: 'wolf', patterns: 5 }, 'a.png', 5, 4, '2,3', '2,1 3,1 4,1 3,1 2,1 1,1 0,1 1,1'],
  [{ sheet: 'wolf-8' }, 'catT.png', 8, 4, '0,3', '2,1 3,1 2,1 1,1'],
  [{ sheet: 'wolf' }, 'catTX.png', 6, 4, '1,3 2,3 1,3 0,3', '4,1 5,1 4,1 3,1'],
])('the character sheet %j in %s', async (entry, image, columns, rows, standsUp, walksLeft) => {
  const { loaded, cells, messages } = await sprite(
    { image, ...entry },
    { [image]: gridSheet(columns, rows, 20, 30) },
  );
  expect([
    loaded.frameWidth,
    loaded.frameHeight,
    cells('idle', 'up'),
    cells('run', 'left'),
    messages,
  ]).toEqual([20, 30, standsUp, walksLeft, []]);
});

test.each([
  [{ image: 'a.png', sheet: 'rpgmaker' }, /is 80×120 px, which does not divide into the 3×4 frames/],
  [{ image: 'a.png', sheet: 'rpgmaker-xp', character: 2 }, /warning: .*"character" is ignored/],
  [{ image: 'a.json' }, /a JSON file goes under "aseprite"/],
  [{ aseprite: 'a.aseprite' }, /name the JSON file that File > Export Sprite Sheet writes/],
  [{ aseprite: 'a.png' }, /name the JSON file that File > Export Sprite Sheet writes/],
  [{}, /it needs an "image", or an "aseprite"/],
])('the sprite %j is explained', async (entry, message) => {
  expect((await sprite(entry, { 'a.png': gridSheet(4, 4, 20, 30) })).messages).toEqual([
    expect.stringMatching(message),
  ]);
});

test.each([
  [{ sprites: { a: { image: 'a.png', sheet: 'rpgmaker' } } }, /like a sheet of eight people/],
  [{ sprites: { a: { image: '$a.png', sheet: 'rpgmaker' } } }],
  [{ bullets: { a: { image: 'dot.png' } } }, /dot.png is 8×8 px .* only a speck/],
  [{ bullets: { a: { image: 'dot.png', scale: 1 } } }],
  [{ sounds: { a: { file: 'a.ogg' } } }, /"a.ogg", .* does not start as a sound file does/],
  [{ sounds: { a: { file: 'a.mp3' } } }],
])('%j has the warning %s', async (settings, ...warnings) => {
  const eight = gridSheet(12, 8, 4, 4);
  const { messages } = await load({
    'map.tmx': MAP,
    'game.json': JSON.stringify(settings),
    'a.png': eight,
    '$a.png': eight,
    'dot.png': gridSheet(1, 1, 8, 8),
    'a.ogg': 'not audio',
    'a.mp3': Buffer.from([0xff, 0xfb, 0x90, 0]),
  });
  expect(messages).toEqual(warnings.map((pattern) => expect.stringMatching(pattern)));
});

describe("a map's music", () => {
  // Two seconds at 8,000 Hz. The Vorbis comment after the loop's comment is 49 bytes long, which reads as the digit 1.
  const OGG = readFileSync(new URL('../fixtures/audio/loop.ogg', import.meta.url));
  const tune = async (values, sounds = {}) => {
    const { content } = await load({
      'map.tmx': tmx(2, 2, [properties({ music: { type: 'file', value: '音/a.ogg' }, ...values })]),
      'game.json': JSON.stringify({ sounds }),
      '音/a.ogg': OGG,
    });
    const { music } = content.maps.get('map.tmx');
    return { music, sound: content.catalogue.sounds.get(music.key) };
  };

  test('loops where its ogg file says', async () => {
    expect((await tune({})).sound).toMatchObject({ loopFrom: 0.5, loopTo: 1.5 });
  });

  test('is the same tune as a sound with that file, and the map can move its loop', async () => {
    expect(
      await tune({ loopFrom: 0.25 }, { theme: { file: '音/a.ogg', loopFrom: 1, volume: 0.5 } }),
    ).toMatchObject({
      music: { key: 'theme', loopFrom: 0.25 },
      sound: { loopFrom: 1, volume: 0.5 },
    });
  });
});

test.each([
  [{ file: 'a.mp3', fallbackFile: 'a.ogg' }],
  [{ file: 'a.mp3', fallbackFile: 'b.ogg' }, /Cannot find the fallbackFile of sound "a"/],
  [{ zzfx: [1], fallbackFile: 'a.ogg' }, /warning: Sound "a": "fallbackFile" is ignored/],
  [{ file: 'a.mp3', fallbackFile: 'a.mml' }, /warning: Sound "a": "fallbackFile" is ignored/],
])('the sound %j has the problem %s', async (entry, ...problems) => {
  const { content, messages } = await load({
    'map.tmx': MAP,
    'game.json': JSON.stringify({ sounds: { a: entry } }),
    'a.mp3': Buffer.from([0xff, 0xfb, 0x90, 0]),
    'a.ogg': readFileSync(new URL('../fixtures/audio/loop.ogg', import.meta.url)),
  });
  expect(messages).toEqual(problems.map((pattern) => expect.stringMatching(pattern)));
  // The mp3 has no loop tags, so those of a usable ogg apply.
  expect(content?.catalogue.sounds.get('a').loopFrom ?? 0).toBe(problems.length === 0 ? 0.5 : 0);
});
