// Bullets that turn, home, accelerate, fall, bounce and split.

import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { load } from '../support/maps.ts';
import { hitTargets, NO_FREEZE, openField } from '../support/rooms.ts';
import { yardMap } from '../support/scripts.ts';

const FIELD = openField(19, 11, 9, 5);
const room = (shot, picture = FIELD, events = {}, others = {}) =>
  scene(picture, { hp: 99, events, game: { ...NO_FREEZE, bullets: { shot, ...others } } });
const dummy = (x, y, more = {}) => ({ at: [x, y], hp: 9, damage: 0, knockback: 0, ...more });
const angles = ({ bullets }) => bullets.map(({ angle }) => angle);

test('a turning bullet flies a full circle without losing speed', () => {
  const field = room({ turn: 50 }).shoot('shot', 0);
  expect(angles(field.play('wait*18'))).toEqual([900]);
  expect(field.play('wait*342').bullets).toEqual([{ x: field.player.x, y: field.player.y, angle: 0 }]);
});

test.each([
  [{ speed: 0, accelerate: 0.5 }, 27],
  [{ speed: 1, accelerate: 1, finalSpeed: 3 }, 29],
  [{ speed: 4, accelerate: -1 }, 6],
  [{ speed: 4, accelerate: -1, finalSpeed: 2 }, 21],
])('%j covers %i pixels in ten ticks', (shot, distance) => {
  const field = room(shot).shoot('shot', 0).play('wait*10');
  expect(field.bullets[0].x - field.player.x).toBe(distance);
});

test('the weakest gravity bends a path, and leaves the speed across alone', () => {
  const field = room({ speed: 1, gravity: 0.001 }).shoot('shot', 0).play('wait*100');
  const [{ x, y, angle }] = field.bullets;
  expect([x - field.player.x, y - field.player.y, angle]).toEqual([100, 5, 57]);
});

test("an enemy's homing bullet turns toward the hero by at most its limit, and hits", () => {
  const field = room({ homing: 100, speed: 2 }, FIELD, { e: dummy(6, 10) }).shoot('shot', 2700, 'e');
  expect(angles(field.play('wait*3'))).toEqual([3000]);
  expect(hitTargets(field.play('wait*80'))).toEqual([0]);
});

test("the hero's homing bullet takes the nearest enemy before a nearer pot, and another when that has gone", () => {
  const events = {
    near: dummy(18, 2, { id: 1, hp: 1 }),
    far: dummy(2, 10, { id: 2 }),
    Pot: { at: [22, 12], id: 3, hp: 1 },
  };
  const field = room({ homing: 900 }, FIELD, events).shoot('shot', 0).play('wait*8').shoot('shot', 0);
  expect(hitTargets(field.play('wait*90'))).toEqual([1, 2]);
});

test('a homing bullet that pierces goes on to a target that it has not hit', () => {
  const events = { a: dummy(24, 10, { id: 1 }), b: dummy(24, 2, { id: 2 }) };
  expect(
    hitTargets(room({ homing: 300, pierce: 1 }, FIELD, events).shoot('shot', 0).play('wait*90')),
  ).toEqual([1, 2]);
});

test.each([
  ['a wall', '...#\n>..#\n...#\n...#', 100, 1700],
  ['a floor', '>.....\n######', 300, 3300],
  ['a corner', '>.#\n..#\n###', 450, 2250],
  ['a seam', '>#.\n#..', 450, 2250],
  ["a wall's tip", '>..\n.#.', 450, 2250],
])('a bullet bounces off %s', (_, picture, angle, expected) => {
  const field = room({ bounce: 1, speed: 1 }, picture).shoot('shot', angle);
  while (angles(field)[0] === angle) field.play('wait');
  expect(angles(field)).toEqual([expected]);
});

test('a bullet ends at the wall after its last bounce', () => {
  const field = room({ bounce: 3, speed: 50 }, '#.>.#').shoot('shot', 0).play('wait*9');
  expect([field.log.filter(({ type }) => type === 'impact').length, field.bullets]).toEqual([4, []]);
});

test('a count splits a bullet into its own kind once, and the pieces leave the wall', () => {
  const field = room({ split: 3, speed: 8 }, '.....\n..>.#\n.....').shoot('shot', 0).play('wait*3');
  expect(angles(field)).toEqual([1800, 3000, 600]);
  expect(field.play('wait*20').bullets).toEqual([]);
});

test('`after` splits a bullet in flight, into a fan', () => {
  const field = room({ split: { bullet: 'orb', count: 2, spread: 300, after: 5 } }).shoot('shot', 900);
  expect([angles(field.play('wait*4')), angles(field.play('wait'))]).toEqual([[900], [750, 1050]]);
});

test.each([
  ['hit', [1, 2]],
  ['wall', [1]],
])('with `when` "%s", the pieces pass through the target of their parent: %j', (when, hits) => {
  const field = room({ speed: 200, split: { bullet: 'orb', count: 1, when } }, '>..a.b.....', {
    a: { hp: 9 },
  });
  expect(hitTargets(field.shoot('shot', 0).play('wait*30'))).toEqual(hits);
});

test('a bullet that splits into a shockwave is a bomb', () => {
  const field = room({ life: 20, split: 'ring' }, '>......\n.......\n....e..').shoot('shot', 0);
  expect(hitTargets(field.play('wait*50'))).toEqual([1]);
});

test.each([
  [{ a: { split: 'b' }, b: { split: 'a' } }, /"bullets.a.split": it would split for ever: a → b → a/],
  [{ a: { split: 'orbb' } }, /there is no bullet "orbb". Did you mean "orb"/],
  [{ a: { split: 'b' }, b: { type: 'laser' } }, /"b" is a laser/],
  [{ a: { split: 0 } }, /"bullets.a.split" is 0, but must be .* from 1 to 360/],
  [{ a: { split: { cuont: 2 } } }, /cuont/],
  [{ a: { split: { when: 'never' } } }, /"end", "hit", "wall"/],
  [
    { a: { type: 'hitscan', bounce: 2 } },
    /"bullets.a.bounce" has no effect on a hitscan. It is for a bullet/,
  ],
  [{ a: { width: 9 } }, /"bullets.a.width" has no effect on a bullet/],
  [{ a: { finalSpeed: 9 } }, /has no effect without "accelerate"/],
  [{ a: { accelerate: 1, finalSpeed: 1 } }, /"finalSpeed" is below "speed"/],
])('%j is reported', async (bullets, message) => {
  const settings = JSON.stringify({ id: 'test', title: 'Test', start: 'map.tmx', bullets });
  const { messages } = await load({ 'game.json': settings, 'map.tmx': yardMap([]) }, { otherMaps: [] });
  expect(messages[0]).toMatch(message);
});
