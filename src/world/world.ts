import type { Actor } from './actor.ts';
import { addToGrid, createActorGrid, removeFromGrid, type ActorGrid } from './actor-grid.ts';
import type { Terrain } from './terrain.ts';

/** How far each place is from one goal. It is worked out outward from the goal, only as far as is asked. */
export interface DistanceField {
  /** Squares of the map, made as the search reaches them. Each entry is a distance plus one, or 0. */
  readonly pages: Map<number, Uint16Array>;
  /** The places found last, as x and y in turn. */
  frontier: number[];
  /** How many steps the frontier is from the goal. */
  depth: number;
}

/** A map's terrain, with the caches that make probes and paths fast. None of it is state. */
export interface World<A extends Actor = Actor> {
  readonly terrain: Terrain;
  readonly hero: A;
  readonly grid: ActorGrid<A>;
  readonly fields: Map<string, DistanceField>;
}

export function createWorld<A extends Actor>(
  loaded: Terrain,
  hero: A,
  events: readonly A[],
  byPixels: boolean,
): World<A> {
  const terrain = { ...loaded, borrowed: true };
  const grid = createActorGrid<A>(terrain, byPixels);
  for (const event of events) addToGrid(grid, event);
  return { terrain, hero, grid, fields: new Map() };
}

export function addToWorld<A extends Actor>(world: World<A>, event: A): void {
  addToGrid(world.grid, event);
  if (event.role === 'prop') world.fields.clear();
}

/** From now on no probe finds the event, and it blocks nobody. */
export function removeFromWorld<A extends Actor>(world: World<A>, event: A): void {
  removeFromGrid(world.grid, event);
  if (event.role === 'prop') world.fields.clear();
}
