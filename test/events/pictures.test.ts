// Drawn pictures, kept pictures, floating text and `on any_hit`, in the simulation.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hashState } from '../../src/game/hash.ts';
import { describePicture } from '../../src/game/report-pictures.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { scene } from '../../src/testing/index.ts';
import { ROOT } from '../support/command.ts';
import { load, png, point } from '../support/maps.ts';
import { linesOfScript, startRecipeGame } from '../support/recipes.ts';
import { createSession, loggedTexts, scriptedPoint, yardMap } from '../support/scripts.ts';

const running = (lines) => scene('>.E', { events: { E: { script: `on start\n${lines}\nend` } } });

/** Loads a game in which talking to the event in front of the hero runs `lines`. */
async function talkingGame(lines, files = {}, settings = {}) {
  const { content, messages } = await load({
    'game.json': JSON.stringify({ id: 'g', start: 'a.tmx', translations: { ja: 'ja.json' }, ...settings }),
    'ja.json': '{ "Day {day}": "{day}日目" }',
    'a.event': 'global day = 3',
    'a.tmx': yardMap([scriptedPoint(2, 'event', 56, 56, `on talk\n${lines}\nend`)]),
    'b.tmx': yardMap([]),
    ...files,
  });
  if (content === undefined) throw new Error(messages.join('\n'));
  return content;
}

const KINDS = [
  ['image', 'show_picture 1, key, 10, 20'],
  ['text', 'show_text 1, "Hi", 10, 20'],
  ['window', 'show_window 1, 10, 20, 40, 30'],
  ['gauge', 'show_gauge 1, 3, 4, 10, 20'],
  ['box', 'show_shape 1, box, 10, 20, 5, 5'],
  ['circle', 'show_shape 1, circle, 10, 20, 5, 5'],
  ['line', 'show_shape 1, line, 10, 20, -5, 5'],
];

describe('pictures', () => {
  test.each(KINDS)('a kept %s moves, turns, scales and fades', (kind, show) => {
    const room = running(
      `${show}, keep: true\ntogether\nmove_picture 1, 50, 0, 4\nturn_picture 1, 400, 4\nscale_picture 1, 200, 4\nfade_picture 1, 0, 4\nend`,
    );
    expect(room.play('wait*3').pictures).toMatchObject([
      { kind, x: 30, y: 10, angle: 200, scale: 150, opacity: 50, keep: true },
    ]);
  });

  test('every kind shares one set of numbers, whether it is kept or not', () => {
    const room = running(`show_text 3, "old", 0, 0, keep: true
      show_gauge 2, 3, 4, 1, 1, keep: true
      show_window 4, 0, 0, 9, 9
      show_text 3, "new", 2, 2
      show_picture 1, key, 0, 0, opacity: 50
      show_shape 5, box, 0, 0, 9, 9, keep: true
      erase_picture 5
      erase_picture 0`).play('wait');
    expect(room.pictures.map(describePicture)).toEqual([
      '1: image key at 0, 0, 50% opaque',
      '2: gauge 3/4 at 1, 1, kept',
      '3: text "new" at 2, 2',
      '4: window at 0, 0',
    ]);
  });

  test('`texts` has what can be seen, translated and without codes', async () => {
    const content = await talkingGame(
      'show_text 2, "Day {day}", 0, 0\nshow_text 1, "{colour red}1{/colour}", 0, 0\nshow_text 3, "3", 0, 0, opacity: 0\nfloat_text "+5", player',
    );
    expect(createSession(content, 'ja').press().now.texts).toEqual(['1', '3日目', '+5']);
  });

  test.each([
    ['show_text 1, "a", 0, 0, size: n', 'The size is -1, but must be from 1 to 128.'],
    ['show_window 1, 0, 0, 5, n', 'The height is -1, but must be from 0 to 4096.'],
    ['show_shape 1, circle, 0, 0, n, 5', 'The width is -1, but must be from 0 to 4096.'],
    ['float_text "a", ticks: n', 'The time is -1, but must be from 1 to 3600.'],
  ])('%s is refused', (line, message) => {
    expect(() => running(`let n = -1\n${line}`).play('wait')).toThrow(`script line 3: ${message}`);
  });

  test('kept pictures count toward the limit', () => {
    const room = running('for n from 1 to 10001\nshow_gauge n, 1, 2, 0, 0, keep: n % 2 == 0\nend');
    expect(() => room.play('wait')).toThrow('There are 10000 pictures already');
  });

  test('a script keeps its own use of the new names', () => {
    const room = scene('>', {
      scripts: `record shape(box: int)
        global hit_target = 4
        common show_text(line: int)
          log "{line} {hit_target}"
        end
        on start
          show_text 3
        end`,
    });
    expect(loggedTexts(room.play('wait'))).toEqual(['3 4']);
  });

  test("the manual's examples run, and each shows something", () => {
    const page = readFileSync(join(ROOT, 'docs/pictures.md'), 'utf8');
    const counts = [...page.matchAll(/^```text (\w+)\n([^]*?)^```/gm)].map(([, kind, text]) => {
      const room = (kind === 'file' ? scene('>', { scripts: text }) : running(text)).play('wait*20');
      const shown = room.pictures.length || room.texts.length;
      room.play('wait*150');
      return shown;
    });
    expect(counts).toEqual([1, 6, 1, 1, 1, 1, 2]);
  });
});

