// Shared code for terrains whose tiles are chosen by which of their four corners the terrain covers.

import { noise } from '../noise.ts';
import { TILE, type Rectangle, type TerrainSet, type Tile } from './tile.ts';

/**
 * The mask with every corner covered. From bit 0, the corners are top left, top right, bottom left and bottom
 * right.
 */
export const ALL_CORNERS = 15;

/** Returns 1 if the mask covers a corner, and 0 if not. */
export function covers(mask: number, corner: number): number {
  return (mask >> corner) & 1;
}

function ease(pixel: number): number {
  const fraction = Math.min(1, Math.max(0, (pixel + 0.5) / TILE));
  return 0.5 * fraction + 0.5 * fraction * fraction * (3 - 2 * fraction);
}

/**
 * Returns a function that gives roughly how many pixels a point lies inside the terrain, or outside if
 * negative. A variant bends the edge only in the middle of the tile, so that any two variants join.
 */
export function depthField(mask: number, variant: number): (x: number, y: number) => number {
  const bend = [0, 2, -1.8][variant % 3] ?? 0;
  return (x, y) => {
    const [u, v] = [ease(x), ease(y)];
    const top = covers(mask, 0) * (1 - u) + covers(mask, 1) * u;
    const bottom = covers(mask, 2) * (1 - u) + covers(mask, 3) * u;
    return (top * (1 - v) + bottom * v - 0.5) * 13 + bend * 16 * u * (1 - u) * v * (1 - v);
  };
}

/** Returns noise from -1 to 1 that repeats with the tile. Added to a depth, it makes an edge ragged. */
export function edgeNoise(x: number, y: number): number {
  return noise((x & 15) >> 1, (y & 15) >> 1, 5) * 2 - 1;
}

/** Returns the collision rectangle of each covered corner. */
export function coveredCells(mask: number): Rectangle[] {
  return [0, 1, 2, 3]
    .filter((corner) => covers(mask, corner))
    .map((corner) => [(corner & 1) * 8, (corner >> 1) * 8, 8, 8]);
}

/**
 * Draws one variant of all fifteen masks, then a second full tile, since full tiles cover the most ground.
 * `outside` and `inside` are colour numbers in the terrain set.
 */
export function terrainRow(
  set: TerrainSet,
  [outside, inside]: readonly [number, number],
  variant: number,
  draw: (mask: number, variant: number) => Tile,
): Tile[] {
  return Array.from({ length: 16 }, (_, index) => {
    const mask = Math.min(index + 1, ALL_CORNERS);
    const corners = [0, 1, 2, 3].map((corner) => (covers(mask, corner) ? inside : outside));
    return { ...draw(mask, index === ALL_CORNERS ? variant + 3 : variant), terrain: { set, corners } };
  });
}
