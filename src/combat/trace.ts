// A record of what a tick probed, for the debugger. It is collected only on request, and is never saved or
// hashed.

import type { Cell } from '../world/actor.ts';
import { FIELDS, type BulletField, type Bullets } from './bullets/store.ts';

/** A cell that a melee swing scanned. */
export interface ScannedCell extends Cell {
  /** How far along its lane the cell is, counted from 1. One of the attacker's own cells is step 0. */
  readonly step: number;
  /** Whether a wall, a solid event or a tile's tag ended the lane here. */
  readonly ends: boolean;
  /** The IDs of the candidate targets on the cell. */
  readonly ids: number[];
}

/** Why a swing did nothing to the actor with this ID. */
export type NoEffect = { readonly id: number } & (
  | { readonly cause: 'invincible'; readonly ticks: number }
  /** The actor is beyond the reach, to one side of the lanes, or both. */
  | { readonly cause: 'far'; readonly shortCells: number; readonly asideCells: number }
  | { readonly cause: 'ally' | 'scenery' | 'prop' | 'blocked' | 'harmless' | 'already hit' }
  | { readonly cause: 'wall' | 'used up' | 'beside' | 'behind' | 'overlapping' }
);

/** One tick's scan of a melee swing. */
export interface Scan {
  readonly type: 'scan';
  readonly attacker: number;
  readonly cells: ScannedCell[];
  /** The IDs of the candidates that the swing chose. */
  readonly won: number[];
  /** The actors that it reached and did not hurt. */
  readonly unhurt: NoEffect[];
  /** The actor that it could have hurt and came nearest to reaching. */
  nearestMiss: NoEffect | undefined;
}

export type Trace =
  | Scan
  /** The last move of a shot that ended, in pixels. */
  | {
      readonly type: 'shot';
      /** An index into the rules' bullets. */
      readonly kind: number;
      readonly x: number;
      readonly y: number;
      readonly lastX: number;
      readonly lastY: number;
    };

/** Returns the last move of the bullet whose fields start at `offset`. */
export function lastMoveOf({ data }: Bullets, offset: number): Trace & { readonly type: 'shot' } {
  const field = (name: BulletField): number => data[offset + FIELDS[name]]!;
  return {
    type: 'shot',
    kind: field('kind'),
    x: field('x'),
    y: field('y'),
    lastX: field('lastX'),
    lastY: field('lastY'),
  };
}

/** The maximum number of ended bullets that are traced in one tick. */
export const MAX_TRACED_SHOTS = 200;
