// The four facings and the eight directions of movement, and conversions between them and angles.

import { wrapAngle } from './angles.ts';

export const FACINGS = ['down', 'left', 'right', 'up'] as const;
export type Facing = (typeof FACINGS)[number];

/** One step on the grid. Each of `x` and `y` is −1, 0 or 1. */
export interface Direction {
  readonly x: number;
  readonly y: number;
}

/** The direction that each facing looks in. */
export const AHEAD: Readonly<Record<Facing, Direction>> = {
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
};

export const OPPOSITE_FACING: Readonly<Record<Facing, Facing>> = {
  down: 'up',
  left: 'right',
  right: 'left',
  up: 'down',
};

/** The angle of each facing, in tenths of a degree. */
export const FACING_ANGLE: Readonly<Record<Facing, number>> = { right: 0, down: 900, left: 1800, up: 2700 };

/** The directions in clockwise order from right, 45 degrees apart. */
export const EIGHT_DIRECTIONS: readonly Direction[] = [
  AHEAD.right,
  { x: 1, y: 1 },
  AHEAD.down,
  { x: -1, y: 1 },
  AHEAD.left,
  { x: -1, y: -1 },
  AHEAD.up,
  { x: 1, y: -1 },
];

export const FOUR_DIRECTIONS: readonly Direction[] = [AHEAD.right, AHEAD.down, AHEAD.left, AHEAD.up];

/** Returns whichever of the eight directions is nearest to an angle in tenths of a degree. */
export function directionOf(tenths: number): Direction {
  // Each direction covers 45 degrees (450 tenths). Adding half of that rounds to the nearest direction.
  return EIGHT_DIRECTIONS[Math.floor(wrapAngle(tenths + 225) / 450)]!;
}

/**
 * Returns the facing along an offset's longer axis. An exact diagonal keeps the `current` facing if that is
 * one of its two, and is otherwise horizontal.
 */
export function facingToward(current: Facing, dx: number, dy: number): Facing {
  if (dx === 0 && dy === 0) return current;
  const horizontal = dx < 0 ? 'left' : 'right';
  const vertical = dy < 0 ? 'up' : 'down';
  if (Math.abs(dx) === Math.abs(dy)) return current === vertical ? vertical : horizontal;
  return Math.abs(dx) > Math.abs(dy) ? horizontal : vertical;
}
