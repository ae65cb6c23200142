// A spatial index that finds the events near a cell without checking all of them. It is only a cache of the
// actors' cells: it is never saved or hashed, and no result may depend on the order within a bucket.

import { coversOrLeaves, type Actor } from './actor.ts';
import { makeTerrainWritable, onMap, SOLID_EVENT, type Terrain } from './terrain.ts';
import { CELL_PX, CELL_SHIFT } from './units.ts';

/** A bucket is 4×4 cells. */
const BUCKET_SHIFT = 2;
const HALF_CELL_PX = CELL_PX / 2;
const NO_EVENTS: readonly never[] = [];

export interface ActorGrid<A extends Actor> {
  /** The grid's size, in buckets. */
  readonly columns: number;
  readonly rows: number;
  readonly buckets: (A[] | undefined)[];
  /** Whether actors move by pixels, as in side view, and so may stick out of their cells. */
  readonly byPixels: boolean;
  /** The grid keeps this terrain's SOLID_EVENT flags up to date. */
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

/**
 * Returns which of `count` columns or rows of buckets holds a cell. A cell off the map gets the nearest one.
 */
export function bucketOf(cell: number, count: number): number {
  return Math.max(0, Math.min(count - 1, cell >> BUCKET_SHIFT));
}

/** Returns the events in a cell's bucket, which include all that cover the cell or are leaving it. */
export function eventsNear<A extends Actor>(grid: ActorGrid<A>, cellX: number, cellY: number): readonly A[] {
  return grid.buckets[bucketOf(cellY, grid.rows) * grid.columns + bucketOf(cellX, grid.columns)] ?? NO_EVENTS;
}

/** Returns by how many cells an actor's hit shape may stick out of its body. */
function marginOf(grid: ActorGrid<Actor>, { extent, widthCells, heightCells }: Actor): number {
  const overhangPx = extent + 1 - Math.min(widthCells, heightCells) * HALF_CELL_PX;
  // An actor that moves by pixels can be off its cells by up to one more.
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

/** Sets or clears SOLID_EVENT on the cells that the actor covers or is leaving. */
function markSolidCells(terrain: Terrain, actor: Actor, solid: boolean): void {
  makeTerrainWritable(terrain);
  const right = Math.max(actor.cellX, actor.fromX) + actor.widthCells;
  const bottom = Math.max(actor.cellY, actor.fromY) + actor.heightCells;
  for (let y = Math.max(0, Math.min(actor.cellY, actor.fromY)); y < bottom && y < terrain.rows; y++) {
    for (let x = Math.max(0, Math.min(actor.cellX, actor.fromX)); x < right && onMap(terrain, x, y); x++) {
      if (actor.parts !== undefined && !coversOrLeaves(actor, x, y)) continue;
      const index = y * terrain.columns + x;
      terrain.flags[index] = solid
        ? terrain.flags[index]! | SOLID_EVENT
        : terrain.flags[index]! & ~SOLID_EVENT;
    }
  }
}

/** Adds an actor to the grid. The hero is not an event, and so is never put in a bucket. */
export function addToGrid<A extends Actor>(grid: ActorGrid<A>, actor: A): void {
  if (actor.role !== 'hero') forEachBucket(grid, actor, add);
  if (actor.solid) markSolidCells(grid.terrain, actor, true);
}

/** Removes an actor from the grid. Call this before changing the actor's cells. */
export function removeFromGrid<A extends Actor>(grid: ActorGrid<A>, actor: A): void {
  if (actor.role !== 'hero') forEachBucket(grid, actor, remove);
  if (!actor.solid) return;
  markSolidCells(grid.terrain, actor, false);
  // Another solid event may share the cells that were just cleared.
  forEachBucket(grid, actor, (bucket) => {
    for (const other of bucket) if (other.solid) markSolidCells(grid.terrain, other, true);
  });
}

/**
 * Whether a range of cells reaches another bucket when it grows by one cell in `direction`, which is −1, 0 or
 * 1.
 */
function crossesBucket(first: number, length: number, margin: number, direction: number): boolean {
  const edge = direction < 0 ? first - margin : first + length - 1 + margin;
  return edge >> BUCKET_SHIFT !== (edge + direction) >> BUCKET_SHIFT;
}

/**
 * Whether the grid must be updated when an actor starts or stops spanning the next cells in a direction. Most
 * steps stay within the same buckets, and need no update.
 */
export function stepChangesGrid(grid: ActorGrid<Actor>, actor: Actor, dx: number, dy: number): boolean {
  const margin = marginOf(grid, actor);
  return (
    actor.solid ||
    crossesBucket(actor.cellX, actor.widthCells, margin, dx) ||
    crossesBucket(actor.cellY, actor.heightCells, margin, dy)
  );
}
