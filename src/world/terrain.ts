// A map's grid of cells: the flags that say what each cell blocks, and its tag.

/** Blocks walking, bullets, melee and sight. */
export const WALL = 1;
/** A low obstacle, which blocks only walking. */
export const LOW = 2;
/** Nobody can walk between this cell and the one to its right. */
export const EDGE_RIGHT = 4;
/** Nobody can walk between this cell and the one below it. */
export const EDGE_BELOW = 8;
/** An actor that stands here is drawn partly hidden. */
export const BUSH = 16;
/** The hero can talk across this cell. */
export const COUNTER = 32;
/** A one-way platform in side view: its top edge stops an actor that falls onto it. */
export const ONE_WAY = 64;
/** A solid event stands here, and blocks bullets, melee and sight. */
export const SOLID_EVENT = 128;

/** The highest tag that a tile can have. */
export const MAX_TAG = 65_535;

export interface Terrain {
  readonly columns: number;
  readonly rows: number;
  /** For each cell, row by row, a combination of the flags above. */
  flags: Uint8Array;
  /** For each cell, the number that the author tagged its tile with, or 0. */
  tags: Uint16Array;
  /**
   * The pixels of each cell that holds part of a slope or a ladder, by the cell's index. See fine-cells.ts. In
   * such a cell the pixels say what is solid, and WALL and LOW only that some of them are.
   */
  fineCells?: Map<number, Uint8Array> | undefined;
  /** Whether the arrays are still shared with the loaded map, in which case they must not be changed. */
  borrowed?: boolean;
}

/**
 * Copies the arrays if they are still shared. Call this before changing any cell. Most maps never change a
 * cell, and so are never copied.
 */
export function makeTerrainWritable(terrain: Terrain): void {
  if (!terrain.borrowed) return;
  terrain.flags = terrain.flags.slice();
  terrain.tags = terrain.tags.slice();
  if (terrain.fineCells) terrain.fineCells = new Map(terrain.fineCells);
  terrain.borrowed = false;
}

export function createTerrain(columns: number, rows: number): Terrain {
  return { columns, rows, flags: new Uint8Array(columns * rows), tags: new Uint16Array(columns * rows) };
}

export function onMap(terrain: Terrain, cellX: number, cellY: number): boolean {
  return cellX >= 0 && cellY >= 0 && cellX < terrain.columns && cellY < terrain.rows;
}

/** Returns a cell's flags. Everything outside the map counts as a wall. */
export function flagsAt(terrain: Terrain, cellX: number, cellY: number): number {
  return onMap(terrain, cellX, cellY) ? terrain.flags[cellY * terrain.columns + cellX]! : WALL;
}

/** Whether a cell blocks bullets, melee and sight. */
export function isWall(terrain: Terrain, cellX: number, cellY: number): boolean {
  return (flagsAt(terrain, cellX, cellY) & (WALL | SOLID_EVENT)) !== 0;
}

export function blocksWalking(terrain: Terrain, cellX: number, cellY: number): boolean {
  return (flagsAt(terrain, cellX, cellY) & (WALL | LOW)) !== 0;
}

export function tagAt(terrain: Terrain, cellX: number, cellY: number): number {
  return onMap(terrain, cellX, cellY) ? terrain.tags[cellY * terrain.columns + cellX]! : 0;
}

/**
 * Whether a body can stand on a rectangle of cells: no cell blocks walking, and no blocked edge runs through
 * it.
 */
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
      const blockingFlags = WALL | LOW | (x < right ? EDGE_RIGHT : 0) | (y < bottom ? EDGE_BELOW : 0);
      if ((terrain.flags[y * terrain.columns + x]! & blockingFlags) !== 0) return false;
    }
  }
  return true;
}

/** Clears the flags and tags in a box, except the flag for solid events, which does not come from the map. */
export function clearCells(
  terrain: Terrain,
  { left, top, right, bottom }: Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>,
): void {
  for (let y = top; y < bottom; y++) {
    const rowStart = y * terrain.columns;
    terrain.tags.fill(0, rowStart + left, rowStart + right);
    for (let i = rowStart + left; i < rowStart + right; i++) {
      terrain.flags[i]! &= SOLID_EVENT;
      terrain.fineCells?.delete(i);
    }
  }
  // A game that is loaded later would have none, and must play the same.
  if (terrain.fineCells?.size === 0) terrain.fineCells = undefined;
}
