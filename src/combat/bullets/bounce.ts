// Reflects a bullet off the wall that has stopped it.

import { FULL_TURN, wrapAngle } from '../../geometry/angles.ts';
import { isWall } from '../../world/terrain.ts';
import { CELL_SHIFT } from '../../world/units.ts';
import type { ShotContext } from '../battle.ts';
import { elevationOf, EXTRAS, extrasStartOf, FATES, FIELDS, type Bullets } from './store.ts';

const { x: X, y: Y, stepX: STEP_X, stepY: STEP_Y, restX: REST_X, restY: REST_Y, angle: ANGLE } = FIELDS;
const { fate: FATE } = FIELDS;
const { FLYING, STOPPED } = FATES;

/** Reverses a bullet's motion across, down, or both. */
export function mirror(data: Int32Array, offset: number, flipsX: boolean, flipsY: boolean): void {
  if (flipsX) {
    data[offset + STEP_X]! *= -1;
    data[offset + REST_X]! *= -1;
    data[offset + ANGLE] = wrapAngle(FULL_TURN / 2 - data[offset + ANGLE]!);
  }
  if (flipsY) {
    data[offset + STEP_Y]! *= -1;
    data[offset + REST_Y]! *= -1;
    data[offset + ANGLE] = wrapAngle(-data[offset + ANGLE]!);
  }
}

/** Turns a STOPPED bullet away from its wall. Returns false if it is inside the wall, and has no way out. */
export function reflectOffWall({ worlds }: ShotContext, bullets: Bullets, offset: number): boolean {
  const { data } = bullets;
  const { terrain } = worlds[elevationOf(bullets, offset)]!;
  const isWallAt = (dx: number, dy: number): boolean =>
    isWall(terrain, (data[offset + X]! + dx) >> CELL_SHIFT, (data[offset + Y]! + dy) >> CELL_SHIFT);
  if (isWallAt(0, 0)) return false;
  const isBlockedAcross = isWallAt(Math.sign(data[offset + STEP_X]!), 0);
  const isBlockedDown = isWallAt(0, Math.sign(data[offset + STEP_Y]!));
  // Both ways are blocked in a corner or a seam, and neither is at the very tip of a wall. Each sends it straight back.
  mirror(data, offset, isBlockedAcross || !isBlockedDown, isBlockedDown || !isBlockedAcross);
  return true;
}

/** Lets a STOPPED bullet fly on if it has a bounce left, and returns whether it bounced. */
export function tryBounce(battle: ShotContext, bullets: Bullets, offset: number): boolean {
  const { data, extras } = bullets;
  const bounces = extrasStartOf(offset) + EXTRAS.bounces;
  if (data[offset + FATE] !== STOPPED || extras[bounces] === 0 || !reflectOffWall(battle, bullets, offset))
    return false;
  extras[bounces]! -= 1;
  data[offset + FATE] = FLYING;
  return true;
}
