import type { Actor } from './actor.ts';
import { addToGrid, createActorGrid, removeFromGrid, type ActorGrid } from './actor-grid.ts';
import type { DistanceField } from './distance-field.ts';
import type { Footing } from './footing.ts';
import type { Terrain } from './terrain.ts';

/** A map's terrain, with the caches that make probes and paths fast. None of it is state. */
export interface World<A extends Actor = Actor> {
  readonly terrain: Terrain;
  readonly hero: A;
  readonly grid: ActorGrid<A>;
  readonly fields: Map<number, DistanceField>;
  readonly footings: Footing[];
}

export function createWorld<A extends Actor>(
  loaded: Terrain,
  hero: A,
  events: readonly A[],
  byPixels: boolean,
): World<A> {
  const { columns, rows, flags, tags } = loaded;
  const terrain = { columns, rows, flags, tags, borrowed: true };
  const grid = createActorGrid<A>(terrain, byPixels);
  for (const event of events) addToGrid(grid, event);
  return { terrain, hero, grid, fields: new Map(), footings: [] };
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

/** Must be called when the ground has changed. */
export function forgetGround(world: World): void {
  world.fields.clear();
  for (const { known } of world.footings) known.fill(0);
}
