// Tests how bullets move, stop at walls, hit targets and expire.
import { expect, test } from 'vitest';
import { fire } from '../../src/combat/bullets/shooting.ts';
import { sweepHitsCircle } from '../../src/geometry/circles.ts';
import { scene } from '../../src/testing/index.ts';
import { endOfPart, partsIn } from '../../src/world/line.ts';
import { bulletsOf, hitTargets, logEntries, NO_FREEZE, openField, sceneGame } from '../support/rooms.ts';

const bolt = (values) => ({ ...NO_FREEZE, bullets: { bolt: values } });

test('at angle 218 and speed 3, whole thousands move a bullet and the rest carries over', () => {
  const { game, battle, play } = sceneGame(openField(12, 6));
  fire(game.battle, battle.hero, 0, 218);
  expect(bulletsOf(battle)).toMatchObject([{ x: 8, y: 8 }]);
  const ticks = Array.from({ length: 29 }, () => {
    play('wait');
    const [{ x, y, lastX, lastY, restX, restY }] = bulletsOf(battle);
    return { moved: [x - lastX, y - lastY], left: [restX, restY], at: [x - 8, y - 8] };
  });
  expect([...ticks.slice(0, 6), ticks[28]]).toEqual([
    { moved: [2, 1], left: [784, 113], at: [2, 1] },
    { moved: [3, 1], left: [568, 226], at: [5, 2] },
    { moved: [3, 1], left: [352, 339], at: [8, 3] },
    { moved: [3, 1], left: [136, 452], at: [11, 4] },
    { moved: [2, 1], left: [920, 565], at: [13, 5] },
    { moved: [3, 1], left: [704, 678], at: [16, 6] },
    { moved: [3, 1], left: [736, 277], at: [80, 32] },
  ]);
});

test.each([3, 1.25])('mirrored shots fly mirrored paths at speed %d', (speed) => {
  const room = scene(openField(13, 13, 6, 6), { game: bolt({ speed }) });
  for (const angle of [218, 1800 - 218, 1800 + 218, -218]) room.shoot('bolt', angle);
  for (let tick = 0; tick < 29; tick++) {
    const offsets = room.play('wait').bullets.map(({ x, y }) => [x - 104, y - 104]);
    const [[x, y]] = offsets;
    expect(offsets).toEqual([
      [x, y],
      [0 - x, y],
      [0 - x, 0 - y],
      [x, 0 - y],
    ]);
  }
});

test('24 px is three parts of 8, and no part is ever longer than a cell', () => {
  expect([partsIn(24), ...[1, 2, 3].map((part) => endOfPart(part, 24))]).toEqual([3, 8, 16, 24]);
  for (let steps = 1; steps <= 1000; steps++) {
    const ends = Array.from({ length: partsIn(steps) + 1 }, (_, part) => endOfPart(part, steps));
    expect(ends.at(-1)).toBe(steps);
    expect(Math.max(...ends.slice(1).map((end, i) => end - ends[i]))).toBeLessThanOrEqual(8);
  }
});

test.each([1, 3, 24, 48, 1000])(
  'a wall ends a bullet of speed %i at its hit point, and low ground does not',
  (speed) => {
    const shot = (row) =>
      scene(row, { game: bolt({ speed }) })
        .shoot('bolt', 0)
        .play('wait*90');
    expect(shot('>..#.e.').log.slice(1)).toMatchObject([{ type: 'impact', x: 47, y: 8 }]);
    expect(hitTargets(shot('>..~.e.'))).toEqual([1]);
  },
);

test("a bullet's radius does not collide with walls", () => {
  const room = scene('#####\n>...e\n#####', { game: bolt({ radius: 12 }) });
  expect(hitTargets(room.shoot('bolt', 0).play('wait*30'))).toEqual([1]);
});

test.each([1, 5, 24, 100])('no bullet of speed %i passes the seam of two walls, or a corner', (speed) => {
  const shot = (picture) =>
    hitTargets(
      scene(picture, { game: bolt({ speed }) })
        .shoot('bolt', 450)
        .play('wait*60'),
    );
  expect(shot('>#.\n#..\n..e')).toEqual([]);
  expect(shot('>#.\n...\n..e')).toEqual([]);
  expect(shot('>..\n...\n..e')).toEqual([1]);
});

test('a sweep hits at the sum of the radii, equal included', () => {
  const passing = (radius) =>
    scene(openField(9, 2), { game: bolt({ speed: 100 }), events: { e: { at: [6, 1], radius } } });
  expect(hitTargets(passing(6).shoot('bolt', 0).play('wait'))).toEqual([1]);
  expect(hitTargets(passing(5).shoot('bolt', 0).play('wait'))).toEqual([]);
});

