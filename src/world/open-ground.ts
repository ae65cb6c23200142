// Finds somewhere to stand for a body that the author put in a wall, or did not place at all.

import { FOUR_DIRECTIONS } from '../geometry/directions.ts';
import type { Body } from './actor.ts';
import { liftOffSlope } from './fine-cells.ts';
import { DECK, floorUnder, RAMP } from './floors.ts';
import { terrainAllowsStep } from './steps.ts';
import { isWalkable, type Terrain } from './terrain.ts';

/** A connected area with this many positions is large enough to start in. */
const LARGE_AREA = 4096;

/**
 * Yields every position where the body fits, in growing square rings round it, and nearest first within each
 * ring.
 */
function* positionsFor(terrain: Terrain, body: Body): Generator<Body> {
  const { widthCells, heightCells } = body;
  const maxX = terrain.columns - widthCells;
  const maxY = terrain.rows - heightCells;
  if (maxX < 0 || maxY < 0) return;
  const x = Math.max(0, Math.min(maxX, body.cellX));
  const y = Math.max(0, Math.min(maxY, body.cellY));
  const rings = Math.max(x, y, maxX - x, maxY - y);
  for (let ring = 0; ring <= rings; ring++) {
    for (let offset = 0; offset <= ring; offset++) {
      // Bits 1 and 2 of `octant` mirror x and y, and bit 4 swaps them.
      for (let octant = 0; octant < 8; octant++) {
        const cellX = x + (octant & 4 ? ring : offset) * (octant & 1 ? -1 : 1);
        const cellY = y + (octant & 4 ? offset : ring) * (octant & 2 ? -1 : 1);
        if (isWalkable(terrain, cellX, cellY, widthCells, heightCells))
          yield { cellX, cellY, widthCells, heightCells };
      }
    }
  }
}

/**
 * Returns the body's own position if it fits there, and otherwise the nearest position where it fits. A body that
 * is on an upper level's floor stays on it if it can.
 */
export function findNearestOpenGround(terrain: Terrain, body: Body): Body | undefined {
  const isOnDeck = (place: Body): boolean => (floorUnder(terrain, place) & DECK) !== 0;
  const staysUp = isOnDeck(body);
  let nearest: Body | undefined;
  for (const position of positionsFor(terrain, liftOffSlope(terrain, body))) {
    if (!staysUp || floorUnder(terrain, position) === RAMP || isOnDeck(position)) return position;
    nearest ??= position;
  }
  return nearest;
}

/** Counts the positions that the body can walk to, up to LARGE_AREA, and marks them in `seen`. */
function measureArea(terrain: Terrain, body: Body, seen: Uint8Array): number {
  const queue = [body.cellY * terrain.columns + body.cellX];
  seen[queue[0]!] = 1;
  for (const index of queue) {
    if (queue.length >= LARGE_AREA) return LARGE_AREA;
    for (const direction of FOUR_DIRECTIONS) {
      const next = index + direction.y * terrain.columns + direction.x;
      const x = index % terrain.columns;
      if (
        seen[next] ||
        !terrainAllowsStep(terrain, body, x, (index - x) / terrain.columns, direction.x, direction.y)
      )
        continue;
      seen[next] = 1;
      queue.push(next);
    }
  }
  return queue.length;
}

/**
 * Returns the nearest position in a large open area, so that the body is not shut in a small enclosure. If no
 * area is large enough, the position is in the largest one.
 */
export function findSpaciousGround(terrain: Terrain, body: Body): Body | undefined {
  const seen = new Uint8Array(terrain.flags.length);
  let best: Body | undefined;
  let bestArea = 0;
  for (const position of positionsFor(terrain, body)) {
    if (seen[position.cellY * terrain.columns + position.cellX]) continue;
    const area = measureArea(terrain, position, seen);
    if (area >= LARGE_AREA) return position;
    if (area > bestArea) [best, bestArea] = [position, area];
  }
  return best;
}
