// Tests that long work finishes, and that endless loops of steps, signals and transfers are stopped by name.

import { describe, expect, test } from 'vitest';
import { resumeSnapshot, takeSnapshot } from '../../src/game/snapshot.ts';
import { blocksWalking } from '../../src/world/terrain.ts';
import { layer, load, objects, point, tile, tileset, tmx } from '../support/maps.ts';
import { createSession, scriptedPoint, yardMap } from '../support/scripts.ts';

async function start(files) {
  const { content, messages } = await load(files);
  expect(messages).toEqual([]);
  return createSession(content);
}

const errorsOf = (game) => [...new Set(game.entries('error').map(({ message }) => message))];
const yardOf = (scripts) =>
  yardMap(scripts.map((script, n) => scriptedPoint(n + 2, 'event', 152, 24, script)));

describe('work in one tick', () => {
  const FIELD = tmx(80, 80, [
    tileset([tile(1, { solid: true })]),
    layer('ground', Array(80).fill('1'.repeat(80))),
    objects([point(1, 'player', 8, 8)]),
  ]);
  const everyTile = (line) => `for y from 0 to 79\nfor x from 0 to 79\n${line}\nend\nend`;
  const run = async (lines) =>
    (
      await start({
        'map.tmx': FIELD,
        'maps/a.event': `event rock\nend\non start\n${lines}\nlog "done"\nend`,
      })
    ).play('wait');

  test('painting a whole map finishes, and a resumed game has the same walls', async () => {
    const game = await run(
      `${everyTile('erase_tile ground, tile(x, y)')}\n${everyTile('set_tile ground, tile(x, y), x % 2')}`,
    );
    const resumed = resumeSnapshot(game.game.data, takeSnapshot(game.game.state));
    expect([game.texts('log'), errorsOf(game)]).toEqual([['done'], []]);
    for (const { terrain } of [game.game.battle.world, resumed.battle.world])
      expect([154, 156, 158].map((x) => blocksWalking(terrain, x, 159))).toEqual([true, false, true]);
  });

  test.each([
    'let n = 0\nwhile n < 6400\nset_tile ground, tile(n % 80, n / 80), 2\nn += 1\nend',
    'repeat 9999\nspawn rock, tile(random(0, 79), random(0, 79))\nend\nfor each e in events_of(rock)\nremove e\nend',
    everyTile('show_picture 80 * y + x, orb, x, y'),
    'repeat 30\nhide_layer ground\nshow_layer ground\nend',
    'let n = 0\nwhile n < 100000\nn += 1\nend\nrepeat 500000\nend',
    'let sum = 0\nfor n from 1 to 1000000\nsum += n\nend',
  ])('%j finishes', async (lines) => {
    const game = await run(lines);
    expect([game.texts('log'), errorsOf(game)]).toEqual([['done'], []]);
  });

  test.each([
    ['repeat\nset_tile ground, tile(5, 5), random(0, 1)\nend', /goes on and on.* 1,000,000 instructions/],
    ['for n from 1 to 3\nwhile true\nend\nend', /goes on and on.* 1,000,000 instructions/],
    ['for n from 1 to 2000000000\nend', /^This loop does too much in one tick.* 10,000,000 instructions/],
    ['repeat 20000\nspawn rock, tile(random(0, 79), random(0, 79))\nend', /10000 events already/],
  ])('%j says which limit stopped it', async (lines, expected) => {
    expect(errorsOf(await run(lines))).toEqual([expect.stringMatching(expected)]);
  });

  test('the list of changed tiles is a new one in each tick that changes a tile, so that the view redraws', async () => {
    const game = await run('for y from 1 to 2\nset_tile ground, tile(3, y), 1\nwait 1\nend');
    const { scenery } = game.game.state.story;
    const before = scenery.tiles;
    game.play('wait');
    expect([before.length, scenery.tiles.length]).toEqual([1, 2]);
  });
});

