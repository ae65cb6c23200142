// Walking distances to a goal, round walls and props. A distance field depends only on the terrain, the
// props, the goal and the walker's size, so all enemies of one size that chase the hero share one.

import { overlaps, rectanglesOf, type Actor, type Body } from './actor.ts';
import {
  advanceFlood,
  blockFloodCell,
  createFlood,
  excessAt,
  isFloodFinished,
  seedFlood,
  type Flood,
} from './flood.ts';
import { anyEventIn } from './probes.ts';
import { createStepMasks, type StepMasks } from './step-masks.ts';
import { isWalkable } from './terrain.ts';
import type { DistanceField, World } from './world.ts';

/** A goal that is more steps away than this counts as out of reach, which bounds a search on a huge map. */
export const MAX_PATH_CELLS = 256;
export const OUT_OF_REACH = MAX_PATH_CELLS + 1;

/** How many fields are cached. Beyond this, the oldest is dropped. */
const MAX_FIELDS = 512;
/** The smallest range that a new field starts with. `widen` increases it when a query needs more. */
const FIRST_RANGE_CELLS = 32;

export function blocksPath(event: Actor, walker: Body): boolean {
  return event.role === 'prop' && !event.through && event !== walker;
}

function isSameSize(size: Pick<Body, 'widthCells' | 'heightCells'>, other: Body): boolean {
  return size.widthCells === other.widthCells && size.heightCells === other.heightCells;
}

function stepMasksFor({ stepMasks, terrain }: World, walker: Body): StepMasks {
  if (!stepMasks.some((masks) => isSameSize(masks, walker))) stepMasks.push(createStepMasks(terrain, walker));
  return stepMasks.find((masks) => isSameSize(masks, walker))!;
}

function blockRectangle(flood: Flood, walker: Body, { cellX, cellY, widthCells, heightCells }: Body): void {
  for (let top = cellY - walker.heightCells + 1; top < cellY + heightCells; top++)
    for (let left = cellX - walker.widthCells + 1; left < cellX + widthCells; left++)
      blockFloodCell(flood, left, top);
}

/** Creates a flood round a cell, and blocks every position at which the walker would overlap a prop. */
function createFloodAround(
  world: World,
  walker: Body,
  x: number,
  y: number,
  radius: number,
  reusable: Flood | undefined,
): Flood {
  const flood = createFlood(stepMasksFor(world, walker), x, y, radius, reusable);
  const { widthCells, heightCells } = walker;
  for (const prop of world.props) {
    const inWindow = overlaps(
      prop,
      x - radius,
      y - radius,
      2 * radius + widthCells,
      2 * radius + heightCells,
    );
    if (!inWindow || !blocksPath(prop, walker)) continue;
    if (prop.parts === undefined) blockRectangle(flood, walker, prop);
    else for (const rectangle of rectanglesOf(prop)) blockRectangle(flood, walker, rectangle);
  }
  return flood;
}

/**
 * Returns the positions at which the walker has arrived: the one centred on the goal, or if the walker cannot
 * stand there, every position that touches the goal.
 */
export function findEnds(
  world: World,
  walker: Body,
  goal: Body,
  centreX: number,
  centreY: number,
): DistanceField['ends'] {
  const { widthCells, heightCells } = walker;
  const fits = (x: number, y: number): boolean =>
    isWalkable(world.terrain, x, y, widthCells, heightCells) &&
    !anyEventIn(world, x, y, widthCells, heightCells, walker, blocksPath);
  if (fits(centreX, centreY)) return [[centreX, centreY]];
  const ends: [number, number][] = [];
  for (let y = goal.cellY - heightCells; y <= goal.cellY + goal.heightCells; y++)
    for (let x = goal.cellX - widthCells; x <= goal.cellX + goal.widthCells; x++)
      if (fits(x, y)) ends.push([x, y]);
  // Lanes do not reach a corner, so a walker that is after an actor goes to its side if it can.
  const besideGoal = ends.filter(
    ([x, y]) =>
      overlaps(goal, x - 1, y, widthCells + 2, heightCells) ||
      overlaps(goal, x, y - 1, widthCells, heightCells + 2),
  );
  return 'role' in goal && besideGoal.length > 0 ? besideGoal : ends;
}

/**
 * Creates a field. When a goal moves, it is likely to be queried from as far away as before, so the new field
 * takes its range from the `stale` one, and reuses that one's memory.
 */
