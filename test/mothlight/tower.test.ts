// The Far Light's arrival points and its timed crystals. test/long/tower.test.ts plays the whole of it.

import { beforeAll, describe, expect, test } from 'vitest';
import { globalIs } from '../route/queries.ts';
import { loadMothlight } from '../route/recording.ts';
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
    const session = startAt(content, map, { ...START, at }).play('wait*600');
    expect(session.now.player.hp).toBe(14);
    expect(globalIs('tower_reached')({ content, game: session.game })).toBe(true);
  });
});

test('a clock crystal goes dark again unless its fellow is lit in time', () => {
  const session = startAt(content, 'gallery', { ...START, at: 'clock mark 1', items: { mirror: 1 } });
  session.game.state.battle.hero.invincibleTicks = 1000;
  session.play('wait*2 item*3 item+up*60 wait*30');
  expect(session.event('clock crystal 1').look).toBe('clock_lit');
  expect(session.play('wait*300').event('clock crystal 1').look).toBe('clock_dark');
});
