// Collision tests between hit shapes. Each shape is a box, a diamond or a circle. Growing one shape by
// another (their Minkowski sum) always makes an octagon with rounded corners, so every pair is tested in the
// same way: as a point against that octagon.
//
// The octagon is a box that reaches `w` and `h` from the origin, grown by a diamond of radius `d` and then by
// a circle of `radius`. These lengths are in half pixels, so that half of an odd size is an integer.

import { circlesHit, sweepHitsCircle } from './circles.ts';

/** The shapes that an author can choose. An `innerBox` is the largest square that fits in a circle. */
export const SHAPES = ['circle', 'box', 'point', 'innerBox', 'diamond'] as const;

/** Sizes are in pixels. A point has no size at all. */
export interface HitShape {
  readonly kind: 'circle' | 'box' | 'point' | 'diamond';
  /** The radius of a circle, or the distance from a diamond's centre to its corners. */
  readonly radius: number;
  readonly width: number;
  readonly height: number;
}

/** `radius` sizes a circle, a diamond or an inner box. `width` and `height` size a box. */
export function createShape(
  kind: (typeof SHAPES)[number],
  radius: number,
  width: number,
  height: number,
): HitShape {
  if (kind === 'box') return { kind, radius: 0, width, height };
  if (kind === 'point' || radius === 0) return { kind: 'point', radius: 0, width: 0, height: 0 };
  if (kind !== 'innerBox') return { kind, radius, width: 0, height: 0 };
  // An inner box is the largest square of odd size whose corner pixels are inside the circle.
  let half = 0;
  while (2 * (half + 1) * (half + 1) < radius * radius) half++;
  return { kind: 'box', radius: 0, width: 2 * half + 1, height: 2 * half + 1 };
}

/** How much smaller an event's default hit circle is than its body. */
const RADIUS_INSET_PX = 2;

/** Returns the radius of the hit shape of an event that is this large, unless its author gives one. */
export function defaultRadiusPx(widthPx: number, heightPx: number): number {
  return Math.min(widthPx, heightPx) / 2 - RADIUS_INSET_PX;
}

/** Returns the farthest that the shape reaches from its centre along either axis, in pixels. */
export function extentOf({ radius, width, height }: HitShape): number {
  return Math.max(radius, (Math.max(width, height) + 1) >> 1);
}

function isRound({ kind }: HitShape): boolean {
  return kind === 'circle' || kind === 'point';
}

/** Returns the width or height to test with. A point counts as one pixel against a box or another point. */
function effectiveSide(side: number, shape: HitShape, other: HitShape): number {
  return shape.kind === 'point' && (other.kind === 'box' || other.kind === 'point') ? 1 : side;
}

/** Whether a segment enters the octagon, which it does if no axis separates the two. */
function crossesOctagon(
  x: number,
  y: number,
  moveX: number,
  moveY: number,
  w: number,
  h: number,
  d: number,
): boolean {
  const overlapsOnAxis = (start: number, move: number, limit: number): boolean =>
    Math.min(start, start + move) < limit && Math.max(start, start + move) > -limit;
  const absMoveY = Math.abs(moveY);
  const absMoveX = Math.abs(moveX);
  return (
    overlapsOnAxis(x, moveX, w + d) &&
    overlapsOnAxis(y, moveY, h + d) &&
    overlapsOnAxis(x + y, moveX + moveY, w + h + d) &&
    overlapsOnAxis(x - y, moveX - moveY, w + h + d) &&
    (absMoveY + absMoveX === 0 ||
      Math.abs(x * moveY - y * moveX) < w * absMoveY + h * absMoveX + d * Math.max(absMoveY, absMoveX))
  );
}

/**
 * Whether a point is within `radius` of the octagon's outline. The octagon is symmetrical, so only one
 * quarter of it is tested.
 */
