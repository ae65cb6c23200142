// What the minimap records.

import { expect, test } from 'vitest';
import { explore, isExplored } from '../../src/events/panels/explored.ts';
import { startGame } from '../../src/game/enter.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { playSteps } from '../../src/game/report.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { sceneData } from '../../src/testing/scene-data.ts';
import { load } from '../support/maps.ts';
import { createSession, yardMap } from '../support/scripts.ts';

const MINIMAP = 'panel p\nminimap\nend';

function field(columns, rows, options = {}) {
  const picture = Array.from({ length: rows }, (_, y) => (y === 0 ? '>' : '.') + '.'.repeat(columns - 1));
  return startGame(sceneData(picture.join('\n'), { scripts: MINIMAP, ...options }), 1);
}

const rowsOf = ({ state }) => state.story.progress.explored[state.map];
const draw = (game, columns, rows) =>
  Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (__, x) => (isExplored(rowsOf(game), x, y) ? 'o' : '.')).join(''),
  );

test('the hero sees a circle as high as the screen, and more by walking', () => {
  const game = field(20, 10);
  expect(draw(game, 12, 9)).toEqual([
    'oooooooo....',
    'oooooooo....',
    'oooooooo....',
    'ooooooo.....',
    'ooooooo.....',
    'oooooo......',
    'ooooo.......',
    'ooo.........',
    '............',
  ]);
  playSteps(game, parseInputText('right*300'), []);
  expect(draw(game, 21, 9).slice(-2)).toEqual(['oooooooooooooooooooo.', '.....................']);
  expect(rowsOf(game)[7]).toEqual([0, 20]);
});

test('separate runs of a row stay apart until the gap is seen', () => {
  const game = field(70, 1);
  const lookFrom = (column) => {
    game.state.battle.hero.x = (16 * column + 8) * 1000;
    explore(game.story, { tileWidth: 16, tileHeight: 16, originX: 0, originY: 0 });
    return [...rowsOf(game)[0]];
  };
  expect(lookFrom(60)).toEqual([0, 8, 53, 68]);
  expect(lookFrom(30)).toEqual([0, 8, 23, 38, 53, 68]);
  expect(lookFrom(45)).toEqual([0, 8, 23, 68]);
  expect(lookFrom(15)).toEqual([0, 68]);
});

test("an infinite map's tiles are recorded by Tiled's own numbers", () => {
  const game = field(3, 1);
  delete game.state.story.progress.explored;
  explore(game.story, { tileWidth: 32, tileHeight: 32, originX: -512, originY: -64 });
  expect(rowsOf(game)).toEqual({ '-2': [-16, -13] });
});

test('the hero sees nothing outside their room', () => {
  expect(rowsOf(field(20, 10, { rooms: [[0, 0, 8, 4]] }))).toEqual({ 0: [0, 4], 1: [0, 4] });
});

test('a fall in side view explores downward', () => {
  const game = field(3, 30, { map: { view: 'side' } });
  playSteps(game, parseInputText('wait*40'), []);
  expect(isExplored(rowsOf(game), 0, 9)).toBe(true);
  expect(isExplored(rowsOf(game), 0, 29)).toBe(false);
});

test('a hidden minimap records, and a game without one does not', () => {
  const exploredWith = (scripts) => {
    const game = field(3, 1, { scripts });
    playSteps(game, parseInputText('wait'), []);
    return game.state.story.progress.explored;
  };
  expect(Object.values(exploredWith('panel p when false\nminimap\nend'))).toEqual([{ 0: [0, 3] }]);
  expect(exploredWith('panel p\nlabel "a"\nend')).toBeUndefined();
  expect(exploredWith('')).toBeUndefined();
});

test('what has been seen survives a save, an edit that renames the map, and a version without a minimap', async () => {
  const version = async (map, script, settings = {}) =>
    (
      await load({
        'game.json': JSON.stringify({ id: 'g', start: map, ...settings }),
        [map]: yardMap([]),
        'game.event': script,
      })
    ).content;
  const first = await version('old.tmx', MINIMAP);
  const { game } = createSession(first).play('right*60 left*90');
  const edited = await version('new.tmx', '', { renamed: { 'old.tmx': 'new.tmx' } });
  const loaded = loadSave(edited, readSave(edited, writeSave(first, game)));
  expect(rowsOf(game)[0]).toEqual([0, 12]);
  expect(JSON.parse(writeSave(edited, loaded)).progress.explored).toEqual({ 'new.tmx': rowsOf(game) });
});
