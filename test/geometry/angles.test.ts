// Tests integer trigonometry, distances and the circle hit test.
import { expect, test } from 'vitest';
import { circlesHit } from '../../src/geometry/circles.ts';
import { angle, cos, distance, sin } from '../../src/testing/index.ts';

test.each([
  [0, 1000, 0],
  [218, 928, 371],
  [300, 866, 500],
  [900, 0, 1000],
  [2066, -894, -448],
  [3150, 707, -707],
])('at angle %i, cos is %i and sin is %i', (tenths, cosine, sine) => {
  expect([cos(tenths), sin(tenths)]).toEqual([cosine, sine]);
});

test('every cos and sin is rounded to nearest, for angles beyond one turn too', () => {
  for (let tenths = -3600; tenths < 7200; tenths++) {
    const radians = (tenths * Math.PI) / 1800;
    expect([cos(tenths), sin(tenths)]).toEqual([
      Math.round(1000 * Math.cos(radians)) + 0,
      Math.round(1000 * Math.sin(radians)) + 0,
    ]);
  }
});

test('angle is the nearest tenth of a degree', () => {
  expect([angle(80, 32), angle(-64, -32), angle(0, 0)]).toEqual([218, 2066, 0]);
});

test('angle and distance are right for every offset up to 512 px each way', () => {
  const wrong = [];
  for (let dx = -512; dx <= 512; dx++) {
    for (let dy = -512; dy <= 512; dy++) {
      const expected = (Math.round((Math.atan2(dy, dx) * 1800) / Math.PI) + 3600) % 3600;
      const length = distance(dx, dy);
      const squared = dx * dx + dy * dy;
      if (!Object.is(angle(dx, dy), expected) || length ** 2 > squared || (length + 1) ** 2 <= squared)
        wrong.push([dx, dy]);
    }
  }
  expect(wrong).toEqual([]);
});

test("distance is the true length rounded down, where WOLF's recipe fails near the vertical", () => {
  const recipe = (dx, dy) => Math.trunc((Math.abs(dx) * 1000) / Math.abs(cos(angle(dx, dy))));
  expect([distance(-64, -32), recipe(-64, -32)]).toEqual([71, 71]);
  expect([distance(1, 230), recipe(1, 230)]).toEqual([230, 333]);
});

test.each([
  [29, 0, true],
  [30, 0, false],
  [18, 24, false],
  [25, 25, false],
  [-21, -21, true],
])('circles of radii 18 and 12 at (%i, %i) hit: %s', (dx, dy, hit) => {
  expect(circlesHit(dx, dy, 18 + 12)).toBe(hit);
});
