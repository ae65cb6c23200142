// Events that follow a track in side view, carrying whoever stands on them and pushing whoever is in the way.

import { boxesMeet, canShift, shift } from '../../world/pixels.ts';
import { MILLI } from '../../world/units.ts';
import { specOf, type Battle } from '../battle.ts';
import { isDefeated, type Entity } from '../entity.ts';

const REST_TICKS = 30;

/** A platform waits while someone whom it would push has no room, so it crushes nobody. */
export function nudge({ world, state }: Battle, platform: Entity, dx: number, dy: number): void {
  const walkers = [state.hero, ...state.events].filter(
    (one) => one.role !== 'prop' && one.hp > 0 && !platform.through && !boxesMeet(platform, 0, 0, one),
  );
  const pushed = walkers.filter((one) => boxesMeet(platform, dx, dy, one));
  const riders = walkers.filter(
    (one) => one.fallSpeed >= 0 && boxesMeet(one, 0, 1, platform) && !pushed.includes(one),
  );
  if (!pushed.every((one) => canShift(world, one, dx, dy))) return;
  shift(world, platform, dx, dy);
  for (const one of [...pushed, ...riders]) if (canShift(world, one, dx, dy)) shift(world, one, dx, dy);
}

function movePlatform(battle: Battle, platform: Entity, ride: NonNullable<Entity['ride']>): void {
  const { track } = specOf(battle, platform);
  if (ride.restTicks > 0) {
    ride.restTicks -= 1;
    return;
  }
  for (platform.restX += platform.speed; platform.restX >= MILLI; platform.restX -= MILLI) {
    const to = track[ride.waypoint]!;
    const from = track.at(ride.waypoint - 1)!;
    const dx = to.x - platform.x / MILLI;
    const dy = to.y - platform.y / MILLI;
    if (dx === 0 && dy === 0) {
      ride.waypoint = (ride.waypoint + 1) % track.length;
      ride.restTicks = REST_TICKS;
      platform.restX = 0;
      return;
    }
    // It takes whichever axis has the greater share of its way still to go, and so keeps to the line.
    const sideways =
      dy === 0 || (dx !== 0 && Math.abs(dx * (to.y - from.y)) >= Math.abs(dy * (to.x - from.x)));
    nudge(battle, platform, sideways ? Math.sign(dx) : 0, sideways ? 0 : Math.sign(dy));
  }
}

export function movePlatforms(battle: Battle): void {
  for (const event of battle.state.events)
    if (event.ride && !isDefeated(event)) movePlatform(battle, event, event.ride);
}
