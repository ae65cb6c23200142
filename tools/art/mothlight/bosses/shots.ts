// Draws the bosses' bullets. Like Vesper's, each is pink or red with a black rim.

import type { Point } from '../../picture.ts';
import { encodeLayers, glow, polygon } from '../../sprites/bullets.ts';
import { pink, symmetric } from '../cast/bullets.ts';
import { polar } from './shapes.ts';

function encodeBubble(radius: number): Buffer {
  const centre: Point = [radius, radius];
  return encodeLayers(radius * 2, radius * 2, [
    glow('k', centre, radius - 2, radius),
    ...pink((ink) => glow(ink, centre, radius - 11, radius - 9), 0.6),
    glow('w', centre, radius - 22, radius - 18),
    glow('v', [radius + 3, radius + 3], radius * 0.3, radius - 22),
    glow('w', [radius * 0.75, radius * 0.75], radius * 0.14, radius * 0.2),
  ]);
}

function encodeQuill(): Buffer {
  const vane = symmetric(35, [12, 0], [50, 10], [95, 21], [138, 0]);
  return encodeLayers(150, 70, [
    polygon('k', vane, 10),
    polygon('r', vane, 2),
    polygon('R', symmetric(35, [50, 0], [96, 13], [128, 0])),
    polygon('w', symmetric(35, [20, 0], [98, 5], [126, 0]), 1),
  ]);
}

function encodeGreatSpark(): Buffer {
  const centre: Point = [120, 120];
  const star = (outer: number, inner: number): Point[] =>
    Array.from({ length: 16 }, (_, n) => polar(centre, n * 22.5, n % 2 ? inner : outer));
  return encodeLayers(240, 240, [
    polygon('k', star(108, 66), 10),
    polygon('r', star(108, 66)),
    polygon('R', star(88, 56)),
    glow('y', centre, 48, 56),
    glow('w', centre, 30, 42),
  ]);
}

export function shotPictures(): Record<string, Buffer> {
  return {
    bubble: encodeBubble(50),
    'great-bubble': encodeBubble(90),
    'glass-feather': encodeQuill(),
    'great-spark': encodeGreatSpark(),
  };
}
