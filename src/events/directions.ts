// The eight directions as scripts name them.

import { EIGHT_WAYS, type Direction } from '../geometry/directions.ts';

/** In the order of EIGHT_WAYS: clockwise from right. */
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

export function angleOf(direction: string): number {
  return DIRECTIONS.indexOf(direction) * 450;
}

/** The direction so many eighths of a turn clockwise. */
export function turned(direction: string, eighths: number): string {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + eighths) & 7]!;
}
