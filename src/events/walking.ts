// Moves an actor under a script's control. A walk advances a little in each tick, by the normal movement
// rules. `arena.side` is true on a side-view map. A walker's `stride` is the distance that it may still move in
// this tick, and its `stepLeft` is the distance to the end of its current step.

import { NOT_SCRIPTED, type Entity } from '../combat/entity.ts';
import { canWalkPixels, walkOnePixel } from '../combat/side/scripted-steps.ts';
import { facingToward, type Direction } from '../geometry/directions.ts';
import { WAIT } from '../script/program.ts';
import { obstructs, setCell, type Body } from '../world/actor.ts';
import { cutToHero } from '../world/camera.ts';
import { restingElevation } from '../world/floors.ts';
import { findNearestOpenGround } from '../world/open-ground.ts';
import { advanceStep, canStep, canStepFrom, stepElevation, tryStep } from '../world/steps.ts';
import { CELL_PX, MILLI } from '../world/units.ts';
import { addToWorld, removeFromWorld } from '../world/world.ts';
import { findOverlappingActors } from './contacts.ts';
import { findLiveEntity, type Story } from './story.ts';

/** How long a blocked walk waits before giving up, for the walks that have a timeout. */
export const BLOCKED_TIMEOUT_TICKS = 60;

/**
 * Chooses the next step of a walk. Returns a direction, `true` on arrival, `false` if the walk has failed, or
 * 'blocked' if an actor is in the way and may move.
 */
export type WalkPlan = (walker: Entity) => Direction | 'blocked' | boolean;

// Indexes into the `memo` array, where a walk keeps its state between ticks.
const STEPS_TAKEN = 0;
const BLOCKED_TICKS = 1;
const GIVEN_UP = 2;
// These four describe the current step in side view, where actors move by pixels instead of cells.
const PIXELS_LEFT = 3;
const DIRECTION_X = 4;
const DIRECTION_Y = 5;
const PIXEL_FRACTION = 6;
/** A plan may store its own numbers in the memo from this index on. */
export const WALK_MEMO_LENGTH = 7;

/** Continues the current step, and returns whether it has finished. */
function continueStep(story: Story, walker: Entity): boolean {
  const { memo, battle } = story;
  if (!battle.arena.side) {
    walker.stride = advanceStep(battle.world, walker, walker.stride);
    return walker.stepLeft === 0;
  }
  if (memo[PIXELS_LEFT] === 0) return true;
  let remaining = memo[PIXEL_FRACTION]! + walker.stride;
  for (; remaining >= MILLI && memo[PIXELS_LEFT]! > 0; remaining -= MILLI) {
    const [dx, dy] = [memo[DIRECTION_X]!, memo[DIRECTION_Y]!];
    const moved = [
      dx !== 0 && walkOnePixel(battle, walker, dx, 0),
      dy !== 0 && walkOnePixel(battle, walker, 0, dy),
    ];
    memo[PIXELS_LEFT] = moved.includes(true) ? memo[PIXELS_LEFT]! - 1 : 0;
  }
  const finished = memo[PIXELS_LEFT] === 0;
  memo[PIXEL_FRACTION] = finished ? 0 : remaining;
  walker.stride = finished ? remaining : 0;
  return finished;
}

export function canWalk({ battle }: Story, walker: Entity, { x, y }: Direction): boolean {
  return battle.arena.side ? canWalkPixels(battle, walker, { x, y }, 1) : canStep(battle.world, walker, x, y);
}

/** Whether nothing would block a walk of several cells in one direction, if nobody moved. */
export function isWayClear({ battle }: Story, walker: Entity, { x, y }: Direction, cells: number): boolean {
  const { world, arena } = battle;
  if (arena.side) return canWalkPixels(battle, walker, { x, y }, cells * CELL_PX);
  for (let step = 0, { elevation } = walker; step < cells; step++) {
    const [cellX, cellY] = [walker.cellX + x * step, walker.cellY + y * step];
    if (!canStepFrom(world, walker, cellX, cellY, x, y, elevation)) return false;
    elevation = stepElevation(world, walker, cellX, cellY, x, y, elevation);
  }
  return true;
}