describe('signals', () => {
  const SEND = 'on start\nsignal a\nend';
  const ECHO = 'on signal a\nsignal a\nend';
  const play = async (scripts, input) =>
    (
      await start({ 'map.tmx': yardOf(scripts), 'maps/a.event': 'global n = 0\ncommon send\nsignal a\nend' })
    ).play(input);

  test.each([
    [[SEND, ECHO], 'signal "a" → signal "a"'],
    [Array(12).fill(`${SEND}\n${ECHO}`), 'signal "a" → signal "a"'],
    [
      [SEND, 'on signal a\nsignal b\nend', 'on signal b\nn += 1\nsend\nend'],
      'signal "a" → signal "b" → signal "a"',
    ],
    [[SEND, 'on signal a\nsignal a, to: self\nend'], 'signal "a" → signal "a"'],
  ])('a loop with no condition is stopped and named (%#)', async (scripts, loop) => {
    const game = await play(scripts, 'wait*30');
    expect(errorsOf(game)[0]).toContain(`10 times without a pause, which is the limit: ${loop}.`);
    const sent = game.entries('signal').length;
    expect(game.play('wait*10').entries('signal')).toHaveLength(sent);
  });

  test('a loop with a condition is reported once after 1000 laps, and goes on', async () => {
    const game = await play([SEND, 'on signal a\nn += 1\nif n < 1500\nsignal a\nend\nend'], 'wait*800');
    expect(game.entries('error')).toMatchObject([{ message: expect.stringMatching(/1000 times/) }]);
    expect(game.now.globals.n).toBe(1500);
  });

  test.each([
    ['counts to its end', [SEND, 'on signal a\nn += 1\nif n < 1000\nsignal a\nend\nend']],
    ['waits', [SEND, 'on signal a\nn += 1\nwait 1\nsignal a\nend']],
    ['watches a button', [SEND, 'on signal a\nn += 1\nif not held(attack)\nsignal a\nend\nend']],
    [
      'starts anew in each tick',
      ['on parallel\nsignal a\nend', 'on signal a\nsignal b\nend', 'on signal b\nn += 1\nend'],
    ],
  ])('a chain that %s is fine', async (_, scripts) => {
    const game = await play(scripts, 'wait*2100');
    expect(errorsOf(game)).toEqual([]);
    expect(game.now.globals.n).toBeGreaterThanOrEqual(1000);
  });

  test('a signal may be handed along a row of events', async () => {
    const game = await play(
      [
        'on start\nsignal a, to: 3\nend',
        ...Array(40).fill('on signal a\nn += 1\nsignal a, to: self + 1\nend'),
      ],
      'wait*5',
    );
    expect([errorsOf(game), game.now.globals.n]).toEqual([[], 40]);
  });
});

describe('transfers', () => {
  const play = async (here, there, input, shared = '') =>
    (
      await start({
        'map.tmx': yardOf([here]),
        'b.tmx': yardOf([there]),
        'maps/a.event': `global n = 0\n${shared}`,
      })
    ).play(input);
  const AGAIN = 'transfer "map.tmx"';

  test.each([
    [`on auto\n${AGAIN}\nend`, '', '', 'transfer "map.tmx" → transfer "map.tmx"'],
    [`on parallel\n${AGAIN}\nend`, '', '', 'transfer "map.tmx" → transfer "map.tmx"'],
    ['', '', `on parallel\n${AGAIN}\nend`, 'transfer "map.tmx" → transfer "map.tmx"'],
    [`on start\nrepeat\n${AGAIN}\nend\nend`, '', '', 'transfer "map.tmx" → transfer "map.tmx"'],
    [
      'on start\ntransfer "b.tmx"\nend',
      `on auto\n${AGAIN}\nend`,
      '',
      'transfer "b.tmx" → transfer "map.tmx" → transfer "b.tmx"',
    ],
    [
      'on start\nsignal go\nend',
      '',
      `on signal go\n${AGAIN}\nend`,
      'signal "go" → transfer "map.tmx" → signal "go"',
    ],
    [`on auto\nif n == 0\n${AGAIN}\nend\nend`, '', '', 'transfer "map.tmx" → transfer "map.tmx"'],
  ])('a loop is stopped and named, and the hero is free (%#)', async (here, there, shared, loop) => {
    const game = await play(here, there, 'right*1100', shared);
    expect(errorsOf(game)).toEqual([expect.stringContaining(`the limit: ${loop}.`)]);
    expect(game.now.held).toBe(false);
    expect(game.now.player.x).toBeGreaterThan(100);
  });

  test.each([
    ['waits first', `on auto\nwait 1\n${AGAIN}\nend`, 'wait*200'],
    ['waits afterwards', `on auto\n${AGAIN}\nwait 2\nend`, 'wait*200'],
    ['shows a message', `on auto\n${AGAIN}\nsay "Again?"\nend`, 'confirm wait '.repeat(100)],
    ['counts to its end', `on auto\nn += 1\nif n <= 50\n${AGAIN}\nend\nend`, 'wait*200'],
    ['the player drives', `on parallel\nif held(item)\n${AGAIN}\nend\nend`, 'item*1100'],
  ])('a loop that %s is fine', async (_, here, input) => {
    const game = await play(here, '', input);
    expect(errorsOf(game)).toEqual([]);
    expect(game.entries('transfer').length).toBeGreaterThan(30);
    // The threads that travelled have ended, and have not piled up.
    expect(game.game.state.story.events.length).toBeLessThan(12);
  });
});
