import { expect, test } from 'vitest';
import { shiftToFreeSpot } from '../../src/browser/fitting/free-spot.ts';

const box = (left, top, right, bottom) => ({ left, top, right, bottom });
const ROOM = box(0, 0, 400, 200);
const NOTICE = box(150, 0, 250, 40);

test.each([
  ['stays where it covers nothing', [box(0, 100, 400, 200)], { x: 0, y: 0 }],
  ['goes beside a counter', [box(230, 0, 400, 30)], { x: -20, y: 0 }],
  ['goes below a full row', [box(0, 0, 400, 30)], { x: 0, y: 30 }],
  ['finds the only gap', [box(0, 0, 400, 160), box(100, 160, 400, 200)], { x: -150, y: 160 }],
  ['has no place in a full window', [box(0, 0, 400, 170)], undefined],
])('a notice %s', (_, obstacles, shift) => {
  expect(shiftToFreeSpot(NOTICE, ROOM, obstacles)).toEqual(shift);
});
