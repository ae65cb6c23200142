// Small side-view maps for tests of slopes.

import { layer, object, objects, point, properties, tileset, tmx } from './maps.ts';

export const TRIANGLE = [
  [0, 16],
  [16, 0],
  [16, 16],
];
export const polygon = (values = {}) =>
  object({ id: 1, x: 0, y: 0 }, values, `<polygon points="${TRIANGLE.join(' ')}"/>`);
const FLOOR = object({ id: 90, type: 'solid', x: 0, y: 112, width: 192, height: 16 });
export const WEDGE = [
  [48, 112],
  [112, 48],
  [192, 48],
  [192, 112],
];
/** Returns a map of 12×8 tiles whose floor is at y = 112. */
export const sideMap = (things, parts = [tileset()], hero = point(1, 'player', 24, 104, { hp: 9 })) =>
  tmx(12, 8, [properties({ view: 'side' }), ...parts, objects([hero, FLOOR, ...things])]);
export const rowOf = (gid, values = {}) =>
  layer(
    'ground',
    Array.from({ length: 8 }, (_, y) =>
      Array.from({ length: 12 }, (__, x) => (x === 3 && y === 6 ? gid : 0)),
    ),
    values,
  );
