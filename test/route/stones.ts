// Finds the pushes that take a stone to a plate.

import { cellsOn, distanceField, openCells, UNREACHABLE } from './paths.ts';

const PUSHES = [
  [0, -2],
  [0, 2],
  [-2, 0],
  [2, 0],
];

/**
 * Returns the pushes, each with the cell to stand on and the direction to press. Returns undefined if the
 * stone cannot reach the plate.
 */
export function planPushes(player, stone, plate) {
  const { terrain, hero } = player.game.battle.world;
  const ground = openCells(player, { without: stone });
  const queue = [{ x: stone.cellX, y: stone.cellY, heroCell: [hero.cellX, hero.cellY], pushes: [] }];
  const seen = new Set();
  for (const { x, y, heroCell, pushes } of queue) {
    if (x === plate.cellX && y === plate.cellY) return pushes;
    const open = ground.slice();
    for (const [cellX, cellY] of cellsOn({ ...stone, cellX: x, cellY: y }))
      open[cellY * terrain.columns + cellX] = 0;
    const stepsTo = distanceField(player, [heroCell], { open, whole: true });
    for (const [dx, dy] of PUSHES) {
      const from = [x - dx, y - dy];
      const key = [x, y, dx, dy].join();
      if (seen.has(key) || stepsTo(...from) === UNREACHABLE || !ground[(y + dy) * terrain.columns + x + dx])
        continue;
      seen.add(key);
      queue.push({
        x: x + dx,
        y: y + dy,
        heroCell: from,
        pushes: [...pushes, { from, direction: [dx / 2, dy / 2] }],
      });
    }
  }
  return undefined;
}
