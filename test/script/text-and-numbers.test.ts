// The queries on texts and numbers.

import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { scriptOutput } from '../support/scripts.ts';

const shown = (expression) => scriptOutput(`let result = ${expression}\nlog "{result}"`)[0];

test.each([
  ['replace("a-b-c", "-", "$&")', 'a$&b$&c'],
  ['replace("abc", "", "x")', 'abc'],
  ['pad_left("7", 3, "0")', '007'],
  ['pad_left("1234", 3)', '1234'],
  ['pad_right("鍵😀", 4)', '鍵😀  '],
  ['upper("Straße")', 'STRASSE'],
  ['lower("ÉA")', 'éa'],
  ['trim("　a b ")', 'a b'],
  ['split("a,,b", ",")', 'a, , b'],
  ['split("a😀", "")', 'a, 😀'],
  ['length(split("", ","))', '0'],
  ['join(["a", "", "b"], "+")', 'a++b'],
  ['join(split("", ","), "+")', ''],
  ['length(join(filled("ab", 10000)))', '20000'],
  [
    '[to_number(" -12 "), to_number("１２"), to_number("1.5"), to_number("", -1), to_number("1e3", -1)]',
    '-12, 12, 0, -1, -1',
  ],
  [
    '[is_number("2147483647"), is_number("2147483648"), is_number("12a"), is_number("")]',
    'true, false, false, false',
  ],
  ['[to_decimal("1.25"), to_decimal("3"), to_decimal("x", -1)]', '1.25, 3, -1'],
  ['[sqrt(0), sqrt(24), sqrt(25), sqrt(2147395599), sqrt(2147395600)]', '0, 4, 5, 46339, 46340'],
  ['sqrt(2.0)', '1.414'],
  ['[clamp(-1, 0, 9), clamp(5, 0, 9), clamp(12, 0, 9)]', '0, 5, 9'],
  ['[clamp(2, 0, 1.5), min(1.5, 2), max(1.5, 2), abs(-0.25)]', '1.5, 1.5, 2, 0.25'],
  ['[round(3000000), floor(-2147483648), round(2.5), floor(-2.1)]', '3000000, -2147483648, 3, -3'],
  ['[bit_and(12, 10), bit_or(12, 10), bit_xor(12, 10), bit_not(0)]', '8, 14, 6, -1'],
  ['[shift_left(1, 31), shift_right(-8, 1)]', '-2147483648, -4'],
])('%s is %s', (expression, expected) => {
  expect(shown(expression)).toBe(expected);
});

test.each([
  ['replace(pad_left("", 20000), " ", pad_left("", 20000))', 'longer than 20000 characters'],
  ['upper(pad_left("", 20000, "ß"))', 'longer than 20000 characters'],
  ['join(filled("ab", 10001))', 'longer than 20000 characters'],
  ['pad_left("a", 20001)', 'must be from 0 to 20000'],
  ['pad_left("a", 5, "ab")', 'must be one character'],
  ['sqrt(-1)', 'A negative number has no square root.'],
  ['clamp(1, 5, 4)', 'must be at least its "low"'],
  ['shift_left(1, 32)', 'must be from 0 to 31'],
])('%s stops the thread', (expression, expected) => {
  expect(() => shown(expression)).toThrow(expected);
});

test("work on a long text is charged to the thread's budget", () => {
  const loop = (width) =>
    `let t = pad_left("", ${width})\nlet n = 0\nwhile n < 300\nt = upper(t)\nn += 1\nend\nlog "done"`;
  expect(scriptOutput(loop(10))).toEqual(['done']);
  expect(() => scriptOutput(loop(20000))).toThrow('instructions');
});

test('a decimal variable is rounded even if an object has its name', () => {
  const script = 'on start\nlet e = 7.6\nlog "{round(e)}"\nend';
  expect(scene('>.E', { events: { E: { script } } }).play('wait').log).toContainEqual(
    expect.objectContaining({ text: '8' }),
  );
});
