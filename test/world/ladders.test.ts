// Tests ladders in side view.

import { expect, test } from 'vitest';
import { stickButtons } from '../../src/browser/input/stick.ts';
import { lintGame } from '../../src/content/lint/lint-game.ts';
import { tick } from '../../src/game/tick.ts';
import { scene } from '../../src/testing/index.ts';
import { layer, load, object, objects, point, properties, tile, tileset, tmx } from '../support/maps.ts';
import { hitTargets, sceneGame } from '../support/rooms.ts';
import { expectSavesToKeepHashes, reloadProgress } from '../support/round-trip.ts';
import { createSession, startSession } from '../support/scripts.ts';

const map = { view: 'side' };
/** The ladder's middle is at x = 40. The hero is at y = 88 at its foot, and at y = 24 on its top. */
const TOWER = `
  ......
  ......
  ##|###
  ..|...
  ..|...
  >.|...
  ######`;
const atFoot = (picture = TOWER, options = {}) => scene(picture, { map, hp: 9, ...options }).play('right*18');
const where = ({ player }) => [player.x, player.y];
const poseOf = ({ y, clip, motion }) => [y, clip ?? motion];
const TILES = tileset([tile(0, { solid: true }), tile(1, { ladder: true }), tile(2, { oneWay: true })]);
const tiled = (rows, things = [], parts = []) =>
  tmx(rows[0].length, rows.length, [
    properties(map),
    TILES,
    layer('ground', rows),
    ...parts,
    objects(things),
  ]);

test('up takes hold and centres the hero, who stays where they stop', () => {
  const room = atFoot();
  expect(room.player.x).toBeLessThan(40);
  expect(where(room.play('up*20'))).toEqual([40, 68]);
  expect(where(room.play('wait*30'))).toEqual([40, 68]);
});

test('the top can be stood on, walked across and climbed down from', () => {
  const room = atFoot();
  expect(poseOf(room.play('up*100').player)).toEqual([24, 'idle']);
  expect(room.play('left*20 right*24').player.y).toBe(24);
  expect(where(room.play('down*100'))).toEqual([40, 88]);
  expect(room.play('right*10').player.x).toBeGreaterThan(50);
});

test('the clip `climb` moves only while the hero does', () => {
  const { battle, play } = sceneGame(TOWER, { map });
  const clips = ['right*18 up*10', 'wait*10', 'down*3'].map((input) => {
    play(input);
    return [battle.hero.motion, battle.hero.motionTicks];
  });
  expect(clips).toEqual([
    ['climb', 9],
    ['climb', 9],
    ['climb', 12],
  ]);
});

test('jump lets go, and with down held it drops', () => {
  expect(poseOf(atFoot().play('up*10 right+jump*10 wait*60').player)).toEqual([88, 'idle']);
  const room = atFoot().play('up*20');
  const heights = Array.from({ length: 20 }, () => room.play('down+jump').player.y);
  expect([Math.min(...heights), heights.at(-1)]).toEqual([69, 88]);
});

test('a hit knocks the hero off, unless it makes nobody flinch', () => {
  const heightAfter = (flinch) => {
    const script = `on start\nwait 45\ndamage player, 1, flinch: ${flinch}\nend`;
    return atFoot(TOWER.replace('.', 'E'), { events: { E: { script } } }).play('up*20 wait*60').player.y;
  };
  expect([heightAfter(true), heightAfter(false)]).toEqual([88, 68]);
});

test('the hero turns and swings without letting go, and does not climb during the swing', () => {
  const room = atFoot(TOWER.replace('..|...\n  >', '.b|...\n  >'), {
    events: { b: { fly: true, damage: 0 } },
  });
  room.play('up*16 left attack up*8');
  expect([hitTargets(room), where(room)]).toEqual([[1], [40, 72]]);
});

test('left or right steps off onto a floor that is about level', () => {
  const room = atFoot(TOWER.replace('..|...\n  >', '..|###\n  >'));
  expect(where(room.play('up*20 right*10'))).toEqual([40, 68]);
  expect(poseOf(room.play('up*10 right*20').player)).toEqual([56, 'run']);
});

