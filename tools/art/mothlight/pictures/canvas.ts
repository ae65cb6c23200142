// A picture that can be painted with curves and filled paths, for the title, story cards and portraits.

import { CLEAR } from '../../palette.ts';
import { Picture, type Point } from '../../picture.ts';

/** An ink, or a function that chooses one from the ink underneath and the pixel's position. */
export type Paint = string | ((under: string, x: number, y: number) => string);

const CURVE_STEPS = 8;
/** The 4×4 threshold matrix for ordered dithering. */
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/**
 * Parses a path such as "0,9 ~5,0 10,9" into points. A tilde marks the control point of a quadratic curve.
 */
export function parsePath(path: string): Point[] {
  const points: Point[] = [];
  let control: Point | undefined;
  for (const word of path.trim().split(/\s+/)) {
    const [x = 0, y = 0] = word.replace('~', '').split(',').map(Number);
    if (word.startsWith('~')) {
      control = [x, y];
      continue;
    }
    const [fromX, fromY] = points.at(-1) ?? [x, y];
    for (let step = 1; control && step < CURVE_STEPS; step++) {
      const t = step / CURVE_STEPS;
      const mix = (a: number, b: number, c: number): number =>
        (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c;
      points.push([mix(fromX, control[0], x), mix(fromY, control[1], y)]);
    }
    points.push([x, y]);
    control = undefined;
  }
  return points;
}

/** Multiplies every coordinate in a string of paths. */
export function scalePaths(paths: string, byX: number, byY = byX): string {
  return paths.replace(/(-?[\d.]+),(-?[\d.]+)/g, (_, x, y) => `${Number(x) * byX},${Number(y) * byY}`);
}

/** Returns a paint that covers only the given inks, which keeps a shadow inside the shape that it shades. */
export function over(inks: string, ink: string): Paint {
  return (under) => (inks.includes(under) ? ink : CLEAR);
}

/** Returns a paint that replaces each ink in `from` with the ink at the same index in `to`. */
export function tint(from: string, to: string): Paint {
  return (under) => to[from.indexOf(under)] ?? CLEAR;
}

/** Rounds `level` down, with an ordered dither over the last `edge` (a fraction) of each step. */
export function ditherLevel(level: number, x: number, y: number, edge: number): number {
  const threshold = ((BAYER[(y & 3) * 4 + (x & 3)] ?? 0) >> 2) / 4 + 1 / 8;
  return Math.floor(level + threshold * edge);
}

/** A picture with methods for painting paths. Several paths in one string are separated by "|". */
export class Canvas extends Picture {
  paint(x: number, y: number, paint: Paint): this {
    return this.dot(x, y, typeof paint === 'string' ? paint : paint(this.at(x, y), x, y));
  }

  fill(paint: Paint, paths: string): this {
    for (const path of paths.split('|')) this.polygon(paint, parsePath(path));
    return this;
  }

  polygon(paint: Paint, points: readonly Point[]): this {
    for (let y = 0; y < this.height; y++) {
      const crossings: number[] = [];
      points.forEach(([x0, y0], i) => {
        const [x1, y1] = points[(i + 1) % points.length] ?? [x0, y0];
        if (y0 <= y + 0.5 !== y1 <= y + 0.5) crossings.push(x0 + ((y + 0.5 - y0) * (x1 - x0)) / (y1 - y0));
      });
      crossings.sort((a, b) => a - b);
      while (crossings.length > 1) {
        const [from = 0, to = 0] = crossings.splice(0, 2);
        for (let x = Math.round(from); x < Math.round(to); x++) this.paint(x, y, paint);
      }
    }
    return this;
  }

  /** Draws paths one pixel wide, without the doubled corner pixels that make a curve look lumpy. */
  stroke(paint: Paint, paths: string): this {
    for (const path of paths.split('|')) {
      const pixels: Point[] = [];
      parsePath(path).forEach(([x1, y1], i, points) => {
        const [x0, y0] = points[i - 1] ?? [x1, y1];
        const steps = Math.ceil(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1));
        for (let step = 0; step <= steps; step++) {
          const x = Math.round(x0 + ((x1 - x0) * step) / steps);
          const y = Math.round(y0 + ((y1 - y0) * step) / steps);
          const reach = (from?: Point): number =>
            from ? Math.max(Math.abs(from[0] - x), Math.abs(from[1] - y)) : Infinity;
          if (reach(pixels.at(-1)) === 0) continue;
          if (reach(pixels.at(-2)) === 1) pixels.pop();
          pixels.push([x, y]);
        }
      });
      for (const [x, y] of pixels) this.paint(x, y, paint);
    }
    return this;
  }

  /** Fills an ellipse. `fade` is the outer fraction of its radius that is dithered away. */
  disc(paint: Paint, centreX: number, centreY: number, radiusX: number, radiusY = radiusX, fade = 0): this {
    for (let y = Math.floor(centreY - radiusY); y < centreY + radiusY; y++) {
      for (let x = Math.floor(centreX - radiusX); x < centreX + radiusX; x++) {
        const reach = Math.hypot((x + 0.5 - centreX) / radiusX, (y + 0.5 - centreY) / radiusY);
        if (ditherLevel(reach, x, y, fade) < 1) this.paint(x, y, paint);
      }
    }
    return this;
  }

  /**
   * Paints the drawing's edge on one side: every opaque pixel that has no opaque pixel at the given offset.
   */
  paintEdge(paint: Paint, towardsX: number, towardsY: number): this {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (this.isOpaque(x, y) && !this.isOpaque(x + towardsX, y + towardsY)) this.paint(x, y, paint);
      }
    }
    return this;
  }

  /** Stamps a part with an outline round it. */
  stampOutlined(part: Picture, outline: string, left = 0, top = 0): this {
    return this.stamp(part.outlined(outline), left - 1, top - 1);
  }
}
