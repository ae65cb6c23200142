// Panels: what they show, what they may not do, and what happens when they fail.

import { expect, test } from 'vitest';
import { hashState } from '../../src/game/hash.ts';
import { saveProgress } from '../../src/saves/progress.ts';
import { loadProgress } from '../../src/saves/restore-progress.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { scene } from '../../src/testing/index.ts';
import { load, object } from '../support/maps.ts';
import { createSession, yardMap } from '../support/scripts.ts';

const GAME = {
  'game.json': JSON.stringify({ start: 'map.tmx', items: { elixir: { sprite: 'potion' } } }),
  'map.tmx': yardMap([
    object({ id: 2, type: 'exit', x: 64, y: 48, width: 16, height: 16 }, { map: 'cave.tmx' }),
  ]),
  'cave.tmx': yardMap([]),
};

async function start(script) {
  const { content, messages } = await load({ ...GAME, 'game.event': script });
  expect(messages).toEqual([]);
  return Object.assign(createSession(content), { content });
}

/** Returns the first panel's lines, each as its kind indented by its depth. */
const outline = ({ game }) =>
  game.state.story.panels[0].lines.map(([kind, depth]) => ' '.repeat(depth) + kind);

const STATUS = `global level = 1
panel status at top_left
  label "Lv {level}"
  gauge player.hp, player.max_hp, caption: "HP", numbers: true
end
on parallel
  if pressed(jump)
    level += 1
    damage player, 1
  end
end`;

test('a panel is right before the first tick, and in the tick in which its values change', async () => {
  const session = await start(STATUS);
  expect(session.now.texts).toEqual(['Lv 1', 'HP', '6/6']);
  expect(session.play('jump').now.texts).toEqual(['Lv 2', 'HP', '5/6']);
});

test('a panel is right after either kind of load, and saving after every tick keeps the hash', async () => {
  const { content, ...unsaved } = await start(STATUS);
  let saved = createSession(content);
  for (const input of ['wait', 'jump', 'right', 'wait', 'jump']) {
    unsaved.play(input);
    saved = createSession(
      content,
      'en',
      loadSave(content, readSave(content, writeSave(content, saved.play(input).game))),
    );
    expect(hashState(saved.game.state)).toBe(hashState(unsaved.game.state));
  }
  const { texts } = saved.now;
  expect(texts[0]).not.toBe('Lv 1');
  expect(
    createSession(content, 'en', loadProgress(content, saveProgress(content, saved.game))).now.texts,
  ).toEqual(texts);
});

test("a panel shows the new map's values in the tick of a transfer", async () => {
  const session = await start(
    'global visits = 0\non start\nvisits += 1\nend\npanel p\nlabel "{visits}"\nend',
  );
  for (let n = 0; n < 60 && session.now.map !== 'cave.tmx'; n++) session.play('right');
  expect(session.now).toMatchObject({ map: 'cave.tmx', texts: ['2'] });
});

test('a panel keeps its object while it shows the same, and a game without panels keeps its empty list', async () => {
  const session = await start(`${STATUS}\npanel other\nlabel "{[1, 2]}"\nend`);
  const { panels } = session.game.state.story;
  expect(session.play('wait*5').game.state.story.panels).toBe(panels);
  const changed = session.play('jump').game.state.story.panels;
  expect(changed[0]).not.toBe(panels[0]);
  expect(changed[1]).toBe(panels[1]);
  expect((await start('')).play('wait').game.state.story.panels).toEqual([]);
});

test('conditions, loops and nested rows decide the lines', async () => {
  const session = await start(`common twice(n: int)
  return 2 * n
end
panel p at bottom, frame: true when not held(item)
  let last = twice(1)
  row gap: 4
    for n from 1 to 9
      column
        label "{twice(n)}"
        if n == last
          icon coin, count: 7
          break
        end
      end
    end
  end
  label "{self == player}"
end`);
  expect(outline(session)).toEqual([
    'panel',
    ' row',
    '  column',
    '   label',
    '  column',
    '   label',
    '   icon',
    ' label',
  ]);
  expect(session.now.texts).toEqual(['2', '4', '7', 'true']);
  expect(outline(session.play('item'))).toEqual([]);
  expect(session.play('wait').now.texts).toHaveLength(4);
});

