// The Far Light can be finished, and left and entered again, from part of the way through any of its steps.

import { beforeAll, describe, expect, test } from 'vitest';
import { isHeroHeld } from '../../src/events/state.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { TOWER } from '../route/act-two/tower.ts';
import { go } from '../route/actions.ts';
import { goal } from '../route/goals.ts';
import { createPlayer, playRoute } from '../route/player.ts';
import { carries, globalIs, mapPath } from '../route/queries.ts';
import { loadMothlight } from '../route/recording.ts';
import { routeOf } from '../route/route.ts';
import { ACT_TWO, startAt } from '../support/mothlight-game.ts';

const START = { ...ACT_TWO, hearts: 7, items: { bow: 1, hook: 1 } };

let content;
beforeAll(async () => (content = await loadMothlight()));

describe('the way in', () => {
  test.each([
    ['tower', 'from cliffs'],
    ['tower', 'from ferry'],
    ['gallery', 'from tower'],
    ['gallery', 'from lantern'],
  ])('nothing on %s attacks a hero who waits at "%s"', (map, at) => {
    const session = startAt(content, map, { ...START, at }).play('wait*900');
    expect(session.now.player.hp).toBe(14);
    expect(globalIs('tower_reached')({ content, game: session.game })).toBe(true);
  });
});

test('a clock crystal goes dark again unless its fellow is lit in time', () => {
  const session = startAt(content, 'gallery', { ...START, at: 'clock mark 1', items: { mirror: 1 } });
  session.game.state.battle.hero.invincibleTicks = 1000;
  session.play('item*3 item+up*60 wait*30');
  expect(session.event('clock crystal 1').look).toBe('clock_lit');
  expect(session.play('wait*300').event('clock crystal 1').look).toBe('clock_dark');
});

test('a hero whose game is loaded afresh in every step still gets to the top, down and up again', () => {
  let player = createPlayer(content, startAt(content, 'tower', START).game);
  const route = routeOf(TOWER);
  for (const step of TOWER) {
    const dueTick = player.game.state.tick + 400;
    playRoute(player, route, ({ game: { state } }) => {
      return (
        (state.tick > dueTick || step.done(player)) && state.phase === 'playing' && !isHeroHeld(state.story)
      );
    });
    const save = writeSave(content, player.game, { progressOnly: true });
    player = createPlayer(content, loadSave(content, readSave(content, save)));
    playRoute(player, routeOf([step]));
  }
  expect(carries('key')(player)).toBe(false);

  for (const [map, name] of [
    ['tower', 'from ferry'],
    ['gallery', 'from lantern'],
  ]) {
    const isThere = ({ game }) => game.state.map === mapPath(map);
    playRoute(player, routeOf([goal(name, map, isThere, go(name))]));
    expect(player.game.state.map).toBe(mapPath(map));
  }
}, 120_000);
