// The half-tile grid: what each cell of a map stops, and its tag.

/** Stops feet, bullets, melee and sight. */
export const WALL = 1;
/** Stops feet alone. */
export const LOW = 2;
/** Feet cannot cross between this cell and the one to its right. */
export const EDGE_RIGHT = 4;
/** Feet cannot cross between this cell and the one below it. */
export const EDGE_BELOW = 8;
export const BUSH = 16;
export const COUNTER = 32;
/** In side view, its top edge holds whoever falls onto it. */
export const ONE_WAY = 64;
/** A solid event stands here, and stops bullets, melee and sight. */
export const SHUT = 128;

export interface Terrain {
  readonly columns: number;
  readonly rows: number;
  flags: Uint8Array;
  tags: Uint16Array;
  /** The arrays are still those of the map as it was loaded, which must not change. */
  borrowed?: boolean;
}

/** Must be called before any cell is changed. Most maps never change one, and so are never copied. */
export function makeOwn(terrain: Terrain): void {
  if (!terrain.borrowed) return;
  terrain.flags = terrain.flags.slice();
  terrain.tags = terrain.tags.slice();
  terrain.borrowed = false;
}

export function createTerrain(columns: number, rows: number): Terrain {
  return { columns, rows, flags: new Uint8Array(columns * rows), tags: new Uint16Array(columns * rows) };
}

export function onMap(terrain: Terrain, cellX: number, cellY: number): boolean {
  return cellX >= 0 && cellY >= 0 && cellX < terrain.columns && cellY < terrain.rows;
}

/** Everything outside the map is wall. */
export function flagsAt(terrain: Terrain, cellX: number, cellY: number): number {
  return onMap(terrain, cellX, cellY) ? terrain.flags[cellY * terrain.columns + cellX]! : WALL;
}

export function isWall(terrain: Terrain, cellX: number, cellY: number): boolean {
  return (flagsAt(terrain, cellX, cellY) & (WALL | SHUT)) !== 0;
}

export function stopsFeet(terrain: Terrain, cellX: number, cellY: number): boolean {
  return (flagsAt(terrain, cellX, cellY) & (WALL | LOW)) !== 0;
}

export function tagAt(terrain: Terrain, cellX: number, cellY: number): number {
  return onMap(terrain, cellX, cellY) ? terrain.tags[cellY * terrain.columns + cellX]! : 0;
}

/** Whether feet can be anywhere in a rectangle of cells: nothing stops them, and no blocked edge divides it. */
export function isWalkable(
  terrain: Terrain,
  left: number,
  top: number,
  width: number,
  height: number,
): boolean {
  const right = left + width - 1;
  const bottom = top + height - 1;
  if (left < 0 || top < 0 || right >= terrain.columns || bottom >= terrain.rows) return false;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const stops = WALL | LOW | (x < right ? EDGE_RIGHT : 0) | (y < bottom ? EDGE_BELOW : 0);
      if ((terrain.flags[y * terrain.columns + x]! & stops) !== 0) return false;
    }
  }
  return true;
}
