// The eight directions as scripts name them.

import { EIGHT_WAYS, type Direction } from '../geometry/directions.ts';

/** Clockwise from right, in the same order as the direction vectors in geometry/directions.ts. */
export const DIRECTIONS: readonly string[] = [
  'right',
  'down_right',
  'down',
  'down_left',
  'left',
  'up_left',
  'up',
  'up_right',
];

export function wayOf(direction: string): Direction {
  return EIGHT_WAYS[DIRECTIONS.indexOf(direction)]!;
}

/** Returns the angle in tenths of a degree. */
export function angleOf(direction: string): number {
  return DIRECTIONS.indexOf(direction) * 450;
}

/** Rotates a direction clockwise by a number of eighths of a turn. */
export function turned(direction: string, eighths: number): string {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + eighths) & 7]!;
}
