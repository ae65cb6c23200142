// How far each cell is from where the hero wants to be.

import { overlaps } from '../../src/world/actor.ts';
import { isWalkable } from '../../src/world/terrain.ts';
import { classOf } from './look.ts';

export const FAR = 9999;
/** The search goes this much past the hero, so that a dodge still knows the way. */
const SPARE_CELLS = 12;

const grounds = new WeakMap();

function groundOf(terrain) {
  if (!grounds.has(terrain)) {
    const { columns, rows } = terrain;
    const open = Uint8Array.from({ length: columns * rows }, (_, n) =>
      isWalkable(terrain, n % columns, Math.floor(n / columns), 2, 2),
    );
    grounds.set(terrain, open);
  }
  return grounds.get(terrain);
}

/** The top-left cells from which the hero's body would be on `body`, or within `margin` cells of it. */
export function cellsOn(body, margin = 0) {
  const cells = [];
  for (let y = body.cellY - 1 - margin; y < body.cellY + body.heightCells + margin; y++)
    for (let x = body.cellX - 1 - margin; x < body.cellX + body.widthCells + margin; x++) cells.push([x, y]);
  return cells;
}

/** The same for standing squarely before one of its sides, `away` cells from it. */
export function cellsBefore({ cellX, cellY, widthCells, heightCells }, away = 0) {
  const [x, y] = [cellX + (widthCells >> 1) - 1, cellY + (heightCells >> 1) - 1];
  return [
    [x, cellY + heightCells + away],
    [cellX - 2 - away, y],
    [cellX + widthCells + away, y],
    [x, cellY - 2 - away],
  ];
}

/** 1 for each cell where the hero may stand. What a sword clears is open, and exits and spikes are not. */
export function openCells(player, { to, without } = {}) {
  const { world, arena, state } = player.game.battle;
  const { columns } = world.terrain;
  const open = groundOf(world.terrain).slice();
  const shut = (body) => {
    for (const [x, y] of cellsOn(body)) if (x >= 0 && x < columns) open[y * columns + x] = 0;
  };
  if (arena.side) return open;
  for (const one of state.events) {
    if (one.role !== 'prop' || one.maxHp > 0 || one === without) continue;
    if (!one.through || classOf(player, one) === 'barbs') shut(one);
  }
  for (const exit of arena.exits)
    if (exit !== to && !overlaps(exit, state.hero.cellX - 1, state.hero.cellY - 1, 4, 4)) shut(exit);
  return open;
}

/** Gives the steps from any cell to the nearest of `goals`. With `whole` it does not stop at the hero. */
export function fieldTo(player, goals, { open = openCells(player), whole = false } = {}) {
  const { terrain, hero } = player.game.battle.world;
  const { columns } = terrain;
  const steps = new Uint16Array(open.length).fill(FAR);
  const queue = goals
    .filter(([x]) => x >= 0 && x < columns)
    .map(([x, y]) => y * columns + x)
    .filter((cell) => open[cell]);
  const heroCell = hero.cellY * columns + hero.cellX;
  for (const cell of queue) steps[cell] = 0;
  for (const cell of queue) {
    if (!whole && steps[cell] > steps[heroCell] + SPARE_CELLS) break;
    for (const next of [cell - 1, cell + 1, cell - columns, cell + columns]) {
      if (!open[next] || steps[next] !== FAR) continue;
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  return (x, y) => steps[y * columns + x] ?? FAR;
}
