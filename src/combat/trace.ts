// A record of what a tick probed, for the debugger. It is collected only on request, and is never saved or
// hashed.

import type { Cell } from '../world/actor.ts';
import { FIELDS, type BulletField, type Bullets } from './bullets/store.ts';

/** A cell that a melee swing scanned. */
export interface ScannedCell extends Cell {
  /** How far along its lane the cell is, counted from 1. */
  readonly step: number;
  /** Whether a wall, a solid event or a tile's tag ended the lane here. */
  readonly ends: boolean;
  /** The IDs of the candidate targets on the cell. */
  readonly ids: number[];
}

export type Trace =
  | {
      readonly type: 'scan';
      readonly attacker: number;
      readonly cells: ScannedCell[];
      /** The IDs of the candidates that the swing chose. */
      readonly won: number[];
    }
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
