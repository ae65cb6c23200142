// Hit shapes. Each is a box, a diamond or a disc, so any two together make one rounded octagon, and a
// single test serves every pair. Lengths are doubled in here, so that half of an odd size is whole.

import { circlesHit, sweepHitsCircle } from './circles.ts';

export const SHAPES = ['circle', 'box', 'point', 'innerBox', 'diamond'] as const;

/** In pixels. A point has no size at all. */
export interface HitShape {
  readonly kind: 'circle' | 'box' | 'point' | 'diamond';
  /** Of a circle, or from a diamond's centre to its corners. */
  readonly radius: number;
  readonly width: number;
  readonly height: number;
}

/** `radius` sizes a circle and the shapes that stand in for one, and the other two size a box. */
export function createShape(
  kind: (typeof SHAPES)[number],
  radius: number,
  width: number,
  height: number,
): HitShape {
  if (kind === 'box') return { kind, radius: 0, width, height };
  if (kind === 'point' || radius === 0) return { kind: 'point', radius: 0, width: 0, height: 0 };
  if (kind !== 'innerBox') return { kind, radius, width: 0, height: 0 };
  let half = 0;
  while (2 * (half + 1) * (half + 1) < radius * radius) half++;
  return { kind: 'box', radius: 0, width: 2 * half + 1, height: 2 * half + 1 };
}

/** How far the shape reaches from its centre along an axis, at most. */
export function extentOf({ radius, width, height }: HitShape): number {
  return Math.max(radius, (Math.max(width, height) + 1) >> 1);
}

function isRound({ kind }: HitShape): boolean {
  return kind === 'circle' || kind === 'point';
}

/** Against a box or another point, a point is one pixel. */
function sideOf(side: number, shape: HitShape, other: HitShape): number {
  return shape.kind === 'point' && (other.kind === 'box' || other.kind === 'point') ? 1 : side;
}

/** Whether a segment enters the octagon round the origin: no axis may separate the two. */
function crossesOctagon(
  x: number,
  y: number,
  moveX: number,
  moveY: number,
  w: number,
  h: number,
  d: number,
): boolean {
  const within = (start: number, move: number, limit: number): boolean =>
    Math.min(start, start + move) < limit && Math.max(start, start + move) > -limit;
  const across = Math.abs(moveY);
  const down = Math.abs(moveX);
  return (
    within(x, moveX, w + d) &&
    within(y, moveY, h + d) &&
    within(x + y, moveX + moveY, w + h + d) &&
    within(x - y, moveX - moveY, w + h + d) &&
    (across + down === 0 ||
      Math.abs(x * moveY - y * moveX) < w * across + h * down + d * Math.max(across, down))
  );
}

/** Whether a point is within `radius` of the octagon's outline. By symmetry, one quarter of it will do. */
function nearOctagon(
  x: number,
  y: number,
  w: number,
  h: number,
  d: number,
  radius: number,
  touching: boolean,
): boolean {
  const px = Math.abs(x);
  const py = Math.abs(y);
  return (
    sweepHitsCircle(0, h, px - w - d, py, radius, touching) ||
    sweepHitsCircle(-d, d, px - w - d, py - h, radius, touching) ||
    sweepHitsCircle(w, 0, px, py - h - d, radius, touching)
  );
}

function meets(
  a: HitShape,
  b: HitShape,
  dx: number,
  dy: number,
  moveX: number,
  moveY: number,
  exact: boolean,
  touching: boolean,
): boolean {
  const w = sideOf(a.width, a, b) + sideOf(b.width, b, a);
  const h = sideOf(a.height, a, b) + sideOf(b.height, b, a);
  const d = 2 * ((a.kind === 'diamond' ? a.radius : 0) + (b.kind === 'diamond' ? b.radius : 0));
  const radius = 2 * ((a.kind === 'circle' ? a.radius : 0) + (b.kind === 'circle' ? b.radius : 0));
  // An even box has its centre right of and below its middle, so its pixels lie half a pixel up and left.
  const lean =
    exact && a.kind === 'point' && b.kind === 'box'
      ? 1
      : exact && a.kind === 'box' && b.kind === 'point'
        ? -1
        : 0;
  const x = -2 * dx + lean * (w & 1);
  const y = -2 * dy + lean * (h & 1);
  if (crossesOctagon(x, y, 2 * moveX, 2 * moveY, w, h, d)) return true;
  if (radius === 0) return false;
  if (nearOctagon(x, y, w, h, d, radius, touching)) return true;
  if (nearOctagon(x + 2 * moveX, y + 2 * moveY, w, h, d, radius, touching)) return true;
  for (let corner = 0; corner < 8; corner++) {
    const cornerX = (corner & 4 ? w + d : w) * (corner & 1 ? -1 : 1);
    const cornerY = (corner & 4 ? h : h + d) * (corner & 2 ? -1 : 1);
    if (sweepHitsCircle(2 * moveX, 2 * moveY, cornerX - x, cornerY - y, radius, touching)) return true;
  }
  return false;
}

/**
 * Whether `a` overlaps `b`, which stands at (`dx`, `dy`) from it. Touching is a miss. A point meets a box
 * 16 wide from −8 to +7 when `exact`, and otherwise from −8 to +8.
 */
export function shapesHit(a: HitShape, b: HitShape, dx: number, dy: number, exact: boolean): boolean {
  const reach = extentOf(a) + extentOf(b);
  if (Math.abs(dx) > reach || Math.abs(dy) > reach) return false;
  if (isRound(a) && isRound(b) && reach > 0) return circlesHit(dx, dy, reach);
  return meets(a, b, dx, dy, 0, 0, exact, false);
}

/** The same for an `a` that moves by (`moveX`, `moveY`), except that where either is a circle, touching is a hit. */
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
  return meets(a, b, dx, dy, moveX, moveY, exact, true);
}
