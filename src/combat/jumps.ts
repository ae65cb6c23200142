// A scripted jump. On a top-down map the actor follows a line of cells, and only its picture rises.
// In side view the actor itself follows the arc.

import { middleOf, obstructs, overlaps, type Body } from '../world/actor.ts';
import { addToGrid, removeFromGrid } from '../world/actor-grid.ts';
import { elevationAfterStep } from '../world/floors.ts';
import { offsetAt, stepsIn } from '../world/line.ts';
import { findNearestOpenGround } from '../world/open-ground.ts';
import { anyEventIn } from '../world/probes.ts';
import { isWalkable, isWall } from '../world/terrain.ts';
import { MILLI } from '../world/units.ts';
import { clearPaths, setElevation, type World } from '../world/world.ts';
import { worldOf, type Battle } from './battle.ts';
import { isDefeated, type Entity } from './entity.ts';
import { arcHeight, NO_LANDING, type Jump } from './leap-state.ts';
import { moveHorizontally, moveVertically } from './side/motion.ts';

function bodyAtStep({ widthCells, heightCells }: Body, { fromX, fromY, dx, dy }: Jump, step: number): Body {
  const steps = stepsIn(dx, dy);
  const [cellX, cellY] = [fromX + offsetAt(dx, step, steps), fromY + offsetAt(dy, step, steps)];
  return { cellX, cellY, widthCells, heightCells };
}

/** Whether a wall is in any cell that the body sweeps between a step and the next, so no corner is cut. */
function hasWallAfter({ terrain }: World, actor: Entity, jump: Jump, step: number): boolean {
  const [a, b] = [bodyAtStep(actor, jump, step), bodyAtStep(actor, jump, step + 1)];
  for (let y = Math.min(a.cellY, b.cellY); y < Math.max(a.cellY, b.cellY) + a.heightCells; y++)
    for (let x = Math.min(a.cellX, b.cellX); x < Math.max(a.cellX, b.cellX) + a.widthCells; x++)
      if (isWall(terrain, x, y)) return true;
  return false;
}

function canLand(world: World, actor: Entity, { cellX, cellY, widthCells, heightCells }: Body): boolean {
  const area = [cellX, cellY, widthCells, heightCells] as const;
  const isOnHero =
    actor !== world.hero &&
    actor.elevation === world.hero.elevation &&
    obstructs(world.hero, actor) &&
    overlaps(world.hero, ...area);
  return isWalkable(world.terrain, ...area) && !isOnHero && !anyEventIn(world, ...area, actor, obstructs);
}

/** Returns the farthest step at which the actor can land without crossing a wall. It may be behind the actor. */
function findLandingStep(world: World, actor: Entity, jump: Jump): number {
  let step = Math.min(jump.step, jump.landingStep);
  while (step < jump.landingStep && !hasWallAfter(world, actor, jump, step)) step++;
  while (step > 0 && !canLand(world, actor, bodyAtStep(actor, jump, step))) {
    if (step <= jump.step && hasWallAfter(world, actor, jump, step - 1)) break;
    step--;
  }
  return step;
}

/** A jump over a ramp goes up it, and not under the deck beyond. It comes down a level only once it has landed. */
function elevationAfter({ levels }: World, actor: Entity, jump: Jump, sign: number): number {
  const { elevation } = actor;
  if (levels === undefined) return elevation;
  const [{ cellX, cellY }, next] = [
    bodyAtStep(actor, jump, jump.step),
    bodyAtStep(actor, jump, jump.step + sign),
  ];
  const [dx, dy] = [next.cellX - cellX, next.cellY - cellY];
  return Math.max(elevation, elevationAfterStep(levels.floors, elevation, actor, cellX, cellY, dx, dy));
}

/** The landing is chosen again in every tick, since a door may shut or a bridge may go while the actor is in the air. */
export function advanceTopDownJump(battle: Battle, actor: Entity, jump: Jump): void {
  const world = worldOf(battle, actor);
  const isInWorld = !isDefeated(actor);
  // Out of the grid, the actor is not in its own way.
  if (isInWorld) removeFromGrid(world.grid, actor);
  jump.landingStep = findLandingStep(world, actor, jump);
  jump.isCutShort = jump.landingStep < stepsIn(jump.dx, jump.dy);
  const planned = bodyAtStep(actor, jump, jump.landingStep);
  // A prop may have been placed where nobody can walk, and hops there all the same.
  const landing =
    (actor.role === 'prop' ? planned : findNearestOpenGround(world.terrain, planned)) ?? planned;
  const [goalX, goalY] = [
    middleOf(landing.cellX, actor.widthCells),
    middleOf(landing.cellY, actor.heightCells),
  ];
  actor.x += ((goalX - actor.x) / jump.ticksLeft) | 0;
  actor.y += ((goalY - actor.y) / jump.ticksLeft) | 0;
  const distanceAt = (step: number): number => {
    const { cellX, cellY } = bodyAtStep(actor, jump, step);
    return (
      Math.abs(middleOf(cellX, actor.widthCells) - actor.x) +
      Math.abs(middleOf(cellY, actor.heightCells) - actor.y)
    );
  };
  const sign = Math.sign(jump.landingStep - jump.step);
  let elevation = actor.elevation;
  // After a climb, the rest of the way is left for the next tick to check on the new level.
  while (jump.step !== jump.landingStep && elevation === actor.elevation) {
    if (distanceAt(jump.step + sign) > distanceAt(jump.step)) break;
    if (jump.ticksLeft > 1) elevation = elevationAfter(world, actor, jump, sign);
    jump.step += sign;
  }
  const { cellX, cellY } = jump.ticksLeft === 1 ? landing : bodyAtStep(actor, jump, jump.step);
  // Paths go round props, so moving one makes the cached distance fields stale.
  if (actor.role === 'prop' && (cellX !== actor.cellX || cellY !== actor.cellY)) clearPaths(world);
  actor.cellX = actor.fromX = cellX;
  actor.cellY = actor.fromY = cellY;
  actor.stepLeft = 0;
  if (!isInWorld) return;
  addToGrid(world.grid, actor);
  setElevation(world, actor, elevation);
}

/** A jump that meets a floor on its way down ends there. One that ends in the air becomes a fall. */
export function advanceSideJump(battle: Battle, actor: Entity, jump: Jump): void {
  const { fromX, dx, dy, ticks, ticksLeft } = jump;
  const yWith = (left: number): number => Math.round((dy * (ticks - left)) / ticks - arcHeight(jump, left));
  const fallPx = yWith(ticksLeft - 1) - yWith(ticksLeft);
  const hasLanded = !moveVertically(battle, actor, fallPx * MILLI, false) && fallPx > 0;
  // An actor that was held up by the side of a ledge makes up the distance once it is above it.
  moveHorizontally(battle, actor, Math.round((fromX + dx - actor.x / MILLI) / ticksLeft) * MILLI);
  jump.isCutShort = actor.x !== (fromX + dx) * MILLI;
  if (hasLanded) jump.ticksLeft = 1;
  actor.fallSpeed = hasLanded || jump.ticksLeft > 1 ? 0 : Math.max(0, fallPx * MILLI);
}

/** Returns the cells that an actor stands on, or will land on if it is jumping on a top-down map. */
export function footingOf(actor: Entity): Body {
  const { leap } = actor;
  return leap?.type === 'jump' && leap.landingStep !== NO_LANDING
    ? bodyAtStep(actor, leap, leap.landingStep)
    : actor;
}
