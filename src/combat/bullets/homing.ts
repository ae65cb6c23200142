// Finds the targets of homing shots.

import { HERO_ID, NO_EVENT } from '../../world/actor.ts';
import { isOnScreen } from '../../world/camera.ts';
import { toPixels } from '../../world/units.ts';
import type { BattleState } from '../battle.ts';
import { canHurt, isHostile, PLAYER_FACTION } from '../factions.ts';

/** An actor that shots can home on, with its centre in pixels. */
export interface Quarry {
  readonly id: number;
  readonly x: number;
  readonly y: number;
}

/** What can be homed on in one tick, on one height level. */
export interface Quarries {
  /** The target of every side but the hero's. */
  readonly hero: Quarry | undefined;
  /** The targets of the hero's side, from left to right. */
  readonly events: readonly Quarry[];
  readonly eventsById: ReadonlyMap<number, Quarry>;
}

/** Lists the enemies on the screen. Grass and pots would distract shots from them, and so count only if there are none. */
export function listQuarries({ hero, events, camera }: BattleState, elevation: number): Quarries {
  const hurtable = events.filter(
    (event) =>
      event.elevation === elevation && canHurt(PLAYER_FACTION, event) && isOnScreen(camera, event.x, event.y),
  );
  const quarries = (hurtable.some(isHostile) ? hurtable.filter(isHostile) : hurtable)
    .map(({ id, x, y }) => ({ id, x: toPixels(x), y: toPixels(y) }))
    .toSorted((a, b) => a.x - b.x);
  const eventsById = new Map<number, Quarry>();
  for (const quarry of quarries) eventsById.set(quarry.id, quarry);
  return {
    hero:
      hero.elevation === elevation ? { id: HERO_ID, x: toPixels(hero.x), y: toPixels(hero.y) } : undefined,
    events: quarries,
    eventsById,
  };
}

/** Returns the nearest event that `isExcluded` does not rule out. The lowest ID wins a tie. */
export function findNearest(
  { events }: Quarries,
  x: number,
  y: number,
  isExcluded: (id: number) => boolean,
): Quarry | undefined {
  let firstToRight = 0;
  for (let end = events.length; firstToRight < end;) {
    const middle = (firstToRight + end) >> 1;
    if (events[middle]!.x < x) firstToRight = middle + 1;
    else end = middle;
  }
  let nearest: Quarry | undefined;
  let nearestSquared = Infinity;
  // Search to the right and then to the left, each until the distance across is alone too great.
  for (let step = 1; step >= -1; step -= 2) {
    for (let index = firstToRight + (step >> 1); index >= 0 && index < events.length; index += step) {
      const quarry = events[index]!;
      const dx = quarry.x - x;
      const dy = quarry.y - y;
      if (dx * dx > nearestSquared) break;
      const squared = dx * dx + dy * dy;
      if (squared > nearestSquared || isExcluded(quarry.id)) continue;
      if (squared === nearestSquared && quarry.id > (nearest?.id ?? NO_EVENT)) continue;
      nearest = quarry;
      nearestSquared = squared;
    }
  }
  return nearest;
}
