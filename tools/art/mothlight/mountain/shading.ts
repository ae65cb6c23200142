import { noise } from '../../noise.ts';
import { CLEAR } from '../../palette.ts';
import { Picture, type Point } from '../../picture.ts';

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

export function inkOf(ramp: string, level: number): string {
  return ramp.charAt(Math.min(ramp.length - 1, Math.max(0, Math.floor(level))));
}

export function dithered(ramp: string, level: number, x: number, y: number): string {
  return inkOf(ramp, level + ((BAYER[(y & 3) * 4 + (x & 3)] ?? 0) + 0.5) / 16);
}

/** Smooth noise in [0, 1) along a line, with a new value at each whole number. */
export function swell(along: number, seed: number): number {
  const from = Math.floor(along);
  const share = along - from;
  return noise(from, 0, seed) * (1 - share) + noise(from + 1, 0, seed) * share;
}

/** Lays snow on whatever faces the sky. `inks` is its light and its shade. */
export function snowed(picture: Picture, depth: number, inks = 'w4'): Picture {
  return picture.mapped((ink, x, y) => {
    if (!picture.isOpaque(x, y)) return ink;
    const thickness = Math.round(depth * (0.4 + swell(x / 3, picture.height)));
    for (let up = 1; up <= thickness; up++) {
      const flat = !picture.isOpaque(x - 1, y - up - 1) && !picture.isOpaque(x + 1, y - up - 1);
      if (!picture.isOpaque(x, y - up) && flat) return inks.charAt(up === thickness && up > 1 ? 1 : 0);
    }
    return ink;
  });
}

/** Squared blocks in courses. The ramp is joint, shade, face and light. */
export function drawAshlar(width: number, height: number, ramp: string, seed: number, course = 8): Picture {
  return new Picture(width, height, (x, y) => {
    const row = Math.floor(y / course);
    const along = x + (row % 2) * course;
    const [u, v] = [along % (course * 2), y % course];
    if (v === course - 1 || u === course * 2 - 1) return inkOf(ramp, 0);
    const chipped = noise(x >> 1, y, seed) > 0.93;
    if (v === 0 || u === 0) return inkOf(ramp, chipped || (u === 0 && v === 0) ? 1 : 3);
    const worn = v === course - 2 && noise(x >> 2, row, seed) > 0.35;
    return inkOf(ramp, chipped || worn || u === course * 2 - 2 ? 1 : 2);
  });
}

export interface Facet {
  readonly site: Point;
  /** 0 is a crack, then the shaded side, the face and the lit edge. */
  readonly light: number;
}

/** Breaks the plane into stones, one round each site. A `squash` above 1 makes them lie flat. */
export function facets(sites: readonly Point[], squash: number): (x: number, y: number) => Facet {
  const known = new Map<number, Point>();
  const nearest = (x: number, y: number): Point => {
    let best = known.get(y * 1024 + x);
    if (best) return best;
    let least = Infinity;
    for (const site of sites) {
      const distance = (x - site[0]) ** 2 + ((y - site[1]) * squash) ** 2;
      if (distance < least) [best, least] = [site, distance];
    }
    known.set(y * 1024 + x, (best ??= [x, y]));
    return best;
  };
  return (x, y) => {
    const site = nearest(x, y);
    const ends = (dx: number, dy: number): boolean => nearest(x + dx, y + dy) !== site;
    if (ends(1, 0) || ends(0, 1)) return { site, light: 0 };
    if (ends(2, 1) || ends(0, 3)) return { site, light: 1 };
    return { site, light: ends(-1, -1) || ends(0, -2) ? 3 : 2 };
  };
}

/** A heap of stones within an outline. The ramp has five inks, and the right side is a step darker. */
export function drawRubble(outline: Picture, size: number, ramp: string, seed: number): Picture {
  const sites: Point[] = [];
  for (let row = 0; row * size <= outline.height + size; row++) {
    for (let column = 0; column * size <= outline.width + size; column++) {
      const x = (column - (row % 2) / 2 + noise(column, row, seed) * 0.7) * size;
      sites.push([x, (row + noise(row, column, seed + 1) * 0.7) * size * 0.85]);
    }
  }
  const facetAt = facets(sites, 1.2);
  return outline.mapped((ink, x, y) => {
    if (ink === CLEAR) return ink;
    const { site, light } = facetAt(x, y);
    const lit = site[0] / outline.width + site[1] / outline.height < 1.05;
    return inkOf(ramp, light + (lit && light > 0 ? 1 : 0));
  });
}
