// Plays the cookbook's recipes that paint tiles.

import { expect, test } from 'vitest';
import { placeActor } from '../../src/events/walking.ts';
import { enterMap, startGame } from '../../src/game/enter.ts';
import { isWalkable } from '../../src/world/terrain.ts';
import { linesOfScript, startRecipeGame } from '../support/recipes.ts';
import { createSession } from '../support/scripts.ts';

/** Returns every position at which the hero fits, and those that they can walk to. */
function surveyFloor({ battle }) {
  const { terrain } = battle.world;
  const fits = (n) => isWalkable(terrain, n % terrain.columns, Math.floor(n / terrain.columns), 2, 2);
  const reached = new Set([battle.state.hero.cellY * terrain.columns + battle.state.hero.cellX]);
  for (const n of reached)
    for (const step of [-1, 1, -terrain.columns, terrain.columns]) if (fits(n + step)) reached.add(n + step);
  return { open: [...terrain.flags.keys()].filter(fits), reached };
}

test('52: the dungeon is different and connected for every seed', async () => {
  expect(linesOfScript('52-random-dungeon')).toBeLessThanOrEqual(40);
  const { data } = (await startRecipeGame('52-random-dungeon')).game;
  const layouts = new Set();
  for (let seed = 1; seed <= 20; seed++) {
    const session = createSession({ data, languages: new Map() }, 'en', startGame(data, seed)).play('wait');
    const { open, reached } = surveyFloor(session.game);
    expect(session.entries('error')).toEqual([]);
    expect(reached.size).toBe(open.length);
    expect(reached).toContain(144 * 160 + 144);
    layouts.add(open.join());
  }
  expect(layouts.size).toBe(20);
});

test('52: the stairs lead to a new dungeon', async () => {
  const session = (await startRecipeGame('52-random-dungeon')).play('wait');
  const before = surveyFloor(session.game).open;
  const { hero } = session.game.state.battle;
  placeActor(session.game.story, hero, { ...hero, cellX: 140, cellY: 144 });
  session.walk('right', 2).play('wait*30');
  expect(session.now.player).toMatchObject({ x: 136, y: 136 });
  expect(surveyFloor(session.game).open).not.toEqual(before);
});

test('53: a broken wall stays broken', async () => {
  expect(linesOfScript('53-broken-wall')).toBeLessThanOrEqual(4);
  const session = await startRecipeGame('53-broken-wall');
  expect(session.walk('right', 5).now.player.x).toBe(152);
  expect(session.play('attack wait*30').walk('right', 2).now.player.x).toBe(184);
  enterMap(session.game, session.game.state.checkpoint);
  expect(session.now.player.x).toBe(120);
  expect(session.walk('right', 4).now.player.x).toBe(184);
});
