// Top-down movement, one cell at a time. Starting a step changes the actor's cells at once, and `advanceStep`
// then moves its position toward them over the following ticks. These functions take the world of any of
// the map's levels, since a step on a ramp changes the actor's own.

import { AHEAD } from '../geometry/directions.ts';
import { addToGrid, removeFromGrid, stepChangesGrid } from './actor-grid.ts';
import { bodiesOverlap, middleOf, obstructs, overlaps, type Actor, type Body } from './actor.ts';
import { elevationAfterStep, floorUnder, NO_STEP, RAMP } from './floors.ts';
import { anyEventIn } from './probes.ts';
import { isWalkable, type Terrain } from './terrain.ts';
import { CELL_PX, MILLI } from './units.ts';
import { clearPaths, ownWorld, setElevation, type Levels, type World } from './world.ts';

/** The length of a step, in thousandths of a pixel. */
export const STRAIGHT_STEP = CELL_PX * MILLI;
/** A diagonal step is √2 times as long, so that actors move at the same speed in every direction. */
export const DIAGONAL_STEP = 11_314;

export function stepLength(dx: number, dy: number): number {
  return dx !== 0 && dy !== 0 ? DIAGONAL_STEP : STRAIGHT_STEP;
}

function blocks(event: Actor, walker: Actor): boolean {
  if (!obstructs(event, walker)) return false;
  // An actor that was placed on top of an event may walk off it. This also keeps an event from blocking
  // itself.
  return !bodiesOverlap(walker, event);
}

/**
 * Whether the terrain allows a step from (`x`, `y`). Every cell that the step sweeps must be walkable, so a
 * diagonal step never cuts a corner.
 */
export function terrainAllowsStep(
  terrain: Terrain,
  body: Body,
  x: number,
  y: number,
  dx: number,
  dy: number,
): boolean {
  const width = body.widthCells + Math.abs(dx);
  const height = body.heightCells + Math.abs(dy);
  return isWalkable(terrain, x + Math.min(dx, 0), y + Math.min(dy, 0), width, height);
}

/** Returns the level that the terrain lets a step from (`x`, `y`) on `elevation` end on, or NO_STEP. */
export function stepElevation(
  { terrain, levels }: World,
  body: Body,
  x: number,
  y: number,
  dx: number,
  dy: number,
  elevation: number,
): number {
  if (levels) return elevationAfterStep(levels.floors, elevation, body, x, y, dx, dy);
  return terrainAllowsStep(terrain, body, x, y, dx, dy) ? 0 : NO_STEP;
}

/**
 * Whether anyone blocks an actor from some cells of a level. Whoever stands wholly on a ramp is in the way on both
 * of its levels, or else a gate there could be passed.
 */
function isBlockedOnLevel(
  { worlds, floors }: Levels,
  actor: Actor,
  elevation: number,
  area: readonly [left: number, top: number, width: number, height: number],
): boolean {
  const isInWay = (other: Actor): boolean =>
    blocks(other, actor) &&
    (other.elevation === elevation ||
      (Math.abs(other.elevation - elevation) === 1 &&
        floorUnder(floors[Math.max(other.elevation, elevation)]!, other) === RAMP));
  const { hero } = worlds[0]!;
  return (
    (overlaps(hero, ...area) && isInWay(hero)) ||
    worlds.some((world) => anyEventIn(world, ...area, actor, isInWay))
  );
}

/** Whether the actor could take a step if its top-left cell were (`x`, `y`) on `elevation`. */
export function canStepFrom(
  world: World,
  actor: Actor,
  x: number,
  y: number,
  dx: number,
  dy: number,
  elevation = actor.elevation,
): boolean {
  const end = stepElevation(world, actor, x, y, dx, dy, elevation);
  if (end === NO_STEP) return false;
  const width = actor.widthCells + Math.abs(dx);
  const height = actor.heightCells + Math.abs(dy);
  const left = x + Math.min(dx, 0);
  const top = y + Math.min(dy, 0);
  const { hero, levels } = world;
  if (levels) return !isBlockedOnLevel(levels, actor, end, [left, top, width, height]);
  if (actor !== hero && overlaps(hero, left, top, width, height) && blocks(hero, actor)) return false;
  return !anyEventIn(world, left, top, width, height, actor, blocks);
}

export function canStep(world: World, actor: Actor, dx: number, dy: number): boolean {
  return canStepFrom(world, actor, actor.cellX, actor.cellY, dx, dy);
}

/** Moves an actor to the level that a step ends on, and returns that level's world. */
function followRamp<A extends Actor>(world: World<A>, actor: A, dx: number, dy: number): World<A> {
  if (world.levels === undefined) return world;
  setElevation(world, actor, stepElevation(world, actor, actor.cellX, actor.cellY, dx, dy, actor.elevation));
  return ownWorld(world, actor);
}

