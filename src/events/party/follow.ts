// Companions walk in the hero's footprints, in a line. One that can fight leaves the line for a foe near the hero.

import { worldOf, type Battle } from '../../combat/battle.ts';
import { NOT_SCRIPTED, type Entity } from '../../combat/entity.ts';
import { isGrounded, moveHorizontally } from '../../combat/side/motion.ts';
import { facingToward, type Direction } from '../../geometry/directions.ts';
import { isWithin, middleOf, type Body } from '../../world/actor.ts';
import { isOnScreen } from '../../world/camera.ts';
import { floorUnder, RAMP } from '../../world/floors.ts';
import { findNearestOpenGround } from '../../world/open-ground.ts';
import { nextStep } from '../../world/paths.ts';
import { fitsAt, moveUnchecked } from '../../world/pixels.ts';
import { advanceStep, tryStep } from '../../world/steps.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import { addToWorld, removeFromWorld } from '../../world/world.ts';
import { isCombatStopped } from '../state.ts';
import { findLiveEntity, type Story } from '../story.ts';
import { chooseFoe } from './foes.ts';
import type { Footprint, Trail } from './state.ts';

/** How many footprints apart companions walk. From above, that is a tile. In side view there is one for each tick. */
const GAP = { top: 2, side: 12 };
/** How many footprints are kept behind the last companion's. */
const SPARE_FOOTPRINTS = 24;
/** How long a companion may be away from the trail before it is put back. Off the screen it has a third of that. */
const MAX_LOST_TICKS = 180;
/** While combat is stopped, companions stay where scripts put them once the hero has been still for this long. */
const SETTLE_TICKS = 30;
/** The hero has been put somewhere else, and has not walked there, if they are this far from their last footprint. */
const MAX_STRIDE = 3 * CELL_PX * MILLI;

function footprintOf({ cellX, cellY, x, y, elevation }: Footprint): Footprint {
  return { cellX, cellY, x, y, elevation };
}

/** Returns where a companion's body goes to stand on a footprint: centred, with its feet by the hero's. */
function bodyOn({ cellX, cellY, elevation }: Footprint, hero: Body, { widthCells, heightCells }: Body): Body {
  return {
    elevation,
    cellX: cellX + ((hero.widthCells - widthCells) >> 1),
    cellY: cellY + hero.heightCells - heightCells,
    widthCells,
    heightCells,
  };
}

/** Returns how far a companion is from standing on a footprint in side view, in pixels. */
function offsetTo({ x, y }: Footprint, hero: Entity, entity: Entity): Direction {
  return {
    x: (x - entity.x) / MILLI,
    y: (y - entity.y) / MILLI + ((hero.heightPx + 1) >> 1) - ((entity.heightPx + 1) >> 1),
  };
}

/** Puts a companion on a footprint at once, or as near to it as its body fits. */
export function placeOnFootprint({ battle }: Story, entity: Entity, footprint: Footprint): void {
  const { hero } = battle.state;
  removeFromWorld(worldOf(battle, entity), entity);
  entity.elevation = footprint.elevation;
  const world = worldOf(battle, entity);
  const { cellX, cellY } = findNearestOpenGround(world.terrain, bodyOn(footprint, hero, entity)) ?? entity;
  entity.cellX = entity.fromX = cellX;
  entity.cellY = entity.fromY = cellY;
  entity.x = middleOf(cellX, entity.widthCells);
  entity.y = middleOf(cellY, entity.heightCells);
  entity.stepLeft = entity.knockSpeed = entity.knockLeft = entity.fallSpeed = 0;
  addToWorld(world, entity);
  const { x, y } = offsetTo(footprint, hero, entity);
  if (battle.arena.side && fitsAt(world, entity, x, y)) moveUnchecked(world, entity, x, y);
  entity.lastX = entity.x;
  entity.lastY = entity.y;
}

function extendTrail(battle: Battle, trail: Trail, members: readonly Entity[]): void {
  const { hero } = battle.state;
  const { side } = battle.arena;
  const last = trail.footprints[0];
  const hasMoved = side
    ? hero.x !== last?.x || hero.y !== last.y
    : hero.cellX !== last?.cellX || hero.cellY !== last.cellY;
  trail.stillTicks = hasMoved ? 0 : Math.min(SETTLE_TICKS, trail.stillTicks + 1);
  if (last && Math.max(Math.abs(hero.x - last.x), Math.abs(hero.y - last.y)) > MAX_STRIDE) {
    trail.footprints = [];
    trail.lostTicks = members.map(() => MAX_LOST_TICKS);
  }
  // A companion in the middle of a jump goes on along the trail until it lands.
  if (hasMoved || (side && !hero.climbing && !members.every((member) => isGrounded(battle, member))))
    trail.footprints.unshift(footprintOf(hero));
  trail.footprints.splice(members.length * GAP[side ? 'side' : 'top'] + SPARE_FOOTPRINTS);
}

/** On a ramp the hero's level depends on the way that they face, so a companion on their footprint may have the other. */
function isOnRamp({ worlds }: Battle, entity: Entity, { elevation }: Footprint): boolean {
  return (floorUnder(worlds[Math.max(elevation, entity.elevation)]!.terrain, entity) & RAMP) !== 0;
}