/** Turns the walker and starts a step. If it is blocked, records whom it pushed against and returns false. */
function startStep(story: Story, walker: Entity, direction: Direction): boolean {
  const { memo, battle } = story;
  walker.facing = facingToward(walker.facing, direction.x, battle.arena.side ? 0 : direction.y);
  if (
    walker.speed > 0 &&
    (battle.arena.side
      ? canWalk(story, walker, direction)
      : tryStep(battle.world, walker, direction.x, direction.y))
  ) {
    if (battle.arena.side) {
      memo[PIXELS_LEFT] = CELL_PX;
      memo[DIRECTION_X] = direction.x;
      memo[DIRECTION_Y] = direction.y;
    }
    return true;
  }
  for (const id of findOverlappingActors(story, walker, direction.x, direction.y)) {
    if (obstructs(findLiveEntity(story, id)!, walker)) story.blockedSteps.push([walker.id, id]);
  }
  return false;
}

/**
 * Walks an actor until the plan ends or `maxSteps` steps are taken, and returns whether it arrived. A blocked
 * walk gives up after `timeoutTicks`. A failed walk takes at least one tick, so that a loop of them cannot
 * use up the instruction budget.
 */
export function walk(
  story: Story,
  id: number,
  maxSteps: number,
  timeoutTicks: number,
  plan: WalkPlan,
): boolean | typeof WAIT {
  const { memo } = story;
  if (memo.length === 0) memo.push(...Array<number>(WALK_MEMO_LENGTH).fill(0));
  if (memo[GIVEN_UP] === 1) return false;
  const giveUp = (): typeof WAIT => {
    memo[GIVEN_UP] = 1;
    return WAIT;
  };
  const walker = findLiveEntity(story, id);
  if (walker === undefined) return giveUp();
  // The walk pauses during a knockback or a leap, and during a stun unless combat is stopped.
  if (walker.knockSpeed > 0 || walker.leap || (walker.stunTicks > 0 && story.state.hold !== 'still'))
    return WAIT;
  if (walker.stride === NOT_SCRIPTED) walker.stride = walker.speed;
  while (continueStep(story, walker)) {
    const next = memo[STEPS_TAKEN]! >= maxSteps || plan(walker);
    if (typeof next === 'boolean') return next || giveUp();
    if (next === 'blocked' || !startStep(story, walker, next)) {
      // While the player has no control, a blocked walk always times out, so that the game cannot hang.
      const maxBlockedTicks =
        story.run!.hold === 'holds' || walker.role === 'hero'
          ? Math.min(timeoutTicks, BLOCKED_TIMEOUT_TICKS)
          : timeoutTicks;
      // Return control, so that a hero whom a script pushes against a wall can still walk away from it.
      if (walker.role === 'hero' && walker.x === walker.lastX && walker.y === walker.lastY)
        walker.stride = NOT_SCRIPTED;
      return memo[BLOCKED_TICKS]!++ >= maxBlockedTicks ? giveUp() : WAIT;
    }
    memo[STEPS_TAKEN]! += 1;
    memo[BLOCKED_TICKS] = 0;
  }
  return walker.speed === 0 ? giveUp() : WAIT;
}

/** Moves an actor instantly, to the target's level if it names one. The hero and enemies go to the nearest open ground. */
export function placeActor(story: Story, actor: Entity, target: Body): void {
  const { world, worlds, arena, state } = story.battle;
  const elevation = target.elevation ?? actor.elevation;
  const { cellX, cellY } =
    (actor.role === 'prop' ? target : findNearestOpenGround(worlds[elevation]!.terrain, target)) ?? actor;
  const onMap = findLiveEntity(story, actor.id) === actor;
  if (onMap) removeFromWorld(world, actor);
  actor.elevation =
    world.levels && actor.role !== 'prop'
      ? restingElevation(world.levels.floors, elevation, actor, cellX, cellY)
      : elevation;
  setCell(actor, cellX, cellY);
  actor.knockSpeed = actor.knockLeft = actor.fallSpeed = 0;
  actor.leap = undefined;
  if (onMap) addToWorld(world, actor);
  if (actor.role === 'hero') cutToHero(state.camera, world.terrain, arena.rooms, actor);
}