/** Starts a step unless it is blocked, and returns whether it did. The actor must be at rest. */
export function tryStep<A extends Actor>(anyWorld: World<A>, actor: A, dx: number, dy: number): boolean {
  if ((dx === 0 && dy === 0) || !canStep(anyWorld, actor, dx, dy)) return false;
  const world = followRamp(anyWorld, actor, dx, dy);
  const changesGrid = stepChangesGrid(world.grid, actor, dx, dy);
  if (changesGrid) removeFromGrid(world.grid, actor);
  actor.cellX += dx;
  actor.cellY += dy;
  actor.stepLeft = stepLength(dx, dy);
  // Paths go round props, so moving one makes the cached distance fields stale.
  if (actor.role === 'prop' && !actor.through) clearPaths(world);
  if (changesGrid) addToGrid(world.grid, actor);
  return true;
}

/**
 * Like `tryStep`, but a blocked diagonal slides along one axis. The axis that the actor faces is tried first.
 */
export function stepOrSlide<A extends Actor>(world: World<A>, actor: A, dx: number, dy: number): boolean {
  if (tryStep(world, actor, dx, dy)) return true;
  if (dx === 0 || dy === 0) return false;
  return AHEAD[actor.facing].x === 0
    ? tryStep(world, actor, 0, dy) || tryStep(world, actor, dx, 0)
    : tryStep(world, actor, dx, 0) || tryStep(world, actor, 0, dy);
}

/**
 * Helps a blocked straight step round a corner: starts a step sideways if the actor could go ahead from
 * there. Returns whether it did.
 */
export function slideToOpening<A extends Actor>(world: World<A>, actor: A, dx: number, dy: number): boolean {
  // Exactly one of `dx` and `dy` is 0 in a straight step.
  if ((dx === 0) === (dy === 0)) return false;
  const { cellX, cellY } = actor;
  const wallAhead = stepElevation(world, actor, cellX, cellY, dx, dy, actor.elevation) === NO_STEP;
  for (let side = -1; side <= 1; side += 2) {
    const sideX = dx === 0 ? side : 0;
    const sideY = dy === 0 ? side : 0;
    if (!canStepFrom(world, actor, cellX + sideX, cellY + sideY, dx, dy)) continue;
    // A player who walks up to a lone event wants to face it, not slip past it. So the actor slides round an
    // event only into a narrow gap beside it.
    if (!wallAhead && canStepFrom(world, actor, cellX + 2 * sideX, cellY + 2 * sideY, dx, dy)) continue;
    if (tryStep(world, actor, sideX, sideY)) return true;
  }
  return false;
}

/** Reverses the current step, unless the cells that it started from are now blocked. */
export function reverseStep<A extends Actor>(world: World<A>, actor: A): void {
  const dx = actor.fromX - actor.cellX;
  const dy = actor.fromY - actor.cellY;
  if (actor.stepLeft === 0 || !canStep(world, actor, dx, dy)) return;
  // As in `tryStep`, moving a prop makes the cached distance fields stale.
  if (actor.role === 'prop') clearPaths(world);
  followRamp(world, actor, dx, dy);
  // The step spans the same cells either way, so the grid needs no change.
  actor.fromX = actor.cellX;
  actor.fromY = actor.cellY;
  actor.cellX += dx;
  actor.cellY += dy;
  actor.stepLeft = Math.max(1, stepLength(dx, dy) - actor.stepLeft);
}

/**
 * Moves the actor up to `distance` along its current step, and returns the distance left over for the next
 * step.
 */
export function advanceStep<A extends Actor>(world: World<A>, actor: A, distance: number): number {
  if (actor.stepLeft === 0) return distance;
  const used = Math.min(distance, actor.stepLeft);
  const dx = actor.cellX - actor.fromX;
  const dy = actor.cellY - actor.fromY;
  actor.stepLeft -= used;
  const remainingPerAxis = ((actor.stepLeft * STRAIGHT_STEP) / stepLength(dx, dy)) | 0;
  actor.x = middleOf(actor.cellX, actor.widthCells) - Math.imul(dx, remainingPerAxis);
  actor.y = middleOf(actor.cellY, actor.heightCells) - Math.imul(dy, remainingPerAxis);
  if (actor.stepLeft === 0) {
    const { grid } = ownWorld(world, actor);
    const changesGrid = stepChangesGrid(grid, actor, -dx, -dy);
    if (changesGrid) removeFromGrid(grid, actor);
    actor.fromX = actor.cellX;
    actor.fromY = actor.cellY;
    if (changesGrid) addToGrid(grid, actor);
  }
  return distance - used;
}
