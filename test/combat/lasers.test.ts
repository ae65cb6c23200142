// Lasers, which last, follow their shooter and stop at walls.

import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { hitTargets, logEntries, NO_FREEZE, sceneGame } from '../support/rooms.ts';

const DUMMY = { hp: 99, damage: 0, knockback: 0 };
const room = (picture, laser, options = {}) =>
  scene(picture, {
    hp: 99,
    events: Object.fromEntries((picture.match(/[a-e]/g) ?? []).map((name) => [name, DUMMY])),
    ...options,
    game: { ...NO_FREEZE, bullets: { zap: { type: 'laser', ...laser } }, weapons: { zap: {} } },
  });

test('a laser passes through actors, stops at a wall, and hits at its interval after its warning', () => {
  const field = room('>.a.b#c', { warn: 10, life: 41 }).shoot('zap', 0).play('wait*10');
  expect([hitTargets(field), field.lasers]).toMatchObject([[], [{ warning: true, end: { x: 79, y: 8 } }]]);
  field.play('wait*60');
  expect([hitTargets(field), field.lasers]).toEqual([[1, 2, 1, 2, 1, 2], []]);
  expect(new Set(logEntries(field, 'hit').map(({ tick }) => tick)).size).toBe(3);
});

test.each([
  ['>....\n.....\n...a.', 80, [1]],
  ['>....\n.....\n...a.', 6, []],
  ['>....\n#####\n...a.', 80, []],
])('in %j a laser %i wide hits %j', (picture, width, hits) => {
  expect(hitTargets(room(picture, { width }).shoot('zap', 0).play('wait*5'))).toEqual(hits);
});

test('a fast sweep skips nobody', () => {
  const field = room('>.........\n..........\n.........a', { turn: 450, life: 3 }).shoot('zap', 0);
  expect(hitTargets(field.play('wait*5'))).toEqual([1]);
});

test('a laser homes, and moves with its shooter', () => {
  const field = room('>....\n.....\n....a', { homing: 20 }).shoot('zap', 0).play('down*21 wait*20');
  expect(field.lasers).toMatchObject([{ x: field.player.x, y: field.player.y }]);
  expect(hitTargets(field)).toContain(1);
});

test("an enemy fires one laser at a time, which ends with the enemy's defeat", () => {
  const enemy = {
    onSight: 'shoot',
    bullet: 'zap',
    sight: 6,
    vision: 'circle',
    reload: 1,
    move: 'still',
    hp: 1,
  };
  const field = room('#>...f', { life: 600 }, { events: { f: enemy } }).play('wait*200');
  expect([field.lasers.length, hitTargets(field)[0]]).toEqual([1, 0]);
  expect(field.shoot('orb', 0).play('wait*30').lasers).toEqual([]);
});

test('a laser can be a weapon, and hits a solid event that stops it', () => {
  const events = { D: { hp: 9, script: 'solid' } };
  expect(hitTargets(room('>..D.f', {}, { weapon: 'zap', events }).play('item wait*5'))).toEqual([1]);
});

test("a laser's line is in the debugger's trace", () => {
  const { game, play } = sceneGame('>..#', {
    weapon: 'zap',
    game: { bullets: { zap: { type: 'laser' } }, weapons: { zap: {} } },
  });
  game.battle.trace = [];
  play('item');
  expect(game.battle.trace).toMatchObject([{ type: 'shot', lastX: 8, lastY: 8, x: 47, y: 8 }]);
});
