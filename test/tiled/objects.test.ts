// Tests objects, templates, classes and properties.

import { expect, test } from 'vitest';
import { readMap, tileAt } from '../../src/tiled/index.ts';
import { comparable, edited, fixtureText, folder, load, messages, objects, values } from './folder.ts';

const PROJECT = 'projects/classes.tiled-project';

test('shapes keep their fractions, and objects their file order', async () => {
  expect(objects(await load('shapes.tmx')).slice(0, 5)).toMatchObject([
    {
      id: 9,
      x: 1.25,
      y: -2.5,
      width: 8,
      height: 4,
      rotation: 45,
      shape: { kind: 'rectangle' },
      at: { line: 6 },
    },
    { id: 2, visible: false, shape: { kind: 'ellipse' } },
    { id: 7, shape: { kind: 'point' } },
    {
      id: 4,
      shape: {
        kind: 'polyline',
        points: [
          { x: 0, y: 0 },
          { x: -8, y: 2.5 },
        ],
      },
    },
    {
      shape: {
        text: 'Fish &\nchips',
        style: { pixelSize: 9, bold: true, italic: false, kerning: false, verticalAlign: 'bottom' },
      },
    },
  ]);
});

test("a tile object has its own size or its tile's, and its tileset's anchor", async () => {
  const map = await load('shapes.tmx');
  expect(objects(map).slice(5)).toMatchObject([
    { width: 32, height: 8, shape: { kind: 'tile', gid: 0x8000_0001 } },
    { width: 32, height: 48 },
  ]);
  expect(map.tilesets.map(({ objectAnchor }) => objectAnchor)).toEqual([
    { x: 0, y: 1 },
    { x: 0.5, y: 1 },
  ]);
});

test('an object without an ID gets one that no other has', async () => {
  const map = await load('shapes.tmx', edited('shapes.tmx', 'id="2" ', ''));
  expect(objects(map).map(({ id }) => id)).toEqual([9, 10, 7, 4, 5, 6, 8]);
});

test("the class is `type` or `class`, then the template's, then the tile's", async () => {
  const classes = objects(await load('classes.tmx')).map(({ className }) => className);
  expect(classes).toEqual(['enemy', 'enemy', 'notice', 'chest', 'Enemy']);
});

test('properties come from the object, its template, its tile and its class, in any letter case', async () => {
  const chest = objects(await load('classes.tmx', {}, PROJECT))[3];
  expect(chest.properties.map(({ name, value, at }) => [name, value, at.file])).toEqual([
    ['GOLD', 50, 'classes.tmx'],
    ['Locked', true, 'templates/chest.tx'],
    ['icon', 'art/tree.png', 'templates/chest.tx'],
    ['sound', 'creak', 'sheet.tsx'],
    ['weight', 3, PROJECT],
  ]);
});

test("an object with a class of its own takes nothing from its tile's class", async () => {
  const other = objects(await load('classes.tmx', {}, PROJECT))[4];
  expect(values(other)).toEqual({ gold: 1, locked: false, sound: 'creak', hp: 3 });
});

test('maps, layers, tilesets and tiles have class defaults too', async () => {
  const map = await load(
    'classes.tmx',
    edited('sheet.tsx', 'name="sheet"', 'name="sheet" class="Floor"'),
    PROJECT,
  );
  expect([map, map.layers[1], map.tilesets[0]].map(values)).toEqual([
    { dark: true },
    { solid: true },
    { solid: true },
  ]);
  expect(values(tileAt(map, 2)!.tile)).toMatchObject({ gold: 1, weight: 3 });
});

test('a class gives nothing to what it is not meant for', async () => {
  const map = await load('classes.tmx', edited('classes.tmx', 'class="cave"', 'class="enemy"'), PROJECT);
  expect(map.properties).toEqual([]);
});

