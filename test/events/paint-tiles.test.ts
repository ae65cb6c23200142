// Tests the commands that read and paint tiles, and the changes that last.

import { describe, expect, test } from 'vitest';
import { writeSave } from '../../src/saves/save-file.ts';
import { layer, load, objects, point, object, tile, tileset, tmx } from '../support/maps.ts';
import { expectSavesToKeepHashes, reloadProgress } from '../support/round-trip.ts';
import { createSession, scriptedPoint, startSession } from '../support/scripts.ts';

const TILES = tileset([tile(1, { solid: true })]);
const TWO_TILESETS = [TILES, tileset([], { name: 'more', firstgid: 17 })];
const ROWS = ['111211', '111211', '111211'];
const mapOf = ({ tilesets = TWO_TILESETS, rows = ROWS, name = 'ground', more = [] } = {}) =>
  tmx(rows[0].length, rows.length, [
    ...tilesets,
    layer(name, rows),
    objects([point(1, 'player', 8, 24, { facing: 'right' }), ...more]),
  ]);
/** The lines run once in the whole game. `show` logs the layer whenever the item button is pressed. */
const scriptOf = (lines, name = 'ground') => `global done = false
on start\nif not done\ndone = true\n${lines}\nend\nend
on parallel\nif pressed(item)\nfor y from 0 to map_height() - 1\nlet row = ""\nfor x from 0 to map_width() - 1
row = "{row} {tile_at(${name}, tile(x, y))}"\nend\nlog row\nend\nend\nend`;
const start = async (lines, map = mapOf(), more = {}) =>
  (await startSession({ 'map.tmx': map, 'a.event': scriptOf(lines), ...more })).play('wait');
const show = (game, rows = 3) =>
  game
    .play('wait item wait')
    .texts('log')
    .slice(-rows)
    .map((row) => row.trim());

describe('reading and filling', () => {
  test('tile_at gives the ID within the tileset, whatever the flips', async () => {
    const game = await start(
      `log "{tileset_at(ground, tile(1, 0))} {tile_at(ground, tile(1, 0), tiles)} {tile_at(ground, tile(1, 0), more)}"
      log "{tileset_at(ground, tile(3, 0)) == none} {tile_at(ground, tile(-1, 0))} {tile_at(ground, none)}"`,
      mapOf({ rows: [[1, 20, 0xa0000004, 0], '1111', '1111'] }),
    );
    expect(game.texts('log')).toEqual(['more -1 3', 'true -1 -1']);
    expect(show(game)[0]).toBe('0 3 3 -1');
  });

  test('a rectangle includes both corners, in any order, and stops at the edge of the map', async () => {
    const game = await start(`fill_tiles ground, tile(9, 1), tile(4, -5), 7
      erase_tiles ground, tile(1, 2), tile(2, 2)
      set_tile ground, tile(0, 0), tile_at(ground, tile(1, 2))
      fill_tiles ground, tile(-9, 0), tile(-1, 2), 5
      fill_tiles ground, none, tile(2, 2), 5`);
    expect(show(game)).toEqual(['-1 0 0 1 7 7', '0 0 0 1 7 7', '0 -1 -1 1 0 0']);
  });

  test('a fill changes what blocks, and moves the hero out of a new wall', async () => {
    const game = await start(
      'fill_tiles ground, tile(0, 0), tile(1, 2), 1\nerase_tiles ground, tile(3, 0), tile(3, 2)',
    );
    expect(game.now.player.x).toBe(40);
    expect(game.play('right*60').now.player.x).toBe(88);
  });

  test('a hero who is walled in moves to the first ground that opens, however far away', async () => {
    const game = await start(
      'fill_tiles ground, tile(0, 0), tile(29, 2), 1\nerase_tile ground, tile(29, 1)',
      mapOf({ rows: Array(3).fill('1'.repeat(30)) }),
    );
    expect(game.now.player.x).toBe(472);
  });

  test('an endless loop of fills is stopped', async () => {
    const game = await start('repeat\nfill_tiles ground, tile(2, 0), tile(5, 2), 3\nend');
    expect(game.entries('error')).toMatchObject([{ message: expect.stringContaining('goes on and on') }]);
  });

  test.each([
    ['fill_tiles gruond, self, self, 1', /no tile layer named "gruond".*"ground"/],
    ['fill_tiles ground, self, self, 16', /no tile 16 in its first tileset/],
    ['log "{tile_at(objects, self)}"', /no tile layer named "objects"/],
    ['log "{tile_at(ground, self, mroe)}"', /no tileset named "mroe".*"more"/],
    ['paint_terrain ground, lava, self, self', /no terrain named "lava"/],
    ['log "{terrain_at(ground, self) == lava}"', /no terrain named "lava"/],
  ])('%s is an error when the game loads', async (line, expected) => {
    const more = [scriptedPoint(2, 'event', 24, 8, `on start\n${line}\nend`)];
    expect((await load({ 'map.tmx': mapOf({ more }) })).messages).toEqual([expect.stringMatching(expected)]);
  });
});

