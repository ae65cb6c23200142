// Pathfinding: picks an actor's next step toward a goal, and finds short detours round other actors.

import { EIGHT_DIRECTIONS, FOUR_DIRECTIONS, type Direction } from '../geometry/directions.ts';
import type { Actor, Body } from './actor.ts';
import { distanceAt, fieldToward, OUT_OF_REACH } from './distance-field.ts';
import { canStep, canStepFrom } from './steps.ts';
import type { World } from './world.ts';

const MAX_DETOUR_CELLS = 10;

/** `blocked` means that a path exists but another actor stands in it. `stuck` means that there is no path. */
export type PathStep = Direction | 'arrived' | 'blocked' | 'stuck';

/** Returns the squared straight-line distance to the goal after a step, measured in half cells. */
function gapAfter(actor: Actor, goal: Body, dx: number, dy: number): number {
  const gapX = 2 * (goal.cellX - actor.cellX - dx) + goal.widthCells - actor.widthCells;
  const gapY = 2 * (goal.cellY - actor.cellY - dy) + goal.heightCells - actor.heightCells;
  return gapX * gapX + gapY * gapY;
}

/**
 * Returns the next step of a shortest path. If there is no path, returns the step that ends nearest to the
 * goal in a straight line.
 */
export function nextStep(world: World, actor: Actor, goal: Body): PathStep {
  const field = fieldToward(world, actor, goal);
  const currentDistance = distanceAt(world, field, actor.cellX, actor.cellY);
  if (currentDistance === 0) return 'arrived';
  let best: Direction | undefined;
  let bestDistance = currentDistance;
  // The straight-line gap breaks ties between steps. The initial −1 rules out a step that does not shorten
  // the path, unless there is no path at all.
  let bestGap = currentDistance === OUT_OF_REACH ? gapAfter(actor, goal, 0, 0) : -1;
  for (const direction of EIGHT_DIRECTIONS) {
    const distance = distanceAt(
      world,
      field,
      actor.cellX + direction.x,
      actor.cellY + direction.y,
      currentDistance - 1,
    );
    const gap = gapAfter(actor, goal, direction.x, direction.y);
    const better = distance < bestDistance || (distance === bestDistance && gap < bestGap);
    if (!better || !canStep(world, actor, direction.x, direction.y)) continue;
    best = direction;
    bestDistance = distance;
    bestGap = gap;
  }
  return best ?? (currentDistance === OUT_OF_REACH ? 'stuck' : 'blocked');
}

/**
 * Returns a few steps that lead round an actor that blocks the path, last step first. The list is empty if
 * there is no short way round.
 */
export function findDetour(world: World, actor: Actor, goal: Body): Direction[] {
  const field = fieldToward(world, actor, goal);
  const currentDistance = distanceAt(world, field, actor.cellX, actor.cellY);
  const searchWidth = 2 * MAX_DETOUR_CELLS + 1;
  const seen = new Set<number>([0]);
  const queue = [{ dx: 0, dy: 0, steps: [] as Direction[] }];
  for (const { dx, dy, steps } of queue) {
    if (distanceAt(world, field, actor.cellX + dx, actor.cellY + dy, currentDistance - 1) < currentDistance)
      return steps;
    if (steps.length === MAX_DETOUR_CELLS) continue;
    for (const direction of FOUR_DIRECTIONS) {
      const key = (dy + direction.y) * searchWidth + dx + direction.x;
      if (
        seen.has(key) ||
        !canStepFrom(world, actor, actor.cellX + dx, actor.cellY + dy, direction.x, direction.y)
      )
        continue;
      seen.add(key);
      queue.push({ dx: dx + direction.x, dy: dy + direction.y, steps: [direction, ...steps] });
    }
  }
  return [];
}