/** Walks a companion toward the footprint at `wanted`, and returns false if it is not getting there by the trail. */
function followFromAbove(
  battle: Battle,
  entity: Entity,
  footprints: readonly Footprint[],
  wanted: number,
): boolean {
  const { hero } = battle.state;
  const place = Math.min(wanted, footprints.length - 1);
  const isNear = (body: Body, cells: number): boolean =>
    isWithin(entity, cells, body) && entity.elevation === hero.elevation;
  const indexOnTrail = (): number =>
    footprints.findIndex((footprint) => {
      const { cellX, cellY } = bodyOn(footprint, hero, entity);
      return (
        cellX === entity.cellX &&
        cellY === entity.cellY &&
        Math.abs(footprint.elevation - entity.elevation) <= Number(isOnRamp(battle, entity, footprint))
      );
    });
  const isKeepingUp = indexOnTrail() >= 0 && indexOnTrail() <= place + 1;
  const speed = Math.max(entity.speed, isKeepingUp ? hero.speed : (3 * hero.speed) >> 1);
  let distanceLeft = advanceStep(worldOf(battle, entity), entity, speed);
  while (distanceLeft > 0) {
    const [world, index] = [worldOf(battle, entity), indexOnTrail()];
    // When the hero turns back, the line waits for them to pass.
    if (index >= 0 && index <= place) return true;
    // A short trail ends under the hero's feet, so a companion who is not on it keeps its distance instead.
    if (index < 0 && place < wanted && isNear(hero, wanted - 1)) return true;
    const goal = bodyOn(footprints[index < 0 ? place : index - 1]!, hero, entity);
    const step =
      index < 0
        ? nextStep(world, entity, goal)
        : { x: Math.sign(goal.cellX - entity.cellX), y: Math.sign(goal.cellY - entity.cellY) };
    if (typeof step === 'string' || !tryStep(world, entity, step.x, step.y))
      return isNear(bodyOn(footprints[place]!, hero, entity), 1);
    entity.facing = facingToward(entity.facing, step.x, step.y);
    distanceLeft = advanceStep(world, entity, distanceLeft);
  }
  return indexOnTrail() >= 0;
}

/** Like `followFromAbove`. On the trail a companion repeats the hero's moves, and so needs no physics of its own. */
function followInSideView(battle: Battle, entity: Entity, footprint: Footprint): boolean {
  const { world, state } = battle;
  const { x, y } = offsetTo(footprint, state.hero, entity);
  entity.facing = facingToward(entity.facing, x, 0);
  if (Math.max(Math.abs(x), Math.abs(y)) <= CELL_PX && fitsAt(world, entity, x, y)) {
    moveUnchecked(world, entity, x, y);
    entity.fallSpeed = entity.restY = 0;
    return true;
  }
  const speed = (3 * state.hero.speed) >> 1;
  moveHorizontally(battle, entity, Math.max(-speed, Math.min(speed, x * MILLI)));
  return false;
}

/** Whether something other than following has a companion's attention. This also chooses its foe. */
function isBusy(battle: Battle, entity: Entity, isFighting: boolean): boolean {
  const { stride, leap, knockSpeed, stunTicks, attackTicks, mind } = entity;
  if (stride !== NOT_SCRIPTED || leap || knockSpeed > 0) return true;
  return (
    isFighting &&
    (stunTicks > 0 || (mind !== undefined && (chooseFoe(battle, entity, mind) || attackTicks > 0)))
  );
}

/** A companion is never in anyone's way, whatever its page says. */
function makePassable(battle: Battle, entity: Entity): void {
  if (entity.through) return;
  removeFromWorld(worldOf(battle, entity), entity);
  entity.through = true;
  entity.solid = false;
  addToWorld(worldOf(battle, entity), entity);
}

/** Moves the companions that no script is moving. Call this after the threads and before the other actors move. */
export function moveParty(story: Story): void {
  const { state, battle } = story;
  const members = state.progress.party?.flatMap(({ id }) => findLiveEntity(story, id) ?? []);
  if (members === undefined) return;
  const trail = (state.scenery.trail ??= { footprints: [], stillTicks: 0, lostTicks: [] });
  extendTrail(battle, trail, members);
  const { footprints, lostTicks } = trail;
  const isFighting = !isCombatStopped(state);
  for (const [n, entity] of members.entries()) {
    makePassable(battle, entity);
    const wanted = (n + 1) * GAP[battle.arena.side ? 'side' : 'top'];
    const footprint = footprints[Math.min(wanted, footprints.length - 1)]!;
    const isOccupied = isBusy(battle, entity, isFighting);
    const isWaiting =
      entity.stepLeft === 0 &&
      // There is no trail to follow until the hero moves.
      ((footprints.length === 1 && isWithin(battle.state.hero, 2 * n + 2, entity)) ||
        (!isFighting && trail.stillTicks === SETTLE_TICKS));
    lostTicks[n] ??= 0;
    if (isOccupied && lostTicks[n] < MAX_LOST_TICKS) continue;
    // This keeps its own AI from moving it as well, or from attacking what it was not to fight.
    entity.stride = 0;
    if (entity.mind) entity.mind.reloadTicks = Math.max(entity.mind.reloadTicks, 2);
    if (isWaiting && lostTicks[n] < MAX_LOST_TICKS) continue;
    const isOnTrail = battle.arena.side
      ? followInSideView(battle, entity, footprint)
      : followFromAbove(battle, entity, footprints, wanted);
    lostTicks[n] = isOnTrail
      ? 0
      : lostTicks[n] + (isOnScreen(battle.state.camera, entity.x, entity.y) ? 1 : 3);
    if (lostTicks[n] >= MAX_LOST_TICKS) {
      placeOnFootprint(story, entity, footprint);
      lostTicks[n] = 0;
    }
  }
}
