// Finds the events near a place without looking at all of them. The grid is a cache of the actors'
// cells: it is never saved or hashed, and no result may depend on the order within a bucket.

import type { Actor } from './actor.ts';
import { makeOwn, onMap, SHUT, type Terrain } from './terrain.ts';
import { CELL_PX, CELL_SHIFT } from './units.ts';

/** A bucket is 4×4 cells. */
const BUCKET_SHIFT = 2;
const HALF_CELL_PX = CELL_PX / 2;
const NOBODY: readonly never[] = [];

export interface ActorGrid<A extends Actor> {
  readonly columns: number;
  readonly rows: number;
  readonly buckets: (A[] | undefined)[];
  /** Actors move by pixels, and so may stick out of their cells. */
  readonly byPixels: boolean;
  /** Its SHUT flags are kept in step with the grid. */
  readonly terrain: Terrain;
}

export function createActorGrid<A extends Actor>(terrain: Terrain, byPixels: boolean): ActorGrid<A> {
  const columns = (terrain.columns >> BUCKET_SHIFT) + 1;
  const rows = (terrain.rows >> BUCKET_SHIFT) + 1;
  return {
    columns,
    rows,
    byPixels,
    terrain,
    buckets: Array<A[] | undefined>(columns * rows).fill(undefined),
  };
}

/** The column or row of buckets that holds a cell, out of `count`. Cells off the map go to the nearest. */
export function bucketOf(cell: number, count: number): number {
  return Math.max(0, Math.min(count - 1, cell >> BUCKET_SHIFT));
}

/** The events that may cover, or be leaving, a cell. */
export function eventsNear<A extends Actor>(grid: ActorGrid<A>, cellX: number, cellY: number): readonly A[] {
  return grid.buckets[bucketOf(cellY, grid.rows) * grid.columns + bucketOf(cellX, grid.columns)] ?? NOBODY;
}

/** How many cells its hit shape may stick out of its body. */
function marginOf(grid: ActorGrid<Actor>, { extent, widthCells, heightCells }: Actor): number {
  const overhangPx = extent + 1 - Math.min(widthCells, heightCells) * HALF_CELL_PX;
  return Math.max(0, (overhangPx + CELL_PX - 1) >> CELL_SHIFT) + (grid.byPixels ? 1 : 0);
}

/** Visits each bucket that the actor's body or hit shape can touch before its step ends. */
function forEachBucket<A extends Actor>(
  grid: ActorGrid<A>,
  actor: A,
  visit: (bucket: A[], actor: A) => void,
): void {
  const margin = marginOf(grid, actor);
  const left = bucketOf(Math.min(actor.cellX, actor.fromX) - margin, grid.columns);
  const top = bucketOf(Math.min(actor.cellY, actor.fromY) - margin, grid.rows);
  const right = bucketOf(Math.max(actor.cellX, actor.fromX) + actor.widthCells - 1 + margin, grid.columns);
  const bottom = bucketOf(Math.max(actor.cellY, actor.fromY) + actor.heightCells - 1 + margin, grid.rows);
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      visit((grid.buckets[row * grid.columns + column] ??= []), actor);
    }
  }
}

function add<A>(bucket: A[], actor: A): void {
  bucket.push(actor);
}

function remove<A>(bucket: A[], actor: A): void {
  const index = bucket.indexOf(actor);
  if (index < 0) return;
  bucket[index] = bucket.at(-1)!;
  bucket.pop();
}

function shutCells(terrain: Terrain, actor: Actor, shut: boolean): void {
  makeOwn(terrain);
  const right = Math.max(actor.cellX, actor.fromX) + actor.widthCells;
  const bottom = Math.max(actor.cellY, actor.fromY) + actor.heightCells;
  for (let y = Math.max(0, Math.min(actor.cellY, actor.fromY)); y < bottom && y < terrain.rows; y++) {
    for (let x = Math.max(0, Math.min(actor.cellX, actor.fromX)); x < right && onMap(terrain, x, y); x++) {
      const index = y * terrain.columns + x;
      terrain.flags[index] = shut ? terrain.flags[index]! | SHUT : terrain.flags[index]! & ~SHUT;
    }
  }
}

/** The hero is not an event, and is never in the grid. */
export function addToGrid<A extends Actor>(grid: ActorGrid<A>, actor: A): void {
  if (actor.role !== 'hero') forEachBucket(grid, actor, add);
  if (actor.solid) shutCells(grid.terrain, actor, true);
}

/** Must be called before the actor's cells change. */
export function removeFromGrid<A extends Actor>(grid: ActorGrid<A>, actor: A): void {
  if (actor.role !== 'hero') forEachBucket(grid, actor, remove);
  if (!actor.solid) return;
  shutCells(grid.terrain, actor, false);
  forEachBucket(grid, actor, (bucket) => {
    for (const other of bucket) if (other.solid) shutCells(grid.terrain, other, true);
  });
}

/** Whether a run of cells, with one more on the `way` side, reaches another bucket. */
function spillsOver(first: number, length: number, margin: number, way: number): boolean {
  const edge = way < 0 ? first - margin : first + length - 1 + margin;
  return edge >> BUCKET_SHIFT !== (edge + way) >> BUCKET_SHIFT;
}

/** Whether the grid differs between an actor at rest on its cells and one that also spans the next that way. */
export function stepShows(grid: ActorGrid<Actor>, actor: Actor, dx: number, dy: number): boolean {
  const margin = marginOf(grid, actor);
  return (
    actor.solid ||
    spillsOver(actor.cellX, actor.widthCells, margin, dx) ||
    spillsOver(actor.cellY, actor.heightCells, margin, dy)
  );
}