test('the hero moves sideways on a wide ladder', () => {
  expect(where(atFoot(TOWER.replaceAll('|..', '|||')).play('up*20 right*40'))).toEqual([72, 68]);
});

test('a script’s step climbs', () => {
  const script =
    'on start\nstep right, 4, who: player\nstep up, 8, who: player\nwait 20\nstep down, 4, who: player\nend';
  const room = scene(TOWER.replace('.', 'E'), { map, events: { E: { script } } });
  expect([where(room.play('wait*80')), where(room.play('wait*100'))]).toEqual([
    [40, 24],
    [40, 56],
  ]);
});

test.for([-60, -45, -30, 30, 45, 60])('a stick that is %i° off level neither grabs nor drops', (degrees) => {
  const buttons = stickButtons(
    Math.cos((degrees * Math.PI) / 180),
    Math.sin((degrees * Math.PI) / 180),
    0.3,
    0,
  );
  for (const at of [
    [0, 10],
    [0, 2],
  ]) {
    const { game, battle } = sceneGame(TOWER, { map, at });
    const { y } = battle.hero;
    for (let n = 0; n < 60; n++) tick(game, buttons);
    expect([battle.hero.x, battle.hero.y]).toEqual([88_000, y]);
  }
});

test('a diagonal goes on climbing, and jumps from a ladder’s top', () => {
  expect(where(atFoot().play('up*5 up+left*20'))).toEqual([40, 63]);
  expect(atFoot().play('up*100 down+right+jump*5').player.y).toBeLessThan(24);
});

test('a ladder object leads both ways through a one-way platform, and through a gap that it is not quite in line with', async () => {
  const ladder = object({ id: 2, type: 'ladder', x: 34, y: 31, width: 15, height: 70 });
  const rows = ['.....', '.....', '11.11', '.....', '33333', '.....', '11111'];
  const session = await startSession({ 'map.tmx': tiled(rows, [point(1, 'player', 40, 88), ladder]) });
  expect(session.play('up*100').now.player.y).toBe(23);
  expect(poseOf(session.play('down*100').now.player)).toEqual([88, 'idle']);
});

test('a ladder leads from map to map, and a save on it keeps hold', async () => {
  const maps = ['top.tmx', 'map.tmx'].map((fileName, n) => ({
    fileName,
    x: 0,
    y: 64 * n,
    width: 80,
    height: 64,
  }));
  const { content } = await load({
    'map.tmx': tiled(['..2..', '..2..', '..2..', '11111'], [point(1, 'player', 40, 40)]),
    'top.tmx': tiled(['.....', '11211', '..2..', '..2..']),
    'all.world': JSON.stringify({ type: 'world', maps }),
  });
  const session = createSession(content);
  while (session.now.map === 'map.tmx' && session.now.tick < 100) session.play('up');
  expect([session.play('wait*30').now.map, session.now.player.y]).toEqual(['top.tmx', 56]);
  const loaded = createSession(content, 'en', reloadProgress(content, session.play('up*16').game));
  expect(poseOf(loaded.play('wait*30').now.player)).toEqual([40, 'climb']);
  expect([session.play('down*120').now.map, session.now.player.y]).toEqual(['map.tmx', 40]);
  expectSavesToKeepHashes(content, 'up*40 jump up*30 down*50');
});

test('check warns of a ladder that runs into a floor', async () => {
  const ladder = object({ id: 2, type: 'ladder', x: 32, y: 16, width: 16, height: 48 });
  const { content } = await load({
    'map.tmx': tiled(['.....', '11111', '.....', '.....', '11111'], [point(1, 'player', 8, 56), ladder]),
  });
  expect(lintGame(content, 'game').map(({ message }) => message)).toEqual([
    expect.stringContaining('A ladder runs into a wall at tile 2, 1'),
  ]);
});
