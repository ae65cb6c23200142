// The world: one map's terrain and actors, with the caches that are built from them.

import { addToGrid, createActorGrid, removeFromGrid, type ActorGrid } from './actor-grid.ts';
import type { Actor, Body } from './actor.ts';
import type { Flood } from './flood.ts';
import type { Floors, FloorTerrain } from './floors.ts';
import type { StepMasks } from './step-masks.ts';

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

/** A search outward from one goal through all the height levels. See routes.ts. */
export interface Route {
  readonly walker: Body;
  /** The entry of `Levels.steps` for the walker's size. */
  readonly steps: Uint8Array;
  /** For each node, 1 more than its distance from the goal, or 0 if the search has not come to it. */
  readonly reached: Uint16Array;
  /** The nodes that are `distance` steps from the goal, which is as far as the search has gone. */
  frontier: number[];
  distance: number;
}

/** What the worlds of a map with height levels share. */
export interface Levels<A extends Actor = Actor> {
  /** By elevation, as are their terrains in `floors`. */
  readonly worlds: readonly World<A>[];
  readonly floors: Floors;
  readonly routes: Map<string, Route>;
  /** For each size of walker, the level that each straight step from each node ends on. */
  readonly steps: Map<string, Uint8Array>;
}

/** A map's terrain, with the caches that make probes and pathfinding fast. None of this is saved or hashed. */
export interface World<A extends Actor = Actor> {
  readonly terrain: FloorTerrain;
  /** The hero, who may be on another level. */
  readonly hero: A;
  readonly grid: ActorGrid<A>;
  /** The props in the grid, which paths must go round. */
  readonly props: Set<A>;
  /** The cached distance fields. They are cleared whenever a prop or the terrain changes. */
  readonly fields: Map<number, DistanceField>;
  /** One set of masks for each size of walker. */
  readonly stepMasks: StepMasks[];
  /** Undefined on a map that has only the ground. */
  levels: Levels<A> | undefined;
}

/** `byPixels` is true in side view, where actors move by pixels instead of by cells. */
export function createWorld<A extends Actor>(
  loadedTerrain: FloorTerrain,
  hero: A,
  events: readonly A[],
  byPixels: boolean,
): World<A> {
  // The loaded map's arrays are shared (`borrowed`) until the first change copies them.
  // A spread would give each copy a hidden class of its own.
  const terrain = Object.assign({}, loadedTerrain, {
    floor: loadedTerrain.floor?.slice(),
    upper: undefined,
    borrowed: true,
  });
  const grid = createActorGrid<A>(terrain, byPixels);
  for (const event of events) addToGrid(grid, event);
  const props = new Set(events.filter(({ role }) => role === 'prop'));
  return { terrain, hero, grid, props, fields: new Map(), stepMasks: [], levels: undefined };
}

/** Returns the world of an actor's level, given that of any level of its map. */
export function ownWorld<A extends Actor>(world: World<A>, actor: Actor): World<A> {
  return world.levels === undefined ? world : world.levels.worlds[actor.elevation]!;
}

/** Forgets the cached walking distances. Call this whenever a prop moves. */
export function clearPaths(world: World): void {
  world.fields.clear();
  world.levels?.routes.clear();
}

export function addToWorld<A extends Actor>(anyWorld: World<A>, event: A): void {
  const world = ownWorld(anyWorld, event);
  addToGrid(world.grid, event);
  if (event.role !== 'prop') return;
  world.props.add(event);
  clearPaths(world);
}

/** Removes an event, so that no probe finds it and it blocks nobody. */
export function removeFromWorld<A extends Actor>(anyWorld: World<A>, event: A): void {
  const world = ownWorld(anyWorld, event);
  removeFromGrid(world.grid, event);
  if (world.props.delete(event)) clearPaths(world);
}

/** Moves an actor that is on the map to another level. */
export function setElevation<A extends Actor>(world: World<A>, actor: A, elevation: number): void {
  if (actor.elevation === elevation) return;
  removeFromWorld(world, actor);
  actor.elevation = elevation;
  addToWorld(world, actor);
}

/** Clears the pathfinding caches. Call this whenever the terrain changes. */
export function invalidatePathCaches(world: World): void {
  clearPaths(world);
  world.levels?.steps.clear();
  for (const { known } of world.stepMasks) known.fill(0);
}
