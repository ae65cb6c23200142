// What a tick probed, for the debugger. It is gathered only when asked for, and is never state.

import type { Cell } from '../world/actor.ts';
import { FIELDS, type Bullets, type Field } from './bullets/store.ts';

export interface ScannedCell extends Cell {
  readonly step: number;
  /** A wall, a solid event or a tag ended the lane here. */
  readonly ends: boolean;
  /** The candidates on it. */
  readonly ids: number[];
}

export type Trace =
  | {
      readonly type: 'scan';
      readonly attacker: number;
      readonly cells: ScannedCell[];
      readonly won: number[];
    }
  /** The last move of a shot that ended, in pixels. */
  | {
      readonly type: 'shot';
      readonly kind: number;
      readonly x: number;
      readonly y: number;
      readonly lastX: number;
      readonly lastY: number;
    };

export function lastMoveOf({ data }: Bullets, at: number): Trace & { readonly type: 'shot' } {
  const field = (name: Field): number => data[at + FIELDS[name]]!;
  return {
    type: 'shot',
    kind: field('kind'),
    x: field('x'),
    y: field('y'),
    lastX: field('lastX'),
    lastY: field('lastY'),
  };
}

/** Of the bullets that end in one tick, no more are traced. */
export const MAX_TRACED_SHOTS = 200;
