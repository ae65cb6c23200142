// Plays random input on random hills, and compares everyone's box with a pixel-by-pixel reference.

import { expect, test } from 'vitest';
import { bitOf } from '../../src/game/buttons.ts';
import { startGame } from '../../src/game/enter.ts';
import { tick } from '../../src/game/tick.ts';
import { solidAt } from '../../src/world/pixels.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { isWall } from '../../src/world/terrain.ts';
import {
  boxOf,
  randomHills,
  referenceFor,
  walkersOf,
  watchForHops,
  watchForSinking,
} from '../support/hills.ts';
import { load } from '../support/maps.ts';
import { expectSavesToKeepHashes } from '../support/round-trip.ts';

const seeds = (count) => Array.from({ length: count }, (_, n) => n + 1);

async function loadHills(seed, isRough, oneWay = false) {
  const { map, polygons } = randomHills(seed, isRough, { oneWay });
  const { content, messages } = await load({ 'map.tmx': map });
  expect(messages).toEqual([]);
  return { content, polygons, game: startGame(content.data, seed) };
}

test.for(seeds(4))('nobody sinks into rough hills %i, whatever happens to them', async (seed) => {
  const { game, polygons } = await loadHills(seed, true);
  const watch = watchForSinking(polygons);
  const random = createRandom(seed);
  const violations = [];
  let buttons = 0;
  for (let n = 0; n < 800 && violations.length === 0; n++) {
    if (randomBetween(random, 0, 14) === 0)
      buttons = ['left', 'right', 'up', 'down', 'jump', 'attack'].reduce(
        (all, name) => (randomBetween(random, 0, 2) === 0 ? all | bitOf(name) : all),
        0,
      );
    const errors = tick(game, buttons).filter(({ type }) => type === 'error');
    violations.push(...errors, ...watch(game).map((violation) => `tick ${n}: ${violation}`));
  }
  expect(violations).toEqual([]);
});

test.for(seeds(4))(
  'everyone crosses gentle hills %i both ways, and never leaves the ground',
  async (seed) => {
    const { game, polygons } = await loadHills(seed, false, seed % 2 === 0);
    const watchers = [watchForSinking(polygons), watchForHops(polygons)];
    const violations = [];
    const reached = new Map(walkersOf(game).map(({ id }) => [id, new Set()]));
    for (let n = 0; n < 1600 && violations.length === 0; n++) {
      tick(game, bitOf(n % 800 < 400 ? 'right' : 'left'));
      violations.push(
        ...watchers.flatMap((watch) => watch(game)).map((violation) => `tick ${n}: ${violation}`),
      );
      for (const walker of walkersOf(game)) {
        const { left, right } = boxOf(walker);
        if (left < 4 || right > 380) reached.get(walker.id).add(left < 4);
      }
    }
    expect(violations).toEqual([]);
    expect([...reached.values()].map(({ size }) => size)).toEqual([2, 2, 2, 2]);
  },
);

test.for(seeds(3))('hills %i are exact for feet, and right to within a cell for shots', async (seed) => {
  const { game, polygons } = await loadHills(seed, true);
  const { terrain } = game.battle.world;
  const solidity = referenceFor(polygons);
  const wrong = [];
  for (let cellY = 0; cellY < terrain.rows; cellY++) {
    for (let cellX = 0; cellX < terrain.columns; cellX++) {
      let solidCount = 0;
      for (let n = 0; n < 64; n++) {
        const [x, y] = [8 * cellX + (n % 8), 8 * cellY + (n >> 3)];
        solidCount += solidity(x, y) / 2;
        if (solidity(x, y) === (solidAt(terrain, x, y) ? 0 : 2)) wrong.push(`pixel ${x}, ${y}`);
      }
      if (isWall(terrain, cellX, cellY) ? solidCount < 24 : solidCount > 56)
        wrong.push(`cell ${cellX}, ${cellY}`);
    }
  }
  expect(wrong).toEqual([]);
});

test('saving and loading after every tick keeps the hashes', async () => {
  const { content } = await loadHills(2, true);
  const game = expectSavesToKeepHashes(content, 'right*50 up*10 right+jump*30 up*20 down*10 left*40 up*20');
  expect(game.state.tick).toBe(180);
});
