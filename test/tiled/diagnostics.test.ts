// Each way of breaking a fixture produces one message, with the right file, line and cause.

import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { edited, fixtureText, messages } from './folder.ts';

const PROJECT = 'projects/classes.tiled-project';
const BASE64 = /(?<=>\s+)[\w+/=]{20,}/;
const zlibOf = (bytes: number) => deflateSync(Buffer.alloc(bytes)).toString('base64');

/**
 * Each case holds the map to read (then the file to edit, if that is another), the text to replace, its
 * replacement, and the one expected message.
 */
const CASES: [string, string | RegExp, string, RegExp][] = [
  ['flips.tmx', 'orthogonal', 'isometric', /^flips.tmx:2: .*"isometric".*only orthogonal/],
  ['flips.tmx', 'orthogonal', 'staggered', /^flips.tmx:2: .*"staggered"/],
  ['encoding-array.tmj', 'orthogonal', 'hexagonal', /tmj:2: .*"hexagonal"/],
  [
    'flips.tmx',
    'sheet.tsx',
    'gone.tsx',
    /^flips.tmx:3: Cannot find a tileset.*"gone.tsx". Put the file there/,
  ],
  ['flips.tmx', 'sheet.tsx', 'C:\\Art\\a.tsx', /"C:\/Art\/a.tsx".*does not travel/],
  ['flips.tmx', 'sheet.tsx', 'flips.tmx', /:3: .*is a Tiled map .*, not a Tiled tileset/],
  [
    'flips.tmx sheet.tsx',
    'art/sheet',
    'gone',
    /^sheet.tsx:3: Cannot find the image of tileset "sheet".*"gone.png"/,
  ],
  ['flips.tmx sheet.tsx', 'name="sheet"', 'source="sheet.tsx"', /^sheet.tsx:2: .*or to itself/],
  [
    'templates.tmx',
    /templates\/chest/g,
    'gone',
    /:5: Cannot find the template of layer "things", object 1.*"gone.tx"/,
  ],
  ['templates.tmx templates/chest.tx', 'gid="2"', 'template="chest.tx"', /chest.tx:4: .*or from itself/],
  ['templates.tmx templates/chest.tx', 'gid="2"', 'gid="9"', /chest.tx:4: .*gid 9.*outside every tileset/],
  [
    'flips.tmx sheet.tsx',
    'x="2"',
    'template="templates/chest.tx"',
    /^sheet.tsx:11: .*cannot be a collision shape/,
  ],
  [
    'encoding-csv.tmx',
    ',4\n',
    '\n',
    /:5: In layer "ground": it is 3×2, which takes 6 tiles, but its data has only 5/,
  ],
  ['encoding-csv.tmx', ',4\n', ',4,1\n', /:7: In layer "ground": .*has more/],
  ['encoding-csv.tmx', '8,', '8.5,', /:7: In layer "ground": the tile at 0, 1 is "8.5"/],
  ['encoding-csv.tmx', '8,', '4294967297,', /:7: .*the tile at 0, 1 is "4294967297"/],
  ['encoding-csv.tmx', '0,\n', '0\n', /:6: .*the tile at 2, 0 is "0\\n8"/],
  ['encoding-csv.tmx', '8,2147483651,4', '9,10,4', /:7: .*0, 1 \(gid 9\).*tile 8 of "sheet".*2 such tiles/],
  ['encoding-csv.tmx', /<data[^]*data>/, '', /:4: In layer "ground": .*has only 0/],
  ['encoding-csv.tmx', '"csv"', '"hex"', /:5: .*"encoding" is "hex"/],
  ['encoding-xml.tmx', '"8"', '"eight"', /:9: .*the tile at 0, 1/],
  ['encoding-array.tmj', '8,', '-8,', /:8: .*the tile at 0, 1 is "-8"/],
  ['encoding-array.tmj', '8,', '"x",', /In layer "ground": the tile at 0, 1 is "x"/],
  ['encoding-array.tmj', '"tilelayer"', '"tiles"', /:6: In layer "ground": "type" must be one of/],
  ['encoding-array.tmj', /"layers": [^]*\]/, '"layers": 3', /:5: .*"layers" must be a list/],
  ['encoding-base64.tmx', BASE64, 'AQAAAA==', /In layer "ground": .*has only 1\./],
  ['encoding-base64.tmx', BASE64, 'A?', /not base64/],
  ['encoding-zlib.tmx', BASE64, zlibOf(20), /has only 5/],
  ['encoding-zlib.tmx', BASE64, zlibOf(28), /has more/],
  ['encoding-zlib.tmx', BASE64, `${zlibOf(24).slice(0, -4)}AAI=`, /damaged.*zlib/],
  ['encoding-zlib.tmx', '"zlib"', '"zstd"', /damaged.*zstd/],
  ['encoding-zlib.tmx', '"zlib"', '"lzma"', /"compression" is "lzma"/],
  ['encoding-zstd.tmx', 'ground" width="3"', 'ground" width="2"', /has more/],
  ['encoding-zstd.tmx', 'ground" width="3"', 'ground" width="4"', /has only 6/],
  ['infinite.tmx', '0,0,0,4', '0,0,4', /:13: In layer "hidden": the chunk at 20, 4 is 2×2.*only 3/],
  ['tilesets.tmx', '20,25', '20,22', /:7: .*gid 22.*tile 2 of "props", which has no such tile/],
  ['margin-and-spacing.tmx', '5,6', '5,7', /:9: .*had 99 tiles and now has 6. Restore its image/],
  ['templates.tmx', ' gid="11"', ' gid="3"', /:7: .*object 3 "big": .*gid 3.*outside every tileset. Add/],
  ['properties.tmx', '"-3"', '"many"', /:5: In property "count": its type is int.*"many"/],
  ['properties.tmx', '"-3"', '"2.5"', /:5: .*whole number.*"2.5"/],
  ['properties.tmx', '"1.5"', '"1,5"', /:14: In property "speed".*"1,5"/],
  ['properties.tmx', '"true"', '"yes"', /:11: .*true or false.*"yes"/],
  ['properties.tmx', '#80ff0000', 'reddish', /:8: .*a colour/],
  [
    'nested-properties.tmj',
    '"owner": 3',
    '"owner": "me"',
    /:13: In property "loot", property "owner": .*"me"/,
  ],
  ['nested-properties.tmj', '"value": {}', '"value": 4', /:10: .*its type is class/],
  [
    `nested-properties.tmx ${PROJECT}`,
    /"string",[^}]*"Facing"/,
    '"class", "propertyType": "Loot"',
    /class "Loot": it contains itself/,
  ],
  [
    'shapes.tmx',
    'x="1.25"',
    'x="1,25"',
    /:6: In layer "things", object 9 "box": "x" is "1,25", but it must be a number/,
  ],
  ['shapes.tmx', '-8,2.5', '-8', /:14: .*object 4 "route": the point "-8"/],
  ['shapes.tmx', 'id="7"', 'id="9"', /:10: .*object 9 "spot": its ID is also that of .*"box", on line 6/],
  ['flips.tmx', ' tilewidth="16"', '', /:2: In the map: "tilewidth" is missing/],
  ['flips.tmx', ' width="3"', ' width="0"', /:2: In the map: "width" is "0"/],
  ['sub-images.tmx', 'x="8"', 'x="32"', /:4: In tileset "parts", tile 3: its rectangle/],
  ['encoding-xml.tmx', '</layer>', '</layr>', /:13: The XML is damaged: missing end tag for element layer/],
  ['encoding-csv.tmx', /8,[^]*/, '', /:7: The XML is damaged: it stops before its end/],
  ['shapes.tmx', '&amp;', '&', /:18: .*should be written "&amp;"/],
  ['flips.tmx', ' <layer', '<<<<<<< HEAD\n <layer', /:4: .*unfinished merge/],
  ['encoding-array.tmj', '4] }', '4] } }', /tmj:8: A bracket is closed with the wrong }/],
  ['flips.tmx', /[^]+/, '', /^flips.tmx:1: .*is empty/],
  ['flips.tmx', /[^]+/, 'Dear diary', /^flips.tmx:1: .*is not a Tiled map/],
  ['flips.tmx', /[^]+/, '{ "start": "a.tmx" }', /^flips.tmx:1: .*is not a Tiled map/],
  ['flips.tmx', /[^]+/, fixtureText('props.tsj'), /is a Tiled tileset .*, not a Tiled map/],

  ['flips.tmx', '"1.8"', '"1.13"', /:2: warning: .*after 1.12/],
  ['flips.tmx', '</map>', '<light/><light/></map>', /warning: .*"light" is not something/],
  ['properties.tmx', '"float"', '"vector"', /:14: warning: .*"vector" is unknown/],
  ['properties.tmx', '"typed"', '"open"', /:15: warning: .*written twice/],
  ['properties.tmx', '"typed"', '"Open"', /:15: warning: .*only letter case/],
  ['nested-properties.tmx', '"up"', '"upp"', /warning: .*"upp" is not a value of the enum "Facing"/],
  ['sub-images.tmx', 'x="8"', 'x="9"', /:4: warning: .*cut down/],
  [
    'flips.tmx sheet.tsx',
    'tileid="7"',
    'tileid="8"',
    /^sheet.tsx:19: warning: .*tile 2: its animation shows tile 8/,
  ],
  ['flips.tmx sheet.tsx', '<image', '<grid orientation="isometric"/><image', /warning: .*isometric grid/],
  [
    'flips.tmx sheet.tsx',
    '<image',
    '<wangsets><wangset><properties><property name="a"/></properties></wangset></wangsets><image',
    /warning: .*properties of terrains are not read/,
  ],
];

