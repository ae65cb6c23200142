// Tests where the hero comes back after a fall, when scripts have changed the ground.

import { expect, test } from 'vitest';
import { layer, objects, point, properties, tile, tileset, tmx } from '../support/maps.ts';
import { scriptedPoint, startSession } from '../support/scripts.ts';

const SKY = Array(3).fill('..........');

/** The hero starts on the second tile of `floor`. `script` starts once they are past pixel `fromX`. */
function cliff(floor, script, { fromX = 80, hero = {}, others = [], scripts = '' } = {}) {
  return startSession({
    'game.event': scripts,
    'map.tmx': tmx(10, 5, [
      properties({ view: 'side' }),
      tileset([tile(1, { oneWay: true }), tile(0, { collides: true })]),
      layer('Floor', [...SKY, floor, SKY[0]]),
      objects([
        point(1, 'player', 24, 40, hero),
        scriptedPoint(2, 'event', 8, 8, `on start\nwait until x(player) > ${fromX}\n${script}\nend`),
        ...others,
      ]),
    ]),
  });
}

const forTiles = (first, last, line) => `for n from ${first} to ${last}\n${line}\nend`;
const erase = (first, last) => forTiles(first, last, 'erase_tile Floor, tile(n, 3)');
const outcome = (game) => ({ falls: game.entries('fell').length, ...game.now.player });

test.each([
  ['erased', '1111111111', erase(4, 6)],
  [
    'repainted with a tile that does not block',
    '1111111111',
    forTiles(4, 6, 'set_tile Floor, tile(n, 3), 2'),
  ],
  ['a one-way platform that is erased', '1122222222', erase(4, 6)],
  [
    'erased, and put back just to be erased again',
    '1111111111',
    `repeat\n${erase(4, 6)}\nwait 20\n${forTiles(4, 6, 'set_tile Floor, tile(n, 3), 0')}\nwait 60\nend`,
  ],
])(
  'when the last ground is %s, the hero falls once and returns to earlier ground',
  async (_, floor, script) => {
    const { falls, hp, x, y } = outcome((await cliff(floor, script)).play('right*42 wait*600'));
    expect({ falls, hp, y }).toEqual({ falls: 1, hp: 5, y: 40 });
    expect(x).toBeGreaterThanOrEqual(40);
    expect(x).toBeLessThanOrEqual(56);
  },
);

test.each([
  ['a wall', 'set_tile Floor, tile(3, 2), 0', []],
  ['an event', 'place tile(3, 2), who: crate', [point(3, 'event', 152, 8, {}, 'crate')]],
])('the hero is not put back inside %s that has taken the place', async (_, script, others) => {
  const game = (await cliff('1111......', script, { fromX: 74, others })).play('right*42 wait*200');
  expect(outcome(game)).toMatchObject({ falls: 1, y: 40 });
  expect(game.now.player.x).toBeLessThanOrEqual(40);
});

test('when all the ground that the hero has been on is gone, they go to other ground', async () => {
  const game = (await cliff('1111111111', erase(0, 7))).play('right*42 wait*600');
  expect(outcome(game)).toMatchObject({ falls: 1, hp: 5, x: 136, y: 40 });
});

test('with no ground left, the hero hangs at the entrance until the player moves', async () => {
  const game = (await cliff('1111111111', 'hide_layer Floor')).play('right*42 wait*600');
  expect(outcome(game)).toMatchObject({ falls: 1, hp: 5, x: 24, y: 40 });
  expect(outcome(game.play('right wait*600'))).toMatchObject({ falls: 2, hp: 4 });
});

test('a checkpoint on a bridge that has gone does not defeat the hero over and over', async () => {
  const bridge = forTiles(3, 7, 'set_tile Floor, tile(n, 3), 0');
  const script = `${bridge}\nwait until x(player) > 80\ncheckpoint\nwait 2\ndamage player`;
  const game = await cliff('111.....11', `if not built\nbuilt = true\n${script}\nend`, {
    fromX: 0,
    hero: { hp: 1 },
    scripts: 'global built = false',
  });
  expect(game.play('right*42 wait*60').now.state).toBe('gameover');
  expect(game.press().play('wait*300').now.state).toBe('playing');
  expect(outcome(game)).toMatchObject({ falls: 1, hp: 1, y: 40 });
});

test('an enemy that falls is defeated even if it is invincible or blocks hits', async () => {
  const others = [
    scriptedPoint(3, 'enemy', 104, 40, 'block'),
    scriptedPoint(4, 'enemy', 136, 40, 'on start\ninvincible self, 9999\nend'),
  ];
  expect((await cliff('111.......', '', { others })).play('wait*100').now.kills).toBe(2);
});

test('a wall that is painted over only a few pixels of the hero moves them out', async () => {
  const game = await cliff('1111111111', 'wait 10\nset_tile Floor, tile(2, 2), 0', { fromX: 24 });
  expect(game.play('right*2 wait*30').now.player.x).toBe(24);
});
