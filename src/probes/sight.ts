// What an actor sees, by the rules that enemies use.

import { MAX_SIGHT_TILES } from '../combat/properties/limits.ts';
import * as world from '../world/vision.ts';
import { resolveActor } from './actors.ts';
import { checkChoice, checkInteger, checkObject } from './checks.ts';
import { stateOf } from './grid.ts';
import type { ActorRef, Cell, Grid } from './types.ts';

/** The options of `scanSight` and `canSee`. */
export interface SightOptions {
  /** How many cells past its own edge the watcher sees. The default is 12, and 0 is blind. */
  readonly reach?: number;
  /** The area that it sees: the `lanes` ahead, which is the default, a `cone` of 90 degrees, or a `circle`. */
  readonly vision?: 'lanes' | 'cone' | 'circle';
}

/** What `scanSight` returns. */
export interface SightScan {
  /** The cells on which the watcher would see someone, in reading order. */
  readonly cells: readonly Cell[];
}

function checkSight(caller: string, options: SightOptions): world.Sight {
  const label = `${caller}: options`;
  const { reach = world.DEFAULT_SIGHT_CELLS, vision = 'lanes' } = checkObject(label, options, [
    'reach',
    'vision',
  ]);
  return {
    sightCells: checkInteger(`${label}.reach`, reach, 0, 2 * MAX_SIGHT_TILES),
    vision: checkChoice(`${label}.vision`, vision, world.VISIONS),
  };
}

/** Returns the cells that a watcher sees. Walls and solid events stop sight, and low ground does not. */
export function scanSight(grid: Grid, watcher: ActorRef, options: SightOptions = {}): SightScan {
  const state = stateOf('scanSight', grid);
  const actor = resolveActor('scanSight: watcher', state, watcher);
  const cells = world.watchedCells(
    state.worlds[actor.elevation]!.terrain,
    actor,
    checkSight('scanSight', options),
  );
  return { cells: cells.map(({ cellX, cellY }) => [cellX, cellY]) };
}

/** Whether a watcher sees any cell of a target, which is how a calm enemy notices the hero. */
export function canSee(grid: Grid, watcher: ActorRef, target: ActorRef, options: SightOptions = {}): boolean {
  const state = stateOf('canSee', grid);
  const actor = resolveActor('canSee: watcher', state, watcher);
  const { terrain } = state.worlds[actor.elevation]!;
  return world.sees(
    terrain,
    actor,
    checkSight('canSee', options),
    resolveActor('canSee: target', state, target),
  );
}

/** Whether a bullet could fly from one actor's centre to another's, at any distance and in any direction. */
export function hasLineOfSight(grid: Grid, from: ActorRef, to: ActorRef): boolean {
  const state = stateOf('hasLineOfSight', grid);
  const actor = resolveActor('hasLineOfSight: from', state, from);
  const { terrain } = state.worlds[actor.elevation]!;
  return world.hasLineOfSight(terrain, actor, resolveActor('hasLineOfSight: to', state, to));
}
