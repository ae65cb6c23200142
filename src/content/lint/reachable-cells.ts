// Flood-fills the cells that the hero can reach on one map, assuming that every door opens and that
// scripts remove every obstacle that they can.

import { MAX_COUNTER_CELLS } from '../../events/contacts.ts';
import { createEmptyScenery } from '../../events/lifecycle.ts';
import type { Level } from '../../game/game.ts';
import { FOUR_DIRECTIONS } from '../../geometry/directions.ts';
import type { Body } from '../../world/actor.ts';
import { elevationAfterStep, floorsOf, NO_STEP, restingElevation } from '../../world/floors.ts';
import { findNearestOpenGround } from '../../world/open-ground.ts';
import { COUNTER, flagsAt, isWalkable, LOW, makeTerrainWritable, onMap } from '../../world/terrain.ts';
import { createTerrainPainter } from '../maps/build-collision-grid.ts';
import { canHeroTouch } from '../maps/build-level.ts';
import type { BodySize } from '../maps/object-bodies.ts';
import { withSlopesOpen } from './side-marks.ts';

/** Where the hero's top-left cell is as they enter a map. */
export type Arrival = Pick<Body, 'cellX' | 'cellY' | 'elevation'>;

export interface ReachableArea {
  /**
   * Adds every cell that can be walked to from a position of the hero's top-left cell. Returns whether any
   * was new.
   */
  readonly enter: (cell: Arrival) => boolean;
  /** Calls `enter` for every open position on the map's edges, as if arriving from a neighbouring map. */
  readonly enterByEdges: () => boolean;
  /** Returns whether the hero can trigger an exit. */
  readonly canTouchExit: (exit: Body) => boolean;
  /** Returns whether the hero can stand on a body, next to it, or across a counter from it. */
  readonly canInteractWith: (body: Body) => boolean;
}

function integersFrom(from: number, length: number): number[] {
  return Array.from({ length: Math.max(0, length) }, (_, offset) => from + offset);
}

/**
 * Creates an empty area. `hideableLayers` are treated as hidden, and `obstacles` as permanent. In side view,
 * the hero is assumed to fly.
 */
