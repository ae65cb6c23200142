import { wrapAngle } from './angles.ts';

export const FACINGS = ['down', 'left', 'right', 'up'] as const;
export type Facing = (typeof FACINGS)[number];

/** Each part is −1, 0 or 1. */
export interface Direction {
  readonly x: number;
  readonly y: number;
}

export const AHEAD: Readonly<Record<Facing, Direction>> = {
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
};

export const BEHIND: Readonly<Record<Facing, Facing>> = {
  down: 'up',
  left: 'right',
  right: 'left',
  up: 'down',
};

export const FACING_ANGLE: Readonly<Record<Facing, number>> = { right: 0, down: 900, left: 1800, up: 2700 };

/** Clockwise from right, 45 degrees apart. */
export const EIGHT_WAYS: readonly Direction[] = [
  AHEAD.right,
  { x: 1, y: 1 },
  AHEAD.down,
  { x: -1, y: 1 },
  AHEAD.left,
  { x: -1, y: -1 },
  AHEAD.up,
  { x: 1, y: -1 },
];

export const FOUR_WAYS: readonly Direction[] = [AHEAD.right, AHEAD.down, AHEAD.left, AHEAD.up];

/** The nearest of the eight directions. */
export function directionOf(tenths: number): Direction {
  return EIGHT_WAYS[Math.floor(wrapAngle(tenths + 225) / 450)]!;
}

/** The facing along an offset's longer axis. A diagonal keeps `present` if that is one of its two. */
export function facingToward(present: Facing, dx: number, dy: number): Facing {
  if (dx === 0 && dy === 0) return present;
  const sideways = dx < 0 ? 'left' : 'right';
  const upright = dy < 0 ? 'up' : 'down';
  if (Math.abs(dx) === Math.abs(dy)) return present === upright ? upright : sideways;
  return Math.abs(dx) > Math.abs(dy) ? sideways : upright;
}
