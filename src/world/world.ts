import { addToGrid, createActorGrid, removeFromGrid, type ActorGrid } from './actor-grid.ts';
import type { Actor } from './actor.ts';
import type { DistanceField } from './distance-field.ts';
import type { Footing } from './footing.ts';
import type { Terrain } from './terrain.ts';

/** A map's terrain, with the caches that make probes and paths fast. None of it is state. */
export interface World<A extends Actor = Actor> {
  readonly terrain: Terrain;
  readonly hero: A;
  readonly grid: ActorGrid<A>;
  /** Those in the grid that are props, which paths go round. */
  readonly props: Set<A>;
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
  const props = new Set(events.filter(({ role }) => role === 'prop'));
  return { terrain, hero, grid, props, fields: new Map(), footings: [] };
}

export function addToWorld<A extends Actor>(world: World<A>, event: A): void {
  addToGrid(world.grid, event);
  if (event.role !== 'prop') return;
  world.props.add(event);
  world.fields.clear();
}

/** From now on no probe finds the event, and it blocks nobody. */
export function removeFromWorld<A extends Actor>(world: World<A>, event: A): void {
  removeFromGrid(world.grid, event);
  if (world.props.delete(event)) world.fields.clear();
}

/** Must be called when the ground has changed. */
export function forgetGround(world: World): void {
  world.fields.clear();
  for (const { known } of world.footings) known.fill(0);
}
