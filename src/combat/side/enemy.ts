// How enemies move in side view. A walking enemy never steps off its platform, and a flying one goes straight
// toward its goal.

import { AHEAD, OPPOSITE_FACING } from '../../geometry/directions.ts';
import { middleOf, type Body } from '../../world/actor.ts';
import { canMoveOnePixel, leftOf, topOf } from '../../world/pixels.ts';
import { randomBetween } from '../../world/random.ts';
import { findStep, followGround } from '../../world/slopes.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import { enemySpecOf, specOf, type Battle } from '../battle.ts';
import { leavesRoom } from '../enemies/rooms.ts';
import {
  TURNING_REST_TICKS,
  WANDER_RANGE_CELLS,
  WANDER_REST_TICKS,
  type EnemyIntent,
} from '../enemies/walking.ts';
import type { Entity, Mind } from '../entity.ts';
import { farthestMove, isGrounded, moveHorizontally, moveVertically } from './motion.ts';

function clamp(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}

/** Moves an enemy horizontally. Returns false if an obstacle, or the edge of its platform or room, stopped it. */
function walk(battle: Battle, enemy: Entity, speed: number, hasGoal = false): boolean {
  if (leavesRoom(battle, enemy, farthestMove(speed), 0, hasGoal)) return false;
  const direction = Math.sign(speed);
  if (!enemySpecOf(battle, enemy).flies && isGrounded(battle, enemy)) {
    // Test for ground under where the leading foot is about to be, using a copy of the enemy that is one
    // pixel wide. The copy has the hero's role so that other enemies do not count as ground.
    const footOffset = direction > 0 ? (enemy.widthPx >> 1) - 1 : -(enemy.widthPx >> 1);
    const ahead = footOffset + direction * Math.ceil(Math.abs(speed) / MILLI);
    const foot = { ...enemy, role: 'hero' as const, widthPx: 1, x: enemy.x + ahead * MILLI };
    // Going downhill, that foot is in the air, but the ground goes on below it.
    const floorY = topOf(enemy) + enemy.heightPx;
    if (
      canMoveOnePixel(battle.world, foot, 0, 1) &&
      followGround(battle.world.terrain, leftOf(enemy), enemy.widthPx, floorY, leftOf(foot)) === undefined
    )
      return false;
  }
  return findStep(battle.world, enemy, direction) !== undefined && moveHorizontally(battle, enemy, speed);
}

/** Moves an enemy toward a position. Returns false once it has arrived or can get no nearer. */
function approach(battle: Battle, enemy: Entity, x: number, y: number): boolean {
  const dx = x - enemy.x;
  const dy = enemySpecOf(battle, enemy).flies ? y - enemy.y : 0;
  // 707 is 1000 ÷ √2, so that a flyer is no faster on a diagonal.
  const speed = dx !== 0 && dy !== 0 ? Math.trunc((enemy.speed * 707) / MILLI) : enemy.speed;
  if (dx !== 0) enemy.facing = dx < 0 ? 'left' : 'right';
  const movedX = dx !== 0 && walk(battle, enemy, clamp(dx, speed), true);
  const movedY =
    dy !== 0 &&
    !leavesRoom(battle, enemy, 0, farthestMove(clamp(dy, speed)), true) &&
    canMoveOnePixel(battle.world, enemy, 0, Math.sign(dy), true) &&
    moveVertically(battle, enemy, clamp(dy, speed), true);
  return movedX || movedY;
}

function approachPlace(
  battle: Battle,
  enemy: Entity,
  { cellX, cellY, widthCells, heightCells }: Body,
): boolean {
  return approach(battle, enemy, middleOf(cellX, widthCells), middleOf(cellY, heightCells));
}

/** Does what the enemy does when nothing has disturbed it. */
function followRoutine(battle: Battle, enemy: Entity, mind: Mind): void {
  const { move, route } = enemySpecOf(battle, enemy);
  const { hero, random } = battle.state;
  if (move === 'chase') {
    approach(battle, enemy, hero.x, hero.y);
  } else if (move === 'patrol' && route.length > 0) {
    if (approachPlace(battle, enemy, route[mind.waypoint]!)) return;
    mind.waypoint = (mind.waypoint + 1) % route.length;
    mind.restTicks = TURNING_REST_TICKS;
  } else if (move !== 'still') {
    const direction = AHEAD[enemy.facing].x;
    const strayed =
      (enemy.x - middleOf(mind.home.cellX, enemy.widthCells)) * direction >=
      WANDER_RANGE_CELLS * CELL_PX * MILLI;
    // A wandering enemy turns when it is too far from home, and at random about once a second.
    const turnsEarly = move === 'wander' && (strayed || randomBetween(random, 0, 60) === 0);
    if (!turnsEarly && walk(battle, enemy, direction * enemy.speed)) return;
    enemy.facing = OPPOSITE_FACING[enemy.facing];
    mind.restTicks =
      move === 'wander'
        ? randomBetween(random, WANDER_REST_TICKS.min, WANDER_REST_TICKS.max)
        : TURNING_REST_TICKS;
  }
}

export function moveSideEnemy(
  battle: Battle,
  enemy: Entity,
  mind: Mind,
  intent: EnemyIntent,
  foe: Entity,
): void {
  if (intent === 'routine') followRoutine(battle, enemy, mind);
  if (intent === 'chase') approach(battle, enemy, foe.x, foe.y);
  if (intent === 'flee') walk(battle, enemy, enemy.x < foe.x ? -enemy.speed : enemy.speed);
  if (intent === 'return' && !approachPlace(battle, enemy, mind.home)) {
    mind.mode = 'calm';
    enemy.facing = specOf(battle, enemy).facing;
  }
}
