// Pathfinding for the route's player: which cells are walkable, and how many steps each is from a goal.

import { worldOf } from '../../src/combat/battle.ts';
import { overlaps } from '../../src/world/actor.ts';
import { isWalkable, onMap } from '../../src/world/terrain.ts';
import { levelGraph } from './levels.ts';
import { classOf } from './queries.ts';

export const UNREACHABLE = 9999;
/** The search goes this many steps past the hero, so that cells the hero dodges into have a distance too. */
const SEARCH_MARGIN_CELLS = 12;

/** Makes a function that caches what `build` returns for a battle's terrain, until a script changes any. */
function perTerrain(build) {
  const cache = new WeakMap();
  return (player, terrain) => {
    const flags = player.game.battle.worlds.map((world) => Buffer.from(world.terrain.flags.buffer));
    if (!cache.get(terrain)?.flags.every((known, level) => known.equals(flags[level])))
      cache.set(terrain, { flags: flags.map((live) => Buffer.from(live)), value: build(terrain) });
    return cache.get(terrain).value;
  };
}

/** Returns 1 for each cell where the terrain has room for the hero's 2×2 body. */
const walkableCells = perTerrain((terrain) =>
  Uint8Array.from({ length: terrain.columns * terrain.rows }, (_, n) =>
    isWalkable(terrain, n % terrain.columns, Math.floor(n / terrain.columns), 2, 2),
  ),
);

/** Returns the neighbours of each node of a map with height levels, as far as they have been worked out. */
const knownNeighbours = perTerrain(() => new Map());

/** Returns the top-left cells at which the hero would overlap `body`, or be within `margin` cells of it. */
export function cellsOn(body, margin = 0) {
  const cells = [];
  for (let y = body.cellY - 1 - margin; y < body.cellY + body.heightCells + margin; y++)
    for (let x = body.cellX - 1 - margin; x < body.cellX + body.widthCells + margin; x++)
      cells.push([x, y, body.elevation]);
  return cells;
}

/**
 * Returns the top-left cells at which the hero is centred on each side of a body, `gapCells` away from it.
 */
export function cellsBeside({ cellX, cellY, widthCells, heightCells, elevation }, gapCells = 0) {
  const [x, y] = [cellX + (widthCells >> 1) - 1, cellY + (heightCells >> 1) - 1];
  return [
    [x, cellY + heightCells + gapCells],
    [cellX - 2 - gapCells, y],
    [cellX + widthCells + gapCells, y],
    [x, cellY - 2 - gapCells],
  ].map((cell) => [...cell, elevation]);
}

/**
 * Returns the bodies that the hero must keep off: spikes and props that cannot be broken, except `without`,
 * and exits, except `to` and any that the hero is on or beside.
 */
function obstacles(player, { to, without } = {}) {
  const { arena, state } = player.game.battle;
  if (arena.side) return [];
  const isInWay = (entity) => !entity.through || classOf(player, entity) === 'barbs';
  return [
    ...state.events.filter((one) => one.role === 'prop' && one.maxHp <= 0 && one !== without && isInWay(one)),
    ...arena.exits.filter(
      (exit) => exit !== to && !overlaps(exit, state.hero.cellX - 1, state.hero.cellY - 1, 4, 4),
    ),
  ];
}

/** Returns 1 for each cell of the hero's own level where the hero may stand. */
export function flatCells(player, spared) {
  const { terrain } = worldOf(player.game.battle, player.game.state.battle.hero);
  const open = walkableCells(player, terrain).slice();
  for (const [x, y] of obstacles(player, spared).flatMap((body) => cellsOn(body)))
    if (x >= 0 && x < terrain.columns) open[y * terrain.columns + x] = 0;
  return open;
}

/** Is `flatCells` on a flat map. With height levels, it returns 1 for each node that has no obstacle. */
export function openCells(player, spared) {
  const { levels, terrain } = player.game.battle.world;
  if (levels === undefined) return flatCells(player, spared);
  const { columns, rows } = terrain;
  const open = new Uint8Array(levels.floors.length * rows * columns).fill(1);
  for (const [x, y, level = 0] of obstacles(player, spared).flatMap((body) => cellsOn(body)))
    if (onMap(terrain, x, y)) open[(level * rows + y) * columns + x] = 0;
  return open;
}

/** Returns the steps from each node to the nearest of `starts`, stopping a little past the node `last`. */
function countSteps(starts, open, neighboursOf, last) {
  const steps = new Uint16Array(open.length).fill(UNREACHABLE);
  const queue = starts.filter((node) => open[node]);
  for (const node of queue) steps[node] = 0;
  for (const node of queue) {
    if (steps[node] > steps[last] + SEARCH_MARGIN_CELLS) break;
    for (const next of neighboursOf(node)) {
      if (!open[next] || steps[next] !== UNREACHABLE) continue;
      steps[next] = steps[node] + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** Is like `distanceField`, but keeps to the hero's own level. */
export function flatField(player, goals, { open = flatCells(player), whole = false } = {}) {
  const { terrain, hero } = player.game.battle.world;
  const { columns } = terrain;
  const steps = countSteps(
    goals.filter(([x]) => x >= 0 && x < columns).map(([x, y]) => y * columns + x),
    open,
    (cell) => [cell - 1, cell + 1, cell - columns, cell + columns],
    whole ? -1 : hero.cellY * columns + hero.cellX,
  );
  return (x, y) => steps[y * columns + x] ?? UNREACHABLE;
}

/**
 * Returns a function that gives the steps from a cell to the nearest of `goals`, by way of any ramps. A goal is
 * a cell, which may be followed by a level. The search stops a little past the hero, unless `whole` is set.
 */
export function distanceField(player, goals, { open = openCells(player), whole = false } = {}) {
  const { levels, terrain, hero } = player.game.battle.world;
  if (levels === undefined) return flatField(player, goals, { open, whole });
  const { nodesOf, neighboursOf, nodeNearHero } = levelGraph(player);
  const known = knownNeighbours(player, terrain);
  const steps = countSteps(
    goals.flatMap(nodesOf),
    open,
    (node) => known.get(node) ?? known.set(node, neighboursOf(node)).get(node),
    whole ? -1 : nodeNearHero(hero.cellX, hero.cellY),
  );
  return (x, y, elevation) => steps[nodeNearHero(x, y, elevation)] ?? UNREACHABLE;
}
