// Changes the velocity of the bullets that turn, home, accelerate or fall. This is a pass of its own before the move,
// so plain bullets pay nothing for it, and every move is still a straight line that the first wall stops.

import * as angles from '../../geometry/angles.ts';
import * as units from '../../world/units.ts';
import type { Battle } from '../battle.ts';
import * as factions from '../factions.ts';
import { MAX_SHOT_SPEED } from '../properties/bullet.ts';
import type { BulletSpec } from '../specs.ts';
import { findNearest, findQuarry, listQuarries, type Quarries, type Quarry } from './homing.ts';
import * as store from './store.ts';

// V8 compiles local constants into the loop below, whereas it looks an import up on each use.
const { FULL_TURN, angle: angleOf, cos, sin, distance } = angles;
const { MILLI } = units;
const { PLAYER_FACTION } = factions;
const { BULLET_SIZE, EXTRA_SIZE, hasHit } = store;
const { x: X, y: Y, stepX: STEP_X, stepY: STEP_Y, angle: ANGLE } = store.FIELDS;
const { kind: KIND, owner: OWNER, faction: FACTION, hits: HITS } = store.FIELDS;
const { elevation: ELEVATION, speed: SPEED, target: TARGET } = store.EXTRAS;
const QUARTER_TURN = FULL_TURN >> 2;
const HALF_TURN = FULL_TURN >> 1;
const MAX_STEP = MAX_SHOT_SPEED * MILLI;

/** As in the broad phase, short calls let V8 compile the loop well. */
const BATCH_SIZE = 128;

// These tables are read without the check that `cos` and `sin` make of their argument.
const COSINES = Int16Array.from({ length: FULL_TURN }, (_, tenths) => cos(tenths));
const SINES = Int16Array.from({ length: FULL_TURN }, (_, tenths) => sin(tenths));

/** `SLOPE_ANGLES[n]` is the angle of the slope `n / SLOPE_STEPS`. */
const SLOPE_SHIFT = 10;
const SLOPE_STEPS = 1 << SLOPE_SHIFT;
const SLOPE_ANGLES = Int16Array.from({ length: SLOPE_STEPS + 1 }, (_, n) => angleOf(SLOPE_STEPS, n));

// The bullets of a crowd point every way, so the processor would mispredict half of these functions' branches.
// They use masks instead: `n >> 31` has every bit set if n is negative, and otherwise none.

/** Wraps an angle that is less than a turn out of range. */
function wrapOnce(tenths: number): number {
  return tenths + (FULL_TURN & (tenths >> 31)) - (FULL_TURN & ((FULL_TURN - 1 - tenths) >> 31));
}

/** Returns how far a shot turns in one tick toward a target at an offset from it. Clockwise is positive. */
export function homingTurn(angle: number, dx: number, dy: number, most: number): number {
  if ((dx | dy) === 0) return 0;
  // Look the offset's direction up in the first eighth of a circle, and then mirror it into its own.
  const absX = (dx ^ (dx >> 31)) - (dx >> 31);
  const absY = (dy ^ (dy >> 31)) - (dy >> 31);
  const isSteep = (absX - absY) >> 31;
  const swap = (absX ^ absY) & isSteep;
  let wanted = SLOPE_ANGLES[(((absY ^ swap) << SLOPE_SHIFT) / (absX ^ swap)) | 0]!;
  wanted += (QUARTER_TURN - wanted - wanted) & isSteep;
  wanted += (HALF_TURN - wanted - wanted) & (dx >> 31);
  wanted += (FULL_TURN - wanted - wanted) & (dy >> 31);
  let turn = wrapOnce(wanted - angle + HALF_TURN) - HALF_TURN;
  turn += (most - turn) & ((most - turn) >> 31);
  return turn - ((most + turn) & ((most + turn) >> 31));
}

/** Chooses the target of a bullet that has none, or that has passed through someone, who may be its target. */
function retarget(bullets: store.Bullets, index: number, quarries: Quarries, current?: Quarry): Quarry | undefined {
  const { data, extras } = bullets;
  const offset = index * BULLET_SIZE;
  const isExcluded = (id: number): boolean => id === data[offset + OWNER] || hasHit(bullets, offset, id);
  if (current && !isExcluded(current.id)) return current;
  if (data[offset + FACTION] !== PLAYER_FACTION) return undefined;
  const next = findNearest(quarries, data[offset + X]!, data[offset + Y]!, isExcluded);
  extras[index * EXTRA_SIZE + TARGET] = next?.id ?? 0;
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

/**
 * Steers a bullet that has gravity. An angle is too coarse to hold a weak pull, so the velocity is kept, and only the
 * change that the new `angle` and `speed` make is added to it.
 */
function fall({ data, extras }: store.Bullets, index: number, angle: number, speed: number, gravity: number): void {
  const offset = index * BULLET_SIZE;
  const oldAngle = data[offset + ANGLE]!;
  const oldSpeed = extras[index * EXTRA_SIZE + SPEED]!;
  const stepX = limitStep(data[offset + STEP_X]! + along(cos(angle), speed) - along(cos(oldAngle), oldSpeed));
  const stepY = limitStep(data[offset + STEP_Y]! + along(sin(angle), speed) - along(sin(oldAngle), oldSpeed) + gravity);
  data[offset + STEP_X] = stepX;
  data[offset + STEP_Y] = stepY;
  data[offset + ANGLE] = angleOf(stepX, stepY);
  extras[index * EXTRA_SIZE + SPEED] = distance(stepX, stepY);
}

function steerBatch({ state, rules }: Battle, from: number, end: number, quarriesByLevel: Quarries[]): void {
  const { bullets } = state;
  const { data, extras } = bullets;
  const specs = rules.bullets;
  for (let index = from; index < end; index++) {
    const offset = index * BULLET_SIZE;
    const extra = index * EXTRA_SIZE;
    const spec = specs[data[offset + KIND]!]!;
    if (!spec.isSteered) continue;
    let angle = data[offset + ANGLE]!;
    if (spec.turn !== 0) angle = wrapOnce(angle + spec.turn);
    if (spec.homing !== 0) {
      const elevation = extras[extra + ELEVATION]!;
      const quarries = (quarriesByLevel[elevation] ??= listQuarries(state, elevation));
      let target = data[offset + FACTION] === PLAYER_FACTION ? findQuarry(quarries, extras[extra + TARGET]!) : quarries.hero;
      if (target === undefined || data[offset + HITS] !== 0) target = retarget(bullets, index, quarries, target);
      if (target !== undefined)
        angle = wrapOnce(angle + homingTurn(angle, target.x - data[offset + X]!, target.y - data[offset + Y]!, spec.homing));
    }
    const speed = spec.acceleration === 0 ? extras[extra + SPEED]! : accelerated(extras[extra + SPEED]!, spec);
    if (spec.gravity !== 0) {
      fall(bullets, index, angle, speed, spec.gravity);
      continue;
    }
    data[offset + STEP_X] = along(COSINES[angle]!, speed);
    data[offset + STEP_Y] = along(SINES[angle]!, speed);
    data[offset + ANGLE] = angle;
    extras[extra + SPEED] = speed;
  }
}

export function steerBullets(battle: Battle): void {
  const { count, kinds } = battle.state.bullets;
  if (!battle.rules.bullets.some(({ isSteered }, kind) => isSteered && kinds & (1 << kind))) return;
  const quarriesByLevel: Quarries[] = [];
  for (let from = 0; from < count; from += BATCH_SIZE)
    steerBatch(battle, from, Math.min(count, from + BATCH_SIZE), quarriesByLevel);
}
