// Tests hit shapes against each other, both at rest and moving.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createShape, SHAPES, shapesHit, sweepHits } from '../../src/geometry/shapes.ts';
import { scene } from '../../src/testing/index.ts';
import { hitTargets, NO_FREEZE, openField } from '../support/rooms.ts';

const box = (width, height) => createShape('box', 0, width, height);
const round = (radius, kind = 'circle') => createShape(kind, radius, 0, 0);
const POINT = round(0, 'point');
const OFFSETS = Array.from({ length: 201 }, (_, n) => n - 100);
const extent = (hits) => [OFFSETS.find(hits), OFFSETS.findLast(hits)];

test('boxes hit when their centres are nearer than half the summed sizes', () => {
  const hit = (dx, dy) => shapesHit(box(40, 30), box(20, 16), dx, dy, true);
  expect([hit(29, 22), hit(-29, -22), hit(30, 22), hit(29, 23), hit(-30, 0), hit(0, -23)]).toEqual([
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
});

test('a box 101 wide covers −50 to +50; one 16 wide covers −8 to +7, or ±8 when lenient', () => {
  const covered = (side, exact) => [
    extent((x) => shapesHit(box(side, side), POINT, x, 0, exact)),
    extent((y) => shapesHit(POINT, box(side, side), 0, -y, exact)),
  ];
  expect([covered(101, true), covered(101, false)].flat()).toEqual(
    Array.from({ length: 4 }, () => [-50, 50]),
  );
  expect(covered(16, true)).toEqual([
    [-8, 7],
    [-8, 7],
  ]);
  expect(covered(16, false)).toEqual([
    [-8, 8],
    [-8, 8],
  ]);
});

test('a shot half a tile to one side of a box hero hits above and left when exact, and on all sides by default', () => {
  const sides = { above: [[0, 5], 0], below: [[0, 7], 0], left: [[5, 0], 900], right: [[7, 0], 900] };
  const hitting = (edges) =>
    Object.keys(sides).filter((side) => {
      const [at, angle] = sides[side];
      const room = scene(openField(7, 7, 3, 3), {
        shape: 'box',
        events: { e: { at } },
        game: { bullets: { dot: { shape: 'point', edges } } },
      });
      return room.shoot('dot', angle, 'e').play('wait*40').player.hp < 6;
    });
  expect(hitting('exact')).toEqual(['above', 'left']);
  expect(hitting(undefined)).toEqual(['above', 'below', 'left', 'right']);
});

test("the hero's point shots are exact against a box enemy", () => {
  const hit = (y) =>
    hitTargets(
      scene(openField(6, 4, 0, 1), {
        events: { e: { at: [6, y], shape: 'box' } },
        game: { bullets: { dot: { shape: 'point' } } },
      })
        .shoot('dot', 0)
        .play('wait*30'),
    );
  expect([hit(3), hit(1)]).toEqual([[1], []]);
});

test('against a box, a circle between two corners hits, and otherwise the nearest corner decides', () => {
  const hit = (dx, dy) => shapesHit(box(20, 20), round(5), dx, dy, true);
  expect([hit(14, 10), hit(15, 10), hit(13, 13), hit(13, 14), hit(14, 14)]).toEqual([
    true,
    false,
    true,
    false,
    false,
  ]);
});

test('each cheap shape lies inside the circle that it stands in for', () => {
  for (let radius = 1; radius <= 40; radius++) {
    const cells = OFFSETS.slice(55, 146).flatMap((x) => OFFSETS.slice(55, 146).map((y) => [x, y]));
    const [circle, ...cheap] = ['circle', 'point', 'innerBox', 'diamond'].map((kind) =>
      cells.filter(([x, y]) => shapesHit(round(radius, kind), POINT, x, y, true)),
    );
    expect(cheap.flat().filter(([x, y]) => x * x + y * y >= radius * radius)).toEqual([]);
    expect([
      cheap[0].length,
      cheap[1].length > circle.length / 3,
      cheap[2].length > circle.length / 2,
    ]).toEqual([1, true, true]);
  }
});

test("a large box boss is hit at its far corner, and its sprite's scale makes no difference", () => {
  const shot = (hitHeight, scale) => {
    const events = { boss: { at: [10, 6], size: [4, 4], hitWidth: 40, hitHeight, scale, damage: 0 } };
    return hitTargets(scene(openField(10, 8), { game: NO_FREEZE, events }).shoot('arrow', 0).play('wait*40'));
  };
  expect([shot(108, 1), shot(108, 0.1), shot(106, 1), shot(106, 9)]).toEqual([[1], [1], [], []]);
});

// The reference does not use the engine's octagons. It treats each shape as a polygon and a radius, and measures
// between their edges in floating point.

function polygonOf(shape, other, x, y) {
  const pixel = shape.kind === 'point' && (other.kind === 'box' || other.kind === 'point');
  const [w, h] = pixel ? [0.5, 0.5] : [shape.width / 2, shape.height / 2];
  const r = shape.radius;
  const corners =
    shape.kind === 'diamond'
      ? [
          [r, 0],
          [0, r],
          [-r, 0],
          [0, -r],
        ]
      : [
          [w, h],
          [-w, h],
          [-w, -h],
          [w, -h],
        ];
  return corners.map(([cx, cy]) => [x + cx, y + cy]);
}

/** The gap between two convex clouds of points, negative when they overlap: the largest over all separating axes. */
function gapBetween(a, b) {
  const all = [...a, ...b];
  const lines = all
    .flatMap(([x, y]) => all.map(([u, v]) => [u - x, v - y]))
    .filter(([x, y]) => x !== 0 || y !== 0);
  const axes = [[1, 0], [-1, 0], ...lines, ...lines.map(([x, y]) => [-y, x])];
  const along = (points, [x, y]) => points.map(([u, v]) => (u * x + v * y) / Math.hypot(x, y));
  return Math.max(...axes.map((axis) => Math.min(...along(b, axis)) - Math.max(...along(a, axis))));
}

function reference(a, moveX, moveY, b, dx, dy, exact, touching) {
  const pixels = (shape, other, side) =>
    exact && shape.kind === 'box' && other.kind === 'point' && side % 2 === 0 ? -0.5 : 0;
  const place = (shape, other, x, y) =>
    polygonOf(shape, other, x + pixels(shape, other, shape.width), y + pixels(shape, other, shape.height));
  const gap = gapBetween([...place(a, b, 0, 0), ...place(a, b, moveX, moveY)], place(b, a, dx, dy));
  const radii = [a, b].reduce((sum, shape) => sum + (shape.kind === 'circle' ? shape.radius : 0), 0);
  return touching && radii > 0 ? gap < radii + 1e-9 : gap < radii - 1e-9;
}

const size = fc.integer({ min: 1, max: 14 });
const shapes = fc.tuple(fc.constantFrom(...SHAPES), size, size, size).map((values) => createShape(...values));
const near = fc.integer({ min: -18, max: 18 });

test('every pair of shapes, still or swept, agrees with a brute-force reference', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(shapes, shapes, near, near, near, near, fc.boolean(), (a, b, dx, dy, moveX, moveY, exact) => {
      const still = shapesHit(a, b, dx, dy, exact);
      const swept = sweepHits(a, moveX, moveY, b, dx, dy, exact);
      expect([still, swept]).toEqual([
        reference(a, 0, 0, b, dx, dy, exact, false),
        reference(a, moveX, moveY, b, dx, dy, exact, true),
      ]);
      outcomes.add(`${a.kind} ${b.kind} ${swept}`);
    }),
    { seed: 20_160, numRuns: 12_000 },
  );
  expect(outcomes.size).toBe(4 * 4 * 2);
});
