// Textures that the mountain's art shares: dithering, smooth noise, snow, masonry and broken rock.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk } from '../../palette.ts';
import { Picture, type Point } from '../../picture.ts';

/** The 4×4 threshold matrix for ordered dithering. */
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Returns the ink for a fractional level of a ramp, dithering between the two nearest inks. */
export function dithered(ramp: string, level: number, x: number, y: number): string {
  return rampInk(ramp, level + ((BAYER[(y & 3) * 4 + (x & 3)] ?? 0) + 0.5) / 16);
}

/** Returns smooth one-dimensional noise in [0, 1), with a new random value at each integer. */
export function smoothNoise(along: number, seed: number): number {
  const from = Math.floor(along);
  const fraction = along - from;
  return noise(from, 0, seed) * (1 - fraction) + noise(from + 1, 0, seed) * fraction;
}

/** Returns a copy with snow on the upward-facing edges. `inks` is the snow's light ink, then its shade. */
export function withSnow(picture: Picture, depth: number, inks = 'w4'): Picture {
  return picture.mapped((ink, x, y) => {
    if (!picture.isOpaque(x, y)) return ink;
    const thickness = Math.round(depth * (0.4 + smoothNoise(x / 3, picture.height)));
    for (let up = 1; up <= thickness; up++) {
      const flat = !picture.isOpaque(x - 1, y - up - 1) && !picture.isOpaque(x + 1, y - up - 1);
      if (!picture.isOpaque(x, y - up) && flat) return inks.charAt(up === thickness && up > 1 ? 1 : 0);
    }
    return ink;
  });
}

/**
 * Draws rows of squared stone blocks, each `rowHeight` pixels high. The ramp is joint, shade, face and light.
 */
export function drawStoneBlocks(
  width: number,
  height: number,
  ramp: string,
  seed: number,
  rowHeight = 8,
): Picture {
  return new Picture(width, height, (x, y) => {
    const row = Math.floor(y / rowHeight);
    const along = x + (row % 2) * rowHeight;
    const [u, v] = [along % (rowHeight * 2), y % rowHeight];
    if (v === rowHeight - 1 || u === rowHeight * 2 - 1) return rampInk(ramp, 0);
    const chipped = noise(x >> 1, y, seed) > 0.93;
    if (v === 0 || u === 0) return rampInk(ramp, chipped || (u === 0 && v === 0) ? 1 : 3);
    const worn = v === rowHeight - 2 && noise(x >> 2, row, seed) > 0.35;
    return rampInk(ramp, chipped || worn || u === rowHeight * 2 - 2 ? 1 : 2);
  });
}

export interface Facet {
  /** The centre of the stone that the pixel belongs to. */
  readonly centre: Point;
  /** 0 is a crack, 1 the shaded side, 2 the face and 3 the lit edge. */
  readonly light: number;
}

/**
 * Divides the plane into stones, one round each centre (a Voronoi diagram), and returns a function that looks
 * up a pixel. A `squash` above 1 flattens the stones.
 */
export function facets(centres: readonly Point[], squash: number): (x: number, y: number) => Facet {
  const nearestCache = new Map<number, Point>();
  const nearest = (x: number, y: number): Point => {
    let best = nearestCache.get(y * 1024 + x);
    if (best) return best;
    let minDistance = Infinity;
    for (const centre of centres) {
      const distance = (x - centre[0]) ** 2 + ((y - centre[1]) * squash) ** 2;
      if (distance < minDistance) [best, minDistance] = [centre, distance];
    }
    nearestCache.set(y * 1024 + x, (best ??= [x, y]));
    return best;
  };
  return (x, y) => {
    const centre = nearest(x, y);
    const isOtherStone = (dx: number, dy: number): boolean => nearest(x + dx, y + dy) !== centre;
    if (isOtherStone(1, 0) || isOtherStone(0, 1)) return { centre, light: 0 };
    if (isOtherStone(2, 1) || isOtherStone(0, 3)) return { centre, light: 1 };
    return { centre, light: isOtherStone(-1, -1) || isOtherStone(0, -2) ? 3 : 2 };
  };
}

/** Fills an outline with a heap of stones. The ramp has five inks, and the right side is one ink darker. */
export function drawRubble(outline: Picture, size: number, ramp: string, seed: number): Picture {
  const centres: Point[] = [];
  for (let row = 0; row * size <= outline.height + size; row++) {
    for (let column = 0; column * size <= outline.width + size; column++) {
      const x = (column - (row % 2) / 2 + noise(column, row, seed) * 0.7) * size;
      centres.push([x, (row + noise(row, column, seed + 1) * 0.7) * size * 0.85]);
    }
  }
  const facetAt = facets(centres, 1.2);
  return outline.mapped((ink, x, y) => {
    if (ink === CLEAR) return ink;
    const { centre, light } = facetAt(x, y);
    const lit = centre[0] / outline.width + centre[1] / outline.height < 1.05;
    return rampInk(ramp, light + (lit && light > 0 ? 1 : 0));
  });
}
