// Makes a grid from functions that say what each cell is.

import { createWorlds } from '../combat/elevation.ts';
import type { Entity } from '../combat/entity.ts';
import { createTerrain, LOW, MAX_TAG, WALL, type Terrain } from '../world/terrain.ts';
import { checkInteger, checkList, checkObject, MAX_GRID_CELLS, refuse } from './checks.ts';
import { createAbsentHero } from './entities.ts';
import { placeEvent, type EditableState } from './events.ts';
import { wrapGrid } from './grid.ts';
import type { Grid, GridEvent } from './types.ts';

/** The options of `createGrid`. Each function is called once for each cell, while the grid is made. */
export interface GridOptions {
  /** The width in cells, which are half tiles. */
  readonly columns: number;
  /** The height in cells. */
  readonly rows: number;
  /** Whether a cell stops walking, sight, swings and bullets. Everything outside the grid does. */
  readonly wall?: (x: number, y: number) => boolean;
  /** Whether a cell stops only walking, as water does. */
  readonly low?: (x: number, y: number) => boolean;
  /** A cell's tag, or 0 for none. */
  readonly tag?: (x: number, y: number) => number;
  readonly events?: readonly GridEvent[];
}

/** This is 2048×2048 tiles. */
const MAX_AREA_CELLS = 4096 * 4096;

/** Returns the state of a grid that has no events yet. */
export function createGridState(terrain: Terrain, isSideView: boolean, hero?: Entity): EditableState {
  const names = new Map<number, string>();
  return {
    worlds: createWorlds({ terrain, side: isSideView }, hero ?? createAbsentHero(), []),
    hero,
    events: [],
    elevation: hero?.elevation ?? 0,
    isSideView,
    nameOf: ({ id }) => names.get(id) ?? '',
    names,
  };
}

/** Puts the first events on a grid, each with its label for error messages, and returns the grid. */
export function fillGrid(state: EditableState, events: readonly (readonly [string, GridEvent])[]): Grid {
  for (const [label, event] of events) state.events.push(placeEvent(label, state, event));
  state.events.sort((a, b) => a.id - b.id);
  return wrapGrid(() => state);
}

/** Makes a grid of cells, which are half tiles. */
export function createGrid(options: GridOptions): Grid {
  checkObject('createGrid: options', options, ['columns', 'rows', 'wall', 'low', 'tag', 'events']);
  const columns = checkInteger('createGrid: columns', options.columns, 1, MAX_GRID_CELLS);
  const rows = checkInteger('createGrid: rows', options.rows, 1, MAX_GRID_CELLS);
  if (columns * rows > MAX_AREA_CELLS)
    throw new Error(
      `createGrid: ${columns}×${rows} is more than ${MAX_AREA_CELLS} cells, which is the limit.`,
    );
  const { wall, low, tag, events = [] } = options;
  for (const [key, value] of Object.entries({ wall, low, tag }))
    if (value !== undefined && typeof value !== 'function')
      refuse(`createGrid: ${key}`, value, 'a function of x and y');
  const terrain = createTerrain(columns, rows);
  for (let y = 0, cell = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++, cell++) {
      terrain.flags[cell] = wall?.(x, y) ? WALL : low?.(x, y) ? LOW : 0;
      const given = tag?.(x, y) ?? 0;
      if (given !== 0) terrain.tags[cell] = checkInteger(`createGrid: tag(${x}, ${y})`, given, 0, MAX_TAG);
    }
  }
  return fillGrid(
    createGridState(terrain, false),
    Array.from(checkList('createGrid: events', events), (event, n) => [`createGrid: events[${n}]`, event]),
  );
}
