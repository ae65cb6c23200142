// An enemy's errands in side view. A walker keeps to its ledge, and a flyer goes straight for its goal.

import { AHEAD, BEHIND } from '../../geometry/directions.ts';
import { middleOf, type Body } from '../../world/actor.ts';
import { canShift } from '../../world/pixels.ts';
import { randomBetween } from '../../world/random.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import { enemySpecOf, specOf, type Battle } from '../battle.ts';
import { TURNING_REST_TICKS, WANDER_RANGE_CELLS, type Errand } from '../enemies/walking.ts';
import type { Entity, Mind } from '../entity.ts';
import { isGrounded, moveSideways, moveUpright } from './motion.ts';

function clamp(value: number, most: number): number {
  return Math.max(-most, Math.min(most, value));
}

/** Says whether it could go on. */
function stride(battle: Battle, enemy: Entity, speed: number): boolean {
  const way = Math.sign(speed);
  if (!enemySpecOf(battle, enemy).flies && isGrounded(battle, enemy)) {
    // It looks for ground under where its leading foot is about to be.
    const toe = way > 0 ? (enemy.widthPx >> 1) - 1 : -(enemy.widthPx >> 1);
    const ahead = toe + way * Math.ceil(Math.abs(speed) / MILLI);
    const foot = { ...enemy, role: 'hero' as const, widthPx: 1, x: enemy.x + ahead * MILLI };
    if (canShift(battle.world, foot, 0, 1)) return false;
  }
  return canShift(battle.world, enemy, way, 0) && moveSideways(battle, enemy, speed);
}

/** Says whether it is still on its way. */
function approach(battle: Battle, enemy: Entity, x: number, y: number): boolean {
  const dx = x - enemy.x;
  const dy = enemySpecOf(battle, enemy).flies ? y - enemy.y : 0;
  // 707 is 1000 ÷ √2, so that a flyer is no faster on a diagonal.
  const speed = dx !== 0 && dy !== 0 ? Math.trunc((enemy.speed * 707) / MILLI) : enemy.speed;
  if (dx !== 0) enemy.facing = dx < 0 ? 'left' : 'right';
  const across = dx !== 0 && stride(battle, enemy, clamp(dx, speed));
  const upright =
    dy !== 0 &&
    canShift(battle.world, enemy, 0, Math.sign(dy), true) &&
    moveUpright(battle, enemy, clamp(dy, speed), true);
  return across || upright;
}

function approachPlace(
  battle: Battle,
  enemy: Entity,
  { cellX, cellY, widthCells, heightCells }: Body,
): boolean {
  return approach(battle, enemy, middleOf(cellX, widthCells), middleOf(cellY, heightCells));
}

function goAboutRoutine(battle: Battle, enemy: Entity, mind: Mind): void {
  const { move, route } = enemySpecOf(battle, enemy);
  const { hero, random } = battle.state;
  if (move === 'chase') {
    approach(battle, enemy, hero.x, hero.y);
  } else if (move === 'patrol' && route.length > 0) {
    if (approachPlace(battle, enemy, route[mind.waypoint]!)) return;
    mind.waypoint = (mind.waypoint + 1) % route.length;
    mind.restTicks = TURNING_REST_TICKS;
  } else if (move !== 'still') {
    const way = AHEAD[enemy.facing].x;
    const strayed =
      (enemy.x - middleOf(mind.home.cellX, enemy.widthCells)) * way >= WANDER_RANGE_CELLS * CELL_PX * MILLI;
    const bored = move === 'wander' && (strayed || randomBetween(random, 0, 60) === 0);
    if (!bored && stride(battle, enemy, way * enemy.speed)) return;
    enemy.facing = BEHIND[enemy.facing];
    mind.restTicks = move === 'wander' ? randomBetween(random, 20, 80) : TURNING_REST_TICKS;
  }
}

export function runSideErrand(battle: Battle, enemy: Entity, mind: Mind, errand: Errand, foe: Entity): void {
  if (errand === 'routine') goAboutRoutine(battle, enemy, mind);
  if (errand === 'chase') approach(battle, enemy, foe.x, foe.y);
  if (errand === 'flee') stride(battle, enemy, enemy.x < foe.x ? -enemy.speed : enemy.speed);
  if (errand === 'return' && !approachPlace(battle, enemy, mind.home)) {
    mind.mode = 'calm';
    enemy.facing = specOf(battle, enemy).facing;
  }
}
