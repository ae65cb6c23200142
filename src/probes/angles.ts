// The engine's integer trigonometry, with checked arguments.

import * as geometry from '../geometry/angles.ts';
import { checkInteger } from './checks.ts';

const MAX_ANGLE = 0x7fff_ffff;
/** Up to this length, the products in `angle` are exact. */
const MAX_OFFSET = 1_000_000;

export function checkAngle(label: string, tenths: unknown): number {
  return geometry.wrapAngle(checkInteger(label, tenths, -MAX_ANGLE, MAX_ANGLE));
}

function checkOffset(caller: string, dx: number, dy: number): [dx: number, dy: number] {
  return [
    checkInteger(`${caller}: dx`, dx, -MAX_OFFSET, MAX_OFFSET),
    checkInteger(`${caller}: dy`, dy, -MAX_OFFSET, MAX_OFFSET),
  ];
}

/** Returns the cosine of an angle in tenths of a degree, times 1000. */
export function cos(tenths: number): number {
  return geometry.cos(checkAngle('cos: the angle', tenths));
}

/** Returns the sine of an angle in tenths of a degree, times 1000. */
export function sin(tenths: number): number {
  return geometry.sin(checkAngle('sin: the angle', tenths));
}

/** Returns the direction of an offset in tenths of a degree, from 0 to 3599. Right is 0, and down is 900. */
export function angle(dx: number, dy: number): number {
  return geometry.angle(...checkOffset('angle', dx, dy));
}

/** Returns the length of an offset, rounded down. */
export function distance(dx: number, dy: number): number {
  return geometry.distance(...checkOffset('distance', dx, dy));
}
