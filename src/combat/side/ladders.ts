// The hero on a ladder: taking hold, climbing and letting go.

import type { Direction } from '../../geometry/directions.ts';
import { anyPixelIn, LADDER, SOLID } from '../../world/fine-cells.ts';
import { canMoveOnePixel, fitsAt, moveByPixels, moveUnchecked, topOf } from '../../world/pixels.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import type { Battle } from '../battle.ts';

/** A ladder is within reach if it is this near to the hero's middle. */
const REACH_PX = 4;
/** How far the hero moves toward a ladder's middle in a tick. */
const CENTRING_PX = 2;
/** After letting go, the hero cannot take hold again for this long, so that a jump leaves the ladder. */
const REGRAB_TICKS = 16;
/** The shifts that are tried in turn to get through a gap or onto a floor that is not quite in line. */
const NUDGES_PX = [0, -1, 1, -2, 2, -3, 3, -4, 4];

function isLadderBehind({ world: { terrain, hero } }: Battle): boolean {
  return anyPixelIn(terrain, hero.x / MILLI - REACH_PX, topOf(hero), 2 * REACH_PX, hero.heightPx, LADDER);
}

/** Whether a ladder goes on below the hero's feet. One that is only sunk in the ground does not. */
function isLadderBelow({ world: { terrain, hero } }: Battle): boolean {
  const has = (flags: number): boolean =>
    anyPixelIn(terrain, hero.x / MILLI - REACH_PX, topOf(hero) + hero.heightPx, 2 * REACH_PX, 1, flags);
  return has(LADDER) && !has(SOLID);
}

/** Whether the hero has a ladder to go up, if `dy` is −1, or down, if it is 1. */
export function canClimb(battle: Battle, dy: number): boolean {
  if (dy < 0) return isLadderBehind(battle);
  return (
    isLadderBelow(battle) ||
    (isLadderBehind(battle) && canMoveOnePixel(battle.world, battle.world.hero, 0, 1))
  );
}

export function letGo({ state: { hero, jump } }: Battle): void {
  if (!hero.climbing) return;
  hero.climbing = false;
  jump.regrabTicks = REGRAB_TICKS;
}

export function takeHold({ state: { hero } }: Battle): void {
  hero.climbing = true;
  hero.fallSpeed = hero.restX = hero.restY = 0;
}

function isThrownOff({ state: { hero } }: Battle): boolean {
  return hero.hurtTicks > 0 || hero.knockSpeed > 0 || hero.leap !== undefined;
}

/** Returns whether the hero is on a ladder, after letting go of one that they can no longer hold. */
export function keepHold(battle: Battle): boolean {
  const { hero, jump } = battle.state;
  if (battle.world.terrain.fineCells === undefined && !hero.climbing) return false;
  // A hero who arrives on a ladder, from another map or from a save, is already holding it.
  const hasArrived = hero.climbing === undefined && hero.x === jump.entry.x && hero.y === jump.entry.y;
  if (
    hasArrived &&
    hero.fallSpeed === 0 &&
    isLadderBehind(battle) &&
    canMoveOnePixel(battle.world, hero, 0, 1)
  )
    takeHold(battle);
  if (isThrownOff(battle)) letGo(battle);
  if (hero.climbing && !isLadderBehind(battle) && !isLadderBelow(battle)) hero.climbing = false;
  return hero.climbing === true;
}

/** Only straight up or down takes hold, so that a stick that is held a little askew runs past a ladder. */
export function tryToGrab(battle: Battle, { x, y }: Direction): void {
  const { jump } = battle.state;
  if (jump.regrabTicks) jump.regrabTicks -= 1;
  if (keepHold(battle) || jump.regrabTicks || x !== 0 || y === 0) return;
  if (!isThrownOff(battle) && canClimb(battle, y)) takeHold(battle);
}

/** Moves the hero toward the middle of the ladder. On one that is wider than a tile, they can move by `dx`. */
function centre(battle: Battle, dx: number): void {
  const { world } = battle;
  const { hero } = world;
  const x = hero.x / MILLI;
  const isLadder = (column: number): boolean =>
    anyPixelIn(world.terrain, column, topOf(hero), 1, hero.heightPx + 1, LADDER);
  const start = NUDGES_PX.find((offset) => isLadder(x + offset));
  if (start === undefined) return;
  let [left, right] = [x + start, x + start];
  while (left > x - 3 * CELL_PX && isLadder(left - 1)) left--;
  while (right < x + 3 * CELL_PX && isLadder(right)) right++;
  const middle = (left + right) >> 1;
  const goal = Math.max(
    Math.min(middle, left + CELL_PX),
    Math.min(Math.max(middle, right - CELL_PX), x + dx),
  );
  moveByPixels(world, hero, Math.max(-CENTRING_PX, Math.min(CENTRING_PX, goal - x)), 0);
}

/** Leaves the ladder for a floor that is about level with the hero's feet, if there is one. */
function stepOff({ world, state: { hero } }: Battle, dx: number): void {
  const dy = NUDGES_PX.find(
    (offset) => fitsAt(world, hero, dx, offset) && !canMoveOnePixel(world, hero, dx, offset + 1),
  );
  if (dy === undefined) return;
  moveUnchecked(world, hero, dx, dy);
  hero.climbing = false;
}

/** Climbs one pixel, and returns whether the hero moved. At either end of the ladder, they let go. */
export function climbOnePixel(battle: Battle, dy: number): boolean {
  const { world } = battle;
  const { hero } = battle.state;
  const dx = canClimb(battle, dy) ? NUDGES_PX.find((offset) => fitsAt(world, hero, offset, dy)) : undefined;
  if (dx !== undefined) moveUnchecked(world, hero, dx, dy);
  if (!canClimb(battle, dy)) hero.climbing = false;
  return dx !== undefined;
}

/** Climbs for one tick, at two thirds of the hero's speed. A swing stops the climb. */
export function climb(battle: Battle, { x, y }: Direction): void {
  const { hero } = battle.state;
  if (hero.attackTicks > 0) return;
  centre(battle, x);
  if (y === 0 && x !== 0) stepOff(battle, x);
  hero.restY = y === 0 ? 0 : hero.restY + Math.ceil((2 * hero.speed) / 3);
  for (; hero.restY >= MILLI; hero.restY -= MILLI) if (hero.climbing) climbOnePixel(battle, y);
}
