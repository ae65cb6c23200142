// Integer trigonometry from tables. Angles are in tenths of a degree: 0 is right and 900 is down.

import { unitCircle } from './unit-circle.ts';

export const FULL_TURN = 3600;
const HALF_TURN = FULL_TURN / 2;
const QUARTER_TURN = FULL_TURN / 4;
const EIGHTH_TURN = FULL_TURN / 8;

const COSINES = Int16Array.from({ length: FULL_TURN }, (_, tenths) =>
  Math.round(unitCircle(tenths / 10)[0] * 1000),
);

const SINES = COSINES.map((_, tenths) => COSINES[(tenths + FULL_TURN - QUARTER_TURN) % FULL_TURN]!);

// The sines and cosines are in thousandths, which cannot tell neighbouring tenths of a degree apart. So
// `angle` uses a finer table: the slope halfway between each angle from 0 to 45 degrees and the next, times
// 2^32.
const SLOPE_SCALE = 0x1_0000_0000;
const SLOPES = Array.from({ length: EIGHTH_TURN }, (_, tenths) => {
  const [x, y] = unitCircle((tenths + 0.5) / 10);
  return Math.round((y / x) * SLOPE_SCALE);
});

/** Returns the same direction as an angle from 0 to 3599. */
export function wrapAngle(tenths: number): number {
  if (tenths > 0 && tenths < FULL_TURN) return tenths;
  return ((tenths % FULL_TURN) + FULL_TURN) % FULL_TURN;
}

/** The cosine of an angle in tenths of a degree, times 1000. */
export function cos(tenths: number): number {
  return COSINES[wrapAngle(tenths)]!;
}

/** The sine of an angle in tenths of a degree, times 1000. */
export function sin(tenths: number): number {
  return SINES[wrapAngle(tenths)]!;
}

/** Searches `SLOPES`, starting at index `from`, for the first slope that is at least `short / long`. */
function firstSlopeNotBelow(long: number, short: number, from: number): number {
  let tenths = from;
  while (tenths < SLOPES.length && short * SLOPE_SCALE > long * SLOPES[tenths]!) tenths++;
  return tenths;
}

/**
 * `ROUGH_ANGLES[step]` is the angle of the slope `step / ROUGH_STEPS`. A search that starts from that angle
 * has at most one more entry of `SLOPES` to pass.
 */
const ROUGH_STEPS = 1024;
const ROUGH_ANGLES = new Int16Array(ROUGH_STEPS + 1);
for (let step = 1; step <= ROUGH_STEPS; step++)
  ROUGH_ANGLES[step] = firstSlopeNotBelow(ROUGH_STEPS, step, ROUGH_ANGLES[step - 1]!);

/**
 * Returns the angle, from 0 to 45 degrees, of an offset whose longer side is `long` and shorter side is
 * `short`.
 */
function octantAngle(long: number, short: number): number {
  return long === 0 ? 0 : firstSlopeNotBelow(long, short, ROUGH_ANGLES[((short * ROUGH_STEPS) / long) | 0]!);
}

/** Returns the direction of an offset, to the nearest tenth of a degree. A zero offset returns 0. */
export function angle(dx: number, dy: number): number {
  const absX = Math.abs(dx);
  const absY = Math.abs(dy);
  const inQuadrant = absX >= absY ? octantAngle(absX, absY) : QUARTER_TURN - octantAngle(absY, absX);
  const inHalf = dx < 0 ? HALF_TURN - inQuadrant : inQuadrant;
  return dy < 0 ? wrapAngle(-inHalf) : inHalf;
}

/** Returns the length of an offset, rounded down. */
export function distance(dx: number, dy: number): number {
  const squared = dx * dx + dy * dy;
  // The square root is only a first guess, so the result does not depend on how a JavaScript engine rounds
  // it.
  let length = Math.floor(Math.sqrt(squared));
  if (length * length > squared) length -= 1;
  if ((length + 1) * (length + 1) <= squared) length += 1;
  return length;
}
