// The Far Light can be left by boat from part of the way through any of its steps, and still be finished.

import { expect, test } from 'vitest';
import { TOWER } from '../route/act-two/tower.ts';
import { sail } from '../route/actions.ts';
import { goal } from '../route/goals.ts';
import { createPlayer, playRoute } from '../route/player.ts';
import { carries, mapPath } from '../route/queries.ts';
import { loadMothlight } from '../route/recording.ts';
import { routeOf } from '../route/route.ts';
import { ACT_TWO, startAt } from '../support/mothlight-game.ts';

const START = { ...ACT_TWO, hearts: 7, items: { bow: 1, hook: 1 } };
const TICKS_BEFORE_LEAVING = 480;

/** The way back from the quay is by boat, since this hero has no key to the cliffs. */
function routeTo(step) {
  const { connections, goals } = routeOf([step]);
  return { goals, connections: { ...connections, quay: { tower: [sail('The Far Light')] } } };
}

const visit = (map) => routeTo(goal(`visit ${map}`, map, ({ game }) => game.state.map === mapPath(map)));

test('a hero who rows away during every step still reaches the top, with no key left over', async () => {
  const content = await loadMothlight();
  const player = createPlayer(content, startAt(content, 'tower', START).game);
  const { state } = player.game;
  for (const step of TOWER) {
    const dueTick = state.tick + TICKS_BEFORE_LEAVING;
    playRoute(player, routeTo(step), () => state.tick > dueTick);
    if (step.done(player)) continue;
    player.task = undefined;
    playRoute(player, visit('quay'));
    playRoute(player, routeTo(step));
  }
  playRoute(player, visit('quay'));
  playRoute(player, visit('lantern'));
  expect([state.map, carries('key')(player)]).toEqual([mapPath('lantern'), false]);
}, 600_000);
