// Probes of one cell.

import { hasFloorAt } from '../world/floors.ts';
import * as probes from '../world/probes.ts';
import { blocksWalking, isWall, tagAt } from '../world/terrain.ts';
import type { World } from '../world/world.ts';
import { checkCoordinate } from './checks.ts';
import { stateOf } from './grid.ts';
import type { Grid } from './types.ts';

/** What `cellAt` returns. */
export interface CellInfo {
  /** It stops sight, swings and bullets: it is a wall, is under a solid event, or is outside the grid. */
  readonly wall: boolean;
  /** It cannot be walked on: `wall` is true, it is low ground, or its height level has no floor there. */
  readonly blocked: boolean;
  /** Its tile's tag, or 0. */
  readonly tag: number;
}

function locate(caller: string, grid: Grid, x: number, y: number): [world: World, x: number, y: number] {
  const { worlds, elevation } = stateOf(caller, grid);
  return [worlds[elevation]!, checkCoordinate(`${caller}: x`, x), checkCoordinate(`${caller}: y`, y)];
}

/** Returns what the scripts' `wall`, `blocked` and `tag` say of a cell. */
export function cellAt(grid: Grid, x: number, y: number): CellInfo {
  const [{ terrain }] = locate('cellAt', grid, x, y);
  const wall = isWall(terrain, x, y);
  const blocked = wall || blocksWalking(terrain, x, y) || !hasFloorAt(terrain, x, y);
  return { wall, blocked, tag: tagAt(terrain, x, y) };
}

/** Returns the lowest ID among the events on a cell, or −1. The hero is not an event. */
export function eventAt(grid: Grid, x: number, y: number): number {
  return probes.eventAt(...locate('eventAt', grid, x, y));
}

/** Returns the IDs of the events on a cell, lowest first. */
export function eventsAt(grid: Grid, x: number, y: number): number[] {
  return probes.eventsAt(...locate('eventsAt', grid, x, y));
}