test.each(['xml', 'json'])(
  'a project from Tiled 1.8 has its defaults in an object types file of %s',
  async (form) => {
    const [enemy] = objects(await load('classes.tmx', {}, `projects/types-${form}.tiled-project`));
    expect(values(enemy)).toEqual({ hp: 4, script: '' });
  },
);

test("a template's gid refers to its own tileset, and an instance's to the map's", async () => {
  const map = await load('templates.tmx');
  expect(map.tilesets.map(({ name, firstGid }) => [name, firstGid])).toEqual([
    ['sheet', 11],
    ['props', 19],
  ]);
  expect(objects(map)).toMatchObject([
    { id: 1, name: 'chest', y: 16, width: 16, rotation: 90, shape: { gid: 12 } },
    { id: 2, width: 64, shape: { gid: 0x4000_0000 + 24 } },
    { id: 3, name: 'big', width: 32, height: 24, rotation: 0, shape: { gid: 11 } },
  ]);
});

test('maps that share a template each give its tile their own number', async () => {
  const read = folder({ 'other.tmx': fixtureText('templates.tmx').replaceAll('gid="11"', 'gid="31"') });
  // A game's loader gives the same object for each read of a file, which is then parsed once.
  const files = new Map();
  const readOnce = (path) => files.get(path) ?? files.set(path, read(path)).get(path);
  const shown = async (path) => {
    const { map } = await readMap(path, readOnce);
    return [map.tilesets.map(({ name }) => name), objects(map).map(({ shape }) => shape.gid & 0xffff)];
  };
  expect(await shown('templates.tmx')).toEqual([
    ['sheet', 'props'],
    [12, 24, 11],
  ]);
  expect(await shown('other.tmx')).toEqual([
    ['sheet', 'props'],
    [32, 44, 31],
  ]);
});

test("a stray gid is not taken for a tile of a template's tileset", async () => {
  expect(await messages('templates.tmx', edited('templates.tmx', ' gid="11"', ' gid="19"'))).toEqual([
    expect.stringMatching(/^templates.tmx:7: .*object 3 "big".*gid 19.*outside every tileset/),
  ]);
});

test('each type of property has its value, and a string stays as it was typed', async () => {
  expect(values(await load('properties.tmx'))).toEqual({
    count: -3,
    data: 'a/b',
    door: 12,
    glow: { a: 128, r: 255, g: 0, b: 0 },
    music: 'art/tree.png',
    nobody: 0,
    open: true,
    script: 'say "森"\n  wait 2 < 3',
    speed: 1.5,
    typed: '12',
  });
});

test('a colour can be unset', async () => {
  const map = await load('properties.tmx', edited('properties.tmx', '#80ff0000', ''));
  expect(map.properties[3]).toMatchObject({ name: 'glow', type: 'color', value: undefined });
});

test('lists and classes nest, and the project gives JSON the types of its members', async () => {
  const map = await load('nested-properties.tmj', {}, PROJECT);
  expect(comparable(map)).toEqual(comparable(await load('nested-properties.tmx', {}, PROJECT)));
  expect(map.properties).toMatchObject([
    {
      type: 'list',
      value: [{ value: 1 }, { value: [{ value: 'key' }] }, { value: [{ value: 1 }, { value: 2 }] }],
    },
    {
      customType: 'Loot',
      value: [
        {
          name: 'at',
          customType: 'Vector',
          value: [
            { type: 'float', value: 4 },
            { name: 'y', value: 7 },
          ],
        },
        { name: 'facing', customType: 'Facing', value: 'up' },
        { type: 'file', value: 'art/sheet.png' },
        { type: 'object', value: 3 },
        { type: 'color', value: { r: 1, g: 2, b: 3 } },
      ],
    },
  ]);
});

test('a member named "data" is not taken for tiles', async () => {
  const files = edited('nested-properties.tmj', '"facing": "up"', '"data": "a\\/b"');
  const loot = values(await load('nested-properties.tmj', files)).loot as any;
  expect(values({ properties: loot }).data).toBe('a/b');
});
