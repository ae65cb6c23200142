// Moves an actor under a script's control. A walk advances a little in each tick, by the normal movement
// rules.

import { FREE, type Entity } from '../combat/entity.ts';
import { nudge } from '../combat/side/platforms.ts';
import { facingToward, type Direction } from '../geometry/directions.ts';
import { WAIT } from '../script/program.ts';
import { middleOf, obstructs, type Body } from '../world/actor.ts';
import { cutToHero } from '../world/camera.ts';
import { nearestOpen } from '../world/open-ground.ts';
import { canShift, shift } from '../world/pixels.ts';
import { canStep, travel, tryStep } from '../world/steps.ts';
import { CELL_PX, MILLI } from '../world/units.ts';
import { addToWorld, removeFromWorld } from '../world/world.ts';
import { actorsMet } from './meetings.ts';
import { present, type Story } from './story.ts';

/** How long a blocked walk waits before giving up, for the walks that have a timeout. */
export const PATIENCE_TICKS = 60;

/**
 * Chooses the next step of a walk. Returns a direction, `true` on arrival, `false` if the walk has failed, or
 * 'blocked' if an actor is in the way and may move.
 */
export type Plan = (walker: Entity) => Direction | 'blocked' | boolean;

// Indexes into the `memo` array, where a walk keeps its state between ticks.
const TAKEN = 0;
const BLOCKED_TICKS = 1;
const GIVEN_UP = 2;
// These four describe the current step in side view, where actors move by pixels instead of cells.
const PIXELS = 3;
const WAY_X = 4;
const WAY_Y = 5;
const CARRIED = 6;
/** A plan may store its own numbers in the memo from this index on. */
export const WALK_MEMO_LENGTH = 7;

function shiftOnePixel(story: Story, walker: Entity, dx: number, dy: number): boolean {
  const { battle } = story;
  const { x, y } = walker;
  if (!canShift(battle.world, walker, dx, dy)) return false;
  // A prop carries whoever stands on it.
  if (walker.role === 'prop') nudge(battle, walker, dx, dy);
  else shift(battle.world, walker, dx, dy);
  return walker.x !== x || walker.y !== y;
}

/** Continues the current step, and returns whether it has finished. */
function carryOn(story: Story, walker: Entity): boolean {
  const { memo, battle } = story;
  if (!battle.arena.side) {
    walker.stride = travel(battle.world, walker, walker.stride);
    return walker.stepLeft === 0;
  }
  if (memo[PIXELS] === 0) return true;
  let remaining = memo[CARRIED]! + walker.stride;
  for (; remaining >= MILLI && memo[PIXELS]! > 0; remaining -= MILLI) {
    const [dx, dy] = [memo[WAY_X]!, memo[WAY_Y]!];
    const moved = [
      dx !== 0 && shiftOnePixel(story, walker, dx, 0),
      dy !== 0 && shiftOnePixel(story, walker, 0, dy),
    ];
    memo[PIXELS] = moved.includes(true) ? memo[PIXELS]! - 1 : 0;
  }
  const finished = memo[PIXELS] === 0;
  memo[CARRIED] = finished ? 0 : remaining;
  walker.stride = finished ? remaining : 0;
  return finished;
}

export function canGo({ battle: { world, arena } }: Story, walker: Entity, { x, y }: Direction): boolean {
  return arena.side ? canShift(world, walker, x, y) : canStep(world, walker, x, y);
}

/** Turns the walker and starts a step. If it is blocked, records whom it pushed against and returns false. */
function startStep(story: Story, walker: Entity, direction: Direction): boolean {
  const { memo, battle } = story;
  walker.facing = facingToward(walker.facing, direction.x, battle.arena.side ? 0 : direction.y);
  if (
    walker.speed > 0 &&
    (battle.arena.side
      ? canGo(story, walker, direction)
      : tryStep(battle.world, walker, direction.x, direction.y))
  ) {
    if (battle.arena.side) memo.splice(PIXELS, 3, CELL_PX, direction.x, direction.y);
    return true;
  }
  for (const id of actorsMet(story, walker, direction.x, direction.y)) {
    if (obstructs(present(story, id)!, walker)) story.presses.push([walker.id, id]);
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
  plan: Plan,
): boolean | typeof WAIT {
  const { memo } = story;
  if (memo.length === 0) memo.push(...Array<number>(WALK_MEMO_LENGTH).fill(0));
  if (memo[GIVEN_UP] === 1) return false;
  const giveUp = (): typeof WAIT => {
    memo[GIVEN_UP] = 1;
    return WAIT;
  };
  const walker = present(story, id);
  if (walker === undefined) return giveUp();
  if (walker.knockSpeed > 0 || (walker.stunTicks > 0 && story.state.hold !== 'still')) return WAIT;
  if (walker.stride === FREE) walker.stride = walker.speed;
  while (carryOn(story, walker)) {
    const next = memo[TAKEN]! >= maxSteps || plan(walker);
    if (typeof next === 'boolean') return next || giveUp();
    if (next === 'blocked' || !startStep(story, walker, next)) {
      const limit =
        story.run!.hold === 'holds' || walker.role === 'hero'
          ? Math.min(timeoutTicks, PATIENCE_TICKS)
          : timeoutTicks;
      // Return control, so that a hero whom a script pushes against a wall can still walk away from it.
      if (walker.role === 'hero' && walker.x === walker.lastX && walker.y === walker.lastY)
        walker.stride = FREE;
      return memo[BLOCKED_TICKS]!++ >= limit ? giveUp() : WAIT;
    }
    memo[TAKEN]! += 1;
    memo[BLOCKED_TICKS] = 0;
  }
  return walker.speed === 0 ? giveUp() : WAIT;
}

/** Moves an actor instantly. The hero and enemies go to the nearest open ground. */
export function putDown(story: Story, actor: Entity, target: Body): void {
  const { world, arena, state } = story.battle;
  const { cellX, cellY } = (actor.role === 'prop' ? target : nearestOpen(world.terrain, target)) ?? actor;
  const onMap = present(story, actor.id) === actor;
  if (onMap) removeFromWorld(world, actor);
  actor.cellX = actor.fromX = cellX;
  actor.cellY = actor.fromY = cellY;
  actor.x = actor.lastX = middleOf(cellX, actor.widthCells);
  actor.y = actor.lastY = middleOf(cellY, actor.heightCells);
  actor.stepLeft = actor.knockSpeed = actor.knockLeft = actor.fallSpeed = 0;
  if (onMap) addToWorld(world, actor);
  if (actor.role === 'hero') cutToHero(state.camera, world.terrain, arena.rooms, actor);
}