function nearOctagon(
  x: number,
  y: number,
  w: number,
  h: number,
  d: number,
  radius: number,
  touchingHits: boolean,
): boolean {
  const absX = Math.abs(x);
  const absY = Math.abs(y);
  return (
    sweepHitsCircle(0, h, absX - w - d, absY, radius, touchingHits) ||
    sweepHitsCircle(-d, d, absX - w - d, absY - h, radius, touchingHits) ||
    sweepHitsCircle(w, 0, absX, absY - h - d, radius, touchingHits)
  );
}

/** The general test: whether `a`, moving by (`moveX`, `moveY`), hits `b` at (`dx`, `dy`) from its start. */
function hitsOctagon(
  a: HitShape,
  b: HitShape,
  dx: number,
  dy: number,
  moveX: number,
  moveY: number,
  exact: boolean,
  touchingHits: boolean,
): boolean {
  const w = effectiveSide(a.width, a, b) + effectiveSide(b.width, b, a);
  const h = effectiveSide(a.height, a, b) + effectiveSide(b.height, b, a);
  const d = 2 * ((a.kind === 'diamond' ? a.radius : 0) + (b.kind === 'diamond' ? b.radius : 0));
  const radius = 2 * ((a.kind === 'circle' ? a.radius : 0) + (b.kind === 'circle' ? b.radius : 0));
  // A box of even size has its centre pixel right of and below its true middle, so an exact test shifts the
  // box half a pixel up and left.
  const centreShift =
    exact && a.kind === 'point' && b.kind === 'box'
      ? 1
      : exact && a.kind === 'box' && b.kind === 'point'
        ? -1
        : 0;
  const x = -2 * dx + centreShift * (w & 1);
  const y = -2 * dy + centreShift * (h & 1);
  if (crossesOctagon(x, y, 2 * moveX, 2 * moveY, w, h, d)) return true;
  if (radius === 0) return false;
  if (nearOctagon(x, y, w, h, d, radius, touchingHits)) return true;
  if (nearOctagon(x + 2 * moveX, y + 2 * moveY, w, h, d, radius, touchingHits)) return true;
  // Test the move against each of the eight rounded corners. Bits 1 and 2 of `corner` mirror x and y, and bit
  // 4 chooses between the two corners of a quarter.
  for (let corner = 0; corner < 8; corner++) {
    const cornerX = (corner & 4 ? w + d : w) * (corner & 1 ? -1 : 1);
    const cornerY = (corner & 4 ? h : h + d) * (corner & 2 ? -1 : 1);
    if (sweepHitsCircle(2 * moveX, 2 * moveY, cornerX - x, cornerY - y, radius, touchingHits)) return true;
  }
  return false;
}

/**
 * Whether `a` overlaps `b`, which is at (`dx`, `dy`) from it. Touching is not a hit. A point hits a box that
 * is 16 pixels wide at offsets from −8 to +7 when `exact` is set, and otherwise from −8 to +8.
 */
export function shapesHit(a: HitShape, b: HitShape, dx: number, dy: number, exact: boolean): boolean {
  const reach = extentOf(a) + extentOf(b);
  if (Math.abs(dx) > reach || Math.abs(dy) > reach) return false;
  if (isRound(a) && isRound(b) && reach > 0) return circlesHit(dx, dy, reach);
  return hitsOctagon(a, b, dx, dy, 0, 0, exact, false);
}

/**
 * Like `shapesHit`, for an `a` that moves by (`moveX`, `moveY`). Here touching is a hit if either shape is a
 * circle.
 */
export function sweepHits(
  a: HitShape,
  moveX: number,
  moveY: number,
  b: HitShape,
  dx: number,
  dy: number,
  exact: boolean,
): boolean {
  const reach = extentOf(a) + extentOf(b);
  if (isRound(a) && isRound(b) && reach > 0) return sweepHitsCircle(moveX, moveY, dx, dy, reach);
  if (dx + reach < Math.min(0, moveX) || dx - reach > Math.max(0, moveX)) return false;
  if (dy + reach < Math.min(0, moveY) || dy - reach > Math.max(0, moveY)) return false;
  return hitsOctagon(a, b, dx, dy, moveX, moveY, exact, true);
}
