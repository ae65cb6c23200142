// What is behind the public `Grid`: the engine's own worlds and entities.

import type { Entity } from '../combat/entity.ts';
import type { World } from '../world/world.ts';
import { checkInteger, refuse } from './checks.ts';
import type { Grid } from './types.ts';

export interface GridState {
  /** One for each height level. */
  readonly worlds: readonly World<Entity>[];
  /** A grid may have no hero. Its worlds then have one who is far outside them. */
  readonly hero: Entity | undefined;
  /** In ID order. In a running game this includes defeated events, which are in no world. */
  readonly events: Entity[];
  readonly elevation: number;
  readonly isSideView: boolean;
  readonly nameOf: (actor: Entity) => string;
  /** The events' names by ID. A running game's grid has none, and must not be changed. */
  readonly names: Map<number, string> | undefined;
}

/** The symbol is a shared one, because a plugin's bundle has a copy of this module, and is given the page's grids. */
const READ_STATE = Symbol.for('halfstep.grid');

/** `readState` is called for each probe, so a grid can follow a game from map to map. */
export function wrapGrid(readState: () => GridState): Grid {
  const grid = {
    get columns() {
      return readState().worlds[0]!.terrain.columns;
    },
    get rows() {
      return readState().worlds[0]!.terrain.rows;
    },
    get elevation() {
      return readState().elevation;
    },
    [Symbol.toStringTag]: 'Grid' as const,
    [READ_STATE]: readState,
  };
  return grid;
}

/** `caller` is the name of the public function, for an error message. */
export function stateOf(caller: string, grid: Grid): GridState {
  const readState = (grid as { readonly [READ_STATE]?: () => GridState } | undefined)?.[READ_STATE];
  return readState
    ? readState()
    : refuse(`${caller}: grid`, grid, "a grid, such as createGrid's result or a scene's `grid`");
}

export function checkElevation(label: string, { worlds }: Pick<GridState, 'worlds'>, value: unknown): number {
  return checkInteger(label, value, 0, worlds.length - 1);
}

/** Returns the same grid as seen from another height level. A change to either is a change to both. */
export function gridOnLevel(grid: Grid, elevation: number): Grid {
  const readState = (): GridState => {
    const state = stateOf('gridOnLevel', grid);
    return { ...state, elevation: checkElevation('gridOnLevel: elevation', state, elevation) };
  };
  readState();
  return wrapGrid(readState);
}
