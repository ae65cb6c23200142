// Changes the velocity of the bullets that turn, home, accelerate or fall. This is a pass of its own before the move,
// so plain bullets pay nothing for it, and every move is still a straight line that the first wall stops.

import * as angles from '../../geometry/angles.ts';
import * as units from '../../world/units.ts';
import type { ShotContext } from '../battle.ts';
import * as factions from '../factions.ts';
import { MAX_SHOT_SPEED } from '../properties/bullet.ts';
import { findNearest, findQuarry, listQuarries, type Quarries, type Quarry } from './homing.ts';
import * as store from './store.ts';

// V8 compiles local constants into the loop below, whereas it looks an import up on each use.
const { FULL_TURN, angle: angleOf, cos, sin, distance } = angles;
const { MILLI } = units;
const { PLAYER_FACTION } = factions;
const { BULLET_SIZE, EXTRA_SIZE, hasHit, mayHave } = store;
const { x: X, y: Y, stepX: STEP_X, stepY: STEP_Y, angle: ANGLE } = store.FIELDS;
const { kind: KIND, owner: OWNER, faction: FACTION, hits: HITS } = store.FIELDS;
const { elevation: ELEVATION, speed: SPEED, target: TARGET } = store.EXTRAS;
const HALF_TURN = FULL_TURN >> 1;
const MAX_STEP = MAX_SHOT_SPEED * MILLI;

/**
 * Bullets are steered a batch at a time, in three loops. V8 checks every array again after a call, so the two loops that
 * visit each bullet make none. The size is a power of two.
 */
const BATCH_SIZE = 128;
// Working memory for one batch.
const goalsX = new Int32Array(BATCH_SIZE);
const goalsY = new Int32Array(BATCH_SIZE);
const unsure = new Int32Array(BATCH_SIZE);

/** The columns of a steering table's rows. */
const [IS_STEERED, TURN, HOMING, ACCELERATION, FINAL_SPEED, GRAVITY] = [0, 1, 2, 3, 4, 5];
const ROW_SIZE = 6;

interface Steering {
  /** A row for each kind of bullet. These are the specs' numbers, which V8 would read from a spec as floating point. */
  readonly table: Int32Array;
  /** The possible targets on each height level. */
  readonly levels: readonly Quarries[];
}

// These tables are read without the check that `cos` and `sin` make of their argument.
const COSINES = Int16Array.from({ length: FULL_TURN }, (_, tenths) => cos(tenths));
const SINES = Int16Array.from({ length: FULL_TURN }, (_, tenths) => sin(tenths));

const SLOPE_SHIFT = 10;
const SLOPE_STEPS = 1 << SLOPE_SHIFT;
/** Eight angles for each slope from 0 to 1. An index's lowest three bits mean steep, leftward and upward. */
const DIRECTIONS = Int16Array.from({ length: 8 * (SLOPE_STEPS + 1) }, (_, n) => {
  const [across, down] = n & 1 ? [n >> 3, SLOPE_STEPS] : [SLOPE_STEPS, n >> 3];
  return angleOf(n & 2 ? -across : across, n & 4 ? -down : down);
});
/** For a difference between two angles, plus a full turn, the same turn by the shorter way round. */
const SHORTER_TURNS = Int16Array.from(
  { length: 2 * FULL_TURN },
  (_, n) => ((n + HALF_TURN) % FULL_TURN) - HALF_TURN,
);

// The bullets of a crowd point every way, so the processor would mispredict half of these functions' branches.
// They use masks instead: `n >> 31` has every bit set if n is negative, and otherwise none.

/** Wraps an angle that is less than a turn out of range. */
function wrapOnce(tenths: number): number {
  return (tenths + (FULL_TURN & (tenths >> 31)) - (FULL_TURN & ((FULL_TURN - 1 - tenths) >> 31))) | 0;
}

/** Returns how far a shot turns in one tick toward a target at an offset from it. Clockwise is positive. */
export function homingTurn(angle: number, dx: number, dy: number, most: number): number {
  if ((dx | dy) === 0) return 0;
  const absX = ((dx ^ (dx >> 31)) - (dx >> 31)) | 0;
  const absY = ((dy ^ (dy >> 31)) - (dy >> 31)) | 0;
  const isSteep = (absX - absY) >> 31;
  const swap = (absX ^ absY) & isSteep;
  const slope = (((absY ^ swap) << SLOPE_SHIFT) / (absX ^ swap)) | 0;
  const eighth = (isSteep & 1) | ((dx >> 31) & 2) | ((dy >> 31) & 4);
  const gap = (DIRECTIONS[(slope << 3) | eighth]! - angle) | 0;
  const turn = SHORTER_TURNS[(gap + FULL_TURN) | 0]!;
  return (turn + ((most - turn) & ((most - turn) >> 31)) - ((most + turn) & ((most + turn) >> 31))) | 0;
}

/** Stores the offset from a bullet to its target, in the bullet's place in the batch. No target counts as no offset. */
function setGoal(data: Int32Array, index: number, target: Quarry | undefined): void {
  const offset = Math.imul(index, BULLET_SIZE);
  goalsX[index & (BATCH_SIZE - 1)] = target === undefined ? 0 : target.x - data[offset + X]!;
  goalsY[index & (BATCH_SIZE - 1)] = target === undefined ? 0 : target.y - data[offset + Y]!;
}

/**
 * Sets each bullet's goal from the target that it has. Lists in `unsure` the homing ones that have no target, or that
 * have passed through someone who may be their target, and returns how many there are.
 */
