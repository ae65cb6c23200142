// An actor that a thread leads. The command moves it a little in each tick, with the ordinary steps of the rules.

import { FREE, type Entity } from '../combat/entity.ts';
import { nudge } from '../combat/side/platforms.ts';
import { facingToward, type Direction } from '../geometry/directions.ts';
import { WAIT } from '../script/vocabulary.ts';
import { middleOf, obstructs, type Body } from '../world/actor.ts';
import { cutToHero } from '../world/camera.ts';
import { nearestOpen } from '../world/open-ground.ts';
import { canShift, shift } from '../world/pixels.ts';
import { canStep, travel, tryStep } from '../world/steps.ts';
import { CELL_PX, MILLI } from '../world/units.ts';
import { addToWorld, removeFromWorld } from '../world/world.ts';
import { actorsMet } from './meetings.ts';
import { present, type Story } from './story.ts';

/** How long a blocked walk waits before it gives up, where it gives up at all. */
export const PATIENCE_TICKS = 60;

/** The next step, or that the walk is over: `true` if it got there. `blocked` is a way that someone may clear. */
export type Plan = (walker: Entity) => Direction | 'blocked' | boolean;

/** What a walk keeps in its memo. */
const TAKEN = 0;
const BLOCKED_TICKS = 1;
const GIVEN_UP = 2;
/** In side view: the pixels left of a step, its direction, and the fraction of a pixel carried over. */
const PIXELS = 3;
const WAY_X = 4;
const WAY_Y = 5;
const CARRIED = 6;
/** A plan may keep numbers of its own after these. */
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

/** Goes on with the step under way, and says whether it is over. */
function carryOn(story: Story, walker: Entity): boolean {
  const { memo, battle } = story;
  if (!battle.arena.side) {
    walker.stride = travel(battle.world, walker, walker.stride);
    return walker.stepLeft === 0;
  }
  if (memo[PIXELS] === 0) return true;
  let left = memo[CARRIED]! + walker.stride;
  for (; left >= MILLI && memo[PIXELS]! > 0; left -= MILLI) {
    const [dx, dy] = [memo[WAY_X]!, memo[WAY_Y]!];
    const moved = [
      dx !== 0 && shiftOnePixel(story, walker, dx, 0),
      dy !== 0 && shiftOnePixel(story, walker, 0, dy),
    ];
    memo[PIXELS] = moved.includes(true) ? memo[PIXELS]! - 1 : 0;
  }
  const over = memo[PIXELS] === 0;
  memo[CARRIED] = over ? 0 : left;
  walker.stride = over ? left : 0;
  return over;
}

export function canGo({ battle: { world, arena } }: Story, walker: Entity, { x, y }: Direction): boolean {
  return arena.side ? canShift(world, walker, x, y) : canStep(world, walker, x, y);
}

function startStep(story: Story, walker: Entity, way: Direction): boolean {
  const { memo, battle } = story;
  walker.facing = facingToward(walker.facing, way.x, battle.arena.side ? 0 : way.y);
  if (
    walker.speed > 0 &&
    (battle.arena.side ? canGo(story, walker, way) : tryStep(battle.world, walker, way.x, way.y))
  ) {
    if (battle.arena.side) memo.splice(PIXELS, 3, CELL_PX, way.x, way.y);
    return true;
  }
  for (const id of actorsMet(story, walker, way.x, way.y)) {
    if (obstructs(present(story, id)!, walker)) story.presses.push([walker.id, id]);
  }
  return false;
}

/**
 * Leads an actor until the plan is done or `most` steps are taken, and gives whether it got there. A blocked
 * walk gives up after `patience` ticks. One that fails takes a tick at least, so a loop of them never spins.
 */
export function walk(
  story: Story,
  id: number,
  most: number,
  patience: number,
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
    const next = memo[TAKEN]! >= most || plan(walker);
    if (typeof next === 'boolean') return next || giveUp();
    if (next === 'blocked' || !startStep(story, walker, next)) {
      const limit =
        story.run!.hold === 'holds' || walker.role === 'hero' ? Math.min(patience, PATIENCE_TICKS) : patience;
      // A hero who is carried against a wall can still walk away from it.
      if (walker.role === 'hero' && walker.x === walker.lastX && walker.y === walker.lastY)
        walker.stride = FREE;
      return memo[BLOCKED_TICKS]!++ >= limit ? giveUp() : WAIT;
    }
    memo[TAKEN]! += 1;
    memo[BLOCKED_TICKS] = 0;
  }
  return walker.speed === 0 ? giveUp() : WAIT;
}

/** Puts an actor somewhere at once. The hero and enemies go to the nearest open ground. */
export function putDown(story: Story, actor: Entity, wanted: Body): void {
  const { world, arena, state } = story.battle;
  const { cellX, cellY } = (actor.role === 'prop' ? wanted : nearestOpen(world.terrain, wanted)) ?? actor;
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
