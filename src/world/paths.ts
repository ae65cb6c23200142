import { EIGHT_WAYS, FOUR_WAYS, type Direction } from '../geometry/directions.ts';
import type { Actor, Body } from './actor.ts';
import { distanceAt, fieldToward, OUT_OF_REACH } from './distance-field.ts';
import { canStep, canStepFrom } from './steps.ts';
import type { World } from './world.ts';

const LONGEST_DETOUR_CELLS = 10;

/** `blocked` means that a path exists but another actor stands in it; `stuck`, that there is none. */
export type PathStep = Direction | 'arrived' | 'blocked' | 'stuck';

/** The squared straight distance to the goal after a step, in half cells. */
function gapAfter(actor: Actor, goal: Body, dx: number, dy: number): number {
  const gapX = 2 * (goal.cellX - actor.cellX - dx) + goal.widthCells - actor.widthCells;
  const gapY = 2 * (goal.cellY - actor.cellY - dy) + goal.heightCells - actor.heightCells;
  return gapX * gapX + gapY * gapY;
}

/** The next step of a shortest path. With no path, the step that comes nearest as the crow flies. */
export function nextStep(world: World, actor: Actor, goal: Body): PathStep {
  const field = fieldToward(world, actor, goal);
  const here = distanceAt(world, field, actor.cellX, actor.cellY);
  if (here === 0) return 'arrived';
  let best: Direction | undefined;
  let bestDistance = here;
  let bestGap = here === OUT_OF_REACH ? gapAfter(actor, goal, 0, 0) : -1;
  for (const way of EIGHT_WAYS) {
    const distance = distanceAt(world, field, actor.cellX + way.x, actor.cellY + way.y, here - 1);
    const gap = gapAfter(actor, goal, way.x, way.y);
    const better = distance < bestDistance || (distance === bestDistance && gap < bestGap);
    if (!better || !canStep(world, actor, way.x, way.y)) continue;
    best = way;
    bestDistance = distance;
    bestGap = gap;
  }
  return best ?? (here === OUT_OF_REACH ? 'stuck' : 'blocked');
}

/** A few steps round whoever stands in the path, last step first; none if there is no way round. */
export function detour(world: World, actor: Actor, goal: Body): Direction[] {
  const field = fieldToward(world, actor, goal);
  const here = distanceAt(world, field, actor.cellX, actor.cellY);
  const span = 2 * LONGEST_DETOUR_CELLS + 1;
  const seen = new Set<number>([0]);
  const queue = [{ dx: 0, dy: 0, steps: [] as Direction[] }];
  for (const { dx, dy, steps } of queue) {
    if (distanceAt(world, field, actor.cellX + dx, actor.cellY + dy, here - 1) < here) return steps;
    if (steps.length === LONGEST_DETOUR_CELLS) continue;
    for (const way of FOUR_WAYS) {
      const key = (dy + way.y) * span + dx + way.x;
      if (seen.has(key) || !canStepFrom(world, actor, actor.cellX + dx, actor.cellY + dy, way.x, way.y))
        continue;
      seen.add(key);
      queue.push({ dx: dx + way.x, dy: dy + way.y, steps: [way, ...steps] });
    }
  }
  return [];
}
