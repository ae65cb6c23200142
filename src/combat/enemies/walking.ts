// How enemies walk on a top-down map. The functions that return a boolean start the enemy's next step if it
// has one, and return whether they did.

import {
  AHEAD,
  EIGHT_DIRECTIONS,
  FACINGS,
  facingToward,
  OPPOSITE_FACING,
  type Direction,
} from '../../geometry/directions.ts';
import type { Body } from '../../world/actor.ts';
import { findDetour, nextStep } from '../../world/paths.ts';
import { randomBetween } from '../../world/random.ts';
import { canStep, tryStep } from '../../world/steps.ts';
import { enemySpecOf, specOf, type Battle } from '../battle.ts';
import type { Entity, Mind } from '../entity.ts';
import { stepLeavesRoom } from './rooms.ts';

/** How far a wandering enemy may go from where it was placed. */
export const WANDER_RANGE_CELLS = 6;
/** How long a patrol waits when it turns round or reaches a point of its route. */
export const TURNING_REST_TICKS = 20;
/** A wandering enemy waits for a random time in this range between walks. */
export const WANDER_REST_TICKS = { min: 20, max: 80 } as const;
/** A blocked enemy that has no detour waits for a random time in this range. */
const BLOCKED_REST_TICKS = { min: 4, max: 20 } as const;

/** Where an enemy wants to move. `routine` is what it does when undisturbed, and `return` takes it home. */
export type EnemyIntent = 'stay' | 'routine' | 'return' | 'chase' | 'flee';

function walk(battle: Battle, enemy: Entity, { x, y }: Direction, hasGoal = false): boolean {
  enemy.facing = facingToward(enemy.facing, x, y);
  return !stepLeavesRoom(battle, enemy, x, y, hasGoal) && tryStep(battle.world, enemy, x, y);
}

type WalkResult = 'stepped' | 'waiting' | 'arrived' | 'stuck';

/** Takes the next step toward a goal. An enemy that is blocked twice in a row looks for a detour. */
function stepToward(battle: Battle, enemy: Entity, mind: Mind, goal: Body): WalkResult {
  const detourStep = mind.detour.pop();
  if (detourStep !== undefined && walk(battle, enemy, detourStep, true)) return 'stepped';
  mind.detour.length = 0;
  const step = nextStep(battle.world, enemy, goal);
  const blockedBefore = mind.blocked;
  mind.blocked = step === 'blocked';
  if (step === 'arrived' || step === 'stuck') return step;
  if (step !== 'blocked') return walk(battle, enemy, step, true) ? 'stepped' : 'stuck';
  if (blockedBefore) mind.detour = findDetour(battle.world, enemy, goal);
  // The wait is random, so that two enemies that meet head on do not dodge the same way for ever.
  if (mind.detour.length === 0)
    mind.restTicks = randomBetween(battle.state.random, BLOCKED_REST_TICKS.min, BLOCKED_REST_TICKS.max);
  return 'waiting';
}

function wander(battle: Battle, enemy: Entity, mind: Mind, home: Body): boolean {
  const { random } = battle.state;
  if (mind.strollCells === 0) {
    enemy.facing = FACINGS[randomBetween(random, 0, FACINGS.length - 1)]!;
    // `strollCells` counts the steps left: 2 to 5, and one more for the pause that ends the walk.
    mind.strollCells = randomBetween(random, 2, 5) + 1;
  }
  const direction = AHEAD[enemy.facing];
  const fromHome = (enemy.cellX - home.cellX) * direction.x + (enemy.cellY - home.cellY) * direction.y;
  if (--mind.strollCells > 0 && fromHome < WANDER_RANGE_CELLS && walk(battle, enemy, direction)) return true;
  mind.strollCells = 0;
  mind.restTicks = randomBetween(random, WANDER_REST_TICKS.min, WANDER_REST_TICKS.max);
  return false;
}

/** Walks straight ahead, and turns round when blocked. */
function pace(battle: Battle, enemy: Entity, mind: Mind): boolean {
  if (walk(battle, enemy, AHEAD[enemy.facing])) return true;
  enemy.facing = OPPOSITE_FACING[enemy.facing];
  mind.restTicks = TURNING_REST_TICKS;
  return false;
}

function followRoute(battle: Battle, enemy: Entity, mind: Mind, route: readonly Body[]): boolean {
  const result = stepToward(battle, enemy, mind, route[mind.waypoint]!);
  if (result === 'arrived' || result === 'stuck') {
    mind.waypoint = (mind.waypoint + 1) % route.length;
    mind.restTicks = TURNING_REST_TICKS;
  }
  return result === 'stepped';
}

/** Does what the enemy does when nothing has disturbed it. */
function followRoutine(battle: Battle, enemy: Entity, mind: Mind): boolean {
  const { move, route } = enemySpecOf(battle, enemy);
  if (move === 'wander') return wander(battle, enemy, mind, mind.home);
  if (move === 'chase') return stepToward(battle, enemy, mind, battle.state.hero) === 'stepped';
  if (move === 'patrol')
    return route.length > 0 ? followRoute(battle, enemy, mind, route) : pace(battle, enemy, mind);
  return false;
}

function returnHome(battle: Battle, enemy: Entity, mind: Mind): boolean {
  const result = stepToward(battle, enemy, mind, mind.home);
  if (result === 'arrived' || result === 'stuck') {
    mind.mode = 'calm';
    enemy.facing = specOf(battle, enemy).facing;
  }
  return result === 'stepped';
}

/** Backs away by the open step that leads most directly away from the foe, without turning. */
function flee(battle: Battle, enemy: Entity, foe: Entity): boolean {
  const { world } = battle;
  let best: Direction | undefined;
  let bestGain = -1;
  for (const direction of EIGHT_DIRECTIONS) {
    // 7 / 10 is about 1 / √2, which scales a diagonal step to compare fairly with a straight one.
    const gain =
      ((enemy.x - foe.x) * direction.x + (enemy.y - foe.y) * direction.y) *
      (direction.x !== 0 && direction.y !== 0 ? 7 : 10);
    if (gain <= bestGain || !canStep(world, enemy, direction.x, direction.y)) continue;
    if (stepLeavesRoom(battle, enemy, direction.x, direction.y)) continue;
    best = direction;
    bestGain = gain;
  }
  return best !== undefined && tryStep(world, enemy, best.x, best.y);
}

/** Starts the next step of an enemy's intent, and returns whether there was one. */
export function startEnemyStep(
  battle: Battle,
  enemy: Entity,
  mind: Mind,
  intent: EnemyIntent,
  foe: Entity,
): boolean {
  if (intent === 'routine') return followRoutine(battle, enemy, mind);
  if (intent === 'return') return returnHome(battle, enemy, mind);
  if (intent === 'chase') return stepToward(battle, enemy, mind, foe) === 'stepped';
  return intent === 'flee' && flee(battle, enemy, foe);
}
