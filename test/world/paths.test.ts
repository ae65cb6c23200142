// Compares walking distances with a plain breadth-first search, on seeded random terrain.

import { expect, test } from 'vitest';
import { overlaps } from '../../src/world/actor.ts';
import { distanceAt, fieldToward, MAX_PATH_CELLS, OUT_OF_REACH } from '../../src/world/distance-field.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { terrainAllowsStep } from '../../src/world/steps.ts';
import { EDGE_BELOW, EDGE_RIGHT, isWalkable, LOW, WALL } from '../../src/world/terrain.ts';
import { invalidatePathCaches } from '../../src/world/world.ts';
import { openField, sceneGame } from '../support/rooms.ts';

/** Returns the distance of each reachable cell, keyed by the cell's index. */
function referenceDistances(terrain, props, walker, goal) {
  const { widthCells: width, heightCells: height } = walker;
  const free = (x, y) => !props.some((prop) => overlaps(prop, x, y, width, height));
  const fits = ([x, y]) => isWalkable(terrain, x, y, width, height) && free(x, y);
  const centred = [
    goal.cellX + ((goal.widthCells - width) >> 1),
    goal.cellY + ((goal.heightCells - height) >> 1),
  ];
  const touching = [];
  for (let y = goal.cellY - height; y <= goal.cellY + goal.heightCells; y++)
    for (let x = goal.cellX - width; x <= goal.cellX + goal.widthCells; x++) touching.push([x, y]);
  const queue = fits(centred) ? [centred] : touching.filter(fits);
  const distances = new Map(queue.map(([x, y]) => [y * terrain.columns + x, 0]));
  for (const [x, y] of queue) {
    const distance = distances.get(y * terrain.columns + x) + 1;
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      const next = (y + dy) * terrain.columns + x + dx;
      if (distance > MAX_PATH_CELLS || distances.has(next)) continue;
      if (!terrainAllowsStep(terrain, walker, x, y, dx, dy) || !free(x + dx, y + dy)) continue;
      distances.set(next, distance);
      queue.push([x + dx, y + dy]);
    }
  }
  return distances;
}

/** Adds single blocked cells, and long walls that force long detours. */
function addObstacles({ flags, columns, rows }, randomInt) {
  const [rarity, walls] = [randomInt(6, 80), randomInt(0, (columns + rows) >> 2)];
  for (let cell = 0; cell < flags.length; cell++)
    flags[cell] = randomInt(0, rarity) === 0 ? [WALL, LOW, EDGE_RIGHT, EDGE_BELOW][randomInt(0, 3)] : 0;
  for (let n = 0; n < walls; n++) {
    const [start, stride] = [randomInt(0, flags.length - 1), randomInt(0, 1) ? 1 : columns];
    for (let along = randomInt(3, 50); along >= 0; along--) flags[start + along * stride] = WALL;
  }
}

test.each([
  { tiles: 10, seeds: 60 },
  { tiles: 50, seeds: 40 },
  { tiles: 200, seeds: 4 },
])('on maps of up to $tiles tiles a side, distances are those of a plain search', ({ tiles, seeds }) => {
  let [reached, longest] = [0, 0];
  for (let seed = 1; seed <= seeds; seed++) {
    const random = createRandom(seed);
    const randomInt = (min, max) => randomBetween(random, min, max);
    const [across, down] = [randomInt(tiles >> 1, tiles), randomInt(tiles >> 1, tiles)];
    const place = () => [randomInt(2, 2 * across - 4), randomInt(2, 2 * down - 4)];
    const crates = Array.from({ length: randomInt(0, 8) }, (_, n) => [
      `crate${n}`,
      { class: 'event', at: place(), size: [randomInt(1, 4), randomInt(1, 4)] },
    ]);
    const { game, battle } = sceneGame(openField(across, down), { events: Object.fromEntries(crates) });
    const { world } = game.battle;
    const { terrain } = world;
    // One goal moves about, so each distance field reuses the memory of the previous one.
    const goal = { id: 0, cellX: 0, cellY: 0, widthCells: randomInt(1, 4), heightCells: randomInt(1, 4) };
    const walker = { cellX: 0, cellY: 0, widthCells: randomInt(1, 3), heightCells: randomInt(1, 3) };
    for (let move = 0; move < 4; move++) {
      if (move % 2 === 0) {
        addObstacles(terrain, randomInt);
        invalidatePathCaches(world);
      }
      [goal.cellX, goal.cellY] = [randomInt(0, terrain.columns - 1), randomInt(0, terrain.rows - 1)];
      const expected = referenceDistances(terrain, battle.events, walker, goal);
      const queries = Array.from({ length: 300 }, () => {
        const [x, y] = [randomInt(0, terrain.columns - 1), randomInt(0, terrain.rows - 1)];
        return { seed, x, y, max: randomInt(0, 1) ? MAX_PATH_CELLS : randomInt(0, 60) };
      });
      const wrong = queries.filter(({ x, y, max }) => {
        const distance = expected.get(y * terrain.columns + x) ?? OUT_OF_REACH;
        if (distance <= max) [reached, longest] = [reached + 1, Math.max(longest, distance)];
        const found = distanceAt(world, fieldToward(world, walker, goal), x, y, max);
        return found !== (distance <= max ? distance : OUT_OF_REACH);
      });
      expect(wrong).toEqual([]);
    }
  }
  expect([reached > 100 * seeds, longest > tiles]).toEqual([true, true]);
});
