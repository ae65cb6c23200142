// Tests layer formats, paths, text encodings, unreadable files and images.

import { describe, expect, test } from 'vitest';
import { formatDiagnostic, readMap, type Diagnostic } from '../../src/tiled/index.ts';
import { folderOf, resolvePath } from '../../src/tiled/paths.ts';
import { openImage } from '../../src/tiled/read/files.ts';
import {
  comparable,
  edited,
  fixtures,
  fixtureText,
  folder,
  load,
  messages,
  tileLayers,
  values,
} from './folder.ts';

const GIDS = [1, 2, 0, 8, 0x8000_0003, 4];

test.each(['csv.tmx', 'xml.tmx', 'base64.tmx', 'zlib.tmx', 'gzip.tmx', 'zstd.tmx', 'array.tmj'])(
  'layer data reads the same from encoding-%s',
  async (name) => {
    const [layer] = tileLayers(await load(`encoding-${name}`));
    expect([...layer.gids]).toEqual(GIDS);
    expect(layer.bounds).toEqual({ x: 0, y: 0, width: 3, height: 2 });
  },
);

test.each([
  ['encoding-csv.tmx', '1,2,0,', '1,2,0,<!-- row -->'],
  ['encoding-csv.tmx', '1,2,0,', '<![CDATA[1,2]]>,0,&#13;'],
  ['encoding-xml.tmx', '<tile/>', '<!-- gap --><tile/>'],
  ['encoding-xml.tmx', '<tile gid="8"/>', "<tile gid = '8' ></tile>"],
  ['encoding-array.tmj', '2, 0,', '2, 0, // row'],
  ['encoding-array.tmj', '4]', '4,]'],
])('data in %s survives %s becoming %s', async (path, from, to) => {
  expect([...tileLayers(await load(path, edited(path, from, to)))[0].gids]).toEqual(GIDS);
});

test('an infinite map spans the blocks that hold tiles, hidden or not', async () => {
  const map = await load('infinite.tmx');
  const [ground, hidden, blank] = tileLayers(map);
  expect(map.bounds).toEqual({ x: -16, y: -32, width: 48, height: 48 });
  expect(ground.bounds).toEqual({ x: -16, y: -32, width: 32, height: 48 });
  expect([0, 15 * 32 + 15, 33 * 32 + 17].map((i) => ground.gids[i])).toEqual([1, 2, 3]);
  expect(hidden.bounds).toEqual({ x: 16, y: 0, width: 16, height: 16 });
  expect(hidden.gids.indexOf(4)).toBe(5 * 16 + 5);
  expect(blank.gids).toHaveLength(0);
});

test('XML is told from JSON by content, not by extension', async () => {
  expect(comparable(await load('by-content/map.xml'))).toEqual(comparable(await load('encoding-csv.tmx')));
});

describe('paths', () => {
  test('each is relative to its own file, and is never URL-encoded', async () => {
    const map = await load('paths/地図 (1).tmx');
    expect(map.tilesets[0].at.file).toBe('paths/tile sets/森.tsx');
    expect(map.tilesets[0].tiles.get(0)!.image.path).toBe('art/森 [1] #2 100%.png');
    expect(values(map)).toEqual({ next: 'infinite.tmx', unset: '' });
  });

  test('the wrong letter case gives one warning, and later paths use the true spelling', async () => {
    expect(await messages('wrong-case.tmx')).toEqual([
      expect.stringMatching(
        /^wrong-case.tmx:3: warning: .*"PATHS\/Tile Sets\/森.TSX".*"paths\/tile sets\/森.tsx".*web host/,
      ),
    ]);
  });

  test('a name that differs only in Unicode normalisation causes no warning', async () => {
    const bytes = fixtures.get('art/tree.png')!;
    const diagnostics: Diagnostic[] = [];
    const read = () => ({ bytes, path: 'ダンジョン.png'.normalize('NFD') });
    const image = await openImage(read, 'ダンジョン.png', { file: 'a', line: 1 }, 'it', diagnostics);
    expect(diagnostics).toEqual([]);
    expect(image).toMatchObject({ width: 32, height: 48, mimeType: 'image/png' });
  });

  test.each([
    ['maps/a.tmx', './b/../c.tsx', 'maps/c.tsx'],
    ['maps\\a.tmx', '..\\..\\..\\c.tsx', '../../c.tsx'],
    ['../a.tmx', '../c.tsx', '../../c.tsx'],
    ['a.tmx', 'b//c.tsx', 'b/c.tsx'],
    ['maps/a.tmx', 'C:\\Art\\..\\c.png', 'C:/c.png'],
    ['maps/a.tmx', '/art/c.png', '/art/c.png'],
    ['maps/a.tmx', '\\\\share\\c.png', '//share/c.png'],
    ['/a.tmx', '../c.png', '/c.png'],
    ['https://example.com/a.tmx', '../c.png', 'https://example.com/c.png'],
  ])('in %s, %s leads to %s', (fromFile, reference, expected) => {
    expect(resolvePath(fromFile, reference)).toBe(expected);
  });

  test('a folder has no last slash unless it is a root', () => {
    expect(['a.tmx', 'a/b/c.tmx', '/a.tmx', 'C:\\a.tmx'].map(folderOf)).toEqual(['', 'a/b', '/', 'C:/']);
  });
});