test.each(CASES)('%s with %s as %j gives %s', async (paths, from, to, expected) => {
  const [map, changed = map] = paths.split(' ');
  expect(await messages(map, edited(changed, from, to), PROJECT)).toEqual([expect.stringMatching(expected)]);
});

test('a map that does not exist is named', async () => {
  expect(await messages('gone.tmx')).toEqual([expect.stringMatching(/^gone.tmx:1: Cannot find the map/)]);
});

test('independent problems are reported together', async () => {
  const text = fixtureText('classes.tmx')
    .replace('sign.tj', 'a.tj')
    .replace('chest.tx', 'b.tx')
    .replace('"50"', '"lots"');
  expect(await messages('classes.tmx', { 'classes.tmx': text, 'sheet.tsx': '<tileset' })).toEqual([
    expect.stringMatching(/^sheet.tsx:1: The XML is damaged/),
    expect.stringContaining('"templates/a.tj"'),
    expect.stringContaining('"templates/b.tx"'),
    expect.stringContaining('"lots"'),
  ]);
});

test('a flood of errors is cut short', async () => {
  const found = await messages(
    'shapes.tmx',
    edited('shapes.tmx', '<object ', `${'<object x="?"/>\n'.repeat(500)}<object `),
  );
  expect(found).toHaveLength(101);
  expect(found.at(-1)).toContain('stopped after 100 errors');
});
