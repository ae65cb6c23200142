// Pathfinding for the route's player: which cells are walkable, and how many steps each is from a goal.

import { worldOf } from '../../src/combat/battle.ts';
import { overlaps } from '../../src/world/actor.ts';
import { isWalkable } from '../../src/world/terrain.ts';
import { classOf } from './queries.ts';

export const UNREACHABLE = 9999;
/** The search goes this many steps past the hero, so that cells the hero dodges into have a distance too. */
const SEARCH_MARGIN_CELLS = 12;

const walkableCache = new WeakMap();

/** Returns 1 for each cell where the terrain has room for the hero's 2×2 body. The result is cached. */
function walkableCells(terrain) {
  if (!walkableCache.has(terrain)) {
    const { columns, rows } = terrain;
    const open = Uint8Array.from({ length: columns * rows }, (_, n) =>
      isWalkable(terrain, n % columns, Math.floor(n / columns), 2, 2),
    );
    walkableCache.set(terrain, open);
  }
  return walkableCache.get(terrain);
}

/** Returns the top-left cells at which the hero would overlap `body`, or be within `margin` cells of it. */
export function cellsOn(body, margin = 0) {
  const cells = [];
  for (let y = body.cellY - 1 - margin; y < body.cellY + body.heightCells + margin; y++)
    for (let x = body.cellX - 1 - margin; x < body.cellX + body.widthCells + margin; x++) cells.push([x, y]);
  return cells;
}

/**
 * Returns the top-left cells at which the hero is centred on each side of a body, `gapCells` away from it.
 */
export function cellsBeside({ cellX, cellY, widthCells, heightCells }, gapCells = 0) {
  const [x, y] = [cellX + (widthCells >> 1) - 1, cellY + (heightCells >> 1) - 1];
  return [
    [x, cellY + heightCells + gapCells],
    [cellX - 2 - gapCells, y],
    [cellX + widthCells + gapCells, y],
    [x, cellY - 2 - gapCells],
  ];
}

/**
 * Returns 1 for each cell where the hero may stand. Breakable props count as open. Other props and spikes are
 * blocked, except `without`, and so are exits, except `to` and any that the hero is on or beside.
 */
export function openCells(player, { to, without } = {}) {
  const { arena, state } = player.game.battle;
  const world = worldOf(player.game.battle, state.hero);
  const { columns } = world.terrain;
  const open = walkableCells(world.terrain).slice();
  const block = (body) => {
    for (const [x, y] of cellsOn(body)) if (x >= 0 && x < columns) open[y * columns + x] = 0;
  };
  if (arena.side) return open;
  for (const entity of state.events) {
    if (entity.role !== 'prop' || entity.maxHp > 0 || entity === without) continue;
    if (!entity.through || classOf(player, entity) === 'barbs') block(entity);
  }
  for (const exit of arena.exits)
    if (exit !== to && !overlaps(exit, state.hero.cellX - 1, state.hero.cellY - 1, 4, 4)) block(exit);
  return open;
}

/**
 * Returns a function that gives the steps from a cell to the nearest of `goals`. The search stops a little
 * past the hero, unless `whole` is set.
 */
export function distanceField(player, goals, { open = openCells(player), whole = false } = {}) {
  const { terrain, hero } = player.game.battle.world;
  const { columns } = terrain;
  const steps = new Uint16Array(open.length).fill(UNREACHABLE);
  const queue = goals
    .filter(([x]) => x >= 0 && x < columns)
    .map(([x, y]) => y * columns + x)
    .filter((cell) => open[cell]);
  const heroCell = hero.cellY * columns + hero.cellX;
  for (const cell of queue) steps[cell] = 0;
  for (const cell of queue) {
    if (!whole && steps[cell] > steps[heroCell] + SEARCH_MARGIN_CELLS) break;
    for (const next of [cell - 1, cell + 1, cell - columns, cell + columns]) {
      if (!open[next] || steps[next] !== UNREACHABLE) continue;
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  return (x, y) => steps[y * columns + x] ?? UNREACHABLE;
}
