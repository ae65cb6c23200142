// What an actor can see: along lanes, in a cone or in a circle, and along a line to another actor.

import { AHEAD } from '../geometry/directions.ts';
import { covers, isWithin, middleOf, sharesLevel, type Actor, type Body, type Cell } from './actor.ts';
import { hasFloorAt } from './floors.ts';
import { lineIsClear, offsetAt, stepsIn, stepsInside } from './line.ts';
import { laneCount, laneX, laneY } from './probes.ts';
import { isWall, type Terrain } from './terrain.ts';
import { CELL_PX, MILLI, toPixels } from './units.ts';

export const VISIONS = ['lanes', 'cone', 'circle'] as const;

/** How far a probe sees if it is not told. */
export const DEFAULT_SIGHT_CELLS = 12;

export interface Sight {
  /** The shape of the area that is seen. A cone is a quarter of a circle, centred on the facing. */
  readonly vision: (typeof VISIONS)[number];
  /** How far past the edge of its body the actor sees. 0 means that it is blind. */
  readonly sightCells: number;
}

/**
 * Whether no wall blocks a line. The parts of the line that lie on `from` and `to` are skipped, so a solid
 * actor neither blocks its own sight nor hides itself.
 */
function viewIsClear(
  terrain: Terrain,
  x: number,
  y: number,
  dx: number,
  dy: number,
  from: Actor,
  to?: Actor,
): boolean {
  if (!from.solid && !to?.solid) return lineIsClear(terrain, x, y, dx, dy);
  const steps = stepsIn(dx, dy);
  const first = stepsInside(from, x, y, dx, dy);
  const last = steps - (to ? stepsInside(to, x + dx, y + dy, -dx, -dy) : 0);
  const [startX, startY] = [offsetAt(dx, first, steps), offsetAt(dy, first, steps)];
  const [endX, endY] = [offsetAt(dx, last, steps), offsetAt(dy, last, steps)];
  return first >= last || lineIsClear(terrain, x + startX, y + startY, endX - startX, endY - startY);
}

/** Whether a target is an actor that blocks sight. Such a target can itself be seen. */
function isSolid(target: Body | Actor): target is Actor {
  return 'solid' in target && target.solid;
}

export function seesAlongLanes(terrain: Terrain, watcher: Actor, sightCells: number, target: Body): boolean {
  if (!isWithin(watcher, sightCells, target) || !sharesLevel(watcher, target)) return false;
  // Only the lanes that cross the target's rectangle can find it.
  const isUpright = AHEAD[watcher.facing].x === 0;
  const firstLane = isUpright ? target.cellX - watcher.cellX : target.cellY - watcher.cellY;
  const endLane = Math.min(
    laneCount(watcher),
    firstLane + (isUpright ? target.widthCells : target.heightCells),
  );
  for (let lane = Math.max(0, firstLane); lane < endLane; lane++) {
    for (let step = 1; step <= sightCells; step++) {
      const cellX = laneX(watcher, lane, step);
      const cellY = laneY(watcher, lane, step);
      const endsLane = isWall(terrain, cellX, cellY);
      if (covers(target, cellX, cellY) && (!endsLane || isSolid(target))) return true;
      if (endsLane) break;
    }
  }
  return false;
}

/** Whether the middle of a cell is inside the watcher's cone or circle, with no wall in between. */
function seesCell(
  terrain: Terrain,
  watcher: Actor,
  sight: Sight,
  cellX: number,
  cellY: number,
  solidTarget: Actor | undefined,
): boolean {
  const eyeX = middleOf(watcher.cellX, watcher.widthCells) / MILLI;
  const eyeY = middleOf(watcher.cellY, watcher.heightCells) / MILLI;
  const dx = cellX * CELL_PX + CELL_PX / 2 - eyeX;
  const dy = cellY * CELL_PX + CELL_PX / 2 - eyeY;
  const rangePx = (sight.sightCells + Math.min(watcher.widthCells, watcher.heightCells) / 2) * CELL_PX;
  if (dx * dx + dy * dy > rangePx * rangePx) return false;
  const ahead = AHEAD[watcher.facing];
  // A cell is outside the cone if it is farther to the side (the cross product) than ahead (the dot product).
  if (sight.vision === 'cone' && dx * ahead.x + dy * ahead.y < Math.abs(dx * ahead.y - dy * ahead.x))
    return false;
  return viewIsClear(terrain, eyeX, eyeY, dx, dy, watcher, solidTarget);
}

/** Whether the watcher sees any cell of the target. */
export function sees(terrain: Terrain, watcher: Actor, sight: Sight, target: Body): boolean {
  const { sightCells, vision } = sight;
  if (sightCells === 0) return false;
  if (vision === 'lanes') return seesAlongLanes(terrain, watcher, sightCells, target);
  if (!isWithin(watcher, sightCells, target) || !sharesLevel(watcher, target)) return false;
  const solidTarget = isSolid(target) ? target : undefined;
  for (let y = target.cellY; y < target.cellY + target.heightCells; y++) {
    for (let x = target.cellX; x < target.cellX + target.widthCells; x++) {
      if (covers(target, x, y) && seesCell(terrain, watcher, sight, x, y, solidTarget)) return true;
    }
  }
  return false;
}

/**
 * Returns every cell on which the watcher would see someone. It calls `sees`, so the area that is drawn
 * always matches the rule.
 */
export function watchedCells(terrain: Terrain, watcher: Actor, sight: Sight): Cell[] {
  const cells: Cell[] = [];
  const right = Math.min(terrain.columns, watcher.cellX + watcher.widthCells + sight.sightCells);
  const bottom = Math.min(terrain.rows, watcher.cellY + watcher.heightCells + sight.sightCells);
  for (let cellY = Math.max(0, watcher.cellY - sight.sightCells); cellY < bottom; cellY++) {
    for (let cellX = Math.max(0, watcher.cellX - sight.sightCells); cellX < right; cellX++) {
      if (
        hasFloorAt(terrain, cellX, cellY) &&
        sees(terrain, watcher, sight, { cellX, cellY, widthCells: 1, heightCells: 1 })
      )
        cells.push({ cellX, cellY });
    }
  }
  return cells;
}

/** Whether a bullet could fly from one centre to the other. */
export function hasLineOfSight(terrain: Terrain, from: Actor, to: Actor): boolean {
  const x = toPixels(from.x);
  const y = toPixels(from.y);
  return (
    sharesLevel(from, to) && viewIsClear(terrain, x, y, toPixels(to.x) - x, toPixels(to.y) - y, from, to)
  );
}
