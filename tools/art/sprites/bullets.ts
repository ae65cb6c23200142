// Draws the built-in bullets. Unlike the pixel art, they are anti-aliased, and are built from layered shapes.

import { colourOf, type Rgba } from '../palette.ts';
import type { Point } from '../picture.ts';
import { encodePixels } from '../png.ts';

/** A layer of one ink. `cover` returns its opacity at a point, from 0 to 1. */
export type InkLayer = readonly [ink: string, cover: (x: number, y: number) => number];

const SUBSAMPLES = [0.125, 0.375, 0.625, 0.875];

/** Blends layers, the last on top, with 4×4 samples a pixel, and encodes the result as a PNG. */
export function encodeLayers(width: number, height: number, layers: readonly InkLayer[]): Buffer {
  return encodePixels(width, height, (x, y): Rgba => {
    // Sums are weighted by alpha, so that clear samples do not darken an edge.
    let [red, green, blue, alpha] = [0, 0, 0, 0];
    for (const dy of SUBSAMPLES) {
      for (const dx of SUBSAMPLES) {
        let transmitted = 1;
        for (const [ink, cover] of layers.toReversed()) {
          const weight = transmitted * cover(x + dx, y + dy);
          const colour = colourOf(ink);
          red += colour[0] * weight;
          green += colour[1] * weight;
          blue += colour[2] * weight;
          alpha += weight;
          transmitted -= weight;
          if (transmitted === 0) break;
        }
      }
    }
    if (alpha === 0) return [0, 0, 0, 0];
    const opacity = Math.round((255 * alpha) / SUBSAMPLES.length ** 2);
    return [Math.round(red / alpha), Math.round(green / alpha), Math.round(blue / alpha), opacity];
  });
}

/** Returns a filled polygon that is expanded by `margin` pixels all round. */
export function polygon(ink: string, corners: readonly Point[], margin = 0): InkLayer {
  const cover = (x: number, y: number): number => {
    let inside = false;
    let [ax, ay] = corners.at(-1) ?? [0, 0];
    for (const [bx, by] of corners) {
      const [dx, dy] = [bx - ax, by - ay];
      if (ay > y !== by > y && x < ax + (dx * (y - ay)) / dy) inside = !inside;
      const along = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
      if ((x - ax - along * dx) ** 2 + (y - ay - along * dy) ** 2 < margin ** 2) return 1;
      [ax, ay] = [bx, by];
    }
    return inside ? 1 : 0;
  };
  return [ink, cover];
}

/** Returns a disc that is opaque out to `solidRadius`, and fades to nothing at `outerRadius`. */
export function glow(
  ink: string,
  [centreX, centreY]: Point,
  solidRadius: number,
  outerRadius: number,
): InkLayer {
  const cover = (x: number, y: number): number => {
    const distance = Math.sqrt((x - centreX) ** 2 + (y - centreY) ** 2);
    const fraction = Math.min(1, Math.max(0, (outerRadius - distance) / (outerRadius - solidRadius)));
    return fraction * fraction * (3 - 2 * fraction);
  };
  return [ink, cover];
}

export function encodeArrow(): Buffer {
  const shaft: Point[] = [
    [22, 25],
    [118, 25],
    [118, 35],
    [22, 35],
  ];
  const head: Point[] = [
    [149, 30],
    [108, 12],
    [112, 30],
    [108, 48],
  ];
  const fletching: Point[] = [
    [11, 12],
    [34, 12],
    [50, 30],
    [34, 48],
    [11, 48],
    [22, 30],
  ];
  return encodeLayers(160, 60, [
    ...[shaft, head, fletching].map((part) => polygon('k', part, 8)),
    polygon('y', shaft),
    polygon('r', fletching, 1),
    polygon('R', [
      [11, 12],
      [34, 12],
      [41, 20],
      [16, 20],
    ]),
    polygon('w', head, 2),
    polygon('s', [
      [149, 30],
      [112, 30],
      [108, 48],
    ]),
  ]);
}

export function encodeOrb(): Buffer {
  return encodeLayers(100, 100, [
    glow('r', [50, 50], 22, 50),
    glow('q', [50, 50], 35, 37),
    glow('r', [50, 50], 28, 31),
    glow('R', [49, 49], 18, 28),
    glow('y', [48, 48], 13, 22),
    glow('w', [47, 47], 9, 17),
  ]);
}

/** The hero's shot is blue, to stand out from hostile shots, which are all red. */
export function encodeBolt(): Buffer {
  const dart = (tail: number, tip: number, halfWidth: number): Point[] => [
    [tail, 30],
    [92, 30 - halfWidth],
    [(92 + tip) / 2 + 2, 30 - halfWidth * 0.75],
    [tip, 30],
    [(92 + tip) / 2 + 2, 30 + halfWidth * 0.75],
    [92, 30 + halfWidth],
  ];
  const fins: Point[] = [
    [36, 11],
    [100, 22],
    [100, 38],
    [36, 49],
    [62, 30],
  ];
  return encodeLayers(140, 60, [
    ...[fins, dart(10, 130, 19)].map((part) => polygon('a', part, 9)),
    polygon('B', fins, 1),
    polygon('c', dart(10, 130, 19), 1),
    polygon('w', dart(52, 122, 10), 1),
  ]);
}
