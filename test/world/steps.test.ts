// Tests top-down movement: steps, diagonals, sliding, blocking, knockback and the camera.
import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { openField, sceneGame } from '../support/rooms.ts';

test('cells change when a step starts, and the position travels after them', () => {
  const { battle, play } = sceneGame('>..');
  play('right');
  expect(battle.hero).toMatchObject({ cellX: 1, fromX: 0, x: 9500 });
  play('wait*5');
  expect(battle.hero).toMatchObject({ cellX: 1, fromX: 1, x: 16_000 });
});

test('leftover distance carries into the next step, so every tick moves 1.5 px', () => {
  const { battle, play } = sceneGame(openField(20, 1));
  for (let tick = 1; tick <= 100; tick++) {
    play('right');
    expect(battle.hero.x).toBe(8000 + 1500 * tick);
  }
});

test('a diagonal is walked at the same speed', () => {
  const { x, y } = scene(openField(20, 20)).play('right+down*100').player;
  expect([x - 8, y - 8]).toEqual([106, 106]);
});

test.each([
  ['up', 24, 16],
  ['down', 24, 32],
  ['left', 16, 24],
  ['right', 32, 24],
  ['up+left', 16, 16],
  ['up+right', 32, 16],
  ['down+left', 16, 32],
  ['down+right', 32, 32],
  ['left+right', 24, 24],
])('a tap of %s ends at (%i, %i)', (input, x, y) => {
  expect(scene(openField(3, 3, 1, 1)).play(`${input} wait*10`).player).toMatchObject({ x, y });
});

test('a diagonal keeps the current facing if that is one of its two', () => {
  const room = scene(openField(9, 9, 4, 4));
  expect(room.play('right+up*4').player.facing).toBe('right');
  expect(room.play('up right+up*4').player.facing).toBe('up');
  expect(room.play('left+down').player.facing).toBe('left');
});

test('turning and attacking work in mid-step', () => {
  const room = scene(`
    >...
    .e..`);
  room.play('right*6 down+attack');
  expect(room.player).toMatchObject({ x: 19, facing: 'down', motion: 'attack' });
  expect(room.play('wait*10').event('e').hp).toBe(1);
});

test('a blocked diagonal slides along the wall', () => {
  const room = scene(`
    #####
    >....`);
  expect(room.play('up+right*16').player).toMatchObject({ x: 32, y: 24 });
});

test('a diagonal never cuts a corner, nor passes between two', () => {
  expect(scene('>#\n#.').play('down+right*30').player).toMatchObject({ x: 8, y: 8 });
  expect(scene('>#\n..').play('down+right*5').player).toMatchObject({ x: 8, y: 16 });
  expect(scene('>.\n..').play('down+right*5').player).toMatchObject({ x: 13, y: 13 });
});

const DOORWAY = `
  ##.##
  ##.##
  ^....`;

test.each([3, 5])('half a tile off a doorway, the hero slides in (from cell %i)', (cellX) => {
  expect(scene(DOORWAY, { at: [cellX, 4] }).play('up*40').player).toMatchObject({
    x: 40,
    y: 8,
    facing: 'up',
  });
});

test('a whole tile off a doorway, the hero stays', () => {
  expect(scene(DOORWAY, { at: [2, 4] }).play('up*40').player).toMatchObject({ x: 24, y: 40 });
});

test('the hero slides into a gap between events, but not round a lone one', () => {
  expect(scene('.....\n.A.B.\n^....', { at: [3, 4] }).play('up*40').player).toMatchObject({ x: 40, y: 8 });
  expect(scene('.....\n.A...\n^....', { at: [3, 4] }).play('up*40').player).toMatchObject({ x: 32, y: 40 });
});

test('walls, low ground and the edge of the map stop feet', () => {
  expect(['>.#.', '>.~.', '>.', '>...'].map((row) => scene(row).play('right*60').player.x)).toEqual([
    24, 24, 24, 56,
  ]);
});

test('an event blocks unless it is through', () => {
  expect(scene('>.A.').play('right*60').player.x).toBe(24);
  expect(scene('>.A.', { events: { A: { through: true } } }).play('right*60').player.x).toBe(56);
});

test('enemies and the hero do not block each other', () => {
  expect(scene('>.e.', { events: { e: { damage: 0 } } }).play('right*60').player.x).toBe(56);
  expect(
    scene('>.e.', { events: { e: { damage: 0, move: 'chase' } } })
      .play('wait*60')
      .event('e').x,
  ).toBe(8);
});

test('enemies block each other unless they are through', () => {
  const chase = (through) => scene('>.f.e', { events: { e: { move: 'chase', damage: 0 }, f: { through } } });
  expect(chase(false).play('wait*120').event('e').x).toBe(56);
  expect(chase(true).play('wait*120').event('e').x).toBe(8);
});

test('a body of 2×1 cells goes where one of 2×2 cannot', () => {
  const events = { A: { at: [4, 0], size: [1, 1] } };
  expect(scene('>...', { events, at: [0, 1], size: [2, 1] }).play('right*60').player.x).toBe(56);
  expect(scene('>...', { events }).play('right*60').player.x).toBe(24);
});

test('someone placed on top of an event can walk off it, and not back on', () => {
  const room = scene('>...', { events: { A: { at: [0, 0] } } });
  expect(room.play('right*60').player.x).toBe(56);
  expect(room.play('left*60').player.x).toBe(24);
});

test('knockback throws 16 px in 12 ticks, and a wall stops it', () => {
  const open = scene('>e...').play('attack wait*6');
  expect(open.play('wait*11').event('e').x).toBe(39);
  expect(open.play('wait*30').event('e').x).toBe(40);
  expect(scene('>e#..').play('attack wait*40').event('e').x).toBe(24);
});

test('the camera follows the hero and stops at the edges of the map', () => {
  const { battle, play } = sceneGame(openField(60, 30));
  expect(battle.camera).toMatchObject({ x: 0, y: 0 });
  play('right*208 down*112');
  expect(battle.camera).toMatchObject({ x: (320 - 192) * 1000, y: (176 - 108) * 1000 });
  play('right+down*900');
  expect(battle.camera).toMatchObject({ x: (960 - 384) * 1000, y: (480 - 216) * 1000 });
});

test('the camera centres a map that is smaller than the screen', () => {
  const { battle, play } = sceneGame(openField(10, 5));
  play('right*60');
  expect(battle.camera).toMatchObject({ x: -112_000, y: -68_000 });
});
