// The world: one map's terrain and actors, with the caches that are built from them.

import { addToGrid, createActorGrid, removeFromGrid, type ActorGrid } from './actor-grid.ts';
import type { Actor, Body } from './actor.ts';
import type { Flood } from './flood.ts';
import type { StepMasks } from './step-masks.ts';
import type { Terrain } from './terrain.ts';

/** The walking distances to one goal. `distanceAt` computes them lazily, only as far as each query needs. */
export interface DistanceField {
  /**
   * The body that walks. A prop must not block itself, so it has a field of its own. Other walkers of the same
   * size share one.
   */
  readonly walker: Body;
  readonly goal: Body;
  readonly goalIsActor: boolean;
  /** The top-left cells at which the walker has arrived. */
  readonly ends: readonly (readonly [x: number, y: number])[];
  /** The Manhattan distance from the flood's centre to the farthest of `ends`, in cells. */
  readonly endsRadius: number;
  /** The flood's window is large enough for every path of up to this many steps. */
  rangeCells: number;
  /**
   * The distance of the farthest query so far, ignoring obstacles. It sizes the field that replaces this one.
   */
  farthestCells: number;
  flood: Flood;
}

/** A map's terrain, with the caches that make probes and pathfinding fast. None of this is saved or hashed. */
export interface World<A extends Actor = Actor> {
  readonly terrain: Terrain;
  readonly hero: A;
  readonly grid: ActorGrid<A>;
  /** The props in the grid, which paths must go round. */
  readonly props: Set<A>;
  /** The cached distance fields. They are cleared whenever a prop or the terrain changes. */
  readonly fields: Map<number, DistanceField>;
  /** One set of masks for each size of walker. */
  readonly stepMasks: StepMasks[];
}

/** `byPixels` is true in side view, where actors move by pixels instead of by cells. */
export function createWorld<A extends Actor>(
  loadedTerrain: Terrain,
  hero: A,
  events: readonly A[],
  byPixels: boolean,
): World<A> {
  const { columns, rows, flags, tags } = loadedTerrain;
  // The loaded map's arrays are shared (`borrowed`) until the first change copies them.
  const terrain = { columns, rows, flags, tags, borrowed: true };
  const grid = createActorGrid<A>(terrain, byPixels);
  for (const event of events) addToGrid(grid, event);
  const props = new Set(events.filter(({ role }) => role === 'prop'));
  return { terrain, hero, grid, props, fields: new Map(), stepMasks: [] };
}

export function addToWorld<A extends Actor>(world: World<A>, event: A): void {
  addToGrid(world.grid, event);
  if (event.role !== 'prop') return;
  world.props.add(event);
  world.fields.clear();
}

/** Removes an event, so that no probe finds it and it blocks nobody. */
export function removeFromWorld<A extends Actor>(world: World<A>, event: A): void {
  removeFromGrid(world.grid, event);
  if (world.props.delete(event)) world.fields.clear();
}

/** Clears the pathfinding caches. Call this whenever the terrain changes. */
export function invalidatePathCaches(world: World): void {
  world.fields.clear();
  for (const { known } of world.stepMasks) known.fill(0);
}
