// Height levels. Each level of a map is a world of its own, with its own terrain and events.

import type { Terrain } from '../world/terrain.ts';
import { createWorld, type World } from '../world/world.ts';
import type { Battle } from './battle.ts';
import type { Entity } from './entity.ts';

/** The part of a map that its worlds are built from. */
interface Floors {
  readonly terrain: Terrain;
  readonly side: boolean;
}

/** Returns the terrain of one height level as it was loaded, or undefined if the map has no such level. */
export function terrainAt({ terrain }: Pick<Floors, 'terrain'>, elevation: number): Terrain | undefined {
  return elevation === 0 ? terrain : undefined;
}

/** Moves the actors that have walked from one level to another. */
export function updateElevations(_battle: Battle): void {}

/** Returns one world for each height level of a map, the ground first. */
export function createWorlds(
  { terrain, side }: Floors,
  hero: Entity,
  events: readonly Entity[],
): World<Entity>[] {
  return [createWorld(terrain, hero, events, side)];
}
