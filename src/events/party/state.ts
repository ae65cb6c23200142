// The state of the party: the companions who follow the hero from map to map.

import type { Entity } from '../../combat/entity.ts';
import type { Value } from '../../script/values.ts';
import type { Cell } from '../../world/actor.ts';
import type { Variant } from '../combat/variant.ts';

/** What a companion's entity takes along to the next map. */
export interface Condition extends Pick<Entity, 'look' | 'appearance' | 'stats' | 'modifiers'> {
  /** 0 means that it was defeated, and comes back with full HP. */
  readonly hp: number;
  /** What scripts have added to its maximum HP and to its speed. */
  readonly extraHp: number;
  readonly extraSpeed: number;
}

export interface Companion {
  /** The class or the map object that it was made from. */
  readonly origin: Variant;
  /** Whether it is that map object itself, and not a copy. Its vars are then in `Progress.vars`. */
  readonly isPlaced: boolean;
  /** Its ID on the current map, or NO_EVENT. */
  id: number;
  /** The properties of a spawned class. */
  readonly properties: readonly Value[];
  /** This and `vars` are copied from its event after each tick. */
  condition: Condition;
  vars: Value[];
}

/** A place that the hero has been at: a cell from above, or a pixel in side view. */
export interface Footprint extends Cell {
  readonly x: number;
  readonly y: number;
  readonly elevation: number;
}

/** How the party is getting along on the current map. */
export interface Trail {
  /** Latest first. */
  footprints: Footprint[];
  /** Ticks since the hero last moved. */
  stillTicks: number;
  /** For each companion, how long it has been away from the trail. */
  lostTicks: number[];
}