test('the nearest point is clamped to the segment, and a segment of no length is a point', () => {
  expect([-6, -5, 25, 26].map((x) => sweepHitsCircle(20, 0, x, 0, 5))).toEqual([false, true, true, false]);
  expect([sweepHitsCircle(20, 0, 23, 4, 5), sweepHitsCircle(20, 0, 24, 4, 5)]).toEqual([true, false]);
  expect([sweepHitsCircle(0, 0, 3, 4, 5), sweepHitsCircle(0, 0, 4, 4, 5)]).toEqual([true, false]);
});

test('a sweep is cut short at a wall, and still hits what stands before it', () => {
  const room = scene('>.a#b', { game: bolt({ speed: 100, pierce: 5 }) });
  expect(hitTargets(room.shoot('bolt', 0).play('wait*3'))).toEqual([1]);
});

test("the target stands where this tick's move left it", () => {
  const dodge = (move) => {
    const events = { e: { at: [6, 1], move, facing: 'down', speed: 1 } };
    return hitTargets(
      scene(openField(9, 3), { game: bolt({ speed: 100 }), events })
        .shoot('bolt', 0)
        .play('wait'),
    );
  };
  expect([dodge('still'), dodge('patrol')]).toEqual([[1], []]);
});

test.each([2, 100])('a bullet of speed %i hits 1 + pierce targets, nearest first and none twice', (speed) => {
  const events = { a: { id: 9, knockback: 0 }, b: { id: 7 }, c: { id: 1 }, d: { id: 5, at: [6, 0] } };
  const shot = (pierce) =>
    hitTargets(
      scene('>.abc..', { game: bolt({ speed, pierce }), events })
        .shoot('bolt', 0)
        .play('wait*60'),
    );
  expect([shot(0), shot(2)]).toEqual([[9], [9, 5, 7]]);
});

test('a bullet keeps its hit history when an earlier one ends', () => {
  const room = scene('>.a....', {
    game: { ...NO_FREEZE, bullets: { bolt: { speed: 1, pierce: 3 }, brief: { speed: 0, life: 30 } } },
    events: { a: { hp: 9, knockback: 0 } },
  });
  expect(hitTargets(room.shoot('brief', 0).shoot('bolt', 0).play('wait*60'))).toEqual([1]);
});

test('a bullet whose life ran out this tick hits nothing', () => {
  const shot = (life) =>
    scene('>.e', { game: bolt({ speed: 8, life }) })
      .shoot('bolt', 0)
      .play('wait*3');
  expect([hitTargets(shot(3)), shot(3).bullets]).toEqual([[], []]);
  expect(hitTargets(shot(4))).toEqual([1]);
});

test("a bullet that leaves the camera's screen is removed", () => {
  const room = scene(openField(60, 1), { game: bolt({ speed: 1 }) }).shoot('bolt', 0);
  expect(room.play('wait*375').bullets).toEqual([{ x: 383, y: 8, angle: 0 }]);
  expect(room.play('wait').bullets).toEqual([]);
});

test('an enemy off the screen does not fire', () => {
  const shots = (x) => {
    const room = scene(openField(40, 1), {
      events: { a: { at: [x, 0], facing: 'left', sight: 30, onSight: 'shoot' } },
    });
    return [room.play('wait*60').event('a').alert, logEntries(room, 'shot').length];
  };
  expect([shots(46), shots(47)]).toEqual([
    [true, 1],
    [true, 0],
  ]);
});

test('a shooter with a limit of 1 fires again when the last is gone; without one it does not wait', () => {
  const fired = (shots) => {
    const events = { a: { facing: 'left', bullet: 'bolt', shots, warn: 0, reload: 10 } };
    const room = scene('>....a', { game: bolt({ speed: 0, life: 25 }), events });
    return logEntries(room.play('wait*70'), 'shot').map(({ tick }) => tick);
  };
  expect(fired(1)).toEqual([17, 42, 67]);
  expect(fired(0)).toEqual([17, 27, 37, 47, 57, 67]);
});

test("enemies' bullets pass other enemies, and the hero's pass the hero", () => {
  expect(hitTargets(scene('>.ba').shoot('arrow', 1800, 'a').play('wait*30'))).toEqual([0]);
  expect(hitTargets(scene('>.ba').shoot('arrow', 0).play('wait*30'))).toEqual([1]);
});

test('20,000 bullets fly at once, each on its own path', () => {
  const room = scene(openField(13, 13, 6, 6));
  for (let n = 0; n < 20_000; n++) room.shoot('arrow', n);
  const { bullets } = room.play('wait*29');
  expect(bullets).toHaveLength(20_000);
  expect(bullets[18_218]).toEqual({ x: 184, y: 136, angle: 218 });
});
