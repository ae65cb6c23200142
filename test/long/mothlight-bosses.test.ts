// Each boss defeats a player who only stands and swings, and can be beaten unhurt by one who reacts 15 ticks late.

import { beforeAll, describe, expect, test } from 'vitest';
import { bitOf } from '../../src/game/buttons.ts';
import { duelLure, duelMeridian, enterArena } from '../route/act-two/bosses.ts';
import { heroOf, hold, walkTo } from '../route/actions.ts';
import { duelVesper, duelWarden } from '../route/duels.ts';
import { goal } from '../route/goals.ts';
import { createPlayer, playRoute } from '../route/player.ts';
import { awakeEnemies, globalIs, nearest, objectFlag } from '../route/queries.ts';
import { loadMothlight } from '../route/recording.ts';
import { routeOf } from '../route/route.ts';
import { ACT_TWO, startAt } from '../support/mothlight-game.ts';

const ACT_ONE = { globals: { woken: true, has_ember: true }, items: { bow: 1 }, hearts: 6 };
const EQUIPPED = { ...ACT_TWO, items: { bow: 1, hook: 1, mirror: 1 }, hearts: 8 };

/** `approach` starts the fight, from the object `at`. The hero has no charms and no potions. */
const BOSSES = {
  'the Warden': {
    map: 'undercroft',
    start: { ...ACT_ONE, at: 'warden ambush', hearts: 5 },
    approach: [],
    duel: duelWarden,
    isBeaten: objectFlag('undercroft', 'warden ambush', 'cleared'),
  },
  Vesper: {
    map: 'beacon',
    start: ACT_ONE,
    approach: [enterArena],
    duel: duelVesper,
    isBeaten: globalIs('beacon_lit'),
  },
  'Old Lure': {
    map: 'millpool',
    start: EQUIPPED,
    approach: [enterArena],
    duel: duelLure,
    isBeaten: globalIs('lure_beaten'),
  },
  Meridian: {
    map: 'lantern',
    start: EQUIPPED,
    approach: [enterArena],
    duel: duelMeridian,
    isBeaten: globalIs('far_light_lit'),
  },
};

let content;
beforeAll(async () => (content = await loadMothlight()));

/** Swings over and over, and never walks except to turn toward the nearest enemy. */
function* standAndSwing(player) {
  const hero = heroOf(player);
  const { x, y } = nearest(hero, awakeEnemies(player)) ?? hero;
  const [dx, dy] = [x - hero.x, y - hero.y];
  const facing = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up';
  yield (hero.facing === facing ? 0 : bitOf(facing)) | bitOf('attack');
  yield* hold(0, 6);
}

/** Plays one attempt, and returns how it ended and the damage that the hero took. */
function attempt({ map, start, approach, isBeaten }, seed, action) {
  const player = createPlayer(content, startAt(content, map, { ...start, seed }).game);
  const isOver = ({ game }) => game.state.phase === 'gameover' || isBeaten(player);
  playRoute(player, routeOf(goal('the boss', map, isBeaten, ...approach, action)), isOver);
  const hits = player.log.filter(({ type, target }) => type === 'hit' && target === 0);
  return { isBeaten: isBeaten(player), hitAtTicks: hits.map(({ tick }) => tick) };
}

describe.each(Object.entries(BOSSES))('%s', (_, boss) => {
  test.each([1, 2, 3])('defeats a player who only stands and swings, with seed %i', (seed) => {
    expect(attempt(boss, seed, standAndSwing).isBeaten).toBe(false);
  });

  test.each([1, 2, 3])('is beaten without a hit by a late player, with seed %i', (seed) => {
    expect(attempt(boss, seed, boss.duel)).toEqual({ isBeaten: true, hitAtTicks: [] });
  });
});

// The corners, the middles of the edges, and the places beside, behind and under each boss.
test.each([
  ...[
    [4, 14],
    [23, 14],
    [42, 14],
    [23, 19],
    [4, 24],
    [23, 24],
    [42, 24],
  ].map((cell) => ['Old Lure', cell]),
  ...[
    [3, 16],
    [43, 16],
    [23, 10],
    [17, 8],
    [23, 15],
    [23, 18],
    [10, 22],
    [23, 24],
  ].map((cell) => ['Meridian', cell]),
])('%s defeats a player who keeps to the cell %j and swings', (name, cell) => {
  function* keepPlace(player) {
    yield* walkTo(player, () => [cell]);
    const { hp } = heroOf(player);
    while (heroOf(player).hp === hp) yield* standAndSwing(player);
  }
  expect(attempt(BOSSES[name], 1, keepPlace).isBeaten).toBe(false);
});