function followTargets(
  { data, extras }: store.Bullets,
  from: number,
  end: number,
  { table, levels }: Steering,
): number {
  let count = 0;
  for (let index = from; index < end; index++) {
    const offset = Math.imul(index, BULLET_SIZE);
    const extra = Math.imul(index, EXTRA_SIZE);
    if (table[Math.imul(data[offset + KIND]!, ROW_SIZE) + HOMING] === 0) continue;
    const quarries = levels[extras[extra + ELEVATION]!]!;
    const isFriendly = data[offset + FACTION] === PLAYER_FACTION;
    const target = isFriendly ? findQuarry(quarries, extras[extra + TARGET]!) : quarries.hero;
    setGoal(data, index, target);
    if (target === undefined || data[offset + HITS] !== 0) unsure[count++] = index;
  }
  return count;
}

/** Chooses targets for the first `count` bullets of `unsure`. */
function chooseTargets(bullets: store.Bullets, count: number, { levels }: Steering): void {
  const { data, extras } = bullets;
  let offset = 0;
  const isExcluded = (id: number): boolean => id === data[offset + OWNER] || hasHit(bullets, offset, id);
  for (let n = 0; n < count; n++) {
    const index = unsure[n]!;
    const extra = index * EXTRA_SIZE;
    offset = index * BULLET_SIZE;
    const quarries = levels[extras[extra + ELEVATION]!]!;
    const isFriendly = data[offset + FACTION] === PLAYER_FACTION;
    const current = isFriendly ? findQuarry(quarries, extras[extra + TARGET]!) : quarries.hero;
    if (current !== undefined && !isExcluded(current.id)) continue;
    const next = isFriendly
      ? findNearest(quarries, data[offset + X]!, data[offset + Y]!, isExcluded)
      : undefined;
    extras[extra + TARGET] = next?.id ?? 0;
    setGoal(data, index, next);
  }
}

/** A bullet that is fired beyond its final speed keeps the speed that it has. */
function accelerated(speed: number, acceleration: number, finalSpeed: number): number {
  return acceleration > 0
    ? Math.min(Math.max(speed, finalSpeed), speed + acceleration)
    : Math.max(Math.min(speed, finalSpeed), speed + acceleration);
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
function fall(
  { data, extras }: store.Bullets,
  index: number,
  angle: number,
  speed: number,
  gravity: number,
): void {
  const offset = index * BULLET_SIZE;
  const oldAngle = data[offset + ANGLE]!;
  const oldSpeed = extras[index * EXTRA_SIZE + SPEED]!;
  const stepX = limitStep(data[offset + STEP_X]! + along(cos(angle), speed) - along(cos(oldAngle), oldSpeed));
  const stepY = limitStep(
    data[offset + STEP_Y]! + along(sin(angle), speed) - along(sin(oldAngle), oldSpeed) + gravity,
  );
  data[offset + STEP_X] = stepX;
  data[offset + STEP_Y] = stepY;
  data[offset + ANGLE] = angleOf(stepX, stepY);
  extras[index * EXTRA_SIZE + SPEED] = distance(stepX, stepY);
}

function steerBatch(bullets: store.Bullets, from: number, end: number, { table }: Steering): void {
  const { data, extras } = bullets;
  for (let index = from; index < end; index++) {
    const offset = Math.imul(index, BULLET_SIZE);
    const extra = Math.imul(index, EXTRA_SIZE);
    const row = Math.imul(data[offset + KIND]!, ROW_SIZE);
    if (table[row + IS_STEERED] === 0) continue;
    const turn = table[row + TURN]!;
    const homing = table[row + HOMING]!;
    const acceleration = table[row + ACCELERATION]!;
    const gravity = table[row + GRAVITY]!;
    const place = index & (BATCH_SIZE - 1);
    let angle = data[offset + ANGLE]!;
    let speed = extras[extra + SPEED]!;
    if (turn !== 0) angle = wrapOnce(angle + turn);
    if (homing !== 0)
      angle = wrapOnce((angle + homingTurn(angle, goalsX[place]!, goalsY[place]!, homing)) | 0);
    if (acceleration !== 0) speed = accelerated(speed, acceleration, table[row + FINAL_SPEED]!);
    if (gravity !== 0) {
      fall(bullets, index, angle, speed, gravity);
      continue;
    }
    data[offset + STEP_X] = along(COSINES[angle]!, speed);
    data[offset + STEP_Y] = along(SINES[angle]!, speed);
    data[offset + ANGLE] = angle;
    extras[extra + SPEED] = speed;
  }
}

export function steerBullets({ state, rules, worlds }: ShotContext): void {
  const { bullets } = state;
  if (!mayHave(bullets, rules.bullets, ({ isSteered }) => isSteered)) return;
  const table = new Int32Array(rules.bullets.length * ROW_SIZE);
  rules.bullets.forEach(({ isSteered, turn, homing, acceleration, finalSpeed, gravity }, kind) =>
    table.set([Number(isSteered), turn, homing, acceleration, finalSpeed, gravity], kind * ROW_SIZE),
  );
  const homes = mayHave(bullets, rules.bullets, ({ homing }) => homing > 0);
  const steering = {
    table,
    levels: homes ? worlds.map((_, elevation) => listQuarries(state, elevation)) : [],
  };
  for (let from = 0; from < bullets.count; from += BATCH_SIZE) {
    const end = Math.min(bullets.count, from + BATCH_SIZE);
    if (homes) chooseTargets(bullets, followTargets(bullets, from, end, steering), steering);
    steerBatch(bullets, from, end, steering);
  }
}
