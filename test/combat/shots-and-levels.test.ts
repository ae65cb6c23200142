// Shots of every type keep to their shooter's height level.

import { expect, test } from 'vitest';
import { levelMap, onTile } from '../support/heights.ts';
import { startSession } from '../support/scripts.ts';

const BULLETS = {
  zap: { type: 'laser', life: 5 },
  seeker: { homing: 100 },
  shell: { life: 4, split: { bullet: 'orb', count: 1 } },
};
// A wall stands on the ground in column 5 of the middle row, and one on the deck in column 8.
const LEVELS = ['........... .....#..... ...........', '+.........- +.......#.- +.........-'];

/** The hero is at column 2 of the middle row. Each enemy is its column, row and elevation, and their IDs start at 2. */
function start(elevation, enemies, script) {
  return startSession({
    'game.json': JSON.stringify({ id: 'test', title: 'Test', start: 'map.tmx', bullets: BULLETS }),
    'maps/test.event': script,
    'map.tmx': levelMap(LEVELS, [
      onTile(1, 'player', 2, 1, { elevation }),
      ...enemies.map(([column, row, level], n) =>
        onTile(n + 2, 'enemy', column, row, { elevation: level, move: 'still', hp: 9 }),
      ),
    ]),
  });
}

const targets = (room) =>
  room
    .play('wait*80')
    .entries('hit')
    .map(({ target }) => target);

test.each(['orb', 'ray', 'ring', 'zap', 'seeker', 'shell'])(
  'a %s hits only its own level',
  async (bullet) => {
    for (const elevation of [0, 1]) {
      const room = await start(
        elevation,
        [
          [4, 1, 0],
          [4, 1, 1],
        ],
        `on start\nshoot ${bullet}, 0\nend`,
      );
      expect(targets(room)).toEqual([2 + elevation]);
    }
  },
);

test.each(['orb', 'ray', 'zap'])("a %s is stopped only by its own level's walls", async (bullet) => {
  const script = `on start\nshoot ${bullet}, 0\nend`;
  expect(targets(await start(0, [[7, 1, 0]], script))).toEqual([]);
  expect(targets(await start(1, [[7, 1, 1]], script))).toEqual([2]);
  expect(targets(await start(1, [[9, 1, 1]], script))).toEqual([]);
});

test('a bullet homes on a far enemy of its own level, not on a near one of another', async () => {
  expect(
    targets(
      await start(
        1,
        [
          [3, 0, 0],
          [7, 2, 1],
        ],
        'on start\nshoot seeker, 0\nend',
      ),
    ),
  ).toEqual([3]);
});

test.each(['reflect_bullets', 'clear_bullets'])('%s in an area leaves other levels alone', async (name) => {
  const script = `on start\nshoot orb, who: 2\nshoot orb, who: 3\nlog "{${name}(9)}"\nend`;
  expect(
    (
      await start(
        1,
        [
          [4, 1, 0],
          [4, 1, 1],
        ],
        script,
      )
    )
      .play('wait')
      .texts('log'),
  ).toEqual(['1']);
});
