// Tests how diagnostics are arranged for a reader.

import { expect, test } from 'vitest';
import { diagnosticLines } from '../../src/cli/terminal.ts';
import { error, warning } from '../../src/diagnostics/diagnostic.ts';

const many = (count, make) => Array.from({ length: count }, (_, n) => make(n + 1));
const unknown = (line, name = 'loot', file = 'a.tmx') =>
  warning({ file, line }, `Object ${line} "bat: ${line}" (enemy): "${name}" is not one of its properties.`);
const ERROR = error({ file: 'a.tmx', line: 2 }, 'Broken.');

test('like warnings become one line with a count, other warnings stay, and errors come last', () => {
  expect(diagnosticLines('.', [ERROR, ...many(8727, (n) => unknown(n)), unknown(9000, 'hpp')])).toEqual([
    'a.tmx:1: warning: Object 1 "bat: 1" (enemy): "loot" is not one of its properties. (8727 warnings like this; also at line 2, line 3, line 4, …)',
    'a.tmx:9000: warning: Object 9000 "bat: 9000" (enemy): "hpp" is not one of its properties.',
    'a.tmx:2: Broken.',
  ]);
});

test.each([
  ['three like warnings', many(3, (n) => unknown(n)), 3],
  ['ten that name different things', many(10, (n) => unknown(n, `p${n}`)), 10],
  ['a flood that names different things', many(500, (n) => unknown(n, `p${n}`)), 1],
  ['a flood over many files', many(500, (n) => unknown(1, 'loot', `${n}.tmx`)), 1],
  ['like errors', many(20, (line) => ({ ...ERROR, line })), 20],
])('%s', (_name, diagnostics, lines) => {
  expect(diagnosticLines('.', diagnostics)).toHaveLength(lines);
});

test('all of them can be listed, still with the errors last', () => {
  const lines = diagnosticLines('.', [ERROR, ...many(50, (n) => unknown(n))], true);
  expect([lines.length, lines.at(-1)]).toEqual([51, 'a.tmx:2: Broken.']);
});
