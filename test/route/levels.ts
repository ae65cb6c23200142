// Pathfinding through height levels. A node is a level and the hero's top-left cell, packed into a number.

import { FOUR_DIRECTIONS } from '../../src/geometry/directions.ts';
import { elevationAfterStep, NO_STEP, restingElevation } from '../../src/world/floors.ts';
import { isWalkable, onMap } from '../../src/world/terrain.ts';

/** Returns the ways to move between the nodes of the map that the hero is on. */
export function levelGraph({ game: { battle } }) {
  const { floors } = battle.world.levels;
  const { hero } = battle.state;
  const { columns, rows } = floors[0];
  const nodeAt = (level, x, y) => (level * rows + y) * columns + x;
  const restingNode = (level, x, y) => nodeAt(restingElevation(floors, level, hero, x, y), x, y);
  const stepFrom = (level, x, y, dx, dy) => {
    const to = elevationAfterStep(floors, level, hero, x, y, dx, dy);
    return to === NO_STEP ? -1 : nodeAt(to, x + dx, y + dy);
  };
  return {
    /** Returns the nodes of a goal's cell. A goal that names no level is on every level that has room. */
    nodesOf: ([x, y, elevation]) =>
      (elevation === undefined ? [...floors.keys()] : [elevation])
        .filter((level) => isWalkable(floors[restingElevation(floors, level, hero, x, y)], x, y, 2, 2))
        .map((level) => restingNode(level, x, y)),

    neighboursOf: (node) =>
      FOUR_DIRECTIONS.map(({ x: dx, y: dy }) =>
        stepFrom(
          Math.floor(node / (columns * rows)),
          node % columns,
          Math.floor(node / columns) % rows,
          dx,
          dy,
        ),
      ),

    /** Returns the node that the hero means by a cell: for one that is a step away, where that step ends. */
    nodeNearHero: (x, y, elevation) => {
      if (!onMap(floors[0], x, y)) return -1;
      if (elevation !== undefined) return restingNode(elevation, x, y);
      const [dx, dy] = [x - hero.cellX, y - hero.cellY];
      const level = restingElevation(floors, hero.elevation, hero, hero.cellX, hero.cellY);
      return Math.max(Math.abs(dx), Math.abs(dy)) === 1
        ? stepFrom(level, hero.cellX, hero.cellY, dx, dy)
        : restingNode(level, x, y);
    },
  };
}
