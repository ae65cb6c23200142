// Height levels: where each has a floor, and the rule by which a ramp leads from one to the next.
//
// An upper level's terrain is the map as seen from that height. Where the level has no floor, a cell blocks feet
// if the level below does, and the floor's rim is a blocked edge everywhere but at a ramp. So a body of any size
// can stand partly on a ramp and partly on either side of it.

import type { Body } from './actor.ts';
import { isWalkable, onMap, type Terrain } from './terrain.ts';

export const MAX_ELEVATION = 7;

/** What a cell of an upper level is. These are bits, so that `floorUnder` can combine them. */
export const NO_FLOOR = 1;
export const DECK = 2;
/** A ramp joins this level to the one below. */
export const RAMP = 4;

/** What `elevationAfterStep` returns for a step that the terrain does not allow. */
export const NO_STEP = -1;

export interface FloorTerrain extends Terrain {
  /** On an upper level: for each cell, NO_FLOOR, DECK or RAMP. */
  floor?: Uint8Array | undefined;
  /** On the ground of a loaded map that has height levels: the levels above it, lowest first. */
  readonly upper?: readonly FloorTerrain[] | undefined;
}

/** The terrain of each level of a map, by elevation. */
export type Floors = readonly FloorTerrain[];

export function floorsOf(ground: FloorTerrain): Floors {
  return [ground, ...(ground.upper ?? [])];
}

function floorIn(terrain: FloorTerrain, left: number, top: number, width: number, height: number): number {
  const { floor, columns } = terrain;
  if (floor === undefined) return DECK;
  let found = 0;
  for (let y = top; y < top + height; y++)
    for (let x = left; x < left + width; x++) if (onMap(terrain, x, y)) found |= floor[y * columns + x]!;
  return found;
}

/** Returns the kinds of floor that a body's cells have on one level. All of the ground counts as DECK. */
export function floorUnder(terrain: FloorTerrain, body: Body): number {
  return floorIn(terrain, body.cellX, body.cellY, body.widthCells, body.heightCells);
}

export function hasFloorAt(terrain: FloorTerrain, cellX: number, cellY: number): boolean {
  return floorIn(terrain, cellX, cellY, 1, 1) !== NO_FLOOR;
}

/**
 * Returns the level on which a body comes to rest when it is put on `elevation`. With no floor there it is
 * lower, and a body that is wholly on a ramp is on the ramp's upper level.
 */
export function restingElevation(
  floors: Floors,
  elevation: number,
  { widthCells, heightCells }: Body,
  x: number,
  y: number,
): number {
  let level = Math.min(elevation, floors.length - 1);
  if (level + 1 < floors.length && floorIn(floors[level + 1]!, x, y, widthCells, heightCells) === RAMP)
    return level + 1;
  for (; level > 0; level--) {
    const floor = floorIn(floors[level]!, x, y, widthCells, heightCells);
    if (floor === RAMP || floor & DECK) break;
  }
  return level;
}

/** Returns the level that a step from (`x`, `y`) on `elevation` ends on, or NO_STEP. */
export function elevationAfterStep(
  floors: Floors,
  elevation: number,
  body: Body,
  x: number,
  y: number,
  dx: number,
  dy: number,
): number {
  const [left, top] = [x + Math.min(dx, 0), y + Math.min(dy, 0)];
  const [width, height] = [body.widthCells + Math.abs(dx), body.heightCells + Math.abs(dy)];
  const above = floors[elevation + 1];
  // A body that is even partly beneath the deck cannot climb, so nobody comes up through it.
  const climbs =
    above !== undefined &&
    (floorIn(above, left, top, width, height) & RAMP) !== 0 &&
    (floorIn(above, x, y, body.widthCells, body.heightCells) & DECK) === 0 &&
    isWalkable(above, left, top, width, height);
  if (!climbs && !isWalkable(floors[elevation]!, left, top, width, height)) return NO_STEP;
  return restingElevation(floors, elevation + Number(climbs), body, x + dx, y + dy);
}
