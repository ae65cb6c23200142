// The ground that the hero can come to on one map, if every door opens and every script does its best.

import { bareScenery } from '../../events/cast.ts';
import { WIDEST_COUNTER_CELLS } from '../../events/meetings.ts';
import type { Level } from '../../game/game.ts';
import { FOUR_WAYS } from '../../geometry/directions.ts';
import type { Body, Cell } from '../../world/actor.ts';
import { nearestOpen } from '../../world/open-ground.ts';
import { groundAllows } from '../../world/steps.ts';
import { COUNTER, flagsAt, isWalkable, LOW, makeOwn, onMap } from '../../world/terrain.ts';
import type { Size } from '../maps/bodies.ts';
import { painterOf } from '../maps/build-terrain.ts';
import { canTouch } from '../maps/link-levels.ts';

export interface Range {
  /** Takes in all that can be walked to from a top-left cell, and says whether any of it is new. */
  readonly enter: (at: Cell) => boolean;
  readonly enterByEdges: () => boolean;
  readonly touches: (exit: Body) => boolean;
  /** Whether the hero can stand on a body, against it, or across a counter from it. */
  readonly meets: (body: Body) => boolean;
}

function count(from: number, length: number): number[] {
  return Array.from({ length: Math.max(0, length) }, (_, n) => from + n);
}

/** The `layers` may be taken away, and the `fixtures` never are. In side view, the hero is taken to fly. */
export function rangeOf(
  level: Level,
  hero: Size,
  layers: readonly string[],
  fixtures: readonly Body[],
): Range {
  const terrain = { ...level.terrain, borrowed: true };
  const { columns, rows } = terrain;
  const { widthCells, heightCells } = hero;
  makeOwn(terrain);
  if (layers.length > 0)
    level.ground.repaint(terrain, {
      ...bareScenery(),
      layers: layers.map((layer) => ({ layer, shown: false })),
    });
  const paint = painterOf(terrain);
  for (const body of fixtures) {
    for (let y = Math.max(0, body.cellY); y < Math.min(rows, body.cellY + body.heightCells); y++)
      for (let x = Math.max(0, body.cellX); x < Math.min(columns, body.cellX + body.widthCells); x++)
        paint(x, y, LOW, 0);
  }
  const reached = new Uint8Array(columns * rows);
  const has = (x: number, y: number): boolean => onMap(terrain, x, y) && reached[y * columns + x] === 1;
  const hasAny = (left: number, top: number, right: number, bottom: number): boolean => {
    for (let y = Math.max(0, top); y <= Math.min(rows, bottom); y++)
      for (let x = Math.max(0, left); x <= Math.min(columns, right); x++) if (has(x, y)) return true;
    return false;
  };

  const enter = (at: Cell): boolean => {
    const body = nearestOpen(terrain, { cellX: at.cellX, cellY: at.cellY, widthCells, heightCells });
    if (body === undefined || has(body.cellX, body.cellY)) return false;
    let front = [body.cellY * columns + body.cellX];
    reached[front[0]!] = 1;
    while (front.length > 0) {
      const next = [];
      for (const index of front) {
        const x = index % columns;
        for (const way of FOUR_WAYS) {
          const to = index + way.y * columns + way.x;
          if (reached[to] || !groundAllows(terrain, body, x, (index - x) / columns, way.x, way.y)) continue;
          reached[to] = 1;
          next.push(to);
        }
      }
      front = next;
    }
    return true;
  };

  /** How many cells of counter lie along one side of a body. */
  const counterDepth = (body: Body, dx: number, dy: number): number => {
    const lanes = count(0, Math.min(columns + rows, dx === 0 ? body.widthCells : body.heightCells));
    const isCounter = (lane: number, depth: number): boolean => {
      const x = body.cellX + (dx === 0 ? lane : dx < 0 ? -1 - depth : body.widthCells + depth);
      const y = body.cellY + (dy === 0 ? lane : dy < 0 ? -1 - depth : body.heightCells + depth);
      return (flagsAt(terrain, x, y) & COUNTER) !== 0;
    };
    let depth = 0;
    while (depth < WIDEST_COUNTER_CELLS && lanes.some((lane) => isCounter(lane, depth))) depth++;
    return depth;
  };

  return {
    enter,
    enterByEdges() {
      const edges = [
        ...count(0, columns).flatMap((cellX) => [0, rows - heightCells].map((cellY) => ({ cellX, cellY }))),
        ...count(0, rows).flatMap((cellY) => [0, columns - widthCells].map((cellX) => ({ cellX, cellY }))),
      ];
      const open = edges.filter(({ cellX, cellY }) =>
        isWalkable(terrain, cellX, cellY, widthCells, heightCells),
      );
      return open.map(enter).includes(true);
    },
    touches(exit) {
      // In side view the hero can leave by the top or the bottom, and meet an exit out there.
      const cellY = Math.max(
        heightCells / 2 - exit.heightCells,
        Math.min(rows - heightCells / 2, exit.cellY),
      );
      return canTouch(terrain, level.side ? { ...exit, cellY } : exit, hero, has);
    },
    meets(body) {
      const [left, top] = [body.cellX - widthCells, body.cellY - heightCells];
      const [right, bottom] = [body.cellX + body.widthCells, body.cellY + body.heightCells];
      return (
        hasAny(left - counterDepth(body, -1, 0), top + 1, right + counterDepth(body, 1, 0), bottom - 1) ||
        hasAny(left + 1, top - counterDepth(body, 0, -1), right - 1, bottom + counterDepth(body, 0, 1))
      );
    },
  };
}
