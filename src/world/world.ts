import { addToGrid, createActorGrid, removeFromGrid, type ActorGrid } from './actor-grid.ts';
import type { Actor, Body } from './actor.ts';
import type { Flood } from './flood.ts';
import type { Footing } from './footing.ts';
import type { Terrain } from './terrain.ts';

/** It is worked out only as far as it is asked. */
export interface DistanceField {
  /** A prop is not in its own way, so it cannot share a field. Any other walker is only a size. */
  readonly walker: Body;
  readonly goal: Body;
  /** The places that count as being there, and how far the farthest is from the flood's centre. */
  readonly ends: readonly (readonly [x: number, y: number])[];
  readonly slack: number;
  /** The flood's window holds every walk of up to this many steps. */
  rangeCells: number;
  /** As the crow flies, of the places that it has been asked about. */
  farthestCells: number;
  flood: Flood;
}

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