describe.each(['properties.tmx', 'encoding-xml.tmx', 'version-1.0.json'])(
  '%s as other editors save it',
  (path) => {
    const text = fixtureText(path);
    test.each([
      ['a byte order mark', `\ufeff${text}`],
      ['CRLF', text.replaceAll('\n', '\r\n')],
      ['CR', text.replaceAll('\n', '\r')],
      ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
      ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ])('%s changes nothing, not even a line number', async (_, saved) => {
      expect(await load(path, { [path]: saved })).toEqual(await load(path));
    });

    test('blank lines before it change nothing else', async () => {
      expect(comparable(await load(path, { [path]: `\n\n${text}` }))).toEqual(comparable(await load(path)));
    });
  },
);

test.each([
  ['Shift_JIS', '\x90\x58', '森'],
  ['ISO-8859-1', '\xe9', 'é'],
  ['windows-1252', '\x80', '€'],
])('a declared encoding of %s is honoured', async (encoding, bytes, letter) => {
  const text = fixtureText('properties.tmx').replace('UTF-8', encoding).replace('森', bytes);
  const map = await load('a.tmx', { 'a.tmx': Buffer.from(text, 'latin1') });
  expect(values(map).script).toContain(`"${letter}"`);
});

test('text in an undeclared encoding is refused at its line', async () => {
  const bytes = Buffer.from(fixtureText('properties.tmx').replace('森', '\x90\x58'), 'latin1');
  expect(await messages('a.tmx', { 'a.tmx': bytes })).toEqual([
    expect.stringMatching(/^a.tmx:12: .*as UTF-8/),
  ]);
});

test('a web page in place of a missing tileset is recognised', async () => {
  expect(await messages('flips.tmx', { 'sheet.tsx': '<!doctype html>\n<html><meta charset=utf-8>' })).toEqual(
    [expect.stringMatching(/^flips.tmx:3: .*"sheet.tsx" is a web page/)],
  );
});

test.each([
  ['throws', () => JSON.parse('{')],
  ['rejects', () => Promise.reject(new Error('no access'))],
])('a read function that %s gives a diagnostic', async (_, failing) => {
  const read = folder();
  const { diagnostics } = await readMap('tilesets.tmx', (path) =>
    /\.ts.$/.test(path) ? failing() : read(path),
  );
  expect(diagnostics.map(formatDiagnostic)).toEqual([
    expect.stringMatching(/^tilesets.tmx:3: .*"sheet.tsx" could not be read/),
    expect.stringMatching(/^tilesets.tmx:4: .*"props.tsj" could not be read/),
  ]);
});

describe('images', () => {
  const png = fixtures.get('art/sheet.png')!;
  const tga = Buffer.from([0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 9, 9, 9]);
  const jpegStart = Buffer.from('ffd8ffe000040000ffc0000b080020004001011100ffda000401021234', 'hex');

  test.each([
    ['cut short', png.subarray(0, -20), 'damaged or cut short'],
    ['changed', png.map((byte, i) => (i === 60 ? byte ^ 1 : byte)), 'damaged or cut short'],
    ['a JPEG with no end', jpegStart, 'damaged or cut short'],
    ['empty', '', 'is not an image'],
    ['a TGA', tga, 'TGA image, which browsers cannot draw'],
    ['a pointer', 'version https://git-lfs.github.com/spec/v1', 'git lfs pull'],
  ])('one that is %s is an error where it is named', async (_, bytes, cause) => {
    expect(await messages('flips.tmx', { 'art/sheet.png': bytes })).toEqual([
      expect.stringMatching(`^sheet.tsx:3: .*tileset "sheet": "art/sheet.png" .*${cause}`),
    ]);
  });

  test.each([
    ['image/jpeg', Buffer.concat([jpegStart, Buffer.from('ffd9', 'hex')])],
    ['image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="32"></svg>'],
  ])('%s is known by content', async (mimeType, bytes) => {
    const map = await load('flips.tmx', { 'art/sheet.png': bytes });
    expect(map.tilesets[0].tiles.get(0)!.image).toMatchObject({ mimeType, width: 64, height: 32 });
  });

  test('one can be embedded in its tileset', async () => {
    const { image } = (await load('embedded-image.tmx')).tilesets[0].tiles.get(0)!;
    expect(image).toMatchObject({ path: '', mimeType: 'image/png', width: 16 });
  });
});
