// Jumps and dashes that scripts start. Once started, a leap finishes whatever becomes of its script, so that
// nobody is left in the air.

import type { Direction } from '../geometry/directions.ts';
import { stepsIn } from '../world/line.ts';
import {
  advanceStep,
  reverseStep,
  slideToOpening,
  stepLength,
  stepOrSlide,
  STRAIGHT_STEP,
} from '../world/steps.ts';
import { CELL_PX, MILLI } from '../world/units.ts';
import { worldOf, type Battle } from './battle.ts';
import { isDefeated, type Entity } from './entity.ts';
import { advanceSideJump, advanceTopDownJump } from './jumps.ts';
import { NO_LANDING, type Dash, type Leap } from './leap-state.ts';
import { moveHorizontally, moveVertically } from './side/motion.ts';

const STOPPING_TICKS = 4;

function start(actor: Entity, leap: Leap): void {
  actor.leap = leap;
  actor.hasLeapArrived = false;
  actor.knockSpeed = actor.knockLeft = actor.restX = actor.restY = 0;
}

/** Returns how many cells along each axis make a distance in a direction, so that a diagonal is no longer. */
export function stepsFor(cells: number, { x, y }: Direction): number {
  return Math.round((cells * STRAIGHT_STEP) / stepLength(x, y));
}

export function startDash(
  battle: Battle,
  actor: Entity,
  direction: Direction,
  cells: number,
  ticks: number,
  yieldsToScripts: boolean,
): void {
  const { x, y } = direction;
  const progress = (): number => (actor.cellX - actor.fromX) * x + (actor.cellY - actor.fromY) * y;
  if (progress() < 0) reverseStep(worldOf(battle, actor), actor);
  // A step that goes the same way, and has more than half left, counts as the first.
  const stepsBegun = progress() > 0 && 2 * actor.stepLeft > STRAIGHT_STEP ? 1 : 0;
  const left = stepsFor(battle.arena.side ? cells * CELL_PX : cells, direction) - stepsBegun;
  start(actor, {
    type: 'dash',
    x,
    y,
    left: Math.max(0, left),
    yieldsToScripts,
    ticks,
    ticksLeft: ticks,
    isCutShort: false,
  });
}

/** The offset is in cells, or in side view in pixels. */
export function startJump(
  { arena: { side } }: Battle,
  actor: Entity,
  { x: dx, y: dy }: Direction,
  heightPx: number,
  ticks: number,
): void {
  const [fromX, fromY] = side ? [actor.x / MILLI, actor.y / MILLI] : [actor.cellX, actor.cellY];
  const line = { fromX, fromY, dx, dy, step: 0, landingStep: side ? NO_LANDING : stepsIn(dx, dy) };
  start(actor, { type: 'jump', ...line, heightPx, ticks, ticksLeft: ticks, isCutShort: false });
}

/** A dash that is blocked still lasts its whole time, so that a roll against a wall is as long as any other. */
function advanceTopDownDash(battle: Battle, actor: Entity, dash: Dash): void {
  const world = worldOf(battle, actor);
  const { x, y } = dash;
  const speed = Math.ceil((actor.stepLeft + dash.left * stepLength(x, y)) / dash.ticksLeft);
  let distanceLeft = advanceStep(world, actor, speed);
  while (distanceLeft > 0 && dash.left > 0) {
    const [goalX, goalY] = [actor.cellX + x, actor.cellY + y];
    dash.left -= 1;
    if (!stepOrSlide(world, actor, x, y) && !slideToOpening(world, actor, x, y)) dash.left = 0;
    dash.isCutShort ||= actor.cellX !== goalX || actor.cellY !== goalY;
    distanceLeft = advanceStep(world, actor, distanceLeft);
  }
}

function advanceSideDash(battle: Battle, actor: Entity, dash: Dash): void {
  const pixels = Math.round(dash.left / dash.ticksLeft);
  dash.left -= pixels;
  if (!moveHorizontally(battle, actor, dash.x * pixels * MILLI)) dash.isCutShort = true;
  if (dash.y !== 0 && !moveVertically(battle, actor, dash.y * pixels * MILLI, true)) dash.isCutShort = true;
}

function advanceLeap(battle: Battle, actor: Entity, leap: Leap): void {
  const { side } = battle.arena;
  // A defeated actor still comes down on a top-down map, since it may be over water and may yet be healed.
  if (isDefeated(actor) && (side || leap.type === 'dash')) {
    actor.leap = undefined;
    return;
  }
  // Neither the player nor an enemy's AI walks an actor that has no stride left.
  actor.stride = 0;
  if (leap.type === 'jump') (side ? advanceSideJump : advanceTopDownJump)(battle, actor, leap);
  else (side ? advanceSideDash : advanceTopDownDash)(battle, actor, leap);
  if (--leap.ticksLeft > 0) return;
  actor.leap = undefined;
  actor.hasLeapArrived = !leap.isCutShort;
}

/** Lets a dash finish only the step that it has begun. */
function stopDash(dash: Dash): void {
  dash.isCutShort ||= dash.left > 0;
  dash.left = 0;
  dash.ticksLeft = Math.min(dash.ticksLeft, STOPPING_TICKS);
}

export function advanceLeaps(battle: Battle, isHeroHeld: boolean): void {
  const { hero, events } = battle.state;
  if (isHeroHeld && hero.leap?.type === 'dash' && hero.leap.yieldsToScripts) stopDash(hero.leap);
  if (hero.leap) advanceLeap(battle, hero, hero.leap);
  for (const event of events) if (event.leap) advanceLeap(battle, event, event.leap);
}
