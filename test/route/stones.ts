// Finds the pushes that take a stone to a plate.

import { cellsOn, FAR, fieldTo, openCells } from './paths.ts';

const PUSHES = [
  [0, -2],
  [0, 2],
  [-2, 0],
  [2, 0],
];

/** Each push is the cell to stand on and the way to lean. It gives nothing if the stone is stuck. */
export function planPushes(player, stone, plate) {
  const { terrain, hero } = player.game.battle.world;
  const ground = openCells(player, { without: stone });
  const queue = [{ x: stone.cellX, y: stone.cellY, stands: [hero.cellX, hero.cellY], pushes: [] }];
  const seen = new Set();
  for (const { x, y, stands, pushes } of queue) {
    if (x === plate.cellX && y === plate.cellY) return pushes;
    const open = ground.slice();
    for (const [cellX, cellY] of cellsOn({ ...stone, cellX: x, cellY: y }))
      open[cellY * terrain.columns + cellX] = 0;
    const walk = fieldTo(player, [stands], { open, whole: true });
    for (const [dx, dy] of PUSHES) {
      const from = [x - dx, y - dy];
      const key = [x, y, dx, dy].join();
      if (seen.has(key) || walk(...from) === FAR || !ground[(y + dy) * terrain.columns + x + dx]) continue;
      seen.add(key);
      queue.push({
        x: x + dx,
        y: y + dy,
        stands: from,
        pushes: [...pushes, { from, way: [dx / 2, dy / 2] }],
      });
    }
  }
  return undefined;
}