export function createReachableArea(
  level: Level,
  hero: BodySize,
  hideableLayers: readonly string[],
  obstacles: readonly Body[],
): ReachableArea {
  const { columns, rows } = level.terrain;
  const { widthCells, heightCells } = hero;
  const size = { cellX: 0, cellY: 0, widthCells, heightCells };
  const floors = floorsOf(level.terrain).map((loaded, elevation) => {
    // `borrowed` makes the arrays be copied before a change, so the level's own terrain stays as it is.
    const terrain = { ...loaded, borrowed: true };
    if (hideableLayers.length > 0)
      level.ground.repaint(terrain, elevation, {
        ...createEmptyScenery(),
        layers: hideableLayers.map((layer) => ({ layer, shown: false })),
      });
    makeTerrainWritable(terrain);
    return withSlopesOpen(terrain);
  });
  for (const body of obstacles) {
    const paint = createTerrainPainter(floors[body.elevation ?? 0]!);
    for (let y = Math.max(0, body.cellY); y < Math.min(rows, body.cellY + body.heightCells); y++)
      for (let x = Math.max(0, body.cellX); x < Math.min(columns, body.cellX + body.widthCells); x++)
        paint(x, y, LOW, 0);
  }
  const reached = new Uint8Array(floors.length * columns * rows);
  const indexOf = (elevation: number, x: number, y: number): number => (elevation * rows + y) * columns + x;
  // A hero who is wholly on a ramp is on both of its levels, and is recorded on the upper one.
  const isReached = (elevation: number, x: number, y: number): boolean =>
    onMap(level.terrain, x, y) &&
    reached[indexOf(Math.max(elevation, restingElevation(floors, elevation, size, x, y)), x, y)] === 1;
  const isAnyReached = (
    elevation: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ): boolean => {
    for (let y = Math.max(0, top); y <= Math.min(rows, bottom); y++)
      for (let x = Math.max(0, left); x <= Math.min(columns, right); x++)
        if (isReached(elevation, x, y)) return true;
    return false;
  };

  const enter = ({ cellX, cellY, elevation = 0 }: Arrival): boolean => {
    const body = findNearestOpenGround(floors[elevation]!, { ...size, cellX, cellY });
    if (body === undefined) return false;
    const first = indexOf(
      restingElevation(floors, elevation, body, body.cellX, body.cellY),
      body.cellX,
      body.cellY,
    );
    if (reached[first]) return false;
    let frontier = [first];
    reached[first] = 1;
    while (frontier.length > 0) {
      const next = [];
      for (const index of frontier) {
        const x = index % columns;
        const y = Math.floor(index / columns) % rows;
        const from = Math.floor(index / (columns * rows));
        for (const { x: dx, y: dy } of FOUR_DIRECTIONS) {
          if (floors.length === 1 && reached[index + dy * columns + dx]) continue;
          const end = elevationAfterStep(floors, from, body, x, y, dx, dy);
          const to = indexOf(end, x + dx, y + dy);
          if (end === NO_STEP || reached[to]) continue;
          reached[to] = 1;
          next.push(to);
        }
      }
      frontier = next;
    }
    return true;
  };

  /** Returns how many cells deep the counter is on one side of a body. */
  const counterDepth = (body: Body, dx: number, dy: number): number => {
    const lanes = integersFrom(0, Math.min(columns + rows, dx === 0 ? body.widthCells : body.heightCells));
    const isCounter = (lane: number, depth: number): boolean => {
      const x = body.cellX + (dx === 0 ? lane : dx < 0 ? -1 - depth : body.widthCells + depth);
      const y = body.cellY + (dy === 0 ? lane : dy < 0 ? -1 - depth : body.heightCells + depth);
      return (flagsAt(floors[body.elevation ?? 0]!, x, y) & COUNTER) !== 0;
    };
    let depth = 0;
    while (depth < MAX_COUNTER_CELLS && lanes.some((lane) => isCounter(lane, depth))) depth++;
    return depth;
  };

  return {
    enter,
    enterByEdges() {
      const edges = [
        ...integersFrom(0, columns).flatMap((cellX) =>
          [0, rows - heightCells].map((cellY) => ({ cellX, cellY })),
        ),
        ...integersFrom(0, rows).flatMap((cellY) =>
          [0, columns - widthCells].map((cellX) => ({ cellX, cellY })),
        ),
      ];
      const open = floors.flatMap((terrain, elevation) =>
        edges
          .filter(({ cellX, cellY }) => isWalkable(terrain, cellX, cellY, widthCells, heightCells))
          .map((cell) => ({ ...cell, elevation })),
      );
      return open.map(enter).includes(true);
    },
    canTouchExit(exit) {
      // In side view the hero can leave by the top or bottom of the map, and touch an exit that lies outside
      // it.
      const cellY = Math.max(
        heightCells / 2 - exit.heightCells,
        Math.min(rows - heightCells / 2, exit.cellY),
      );
      const canStand = (x: number, y: number): boolean => isReached(exit.elevation ?? 0, x, y);
      return canHeroTouch(level.terrain, level.side ? { ...exit, cellY } : exit, hero, canStand);
    },
    canInteractWith(body) {
      const { elevation = 0 } = body;
      const [left, top] = [body.cellX - widthCells, body.cellY - heightCells];
      const [right, bottom] = [body.cellX + body.widthCells, body.cellY + body.heightCells];
      return (
        isAnyReached(
          elevation,
          left - counterDepth(body, -1, 0),
          top + 1,
          right + counterDepth(body, 1, 0),
          bottom - 1,
        ) ||
        isAnyReached(
          elevation,
          left + 1,
          top - counterDepth(body, 0, -1),
          right - 1,
          bottom + counterDepth(body, 0, 1),
        )
      );
    },
  };
}
