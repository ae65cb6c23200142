// Height levels. Each level of a map is a world of its own, with its own terrain and events. world/floors.ts has
// the rule for ramps.

import { AHEAD } from '../geometry/directions.ts';
import {
  elevationAfterStep,
  floorsOf,
  floorUnder,
  NO_STEP,
  RAMP,
  restingElevation,
  type Floors,
} from '../world/floors.ts';
import type { Terrain } from '../world/terrain.ts';
import { createWorld, setElevation, type World } from '../world/world.ts';
import type { Battle } from './battle.ts';
import { isDefeated, type Entity } from './entity.ts';
import { isJumping } from './leap-state.ts';

/** The part of a map that its worlds are built from. */
interface Ground {
  readonly terrain: Terrain;
  readonly side: boolean;
}

/** Returns the terrain of one height level as it was loaded, or undefined if the map has no such level. */
export function terrainAt({ terrain }: Pick<Ground, 'terrain'>, elevation: number): Terrain | undefined {
  return floorsOf(terrain)[elevation];
}

/**
 * Returns the level that an entity belongs on. Both levels meet on a ramp, so there the hero takes the one that
 * they face, and can talk to or hit whatever stands at either end. Anyone else there takes the hero's level.
 */
function properElevation(floors: Floors, entity: Entity, hero: Entity): number {
  const { cellX, cellY } = entity;
  const resting = restingElevation(floors, entity.elevation, entity, cellX, cellY);
  if (floorUnder(floors[resting]!, entity) !== RAMP) return resting;
  const { x, y } = AHEAD[entity.facing];
  const wanted =
    entity === hero ? elevationAfterStep(floors, resting, hero, cellX, cellY, x, y) : hero.elevation;
  return wanted !== NO_STEP && wanted < resting ? resting - 1 : resting;
}

/** Chooses the level of those who are on a ramp, and drops those who have no floor. Steps do the rest. */
export function updateElevations({ world, state: { hero, events } }: Battle): void {
  const floors = world.levels?.floors;
  if (floors === undefined) return;
  for (const entity of [hero, ...events]) {
    // An event may hang where there is no floor, as a lamp does.
    if (entity.role === 'prop' || isJumping(entity) || isDefeated(entity)) continue;
    setElevation(world, entity, properElevation(floors, entity, hero));
  }
}

/** Returns one world for each height level of a map, the ground first. */
export function createWorlds(
  { terrain, side }: Ground,
  hero: Entity,
  events: readonly Entity[],
): World<Entity>[] {
  const worlds = floorsOf(terrain).map((floor, level) =>
    createWorld(
      floor,
      hero,
      events.filter(({ elevation }) => elevation === level),
      side,
    ),
  );
  if (worlds.length === 1) return worlds;
  const levels = {
    worlds,
    floors: worlds.map((world) => world.terrain),
    routes: new Map(),
    steps: new Map(),
  };
  for (const world of worlds) world.levels = levels;
  return worlds;
}
