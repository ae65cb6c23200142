import type { Point } from '../../picture.ts';
import { encodeCoats, glow, polygon, type Coat } from '../../sprites/bullets.ts';

/** The palette has no pink, so it is mixed from a thin coat of lilac on red. */
function pink(coat: (ink: string) => Coat, lilac: number): Coat[] {
  const [ink, cover] = coat('V');
  return [coat('r'), [ink, (x, y): number => cover(x, y) * lilac]];
}

/** Corners above the axis, from tail to tip, with their mirror images below it. */
function symmetric(axis: number, ...above: Point[]): Point[] {
  return [
    ...above.map(([x, y]): Point => [x, axis - y]),
    ...above
      .filter(([, y]) => y > 0)
      .map(([x, y]): Point => [x, axis + y])
      .toReversed(),
  ];
}

function encodeRenArrow(): Buffer {
  const shaft = symmetric(25, [20, 4], [105, 4]);
  const head = symmetric(25, [104, 0], [97, 16], [132, 0]);
  const fletching = symmetric(25, [19, 0], [8, 16], [30, 16], [46, 0]);
  return encodeCoats(140, 50, [
    ...[shaft, head, fletching].map((part) => polygon('a', part, 8)),
    polygon('w', shaft, 1),
    polygon('c', fletching, 1),
    polygon('c', head, 2),
    polygon('w', symmetric(25, [100, 0], [104, 9], [128, 0]), 1),
  ]);
}

function encodeScale(): Buffer {
  const scale = symmetric(40, [20, 0], [12, 16], [28, 24], [46, 22], [61, 12], [69, 0]);
  return encodeCoats(80, 80, [
    polygon('k', scale, 11),
    ...pink((ink) => polygon(ink, scale, 5), 0.42),
    polygon('w', symmetric(40, [28, 0], [40, 10], [59, 0]), 6),
  ]);
}

function encodeDust(): Buffer {
  const at: Point = [35, 35];
  return encodeCoats(70, 70, [
    glow('k', at, 33, 35),
    glow('v', at, 26, 28),
    glow('V', at, 17, 25),
    glow('w', at, 10, 16),
  ]);
}

function encodeCinder(): Buffer {
  const tail = symmetric(35, [9, 0], [44, 9], [30, 19], [84, 26]);
  const head: Point = [85, 35];
  return encodeCoats(120, 70, [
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
  const at: Point = [80, 80];
  return encodeCoats(160, 160, [
    glow('k', at, 78, 80),
    ...pink((ink) => glow(ink, at, 69, 71), 0.45),
    glow('V', at, 48, 58),
    glow('w', at, 42, 49),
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
