// The engine's tests between hit shapes, with checked arguments.

import { MAX_RADIUS_PX } from '../combat/properties/limits.ts';
import * as geometry from '../geometry/shapes.ts';
import { CELL_PX } from '../world/units.ts';
import { checkCell, checkChoice, checkInteger, checkObject, MAX_GRID_CELLS } from './checks.ts';
import type { HitShape } from './types.ts';

/** A hit shape with its centre, in pixels. */
export type PlacedShape = HitShape & { readonly x: number; readonly y: number };

/** The options of `shapesHit` and `sweepHits`. */
export interface HitOptions {
  /**
   * A point hits a box that is 16 px wide from −8 to +7 if this is `exact`, which is the default, and from −8 to +8
   * if it is `lenient`.
   */
  readonly edges?: 'exact' | 'lenient';
}

export const EDGES = ['exact', 'lenient'] as const;
/** Up to this length, the products in a sweep's test are exact. */
const MAX_SWEEP_PX = 4096;

export function checkPixel(label: string, value: unknown): number {
  return checkInteger(label, value, -MAX_GRID_CELLS * CELL_PX, MAX_GRID_CELLS * CELL_PX);
}

export function checkShape(label: string, shape: HitShape): geometry.HitShape {
  checkChoice(`${label}.kind`, checkObject(label, shape).kind, geometry.SHAPES);
  if (shape.kind === 'point') return geometry.createShape('point', 0, 0, 0);
  if (shape.kind !== 'box')
    return geometry.createShape(
      shape.kind,
      checkInteger(`${label}.radius`, shape.radius, 0, MAX_RADIUS_PX),
      0,
      0,
    );
  const checkSide = (key: 'width' | 'height'): number =>
    checkInteger(`${label}.${key}`, shape[key], 1, 2 * MAX_RADIUS_PX);
  return geometry.createShape('box', 0, checkSide('width'), checkSide('height'));
}

/** Returns the two shapes, the offset from the first to the second, and whether edges are exact. */
function checkPair(
  caller: string,
  a: PlacedShape,
  b: PlacedShape,
  options: HitOptions,
): [a: geometry.HitShape, b: geometry.HitShape, dx: number, dy: number, exact: boolean] {
  const offset = (axis: 'x' | 'y'): number =>
    checkPixel(`${caller}: b.${axis}`, b[axis]) - checkPixel(`${caller}: a.${axis}`, a[axis]);
  const { edges = 'exact' } = checkObject(`${caller}: options`, options, ['edges']);
  const isExact = checkChoice(`${caller}: options.edges`, edges, EDGES) === 'exact';
  return [checkShape(`${caller}: a`, a), checkShape(`${caller}: b`, b), offset('x'), offset('y'), isExact];
}

/** Whether two shapes overlap, as when an enemy touches the hero. Shapes that only touch do not overlap. */
export function shapesHit(a: PlacedShape, b: PlacedShape, options: HitOptions = {}): boolean {
  return geometry.shapesHit(...checkPair('shapesHit', a, b, options));
}

/**
 * Whether `a` hits `b` anywhere along a move in pixels, as a bullet does in one tick. Here touching is a hit if
 * either shape is a circle.
 */
export function sweepHits(
  a: PlacedShape,
  move: readonly [dx: number, dy: number],
  b: PlacedShape,
  options: HitOptions = {},
): boolean {
  const [moving, ...rest] = checkPair('sweepHits', a, b, options);
  const [dx, dy] = checkCell('sweepHits: move', move).map((length, axis) =>
    checkInteger(`sweepHits: move[${axis}]`, length, -MAX_SWEEP_PX, MAX_SWEEP_PX),
  );
  return geometry.sweepHits(moving, dx!, dy!, ...rest);
}