test('an icon takes a sprite, an item or none', async () => {
  const { game } = await start(
    'panel p\nlet i: item = elixir\nicon bat\nicon elixir\nicon i\nicon none\nend',
  );
  expect(game.state.story.panels[0].lines.slice(1).map((line) => line[2])).toEqual([
    'bat',
    'potion',
    'potion',
    '',
  ]);
});

test.each([
  ['give coin', '"give" changes the game, so it cannot be used in a panel.'],
  ['wait 1', '"wait" takes time, so it cannot be used in a panel.'],
  ['wait until gold > 1', 'This takes time, so it cannot be used in a panel.'],
  ['say "Hi"', '"say" takes time'],
  ['choose "Hi"\noption "a"\nend', '"choose" takes time'],
  ['label "{random(1, 6)}"', '"random" gives a new answer each time'],
  ['gold += 1', 'This changes the game, so it cannot be in a panel.'],
  ['append hoard, 1', 'a panel'],
  ['player.hp = 1', 'a panel'],
  ['earn', 'a panel'],
  ['return', '"return" cannot be in a panel.'],
  ['lable "a"', 'Did you mean "label"?'],
  ['gauge 1', '"gauge" needs its "max"'],
  ['gauge 1, 2, widht: 3', 'Did you mean "width"?'],
  ['gauge 1, 2, width: 1000', 'The width is 1000, but must be from 4 to 384.'],
  ['icon potoin', 'Did you mean "potion"?'],
  ['label "a", button: nothing', 'There is no button "nothing".'],
])('%j in a panel is an error on its line', async (lines, message) => {
  const script = `panel p\n${lines}\nend\nglobal gold = 0\nglobal hoard = [1]\ncommon earn()\ngold += 1\nend`;
  const { messages } = await load({ ...GAME, 'game.event': script });
  expect(messages).toEqual([expect.stringContaining(message)]);
  expect(messages[0]).toContain('game.event:2');
});

test.each([
  ['panel p at top_lfet\nend', 'Did you mean "top_left"?'],
  ['panel p when random(1, 2) == 1\nend', 'a panel'],
  ['panel p\nend\npanel p\nend', '"p"'],
  ['panel p\nrow\nlabel "a"\nend', '"end"'],
  ['on start\nlabel "a"\nend', 'It belongs to a panel'],
])('%j is an error', async (script, message) => {
  expect((await load({ ...GAME, 'game.event': script })).messages).toEqual([
    expect.stringContaining(message),
  ]);
});

test('a panel may change its own locals, and the names of its lines stay free elsewhere', () => {
  const scripts = `common label(row: int)\nlog "{row}"\nend\nglobal gauge = 3\non start\nlabel gauge\nend
panel p\nlet all = [2, 1]\nsort all\nlet sum = 0\nfor each n in all\nsum += n\nend\nlabel "{all} {sum} {gauge}"\nend`;
  const room = scene('>.', { scripts }).play('wait');
  expect(room.texts).toEqual(['1, 2 3 3']);
  expect(room.log).toMatchObject([{ type: 'log', text: '3' }]);
});

test.each([
  ['label "{1 / (2 - n)}"', 'zero'],
  ['gauge 1, 2, width: n * 300', 'The width is 600, but must be from 4 to 384.'],
  ['repeat 600 * n\nlabel "a"\nend', 'This panel has more than 1000 parts', 4],
  ['while n == 2\nend', 'This loop goes on and on'],
])('%j stops only its own panel, and is reported once', async (lines, message, line = 3) => {
  const session = await start(
    `global n = 1\npanel bad\n${lines}\nend\npanel good\nlabel "n = {n}"\nend\non start\nwait 2\nn = 2\nwait 2\nn = 1\nend`,
  );
  expect(session.play('wait').entries('error')).toEqual([]);
  expect(session.play('right*60').now).toMatchObject({ map: 'cave.tmx', texts: ['n = 1'] });
  expect(session.entries('error')).toMatchObject([
    { file: 'game.event', line, message: expect.stringContaining(message) },
  ]);
});

test('a panel can read a list that a start handler fills', async () => {
  const session = await start(
    'global party: list of text = []\npanel p\nlabel party[0]\nend\non start\nappend party, "Ann"\nend',
  );
  expect(session.now.texts).toEqual([]);
  expect(session.play('wait').now.texts).toEqual(['Ann']);
  expect(session.entries('error')).toEqual([]);
});
