import { noise } from '../noise.ts';
import { TILE, type Rectangle, type TerrainSet, type Tile } from './tile.ts';

/** A mask has a bit for each corner that a terrain covers: top left, top right, bottom left, bottom right. */
export const FULL = 15;

export function covers(mask: number, corner: number): number {
  return (mask >> corner) & 1;
}

function ease(pixel: number): number {
  const share = Math.min(1, Math.max(0, (pixel + 0.5) / TILE));
  return 0.5 * share + 0.5 * share * share * (3 - 2 * share);
}

/**
 * Roughly how many pixels a point lies inside the terrain, or outside if negative. A variant bends the edge
 * only in the middle of the tile, so that any two variants join.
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

/** An offset that repeats with the tile and makes an edge look like blades of grass. */
export function fringe(x: number, y: number): number {
  return noise((x & 15) >> 1, (y & 15) >> 1, 5) * 2 - 1;
}

export function coveredCells(mask: number): Rectangle[] {
  return [0, 1, 2, 3]
    .filter((corner) => covers(mask, corner))
    .map((corner) => [(corner & 1) * 8, (corner >> 1) * 8, 8, 8]);
}

/** One variant of all fifteen masks, then a second full tile, since those cover the most ground. */
export function terrainRow(
  set: TerrainSet,
  [outside, inside]: readonly [number, number],
  variant: number,
  draw: (mask: number, variant: number) => Tile,
): Tile[] {
  return Array.from({ length: 16 }, (_, index) => {
    const mask = Math.min(index + 1, FULL);
    const corners = [0, 1, 2, 3].map((corner) => (covers(mask, corner) ? inside : outside));
    return { ...draw(mask, index === FULL ? variant + 3 : variant), terrain: { set, corners } };
  });
}
