// Tests that the library's block comes to rest on whole tiles.

import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { scriptOutput } from '../support/scripts.ts';

const ROOM = '.......\n>B.....\n.......';
const pushed = (events, properties = {}, input = 'right*12 wait*300') =>
  scene(ROOM, { events: { B: { class: 'push_block', properties }, ...events } }).play(input);
/** An enemy that steps into the second half of the block's way just after it has started. */
const intruder = (then) => ({
  at: [5, 0],
  damage: 0,
  speed: 4,
  script: `on start\nwait until is_moving(B)\nstep down, 2\n${then}\nend`,
});

test('a block that someone crosses in front of goes on when they have passed', () => {
  expect(pushed({ e: intruder('wait 30\nstep down, 2') }).event('B').x).toBe(40);
});

test.each(['right*12 wait*300', 'right*24 wait*300', 'right*300 wait*100'])(
  'a block whose way stays blocked springs back, after %s',
  (input) => {
    const room = pushed({ e: intruder('') }, {}, input);
    expect([room.event('B').x, room.player.x, room.player.hp]).toEqual([24, 8, 6]);
  },
);

test('a block does not start toward something that is half a tile away', () => {
  expect(pushed({ Sign: { at: [5, 2] } }).event('B').x).toBe(24);
  expect(pushed({ Plate: { at: [5, 2], through: true } }).event('B').x).toBe(40);
});

test.each([
  [1, 32],
  [3, 48],
  [20, 72],
])('a block with cells: %i stops at x = %i', (cells, x) => {
  expect(pushed({ Sign: { at: [11, 2] } }, { cells }).event('B').x).toBe(x);
});

test("a game's own can_step does not change the library's block", () => {
  const room = scene(ROOM, {
    scripts: 'global way = 1\ncommon can_step\nend',
    events: { B: { class: 'push_block' } },
  });
  expect(room.play('right*12 wait*60').event('B').x).toBe(40);
});

test('can_step looks as far as it is asked to', () => {
  expect(scriptOutput('log "{can_step(left, 2)} {can_step(left, 3)} {can_step(right)}"')).toEqual([
    'true false false',
  ]);
});
