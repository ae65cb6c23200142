// Each of these starts an enemy's next step if it has one, and says whether it did.

import {
  AHEAD,
  BEHIND,
  EIGHT_WAYS,
  FACINGS,
  facingToward,
  type Direction,
} from '../../geometry/directions.ts';
import type { Body } from '../../world/actor.ts';
import { detour, nextStep } from '../../world/paths.ts';
import { randomBetween } from '../../world/random.ts';
import { canStep, tryStep } from '../../world/steps.ts';
import { enemySpecOf, specOf, type Battle } from '../battle.ts';
import type { Entity, Mind } from '../entity.ts';

export const WANDER_RANGE_CELLS = 6;
export const TURNING_REST_TICKS = 20;

export type Errand = 'stay' | 'routine' | 'return' | 'chase' | 'flee';

function walk({ world }: Battle, enemy: Entity, way: Direction): boolean {
  enemy.facing = facingToward(enemy.facing, way.x, way.y);
  return tryStep(world, enemy, way.x, way.y);
}

type Progress = 'stepped' | 'waiting' | 'arrived' | 'stuck';

function headFor(battle: Battle, enemy: Entity, mind: Mind, goal: Body): Progress {
  const aside = mind.detour.pop();
  if (aside !== undefined && walk(battle, enemy, aside)) return 'stepped';
  mind.detour.length = 0;
  const step = nextStep(battle.world, enemy, goal);
  const blockedBefore = mind.blocked;
  mind.blocked = step === 'blocked';
  if (step === 'arrived' || step === 'stuck') return step;
  if (step !== 'blocked') return walk(battle, enemy, step) ? 'stepped' : 'waiting';
  if (blockedBefore) mind.detour = detour(battle.world, enemy, goal);
  // The wait is random so that two who meet head on do not dodge the same way for ever.
  if (mind.detour.length === 0) mind.restTicks = randomBetween(battle.state.random, 4, 20);
  return 'waiting';
}

function wander(battle: Battle, enemy: Entity, mind: Mind, home: Body): boolean {
  const { random } = battle.state;
  if (mind.strollCells === 0) {
    enemy.facing = FACINGS[randomBetween(random, 0, FACINGS.length - 1)]!;
    // The last of the count is the rest that ends the stroll.
    mind.strollCells = randomBetween(random, 2, 5) + 1;
  }
  const way = AHEAD[enemy.facing];
  const fromHome = (enemy.cellX - home.cellX) * way.x + (enemy.cellY - home.cellY) * way.y;
  if (--mind.strollCells > 0 && fromHome < WANDER_RANGE_CELLS && walk(battle, enemy, way)) return true;
  mind.strollCells = 0;
  mind.restTicks = randomBetween(random, 20, 80);
  return false;
}

function pace(battle: Battle, enemy: Entity, mind: Mind): boolean {
  if (walk(battle, enemy, AHEAD[enemy.facing])) return true;
  enemy.facing = BEHIND[enemy.facing];
  mind.restTicks = TURNING_REST_TICKS;
  return false;
}

function followRoute(battle: Battle, enemy: Entity, mind: Mind, route: readonly Body[]): boolean {
  const progress = headFor(battle, enemy, mind, route[mind.waypoint]!);
  if (progress === 'arrived' || progress === 'stuck') {
    mind.waypoint = (mind.waypoint + 1) % route.length;
    mind.restTicks = TURNING_REST_TICKS;
  }
  return progress === 'stepped';
}

/** What the enemy does when nothing has disturbed it. */
function goAboutRoutine(battle: Battle, enemy: Entity, mind: Mind): boolean {
  const { move, route } = enemySpecOf(battle, enemy);
  if (move === 'wander') return wander(battle, enemy, mind, mind.home);
  if (move === 'chase') return headFor(battle, enemy, mind, battle.state.hero) === 'stepped';
  if (move === 'patrol')
    return route.length > 0 ? followRoute(battle, enemy, mind, route) : pace(battle, enemy, mind);
  return false;
}

function returnToPost(battle: Battle, enemy: Entity, mind: Mind): boolean {
  const progress = headFor(battle, enemy, mind, mind.home);
  if (progress === 'arrived' || progress === 'stuck') {
    mind.mode = 'calm';
    enemy.facing = specOf(battle, enemy).facing;
  }
  return progress === 'stepped';
}

/** Backs away by the open step that leads most directly from the foe, still facing it. */
function flee({ world }: Battle, enemy: Entity, foe: Entity): boolean {
  let best: Direction | undefined;
  let most = -1;
  for (const way of EIGHT_WAYS) {
    // 7 is to 10 as 1 is to √2, which puts diagonals on a par with straight steps.
    const gain =
      ((enemy.x - foe.x) * way.x + (enemy.y - foe.y) * way.y) * (way.x !== 0 && way.y !== 0 ? 7 : 10);
    if (gain <= most || !canStep(world, enemy, way.x, way.y)) continue;
    best = way;
    most = gain;
  }
  return best !== undefined && tryStep(world, enemy, best.x, best.y);
}

export function startErrandStep(
  battle: Battle,
  enemy: Entity,
  mind: Mind,
  errand: Errand,
  foe: Entity,
): boolean {
  if (errand === 'routine') return goAboutRoutine(battle, enemy, mind);
  if (errand === 'return') return returnToPost(battle, enemy, mind);
  if (errand === 'chase') return headFor(battle, enemy, mind, foe) === 'stepped';
  return errand === 'flee' && flee(battle, enemy, foe);
}
