// Pathfinding: picks an actor's next step toward a goal, and finds short detours round other actors.

import { EIGHT_DIRECTIONS, FOUR_DIRECTIONS, type Direction } from '../geometry/directions.ts';
import type { Actor, Body } from './actor.ts';
import { distanceAt, fieldToward, OUT_OF_REACH } from './distance-field.ts';
import { routeDistance, routeToward } from './routes.ts';
import { canStep, canStepFrom, stepElevation } from './steps.ts';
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

/** Returns how many steps a top-left cell on a level is from a goal, or OUT_OF_REACH beyond `maxSteps`. */
type Distances = (x: number, y: number, elevation: number, maxSteps?: number) => number;

/** A goal that names no level is on the walker's. */
export function distancesToward(world: World, walker: Body, goal: Body): Distances {
  const { levels } = world;
  if (levels) {
    const route = routeToward(levels, walker, goal, goal.elevation ?? walker.elevation ?? 0);
    return (x, y, elevation, maxSteps) => routeDistance(levels, route, elevation, x, y, maxSteps);
  }
  const field = fieldToward(world, walker, goal);
  return (x, y, _elevation, maxSteps) => distanceAt(world, field, x, y, maxSteps);
}

/**
 * Returns the next step of a shortest path, which may use ramps. If there is no path, returns the step that
 * ends nearest to the goal in a straight line.
 */
export function nextStep(world: World, actor: Actor, goal: Body): PathStep {
  const { cellX, cellY, elevation } = actor;
  const distanceFrom = distancesToward(world, actor, goal);
  const currentDistance = distanceFrom(cellX, cellY, elevation);
  if (currentDistance === 0) return 'arrived';
  let best: Direction | undefined;
  let bestDistance = currentDistance;
  // The straight-line gap breaks ties between steps. The initial −1 rules out a step that does not shorten
  // the path, unless there is no path at all.
  let bestGap = currentDistance === OUT_OF_REACH ? gapAfter(actor, goal, 0, 0) : -1;
  for (const direction of EIGHT_DIRECTIONS) {
    const end = world.levels
      ? stepElevation(world, actor, cellX, cellY, direction.x, direction.y, elevation)
      : 0;
    const distance = distanceFrom(cellX + direction.x, cellY + direction.y, end, currentDistance - 1);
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
  const { cellX, cellY, elevation } = actor;
  const distanceFrom = distancesToward(world, actor, goal);
  const currentDistance = distanceFrom(cellX, cellY, elevation);
  const searchWidth = 2 * MAX_DETOUR_CELLS + 1;
  const seen = new Set<number>([0]);
  const queue = [{ dx: 0, dy: 0, level: elevation, steps: [] as Direction[] }];
  for (const { dx, dy, level, steps } of queue) {
    const [x, y] = [cellX + dx, cellY + dy];
    if (distanceFrom(x, y, level, currentDistance - 1) < currentDistance) return steps;
    if (steps.length === MAX_DETOUR_CELLS) continue;
    for (const direction of FOUR_DIRECTIONS) {
      const key = (dy + direction.y) * searchWidth + dx + direction.x;
      if (seen.has(key) || !canStepFrom(world, actor, x, y, direction.x, direction.y, level)) continue;
      seen.add(key);
      const end = stepElevation(world, actor, x, y, direction.x, direction.y, level);
      queue.push({ dx: dx + direction.x, dy: dy + direction.y, level: end, steps: [direction, ...steps] });
    }
  }
  return [];
}
