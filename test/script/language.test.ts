// Tests the script language: expressions, control flow, common events, text and names.
import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { loggedTexts, scriptOutput } from '../support/scripts.ts';

test.each([
  ['1 + 2 * 3 - 4', '3'],
  ['(1 + 2) * -3', '-9'],
  ['-7 / 2', '-3'],
  ['-123 % 10', '-3'],
  ['123 % -10', '3'],
  ['2147483647 + 1', '-2147483648'],
  ['-2147483648 / -1', '-2147483648'],
  ['65536 * 65536 + 100000 * 100000', '1410065408'],
  ['abs(-2147483648)', '-2147483648'],
  ['0 * -5', '0'],
  ['2s + 0.5s', '150'],
  ['1.5 + 2', '3.5'],
  ['0.25 * 3', '0.75'],
  ['not 1 > 2 and true or false', 'true'],
  ['false and 1 / 0 == 0', 'false'],
  ['none == -1', 'true'],
  ['potion', 'Potion'],
  ['turned(up, 2) == down', 'true'],
  ['tile(2, 0).cell_x', '5'],
])('%s is %s', (expression, value) => {
  expect(scriptOutput(`log "{${expression}}"`)).toEqual([value]);
});

test('variables give the same answers as constants, which are worked out before play', () => {
  const lines =
    'let a = 2147483647\nlet b = -123\nlog "{a + 1} {a * a} {b / 10} {b % 10} {-b}"\nb %= 100\nb *= 2\nlog "{b}"';
  expect(scriptOutput(lines)).toEqual(['-2147483648 1 -12 -3 123', '-46']);
});

test.each([
  ['for n from 1 to 3\nlog "{n}"\nend', '1 2 3'],
  ['for n from 5 to 0 by -2\nlog "{n}"\nend', '5 3 1'],
  ['for n from 1 to 0\nlog "never"\nend', ''],
  ['for n from 2147483646 to 2147483647\nlog "{n % 10}"\nend', '6 7'],
  ['for n from 1 to 9\nif n == 2\ncontinue\nelse if n == 4\nbreak\nend\nlog "{n}"\nend', '1 3'],
  ['let n = 0\nwhile n < 2\nn += 1\nrepeat 2\nlog "{n}"\nend\nend', '1 1 2 2'],
  ['repeat\nlog "once"\nreturn\nend\nlog "never"', 'once'],
  ['for each one in events_at(self)\nlog "{one}"\nend', '1'],
  ['let n = 1\ndo\nlet n = 2\nlog "{n}"\nend\nlog "{n}"', '2 1'],
  ['if 1 > 2 or\n2 > 1\nlog("{min(1,2)}")\nend', '1'],
])('%j logs %j', (lines, expected) => {
  expect(scriptOutput(lines).join(' ')).toBe(expected);
});

test('a common event takes arguments in order or by name, has defaults, and can return a value', () => {
  const scripts = `
    common show(a: int, b: int = 2, c = "c")
      log "{a} {b} {c} {fib(10)}"
    end
    common fib(n: int)
      if n < 2
        return n
      end
      return fib(n - 1) + fib(n - 2)
    end`;
  expect(scriptOutput('call show(1)\nshow 1, c: "x"\nshow(b: 5, a: 4)', scripts)).toEqual([
    '1 2 c 55',
    '1 2 x 55',
    '4 5 c 55',
  ]);
});

test('a call that waits can be anywhere in a line, which is still worked out from left to right', () => {
  const scripts = 'global n = 1\ncommon slow(by: int)\nwait 2\nn += by\nreturn n\nend';
  const lines = 'log "{n + slow(10) * 100} {n}"\nif n < 0 and slow(1) > 0 or slow(5) == 16\nlog "{n}"\nend';
  expect(scriptOutput(lines, scripts, 5)).toEqual(['1101 11', '16']);
});