function startField(world: World, walker: Body, goal: Body, stale: DistanceField | undefined): DistanceField {
  const { cellX, cellY, widthCells, heightCells } = goal;
  const x = cellX + ((widthCells - walker.widthCells) >> 1);
  const y = cellY + ((heightCells - walker.heightCells) >> 1);
  const ends = findEnds(world, walker, goal, x, y);
  const endsRadius = ends.reduce((max, end) => Math.max(max, Math.abs(end[0] - x) + Math.abs(end[1] - y)), 0);
  const rangeCells = Math.min(MAX_PATH_CELLS, Math.max(FIRST_RANGE_CELLS, 2 * (stale?.farthestCells ?? 0)));
  const flood = createFloodAround(world, walker, x, y, rangeCells + endsRadius, stale?.flood);
  return {
    walker,
    goal: { cellX, cellY, widthCells, heightCells },
    goalIsActor: 'role' in goal,
    ends,
    endsRadius,
    rangeCells,
    farthestCells: 0,
    flood,
  };
}

/** Returns a cache key, hashed from the walker's size (or a prop's ID) and the goal's ID (or its cell). */
function keyOf(walker: Body & Partial<Actor>, goal: Body & Partial<Actor>): number {
  // The multipliers are arbitrary, and only spread the keys out. The mask keeps a key a small integer, which
  // is fastest in a Map.
  const walkerKey = walker.role === 'prop' ? -walker.id! : walker.widthCells * 37 + walker.heightCells;
  return (Math.imul(walkerKey, 0x9e3779b1) + (goal.id ?? ~(goal.cellY * 32_771 + goal.cellX))) & 0x3fff_ffff;
}

/** Whether a cached field is valid for this walker and for where the goal is now. */
function isValidFor(
  { walker: cachedWalker, goal: cachedGoal, goalIsActor }: DistanceField,
  walker: Body & Partial<Actor>,
  goal: Body,
): boolean {
  const canShare =
    walker.role !== 'prop' &&
    (cachedWalker as Partial<Actor>).role !== 'prop' &&
    isSameSize(cachedWalker, walker);
  return (
    (cachedWalker === walker || canShare) &&
    goalIsActor === 'role' in goal &&
    cachedGoal.cellX === goal.cellX &&
    cachedGoal.cellY === goal.cellY &&
    isSameSize(cachedGoal, goal)
  );
}

/**
 * Returns the field for a walker and a goal, from the cache if possible. A goal that is an actor keeps one
 * cache entry wherever it moves. If two keys collide, their fields replace each other, which only costs time.
 */
export function fieldToward(world: World, walker: Body & Partial<Actor>, goal: Body): DistanceField {
  const key = keyOf(walker, goal);
  const cached = world.fields.get(key);
  if (cached && isValidFor(cached, walker, goal)) return cached;
  if (!cached && world.fields.size >= MAX_FIELDS) world.fields.delete(world.fields.keys().next().value!);
  const field = startField(world, walker, goal, cached);
  world.fields.set(key, field);
  return field;
}

/** Restarts the field's flood with a window for paths of twice `minCells` steps. */
function widen(world: World, field: DistanceField, minCells: number): void {
  const { centreX, centreY } = field.flood;
  field.rangeCells = Math.min(MAX_PATH_CELLS, 2 * minCells);
  field.flood = createFloodAround(
    world,
    field.walker,
    centreX,
    centreY,
    field.rangeCells + field.endsRadius,
    field.flood,
  );
}

/**
 * Runs the flood's next pass. Every position in `ends` counts as the goal, and must come out at distance 0. So
 * those farthest from the centre are seeded first, and one that is a cell nearer is seeded one pass later.
 */
function runNextPass({ flood, ends, endsRadius }: DistanceField): void {
  if (flood.excess < endsRadius)
    for (const [x, y] of ends)
      if (endsRadius - Math.abs(x - flood.centreX) - Math.abs(y - flood.centreY) === flood.excess + 1)
        seedFlood(flood, x, y);
  advanceFlood(flood);
}

/** Returns how many steps a top-left cell is from the goal, or OUT_OF_REACH if that is more than `maxSteps`. */
export function distanceAt(
  world: World,
  field: DistanceField,
  x: number,
  y: number,
  maxSteps = MAX_PATH_CELLS,
): number {
  // The walking distance is this lower bound plus the cell's excess (see flood.ts).
  const lowerBound = Math.abs(x - field.flood.centreX) + Math.abs(y - field.flood.centreY) - field.endsRadius;
  if (lowerBound > maxSteps) return OUT_OF_REACH;
  field.farthestCells = Math.max(field.farthestCells, lowerBound);
  for (;;) {
    const { flood, rangeCells } = field;
    const excess = excessAt(flood, x, y);
    // No path within the flood's window is shorter than this. For a reached cell, it is the distance.
    const shortestPossible =
      excess >= 0
        ? lowerBound + excess
        : flood.excess >= field.endsRadius && isFloodFinished(flood)
          ? OUT_OF_REACH
          : lowerBound + flood.excess + 1;
    if (Math.min(shortestPossible, maxSteps) > rangeCells)
      widen(world, field, Math.max(rangeCells + 1, lowerBound));
    else if (shortestPossible > maxSteps) return OUT_OF_REACH;
    else if (excess >= 0) return shortestPossible;
    else runNextPass(field);
  }
}