describe('a kept picture', () => {
  const SHOW = 'show_text 1, "Day {day}", 5, 6, keep: true\nshow_text 2, "2", 0, 0\nfloat_text "3"';

  test('outlasts the map, unlike other pictures and floating text', async () => {
    const game = createSession(await talkingGame(`${SHOW}\nwait 5\ntransfer "b.tmx"`));
    expect(game.press().now.texts).toEqual(['Day 3', '2', '3']);
    expect(game.play('wait*6').now).toMatchObject({ map: 'b.tmx', texts: ['Day 3'] });
  });

  test.each([
    ['a defeat', 'false', ['Day 3']],
    ['a new game', 'true', []],
  ])('after %s', async (_, won, texts) => {
    const game = createSession(await talkingGame(`${SHOW}\nend_game ${won}`));
    expect(game.press(2).now).toMatchObject({ state: 'playing', texts });
  });

  test('is in a save that is loaded after an edit, and is still translated', async () => {
    const lines = [...KINDS.map(([, show], n) => `${show.replace(' 1,', ` ${n + 10},`)}, keep: true`), SHOW];
    const before = await talkingGame(
      `${lines.join('\n')}\nshow_picture 9, own, 0, 0, keep: true, anchor: top`,
      { 'own.png': png(4, 4) },
      { sprites: { own: { image: 'own.png' } } },
    );
    const { game, now } = createSession(before).press();
    const after = await talkingGame('wait 1');
    const loaded = loadSave(after, readSave(after, writeSave(before, game)));
    expect(createSession(after, 'en', loaded).now.pictures).toEqual(now.pictures.filter(({ keep }) => keep));
    expect(createSession(after, 'ja', loaded).now.texts).toEqual(['3日目', 'Hi']);
  });
});

describe('floating text', () => {
  test('starts over an actor or on a spot, and lasts for its ticks', () => {
    const room = running(
      'float_text "a", player, ticks: 3\nfloat_text "b", tile(1, 0), ticks: 4\nfloat_text "c", none',
    );
    expect([room.play('wait*3').texts, room.play('wait').texts, room.play('wait').texts]).toEqual([
      ['a', 'b'],
      ['b'],
      [],
    ]);
  });

  test('the hundred and first replaces the oldest', () => {
    const { texts } = running('for n from 1 to 101\nfloat_text "{n}"\nend').play('wait');
    expect([texts.length, texts[0], texts.at(-1)]).toEqual([100, '2', '101']);
  });

  test('saving and loading after every tick keeps the hashes, in any language', async () => {
    const content = await talkingGame(
      'float_text "Day {day}", ticks: 8\nshow_text 1, "Day {day}", 0, 0, keep: true\nshow_window 2, 0, 0, 9, 9\nmove_picture 1, 9, 9, 5',
    );
    const straight = createSession(content);
    let reloaded = createSession(content, 'ja');
    for (const input of ['confirm', ...Array(12).fill('wait')]) {
      const save = writeSave(content, reloaded.play(input).game);
      reloaded = createSession(content, 'ja', loadSave(content, readSave(content, save)));
      expect(hashState(reloaded.game.state)).toBe(straight.play(input).now.hash);
    }
    expect(reloaded.now.texts).toEqual(['3日目']);
  });
});

describe('on any_hit', () => {
  const LOG_HITS = 'on any_hit\nlog "{hit_damage} to {hit_target} from {other}"\nend';

  test('hears of the hero and of enemies, and not of props or of hits that are blocked', () => {
    const script =
      'on start\ndamage player, 1\ndamage player, 1\ndamage 1, 2\ndamage 1, 9\ndamage 1, 1\ndamage 2, 1\nend';
    const room = scene('.e.P.E.b<', {
      scripts: LOG_HITS,
      events: { e: { hp: 3 }, P: { hp: 1 }, E: { script }, b: { hp: 3, damage: 0, script: 'block' } },
    }).play('wait*2 attack wait*20');
    expect(loggedTexts(room)).toEqual(['1 to 0 from 3', '2 to 1 from 3', '9 to 1 from 3']);
    expect(room.log.filter(({ type }) => type === 'blocked')).toHaveLength(1);
  });

  test('works inside an event too', () => {
    const room = scene('>e.E', { events: { e: { hp: 1 }, E: { script: LOG_HITS } } });
    expect(loggedTexts(room.play('attack wait*20'))).toEqual(['1 to 1 from 0']);
  });

  test("a crowd's hits leave room for the hero's own handlers", () => {
    const room = scene('>.e.E', {
      scripts: `${LOG_HITS}\non hit\nlog "ouch"\nend`,
      events: {
        e: { hp: 999 },
        E: { script: 'on start\nrepeat 300\ndamage 1, 1\nend\ndamage player, 1\nend' },
      },
    }).play('wait*2');
    expect([loggedTexts(room).length, loggedTexts(room).at(-1)]).toEqual([129, 'ouch']);
  });

  test('a hit in the last moment on a map shows nothing over an actor of the next', async () => {
    const content = await talkingGame('damage 3, 1\ntransfer "b.tmx"', {
      'a.event': 'on any_hit\nfloat_text "{hit_damage}", hit_target\nend',
      'a.tmx': yardMap([
        scriptedPoint(2, 'event', 56, 56, 'on hit\ndamage 3, 1\ntransfer "b.tmx"\nend'),
        point(3, 'enemy', 168, 24),
      ]),
      'b.tmx': yardMap([point(3, 'enemy', 168, 24)]),
    });
    expect(createSession(content).play('attack wait*20').now).toMatchObject({ map: 'b.tmx', texts: [] });
  });
});

test('38. three lines show the damage over an enemy with no script, even for the last blow', async () => {
  const game = await startRecipeGame('38-damage-numbers');
  const { x, y } = game.event('weak');
  game.play('attack wait*15');
  expect([linesOfScript('38-damage-numbers'), game.event('weak'), game.now.texts]).toEqual([
    3,
    undefined,
    ['1'],
  ]);
  expect(game.game.state.story.scenery.floatingTexts).toMatchObject([{ x, y: y - 18 }]);
  expect(game.play('wait*60').now.texts).toEqual([]);
});
