// Walking distances on a map with height levels, by a breadth-first search through all the levels at once. A
// flat map uses the faster distance-field.ts. A node is a level and a body's top-left cell, packed into a number.

import { FOUR_DIRECTIONS } from '../geometry/directions.ts';
import type { Actor, Body } from './actor.ts';
import { blocksPath, findEnds, MAX_PATH_CELLS, OUT_OF_REACH } from './distance-field.ts';
import { elevationAfterStep, NO_STEP, restingElevation } from './floors.ts';
import { anyEventIn } from './probes.ts';
import { onMap } from './terrain.ts';
import type { Levels, Route } from './world.ts';

/** How many routes are cached. Beyond this, the one that was used longest ago is dropped. */
const MAX_ROUTES = 32;
/** Added to a step's result in `Levels.steps`, so that 0 can mean "not computed yet". */
const STEP_BIAS = 1 - NO_STEP;

function nodeAt({ floors }: Levels, elevation: number, walker: Body, x: number, y: number): number {
  const { columns, rows } = floors[0]!;
  return (restingElevation(floors, elevation, walker, x, y) * rows + y) * columns + x;
}

function startRoute(levels: Levels, walker: Body, goal: Body, elevation: number): Route {
  const { floors, worlds, steps } = levels;
  const nodes = floors.length * floors[0]!.flags.length;
  const size = `${walker.widthCells} ${walker.heightCells}`;
  if (!steps.has(size)) steps.set(size, new Uint8Array(nodes * FOUR_DIRECTIONS.length));
  const x = goal.cellX + ((goal.widthCells - walker.widthCells) >> 1);
  const y = goal.cellY + ((goal.heightCells - walker.heightCells) >> 1);
  const frontier = findEnds(worlds[elevation]!, walker, goal, x, y).map((end) =>
    nodeAt(levels, elevation, walker, ...end),
  );
  const reached = new Uint16Array(nodes);
  for (const node of frontier) reached[node] = 1;
  return { walker, steps: steps.get(size)!, reached, frontier, distance: 0 };
}

/** Returns the search toward a goal, from the cache if possible. */
export function routeToward(
  levels: Levels,
  walker: Body & Partial<Actor>,
  goal: Body,
  goalElevation: number,
): Route {
  const { routes } = levels;
  const { cellX, cellY, widthCells, heightCells } = goal;
  // A prop must not block itself, so it has a route of its own.
  const who = walker.role === 'prop' ? walker.id : `${walker.widthCells} ${walker.heightCells}`;
  const key = [who, cellX, cellY, widthCells, heightCells, goalElevation, 'role' in goal].join();
  const route = routes.get(key) ?? startRoute(levels, walker, goal, goalElevation);
  routes.delete(key);
  if (routes.size >= MAX_ROUTES) routes.delete(routes.keys().next().value!);
  routes.set(key, route);
  return route;
}

/** Reaches the nodes that are one step farther from the goal. A step that is allowed is also allowed in reverse. */
function extendRoute({ floors, worlds }: Levels, route: Route): void {
  const { walker, steps, reached, frontier } = route;
  const { columns, rows } = floors[0]!;
  route.frontier = [];
  route.distance += 1;
  for (const node of frontier) {
    const x = node % columns;
    const y = Math.floor(node / columns) % rows;
    const from = Math.floor(node / (columns * rows));
    for (let side = 0; side < FOUR_DIRECTIONS.length; side++) {
      const { x: dx, y: dy } = FOUR_DIRECTIONS[side]!;
      const to =
        (steps[node * FOUR_DIRECTIONS.length + side] ||=
          elevationAfterStep(floors, from, walker, x, y, dx, dy) + STEP_BIAS) - STEP_BIAS;
      const next = (to * rows + y + dy) * columns + x + dx;
      if (to === NO_STEP || reached[next] !== 0) continue;
      if (anyEventIn(worlds[to]!, x + dx, y + dy, walker.widthCells, walker.heightCells, walker, blocksPath))
        continue;
      reached[next] = route.distance + 1;
      route.frontier.push(next);
    }
  }
}

/** Returns how many steps a top-left cell on a level is from the goal, or OUT_OF_REACH beyond `maxSteps`. */
export function routeDistance(
  levels: Levels,
  route: Route,
  elevation: number,
  x: number,
  y: number,
  maxSteps = MAX_PATH_CELLS,
): number {
  if (elevation === NO_STEP || !onMap(levels.floors[0]!, x, y)) return OUT_OF_REACH;
  const node = nodeAt(levels, elevation, route.walker, x, y);
  while (route.reached[node] === 0 && route.distance < maxSteps && route.frontier.length > 0)
    extendRoute(levels, route);
  const distance = route.reached[node]! - 1;
  return distance < 0 || distance > maxSteps ? OUT_OF_REACH : distance;
}
