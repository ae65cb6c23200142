// Tests the JSON parser that game.json and the other settings files go through.

import { expect, test } from 'vitest';
import { formatDiagnostic, type Diagnostic } from '../../src/tiled/index.ts';
import { parseJson } from '../../src/tiled/parse/json.ts';

function parse(content: string | Buffer) {
  const diagnostics: Diagnostic[] = [];
  const parsed = parseJson({ path: 'game.json', bytes: Buffer.from(content) }, diagnostics);
  return { parsed, messages: diagnostics.map(formatDiagnostic) };
}

const GAME =
  '\ufeff// A game\r\n{\r\n "title": "森", /* two */\r\n "data": [\r\n  1,\r\n  { "a": null },\r\n ],\r\n}';

test.each(['utf8', 'utf16le'] as const)(
  'comments, trailing commas, CRLF and a byte order mark are read in %s',
  (encoding) => {
    const { parsed, messages } = parse(Buffer.from(GAME, encoding));
    expect(messages).toEqual([]);
    expect(parsed!.value).toEqual({ title: '森', data: [1, { a: null }] });
  },
);

test('a path leads to the line of its deepest part that exists', () => {
  const { lineOf } = parse(GAME).parsed!;
  const paths = [
    [],
    ['title'],
    ['data', 0],
    ['data', 1, 'a'],
    ['data', 9, 'a'],
    ['data', 'length'],
    ['gone'],
  ];
  expect(paths.map(lineOf)).toEqual([2, 3, 5, 6, 4, 4, 2]);
});

test('a duplicate key is a warning, and the later one counts', () => {
  const { parsed, messages } = parse('{ "a": 1,\n"a": 2 }');
  expect(parsed!.value).toEqual({ a: 2 });
  expect(messages).toEqual([expect.stringMatching(/^game.json:2: warning: "a" is also written on line 1/)]);
});

test('__proto__ is an ordinary key', () => {
  const value = parse('{ "__proto__": { "hp": 1 } }').parsed!.value as any;
  expect(Object.keys(value)).toEqual(['__proto__']);
  expect(value.hp).toBeUndefined();
});

test.each([
  ['', /:1: The file is empty/],
  ['{\n"a": 1\n"b": 2 }', /:2: A comma is missing before "b"/],
  ['{\n"a" 1 }', /:2: A colon is missing/],
  ['{\n"a": }', /:2: A value is missing/],
  ['{\n"a": [1', /:2: The file stops before its end/],
  ['{\n"a": "b\n}', /:2: A text has no closing quotation mark/],
  ['{\n"a": "maps\\cave.tmx" }', /:2: .*In a path write \//],
  ['{\n“a”: 1 }', /:2: .*wrong quotation marks/],
  ['{\n\u3000"a": 1 }', /:2: .*wide or non-breaking space/],
  ['{\n"a": True }', /:2: "True" is not understood/],
  ['{}\n}', /:2: .*after the end/],
  ['['.repeat(300), /nested more than 200/],
])('%j is explained', (text, expected) => {
  expect(parse(text)).toEqual({ parsed: undefined, messages: [expect.stringMatching(expected)] });
});
