// Draws Mothlight's bullets: Ren's arrow, and the wing scale, dust, cinder and moon.

import type { Point } from '../../picture.ts';
import { encodeLayers, glow, polygon, type InkLayer } from '../../sprites/bullets.ts';

/** The palette has no pink, so this mixes it from a translucent layer of lilac over red. */
export function pink(makeLayer: (ink: string) => InkLayer, lilacOpacity: number): InkLayer[] {
  const [ink, cover] = makeLayer('V');
  return [makeLayer('r'), [ink, (x, y): number => cover(x, y) * lilacOpacity]];
}

/**
 * Returns a polygon that is symmetric about the line y = `axis`. `above` is its upper half, from tail to tip.
 */
export function symmetric(axis: number, ...above: Point[]): Point[] {
  return [
    ...above.map(([x, y]): Point => [x, axis - y]),
    ...above
      .filter(([, y]) => y > 0)
      .map(([x, y]): Point => [x, axis + y])
      .toReversed(),
  ];
}

export function encodeRenArrow(): Buffer {
  const shaft = symmetric(25, [20, 4], [105, 4]);
  const head = symmetric(25, [104, 0], [97, 16], [132, 0]);
  const fletching = symmetric(25, [19, 0], [8, 16], [30, 16], [46, 0]);
  return encodeLayers(140, 50, [
    ...[shaft, head, fletching].map((part) => polygon('a', part, 8)),
    polygon('w', shaft, 1),
    polygon('c', fletching, 1),
    polygon('c', head, 2),
    polygon('w', symmetric(25, [100, 0], [104, 9], [128, 0]), 1),
  ]);
}

function encodeScale(): Buffer {
  const scale = symmetric(40, [20, 0], [12, 16], [28, 24], [46, 22], [61, 12], [69, 0]);
  return encodeLayers(80, 80, [
    polygon('k', scale, 11),
    ...pink((ink) => polygon(ink, scale, 5), 0.42),
    polygon('w', symmetric(40, [28, 0], [40, 10], [59, 0]), 6),
  ]);
}

function encodeDust(): Buffer {
  const centre: Point = [35, 35];
  return encodeLayers(70, 70, [
    glow('k', centre, 33, 35),
    glow('v', centre, 26, 28),
    glow('V', centre, 17, 25),
    glow('w', centre, 10, 16),
  ]);
}

function encodeCinder(): Buffer {
  const tail = symmetric(35, [9, 0], [44, 9], [30, 19], [84, 26]);
  const head: Point = [85, 35];
  return encodeLayers(120, 70, [
    polygon('m', tail, 8),
    glow('m', head, 33, 35),
    polygon('r', tail, 1),
    glow('r', head, 26, 28),
    polygon('R', symmetric(35, [32, 0], [84, 19]), 1),
    glow('R', head, 20, 24),
    polygon('y', symmetric(35, [54, 0], [86, 11])),
    glow('y', [87, 35], 14, 19),
    glow('w', [89, 35], 8, 13),
  ]);
}

function encodeMoon(): Buffer {
  const centre: Point = [80, 80];
  return encodeLayers(160, 160, [
    glow('k', centre, 78, 80),
    ...pink((ink) => glow(ink, centre, 69, 71), 0.45),
    glow('V', centre, 48, 58),
    glow('w', centre, 42, 49),
    ...(
      [
        [66, 64, 11],
        [96, 92, 8],
        [68, 100, 6],
      ] as const
    ).map(([x, y, radius]) => glow('s', [x, y], radius - 2, radius + 1)),
  ]);
}

export function bulletPictures(): Record<string, Buffer> {
  return {
    ren_arrow: encodeRenArrow(),
    scale: encodeScale(),
    dust: encodeDust(),
    cinder: encodeCinder(),
    moon: encodeMoon(),
  };
}
