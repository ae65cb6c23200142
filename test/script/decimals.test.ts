// Tests rounding, and the advice for a decimal where a whole number is needed.

import { expect, test } from 'vitest';
import { scriptOutput } from '../support/scripts.ts';

test.each([
  ['2.4', '2 2'],
  ['2.5', '3 2'],
  ['-2.5', '-3 -3'],
  ['-2.1', '-2 -3'],
  ['-0.4', '0 -1'],
  ['7', '7 7'],
  ['7 * 1.5', '11 10'],
])('round and floor of %s are %s', (number, expected) => {
  expect(scriptOutput(`log "{round(${number})} {floor(${number})}"`)).toEqual([expected]);
});

test("a game's own round and floor are still its own", () => {
  const scripts = 'global floor = 3\ncommon round(n: int)\nreturn n * 100\nend';
  const lines =
    'let round = 1\nround += 1\nfloor += 1\nlog "{round} {round(round)} {floor} {floor(floor * 0.4)}"';
  expect(scriptOutput(lines, scripts)).toEqual(['2 200 4 1']);
});

test.each([
  ['damage player, n * 1.5', /decimal number\. Put it in round\(…\) .* floor\(…\) to round down\.$/],
  ['give coin, 1.5', /decimal number\. Put it in round/],
  ['repeat 2.5\nend', /decimal number\. Put it in round/],
  ['player.hp *= 0.5', /decimal number\. Put it in round/],
  ['n = 0.5', /round\(…\) .* declare the variable with a decimal value/],
  ['wait 1.5', /It counts ticks\. For seconds, put an s after it, as in 1\.5s\.$/],
  ['wait n * 1.5', /decimal number\. Put it in round/],
  ['shoot orb, angle: 22.5', /tenths of a degree, so for 22\.5 degrees write 225\.$/],
  ['darkness 0.5', /It is in percent/],
  ['player.speed = player.speed * 0.5', /In place of "\* 0\.5", write "\/ 2"\.$/],
  ['player.speed *= 1.25', /In place of "\* 1\.25", write "\* 5 \/ 4"\.$/],
  ['n = n / 0.5', /A divisor must be a whole number.* write "\* 2"\.$/],
  ['let d = 0.5\nd = d * d', /write "\* round\(n \* 100\) \/ 100"\.$/],
])('%j gets advice that fits', (line, advice) => {
  expect(() => scriptOutput(`let n = 10\n${line}`)).toThrow(advice);
});