describe('changes that last', () => {
  const PAINT = `set_tile ground, tile(3, 1), 4, more, forever: true
    erase_tile ground, tile(5, 1), forever: true
    set_tile ground, tile(0, 0), 9`;
  const PAINTED = ['0 0 0 1 0 0', '0 0 0 4 0 -1', '0 0 0 1 0 0'];
  const gameOf = (map, renamed = {}) => JSON.stringify({ id: 'test', start: map, renamed });
  const open = async (files) =>
    (await load({ 'game.json': gameOf('map.tmx'), 'a.event': scriptOf(''), ...files })).content;
  /** Saves a session of one version of a game, and loads it in another. */
  const carry = (game, from, to) => createSession(to, 'en', reloadProgress(from, game.game, to));
  const paint = async (lines = PAINT, map = mapOf()) => {
    const content = await open({ 'map.tmx': map, 'a.event': scriptOf(lines) });
    return [createSession(content).play('wait'), content];
  };

  test.each([
    ['a transfer', 'transfer "map.tmx"'],
    ['a defeat', 'damage player, 99'],
  ])('they outlast %s, and the others do not', async (_, line) => {
    const game = await start(`${PAINT}\nset_tile ground, tile(3, 1), 8\n${line}`);
    expect(show(game.play('wait*150 confirm wait*5'))).toEqual(PAINTED);
  });

  test('saving and loading after every tick changes nothing', async () => {
    const lines = `${PAINT}\nwait 3\nfill_tiles ground, tile(2, 0), tile(4, 0), 1, forever: true\ntransfer "map.tmx"`;
    const [, content] = await paint(lines);
    expect(expectSavesToKeepHashes(content, 'right*50').state.battle.hero.cellX).toBeGreaterThan(6);
  });

  test('a layer stays hidden across a map change and a save', async () => {
    const [game, content] = await paint('hide_layer ground, forever: true\ntransfer "map.tmx"');
    expect(carry(game.play('wait*5'), content, content).play('right*70').now.player.x).toBe(88);
  });

  test('a hero who saved in an opened wall resumes there', async () => {
    const [game, content] = await paint();
    expect(carry(game.walk('right', 3), content, content).now.player).toMatchObject({ x: 56, y: 24 });
  });

  test.each([
    ['transfer', 'transfer "map.tmx", gap', 'wait*5'],
    ['an exit', '', 'down*12 wait*9'],
  ])('%s arrives in an opened wall', async (_, line, input) => {
    const exit = object({ id: 3, type: 'exit', x: 0, y: 36, width: 16, height: 12 }, { to: 'gap' });
    const [game] = await paint(`${PAINT}\n${line}`, mapOf({ more: [point(2, '', 56, 24, {}, 'gap'), exit] }));
    expect(game.play(input).now.player).toMatchObject({ x: 56, y: 24 });
  });

  test('the hero and an enemy do not start inside a lasting wall', async () => {
    const [game] = await paint(
      'fill_tiles ground, tile(0, 0), tile(0, 2), 1, forever: true\nfill_tiles ground, tile(5, 0), tile(5, 2), 1, forever: true\ntransfer "map.tmx"',
      mapOf({ more: [point(2, 'enemy', 88, 24, {}, 'foe')] }),
    );
    expect([game.play('wait*5').now.player.x, game.event('foe').x]).toEqual([24, 72]);
  });

  test('a save survives reordered tilesets and a renamed map', async () => {
    const after = await open({
      'game.json': gameOf('new.tmx', { 'map.tmx': 'new.tmx' }),
      'new.tmx': mapOf({
        tilesets: [tileset([], { name: 'more' }), tileset([tile(1, { solid: true })], { firstgid: 30 })],
        rows: Array(3).fill([30, 30, 30, 31, 30, 30]),
      }),
    });
    const game = carry(...(await paint()), after);
    expect(show(game)).toEqual(PAINTED);
    expect(game.game.state.story.scenery.tiles[0].gids[3]).toBe(5);
  });

  test.each([
    ['tileset', { 'map.tmx': mapOf({ tilesets: [TILES] }) }],
    ['layer', { 'map.tmx': mapOf({ name: 'floor' }), 'a.event': scriptOf('', 'floor') }],
    ['column', { 'map.tmx': mapOf({ rows: ['1112', '1112', '1112'] }) }],
    ['map', { 'game.json': gameOf('b.tmx'), 'b.tmx': mapOf() }],
  ])('what was painted comes back with a missing %s', async (_, files) => {
    const [game, content] = await paint();
    const edited = await open(files);
    expect(show(carry(carry(game, content, edited), edited, content))).toEqual(PAINTED);
  });

  test('a tile keeps its place when an infinite map grows to the left', async () => {
    const chunk = (x) => `<chunk x="${x}" y="0" width="16" height="16">${Array(256).fill(1).join()}</chunk>`;
    const infinite = (...chunks) =>
      tmx(
        16,
        16,
        [
          ...TWO_TILESETS,
          `<layer name="ground" width="16" height="16"><data encoding="csv">${chunks.map(chunk).join('')}</data></layer>`,
          objects([point(1, 'player', 8, 24)]),
        ],
        { infinite: 1 },
      );
    const game = carry(...(await paint(PAINT, infinite(0))), await open({ 'map.tmx': infinite(-16, 0) }));
    expect(show(game, 16)[1].split(' ').indexOf('4')).toBe(19);
  });

  test('80×80 random tiles make a small save', async () => {
    const [game, content] = await paint(
      'for y from 0 to 79\nfor x from 0 to 79\nset_tile ground, tile(x, y), random(2, 9), forever: true\nend\nend',
      mapOf({ rows: Array(80).fill('1'.repeat(80)) }),
    );
    expect(writeSave(content, game.game, { progressOnly: true }).length).toBeLessThan(17_000);
    expect(writeSave(content, game.game).length).toBeLessThan(60_000);
    expect(show(carry(game, content, content), 80)).toEqual(show(game, 80));
  });
});
