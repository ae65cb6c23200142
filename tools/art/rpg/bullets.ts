// Draws the template's bullets. Friendly ones are pointed and bright, and hostile ones violet with a black rim.

import { encodeRenArrow, pink, symmetric } from '../mothlight/cast/bullets.ts';
import { parsePath } from '../mothlight/pictures/canvas.ts';
import type { Point } from '../picture.ts';
import { encodeLayers, glow, polygon } from '../sprites/bullets.ts';

function star(centre: number, points: number, inner: number, outer: number): Point[] {
  return Array.from({ length: points * 2 }, (_, i): Point => {
    const radius = i % 2 ? inner : outer;
    const angle = (i * Math.PI) / points;
    return [centre + Math.cos(angle) * radius, centre + Math.sin(angle) * radius];
  });
}

function encodeFire(): Buffer {
  const flame = symmetric(50, [8, 0], [62, 12], [36, 28], [84, 27], [70, 41], [122, 36], [152, 21], [172, 0]);
  return encodeLayers(180, 100, [
    polygon('r', flame, 6),
    polygon('R', flame),
    polygon('y', symmetric(50, [48, 0], [90, 9], [78, 20], [124, 26], [148, 15], [164, 0])),
    polygon('w', symmetric(50, [92, 0], [128, 15], [156, 0]), 2),
  ]);
}

function encodeIce(): Buffer {
  const spear = symmetric(40, [30, 0], [108, 22], [170, 0]);
  const splinters = symmetric(40, [70, 0], [14, 28], [110, 10], [112, 0]);
  return encodeLayers(180, 80, [
    ...[spear, splinters].map((part) => polygon('a', part, 8)),
    polygon('B', splinters, 1),
    polygon('c', spear, 1),
    polygon('w', parsePath('36,40 108,19 168,40')),
    polygon('B', parsePath('108,61 118,42 166,42')),
  ]);
}

function encodeThunder(): Buffer {
  const bolt = parsePath('10,52 66,14 72,36 124,12 128,34 190,38 110,72 104,48 54,72 50,46');
  return encodeLayers(200, 84, [
    polygon('b', bolt, 9),
    polygon('y', bolt, 3),
    polygon('w', parsePath('34,42 61,25 66,48 117,24 121,42 164,42 115,60 109,37 60,60 55,37')),
  ]);
}

function encodeSpore(): Buffer {
  const burr = star(50, 8, 27, 40);
  return encodeLayers(100, 100, [
    polygon('k', burr, 9),
    polygon('v', burr, 1),
    glow('V', [50, 50], 20, 26),
    glow('w', [50, 50], 9, 15),
  ]);
}

function encodeBall(radius: number): Buffer {
  const centre: Point = [radius, radius];
  return encodeLayers(radius * 2, radius * 2, [
    glow('k', centre, radius - 2, radius),
    ...pink((ink) => glow(ink, centre, radius - 11, radius - 9), 0.4),
    glow('V', centre, radius * 0.5, radius * 0.66),
    glow('w', centre, radius * 0.3, radius * 0.45),
  ]);
}

function encodeBreath(): Buffer {
  const tail = symmetric(50, [10, 0], [50, 13], [34, 29], [100, 38]);
  const head: Point = [100, 50];
  return encodeLayers(150, 100, [
    polygon('k', tail, 9),
    glow('k', head, 47, 49),
    polygon('v', tail),
    glow('v', head, 38, 40),
    polygon('V', symmetric(50, [44, 0], [100, 26])),
    glow('V', head, 26, 31),
    glow('w', [103, 50], 14, 21),
  ]);
}

function encodeShard(): Buffer {
  const shard = symmetric(40, [13, 0], [50, 26], [88, 0]);
  return encodeLayers(100, 80, [
    polygon('k', shard, 11),
    ...pink((ink) => polygon(ink, shard, 2), 0.6),
    polygon('w', symmetric(40, [32, 0], [50, 12], [69, 0]), 1),
  ]);
}

export function bulletPictures(): Record<string, Buffer> {
  return {
    fire: encodeFire(),
    ice: encodeIce(),
    thunder: encodeThunder(),
    'wren-arrow': encodeRenArrow(),
    spore: encodeSpore(),
    ember: encodeBall(42),
    'drake-flame': encodeBreath(),
    'drake-orb': encodeBall(90),
    'drake-shard': encodeShard(),
  };
}
