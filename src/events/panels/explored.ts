// Records the tiles that the hero has seen, for the minimap. Rows and columns are Tiled's own, so the record
// still fits after a map has been repainted or has grown.

import { NO_ROOM } from '../../world/camera.ts';
import { MILLI, TILE_PX } from '../../world/units.ts';
import type { Progress } from '../state.ts';
import type { Story } from '../story.ts';

const CELLS_PER_TILE = 2;

/** The size of a map's tiles, and the pixel at its top-left corner. */
type MapScale = Readonly<Record<'tileWidth' | 'tileHeight' | 'originX' | 'originY', number>>;

export type ExploredRows = NonNullable<Progress['explored']>[string];

/** Returns Tiled's number for the leftmost column of a map. It is 0 except on an infinite map. */
export function firstColumnOf({ originX, tileWidth }: MapScale): number {
  return Math.round(originX / tileWidth);
}

export function firstRowOf({ originY, tileHeight }: MapScale): number {
  return Math.round(originY / tileHeight);
}

export function isExplored(rows: ExploredRows, column: number, row: number): boolean {
  const runs = rows[row];
  if (runs === undefined) return false;
  let passed = 0;
  while (passed < runs.length && runs[passed]! <= column) passed++;
  // Starts and ends alternate, so a column is inside a run if an odd number of them lie at or before it.
  return passed % 2 === 1;
}

/** Adds the columns from `start` to just before `end`, and joins the runs that they touch. */
function addRun(runs: number[], start: number, end: number): void {
  let first = 0;
  while (first < runs.length && runs[first + 1]! < start) first += 2;
  let after = first;
  while (after < runs.length && runs[after]! <= end) after += 2;
  if (after === first) return void runs.splice(first, 0, start, end);
  runs[first] = Math.min(runs[first]!, start);
  runs[first + 1] = Math.max(runs[after - 1]!, end);
  if (after > first + 2) runs.splice(first + 2, after - first - 2);
}

/** The hero sees a circle that fits on the screen, but nothing outside their room. */
export function explore({ state, map, battle }: Story, scale: MapScale): void {
  const { terrain } = battle.world;
  const { hero, camera } = battle.state;
  const room = camera.room === NO_ROOM ? undefined : battle.arena.rooms[camera.room];
  const left = Math.max(0, Math.floor((room?.cellX ?? 0) / CELLS_PER_TILE));
  const top = Math.max(0, Math.floor((room?.cellY ?? 0) / CELLS_PER_TILE));
  const right = Math.min(terrain.columns, room ? room.cellX + room.widthCells : Infinity) / CELLS_PER_TILE;
  const bottom = Math.min(terrain.rows, room ? room.cellY + room.heightCells : Infinity) / CELLS_PER_TILE;
  const heroX = Math.floor(hero.x / (TILE_PX * MILLI));
  const heroY = Math.floor(hero.y / (TILE_PX * MILLI));
  const radius = Math.ceil(Math.min(camera.widthPx, camera.heightPx) / (2 * TILE_PX));
  const firstColumn = firstColumnOf(scale);
  const rows = ((state.progress.explored ??= {})[map] ??= {});
  for (let y = Math.max(top, heroY - radius); y < bottom && y <= heroY + radius; y++) {
    let reach = radius;
    // Adding the radius once more rounds the circle off, which would otherwise have four lone tiles.
    while (reach * reach + (y - heroY) * (y - heroY) > radius * radius + radius) reach--;
    const start = Math.max(left, heroX - reach);
    const end = Math.min(Math.ceil(right), heroX + reach + 1);
    if (start < end) addRun((rows[firstRowOf(scale) + y] ??= []), firstColumn + start, firstColumn + end);
  }
}
