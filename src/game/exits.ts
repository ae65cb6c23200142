// The two ways to leave a map: an exit object, and an edge that touches another map of the same Tiled world.

import { terrainAt } from '../combat/elevation.ts';
import { isJumping } from '../combat/leap-state.ts';
import { floorsOnArrival } from '../events/commands/elevations.ts';
import { hasLastingChanges } from '../events/tiles/lasting.ts';
import type { Direction } from '../geometry/directions.ts';
import { touchesOutline, type Outline } from '../geometry/outline.ts';
import { covers, sharesLevel, touchesCells, type Actor } from '../world/actor.ts';
import { liftOffSlope } from '../world/fine-cells.ts';
import { restingElevation } from '../world/floors.ts';
import { findNearestOpenGround } from '../world/open-ground.ts';
import { isWalkable } from '../world/terrain.ts';
import { levelOf, type Destination, type Exit, type Game, type Level } from './game.ts';

export interface ShapedExit extends Exit {
  /** The exit's exact shape, in thousandths of a pixel. Without one, its cells count. */
  readonly outline?: Outline | undefined;
}

/** Whether the hero's centre has touched an exit during this tick's move. */
function moveTouches({ x, y, lastX, lastY }: Actor, exit: ShapedExit): boolean {
  const left = Math.min(x, lastX);
  const top = Math.min(y, lastY);
  const right = Math.max(x, lastX);
  const bottom = Math.max(y, lastY);
  if (exit.outline) return touchesOutline(exit.outline, left, top, right, bottom);
  return touchesCells(exit, left, top, right, bottom);
}

/**
 * Returns the exits that the hero's centre is on or has just passed. An exit's outline counts, so that a thin
 * exit at the edge of a map works.
 */
export function exitsUnder(level: Level, hero: Actor): ShapedExit[] {
  return level.exits.filter((exit) => sharesLevel(hero, exit) && moveTouches(hero, exit));
}

function clamp(value: number, max: number): number {
  return Math.max(0, Math.min(max, value));
}

/** Returns where a straight step off the map leads, if there is a neighbouring map with room for the hero. */
function findEdgeDestination(
  { data, state }: Game,
  level: Level,
  hero: Actor,
  dx: number,
  dy: number,
): Destination | undefined {
  const { widthCells, heightCells } = hero;
  const beyondX = dx > 0 ? hero.cellX + widthCells : hero.cellX + dx;
  const beyondY = dy > 0 ? hero.cellY + heightCells : hero.cellY + dy;
  const leavesMap =
    dx === 0 ? beyondY < 0 || beyondY >= level.terrain.rows : beyondX < 0 || beyondX >= level.terrain.columns;
  if (!leavesMap) return undefined;
  for (const neighbour of level.neighbours) {
    const touches =
      covers(neighbour, beyondX, beyondY) ||
      covers(
        neighbour,
        beyondX + (dx === 0 ? widthCells - 1 : 0),
        beyondY + (dy === 0 ? heightCells - 1 : 0),
      );
    if (!touches) continue;
    // The neighbour may have a different tile size, so the position is scaled to its cells.
    const floors = floorsOnArrival(state.story.progress, neighbour.map, levelOf(data, neighbour.map));
    const terrain = floors[0]!;
    const x = Math.floor(((beyondX - neighbour.cellX) * terrain.columns) / neighbour.widthCells);
    const y = Math.floor(((beyondY - neighbour.cellY) * terrain.rows) / neighbour.heightCells);
    // If the position straight ahead is blocked, try one cell to each side.
    for (const sideways of [0, -1, 1]) {
      const cellX = clamp(
        dx === 0 ? x + sideways : x - (dx < 0 ? widthCells - 1 : 0),
        terrain.columns - widthCells,
      );
      const row = clamp(
        dy === 0 ? y + sideways : y - (dy < 0 ? heightCells - 1 : 0),
        terrain.rows - heightCells,
      );
      // A slope may go on rising in the next map.
      const { cellY } = liftOffSlope(terrain, { cellX, cellY: row, widthCells, heightCells });
      // A bridge may go on in the next map. If it does not, the hero arrives on the ground.
      const elevation = restingElevation(floors, hero.elevation, hero, cellX, cellY);
      if (isWalkable(floors[elevation]!, cellX, cellY, widthCells, heightCells))
        return { map: neighbour.map, cellX, cellY, ...(elevation > 0 && { elevation }) };
    }
  }
  return undefined;
}

/** Moves an exit's destination to open ground. If scripts have changed that map for good, entering it does so instead. */
function arrivalOf({ data, state }: Game, to: Destination): Destination {
  if ('problem' in to || hasLastingChanges(state.story.progress, to.map)) return to;
  const { widthCells, heightCells } = levelOf(data, data.start).hero;
  const terrain = terrainAt(levelOf(data, to.map), to.elevation ?? 0)!;
  const { cellX, cellY } =
    findNearestOpenGround(terrain, { cellX: to.cellX, cellY: to.cellY, widthCells, heightCells }) ?? to;
  return { ...to, cellX, cellY };
}

/** Returns where the hero goes at the end of this tick, if anywhere. If two exits apply, the lower ID wins. */
export function findExitDestination(game: Game, steering: Direction): Destination | undefined {
  const { data, state } = game;
  const level = levelOf(data, state.map);
  const { hero } = state.battle;
  // A top-down jump passes over exits, and a dash crosses the edge that it heads for.
  if (!level.side && isJumping(hero)) return undefined;
  const heading = hero.leap?.type === 'dash' ? hero.leap : steering;
  const touchedExits = exitsUnder(level, hero);
  // `restingExits` are the exits that the hero arrived on. Each becomes active once the hero is off it.
  state.restingExits = state.restingExits.filter((id) => touchedExits.some((exit) => exit.id === id));
  const exit = touchedExits.find(({ id }) => !state.restingExits.includes(id));
  if (exit !== undefined) return arrivalOf(game, exit.to);
  if (hero.attackTicks > 0 || hero.knockSpeed > 0) return undefined;
  // The hero crosses an edge only when not in the middle of a step along that axis.
  const triesHorizontal = heading.x !== 0 && hero.cellX === hero.fromX;
  // In side view, it is a jump or a fall that crosses the top or the bottom.
  const dy = level.side ? Math.sign(hero.y - hero.lastY) : heading.y;
  const triesVertical = dy !== 0 && hero.cellY === hero.fromY;
  return (
    (triesHorizontal ? findEdgeDestination(game, level, hero, heading.x, 0) : undefined) ??
    (triesVertical ? findEdgeDestination(game, level, hero, 0, dy) : undefined)
  );
}
