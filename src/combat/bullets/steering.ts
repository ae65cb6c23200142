// Changes the velocity of the bullets that turn, home, accelerate or fall. This is a pass of its own before the move,
// so plain bullets pay nothing for it, and every move is still a straight line that the first wall stops.

import * as angles from '../../geometry/angles.ts';
import * as units from '../../world/units.ts';
import type { Battle } from '../battle.ts';
import * as factions from '../factions.ts';
import { MAX_SHOT_SPEED } from '../properties/bullet.ts';
import type { BulletSpec } from '../specs.ts';
import { findNearest, listQuarries, type Quarries, type Quarry } from './homing.ts';
import * as store from './store.ts';

// V8 compiles local constants into the loop below, whereas it looks an import up on each use.
const { FULL_TURN, angle: angleOf, cos, sin, distance } = angles;
const { MILLI } = units;
const { PLAYER_FACTION } = factions;
const { BULLET_SIZE, EXTRA_SIZE, hasHit } = store;
const { x: X, y: Y, stepX: STEP_X, stepY: STEP_Y, angle: ANGLE } = store.FIELDS;
const { kind: KIND, owner: OWNER, faction: FACTION } = store.FIELDS;
const { elevation: ELEVATION, speed: SPEED, target: TARGET } = store.EXTRAS;
const [QUARTER_TURN, HALF_TURN] = [FULL_TURN / 4, FULL_TURN / 2];
const MAX_STEP = MAX_SHOT_SPEED * MILLI;

/** `SLOPE_ANGLES[n]` is the angle of the slope `n / SLOPE_STEPS`. */
const SLOPE_STEPS = 1024;
const SLOPE_ANGLES = Int16Array.from({ length: SLOPE_STEPS + 1 }, (_, n) => angleOf(SLOPE_STEPS, n));

// The bullets of a crowd point every way, so the processor would mispredict half of these functions' branches.
// They use masks instead: `n >> 31` has every bit set if n is negative, and otherwise none.

function lesserOf(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31));
}

/** Wraps an angle that is less than a turn out of range. */
function wrapOnce(tenths: number): number {
  return tenths + (FULL_TURN & (tenths >> 31)) - (FULL_TURN & ((FULL_TURN - 1 - tenths) >> 31));
}

/** Returns the direction of an offset that is not zero, within a tenth of a degree. */
function roughAngle(dx: number, dy: number): number {
  const absX = Math.abs(dx);
  const absY = Math.abs(dy);
  const short = lesserOf(absX, absY);
  const inOctant = SLOPE_ANGLES[((short * SLOPE_STEPS) / (absX + absY - short)) | 0]!;
  const inQuadrant = inOctant + ((QUARTER_TURN - 2 * inOctant) & ((absX - absY) >> 31));
  const inHalf = inQuadrant + ((HALF_TURN - 2 * inQuadrant) & (dx >> 31));
  return inHalf + ((FULL_TURN - 2 * inHalf) & (dy >> 31));
}

/** Returns how far a shot on a pixel turns toward its target in one tick. Clockwise is positive. */
export function homingTurn(angle: number, x: number, y: number, target: Quarry, most: number): number {
  if (target.x === x && target.y === y) return 0;
  const wanted = wrapOnce(roughAngle(target.x - x, target.y - y) - angle + HALF_TURN) - HALF_TURN;
  return lesserOf(most, most - lesserOf(2 * most, most - wanted));
}

/** Chooses a new target for a bullet of the hero's side. */
function retarget(bullets: store.Bullets, offset: number, quarries: Quarries): Quarry | undefined {
  const { data } = bullets;
  const isExcluded = (id: number): boolean => id === data[offset + OWNER] || hasHit(bullets, offset, id);
  return findNearest(quarries, data[offset + X]!, data[offset + Y]!, isExcluded);
}

function targetOf(
  bullets: store.Bullets,
  offset: number,
  extra: number,
  quarries: Quarries,
): Quarry | undefined {
  const { data, extras } = bullets;
  const isFriendly = data[offset + FACTION] === PLAYER_FACTION;
  const current = isFriendly ? quarries.eventsById.get(extras[extra + TARGET]!) : quarries.hero;
  if (current !== undefined && !hasHit(bullets, offset, current.id)) return current;
  const next = isFriendly ? retarget(bullets, offset, quarries) : undefined;
  extras[extra + TARGET] = next?.id ?? 0;
  return next;
}

/** A bullet that is fired beyond its final speed keeps the speed that it has. */
function accelerated(speed: number, { acceleration, finalSpeed }: BulletSpec): number {
  const limit = acceleration > 0 ? Math.max(speed, finalSpeed) : Math.min(speed, finalSpeed);
  return acceleration > 0 ? Math.min(limit, speed + acceleration) : Math.max(limit, speed + acceleration);
}

function along(thousandths: number, speed: number): number {
  return (Math.imul(thousandths, speed) / MILLI) | 0;
}

function limitStep(step: number): number {
  return Math.max(-MAX_STEP, Math.min(MAX_STEP, step));
}

function steer(
  bullets: store.Bullets,
  offset: number,
  extra: number,
  spec: BulletSpec,
  target?: Quarry,
): void {
  const { data, extras } = bullets;
  const oldAngle = data[offset + ANGLE]!;
  const oldSpeed = extras[extra + SPEED]!;
  let angle = wrapOnce(oldAngle + spec.turn);
  if (target)
    angle = wrapOnce(angle + homingTurn(angle, data[offset + X]!, data[offset + Y]!, target, spec.homing));
  let speed = spec.acceleration === 0 ? oldSpeed : accelerated(oldSpeed, spec);
  let stepX = along(cos(angle), speed);
  let stepY = along(sin(angle), speed);
  if (spec.gravity !== 0) {
    // An angle is too coarse to hold a weak pull, so the velocity is kept, and only the steering's change is added to it.
    stepX = limitStep(data[offset + STEP_X]! + stepX - along(cos(oldAngle), oldSpeed));
    stepY = limitStep(data[offset + STEP_Y]! + stepY - along(sin(oldAngle), oldSpeed) + spec.gravity);
    angle = angleOf(stepX, stepY);
    speed = distance(stepX, stepY);
  }
  data[offset + STEP_X] = stepX;
  data[offset + STEP_Y] = stepY;
  data[offset + ANGLE] = angle;
  extras[extra + SPEED] = speed;
}

export function steerBullets({ state, rules }: Battle): void {
  const { bullets } = state;
  if (!rules.bullets.some(({ isSteered }, kind) => isSteered && bullets.kinds & (1 << kind))) return;
  const { data, extras } = bullets;
  const quarriesByLevel: Quarries[] = [];
  for (let index = 0; index < bullets.count; index++) {
    const offset = index * BULLET_SIZE;
    const extra = index * EXTRA_SIZE;
    const spec = rules.bullets[data[offset + KIND]!]!;
    if (!spec.isSteered) continue;
    const elevation = extras[extra + ELEVATION]!;
    const target =
      spec.homing === 0
        ? undefined
        : targetOf(bullets, offset, extra, (quarriesByLevel[elevation] ??= listQuarries(state, elevation)));
    steer(bullets, offset, extra, spec, target);
  }
}
