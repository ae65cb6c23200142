// The eight directions as scripts name them.

import { FULL_TURN } from '../geometry/angles.ts';
import { EIGHT_DIRECTIONS, type Direction } from '../geometry/directions.ts';

/** Clockwise from right, in the same order as the direction vectors in geometry/directions.ts. */
export const DIRECTION_NAMES: readonly string[] = [
  'right',
  'down_right',
  'down',
  'down_left',
  'left',
  'up_left',
  'up',
  'up_right',
];

export function vectorOfDirection(direction: string): Direction {
  return EIGHT_DIRECTIONS[DIRECTION_NAMES.indexOf(direction)]!;
}

/** Returns the angle in tenths of a degree. */
export function angleOfDirection(direction: string): number {
  return DIRECTION_NAMES.indexOf(direction) * (FULL_TURN / DIRECTION_NAMES.length);
}

/** Rotates a direction clockwise by a number of eighths of a turn. */
export function rotateDirection(direction: string, eighths: number): string {
  // `& 7` wraps the index into the eight directions, even if it is negative.
  return DIRECTION_NAMES[(DIRECTION_NAMES.indexOf(direction) + eighths) & 7]!;
}