test('wait counts ticks, wait until tests on each, and together joins its lines', () => {
  const script = `
    temp n = 0
    on parallel
      n += 1
    end
    on start
      wait 0
      log "a"
      wait 1s
      log "b"
      wait until n >= 70
      log "c"
      together
        wait 5
        do
          wait 2
          log "d"
        end
      end
      log "e"
    end`;
  const { log } = scene('>E', { events: { E: { script } } }).play('wait*80');
  expect(log.map(({ tick, text }) => `${text}${tick}`)).toEqual(['a1', 'b61', 'c70', 'd72', 'e75']);
});

test('indentation means nothing', () => {
  const script = '      on start\n if true\nlog "in"\n            end\n\t\t\tlog "out"\n   end';
  expect(loggedTexts(scene('>E', { events: { E: { script } } }).play('wait'))).toEqual(['in', 'out']);
});

test('names can be Japanese, full-width characters work outside text, and text is left as it is', () => {
  const lines =
    '　ｌｅｔ　所持金＝１２＋３×２　＃ コメント\nif　所持金≧１８　ａｎｄ　所持金＜１９\nlog　"１２　ＡＢ ｶﾞ {所持金－１}"\nＥＮＤ\nlog 「「＃」{ｶﾞｰﾄﾞ}」';
  expect(scriptOutput(lines, 'global ガード = -２')).toEqual(['１２　ＡＢ ｶﾞ 17', '「＃」-2']);
});

test('text has escapes, and a # inside it is no comment', () => {
  expect(scriptOutput(String.raw`log "a # \"b\" {{c}} \\ d\ne } C:\x"`)).toEqual([
    'a # "b" {c} \\ d\ne } C:\\x',
  ]);
});

test('a value in text is not read again as text', () => {
  expect(scriptOutput('let a = "{{b}}"\nlet b = 1\nlog "{a}{b}"')).toEqual(['{b}1']);
});

test("a game's names come before the engine's and the library's, and the library keeps its own", () => {
  const scripts = `
    global wait = 1
    global player = 5
    global end = 2
    common give(what: int)
      log "mine {what}"
    end
    common cos(n: int)
      return 7
    end`;
  const script = 'on start\nwait += end\ngive wait + cos(0) + player\nend';
  const room = scene('>CE', { scripts, events: { C: { class: 'chest' }, E: { script } } }).play('confirm');
  expect([loggedTexts(room), room.items]).toEqual([['mine 15'], { coin: 1 }]);
});

test('a name is resolved by the type that is expected, so a variable and a signal can share one', () => {
  const scripts = 'global alarm = false\non signal alarm\nalarm = true\nend';
  expect(scriptOutput('signal alarm\nwait 1\nlog "{alarm}"', scripts, 2)).toEqual(['true']);
});

test.each(['__proto__', 'constructor', 'prototype', 'toString', 'hasOwnProperty', 'eval', 'globalThis'])(
  '%s is an ordinary name',
  (name) => {
    const scripts = `
    global ${name} = 1
    common ${name}(${name}: int)
      return ${name} + 1
    end
    event ${name}(valueOf: int = 3)
      var ${name} = valueOf
      on signal ${name}
        give ${name}, ${name}
      end
    end
    on start
      ${name} = ${name}(${name})
      spawn ${name}, at: tile(1, 0)
      signal ${name}
    end`;
    const room = scene('>.', { scripts, game: { items: { [name]: { label: 'Thing' } } } }).play('wait*2');
    expect([room.globals, room.items, room.events[0].variables].map(Object.entries)).toEqual([
      [[name, 2]],
      [[name, 3]],
      [[name, 3]],
    ]);
    expect(() => scriptOutput(`log "{self.${name}}"`)).toThrow(/cannot follow a dot/);
    expect(() => scriptOutput(`${name} 1`)).toThrow(/There is no command/);
    expect(() => scriptOutput(`let a: ${name}`)).toThrow(/is not a type/);
  },
);
