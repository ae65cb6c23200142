// Moving platforms: events that follow a track in side view, carry their riders and push anyone in their way.

import { boxesOverlap, canMoveOnePixel, moveUnchecked } from '../../world/pixels.ts';
import { findStep } from '../../world/slopes.ts';
import { MILLI } from '../../world/units.ts';
import { specOf, type Battle } from '../battle.ts';
import { isDefeated, type Entity } from '../entity.ts';

/** How long a platform pauses at each point of its track. */
const REST_TICKS = 30;

/**
 * Moves a platform by one pixel, along with those that it carries or pushes. If someone that it would push
 * has no room, the platform waits, so it never crushes anyone.
 */
export function movePlatformOnePixel(
  { world, state }: Battle,
  platform: Entity,
  dx: number,
  dy: number,
): void {
  const walkers = [state.hero, ...state.events].filter(
    (walker) =>
      (walker.role === 'prop' ? walker.falls && !isDefeated(walker) : walker.hp > 0) &&
      !platform.through &&
      !boxesOverlap(platform, 0, 0, walker),
  );
  // A prop that can be walked through only rides, so that a coin cannot hold up a lift.
  const pushed = walkers.filter(
    (walker) => !(walker.falls && walker.through) && boxesOverlap(platform, dx, dy, walker),
  );
  const riders = walkers.filter(
    (walker) => walker.fallSpeed >= 0 && boxesOverlap(walker, 0, 1, platform) && !pushed.includes(walker),
  );
  // Someone who is moved sideways goes up a slope that is in the way.
  const dropOf = (walker: Entity): number | undefined =>
    canMoveOnePixel(world, walker, dx, dy)
      ? dy
      : dx === 0
        ? undefined
        : findStep(world, walker, dx, false) || undefined;
  if (pushed.some((walker) => dropOf(walker) === undefined)) return;
  moveUnchecked(world, platform, dx, dy);
  for (const walker of [...pushed, ...riders]) {
    const drop = dropOf(walker);
    if (drop !== undefined) moveUnchecked(world, walker, dx, drop);
  }
}

/**
 * Moves a platform for one tick. `trackState` says which point it is heading for, and how long it still pauses.
 */
function movePlatform(battle: Battle, platform: Entity, trackState: NonNullable<Entity['ride']>): void {
  const { track } = specOf(battle, platform);
  if (trackState.restTicks > 0) {
    trackState.restTicks -= 1;
    return;
  }
  // A platform uses `restX` for the distance that it may still move along either axis, in thousandths of a
  // pixel.
  for (platform.restX += platform.speed; platform.restX >= MILLI; platform.restX -= MILLI) {
    const to = track[trackState.waypoint]!;
    const from = track.at(trackState.waypoint - 1)!;
    const dx = to.x - platform.x / MILLI;
    const dy = to.y - platform.y / MILLI;
    if (dx === 0 && dy === 0) {
      trackState.waypoint = (trackState.waypoint + 1) % track.length;
      trackState.restTicks = REST_TICKS;
      platform.restX = 0;
      return;
    }
    // Move along the axis that has the greater share of its distance still to go, which keeps the platform on
    // the line.
    const horizontal =
      dy === 0 || (dx !== 0 && Math.abs(dx * (to.y - from.y)) >= Math.abs(dy * (to.x - from.x)));
    movePlatformOnePixel(battle, platform, horizontal ? Math.sign(dx) : 0, horizontal ? 0 : Math.sign(dy));
  }
}

export function movePlatforms(battle: Battle): void {
  for (const event of battle.state.events)
    if (event.ride && !isDefeated(event)) movePlatform(battle, event, event.ride);
}
