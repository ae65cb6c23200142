// Draws Tansy's pebble, Ren's spark and the guide's arrow. Like Ren's arrow, the shots have a blue rim, which
// no enemy's shot has.

import type { Point } from '../../picture.ts';
import { encodeLayers, glow, polygon } from '../../sprites/bullets.ts';
import { symmetric } from '../cast/bullets.ts';

export function encodePebble(): Buffer {
  const centre: Point = [60, 30];
  const streak = symmetric(30, [6, 0], [56, 15]);
  return encodeLayers(90, 60, [
    polygon('a', streak, 5),
    polygon('c', streak),
    glow('a', centre, 27, 29),
    glow('3', centre, 19, 21),
    glow('w', [58, 27], 13, 17),
  ]);
}

export function encodeRenSpark(): Buffer {
  const crescent = symmetric(60, [62, 0], [52, 24], [14, 50], [56, 42], [82, 22], [90, 0]);
  const streak = symmetric(60, [12, 0], [64, 8]);
  return encodeLayers(100, 120, [
    ...[crescent, streak].map((part) => polygon('a', part, 9)),
    ...[crescent, streak].map((part) => polygon('c', part, 2)),
    polygon('w', symmetric(60, [68, 0], [62, 22], [46, 38], [78, 20], [86, 0]), 1),
  ]);
}

export function encodeGuideArrow(): Buffer {
  const arrow = symmetric(55, [36, 0], [16, 40], [104, 0]);
  return encodeLayers(120, 110, [
    polygon('k', arrow, 13),
    polygon('R', arrow, 5),
    polygon('y', arrow),
    polygon('w', symmetric(55, [54, 0], [46, 12], [80, 0])),
  ]);
}
