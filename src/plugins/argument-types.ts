// The types that a plugin can name in `takes` and `returns`, and what each is in TypeScript. They are public.

import type { Facing } from '../probes/types.ts';

/** A cell, which is half a tile. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

interface BasicTypes extends Record<'item' | 'sprite' | 'bullet' | 'sound' | 'signal' | 'colour', string> {
  int: number;
  /** Scripts keep three decimal places. */
  decimal: number;
  bool: boolean;
  text: string;
  /** An actor's ID. The hero is 0, and `none` is −1. */
  actor: number;
  spot: Spot;
  direction: Facing | 'up_left' | 'up_right' | 'down_left' | 'down_right';
}

export type BasicType = keyof BasicTypes;

/** A list of names is a choice of one of them. */
export type DeclaredType = BasicType | `list of ${BasicType}` | readonly string[];

/** With a `default`, a script may leave the argument out. `min` and `max` limit a number. */
export type DeclaredParameter =
  | DeclaredType
  | { readonly type: DeclaredType; readonly default?: unknown; readonly min?: number; readonly max?: number };

export type ValueOf<Declared> = Declared extends { readonly type: infer Type }
  ? ValueOf<Type>
  : Declared extends readonly (infer Choice)[]
    ? Choice
    : Declared extends `list of ${infer Entry}`
      ? readonly ValueOf<Entry>[]
      : Declared extends BasicType
        ? BasicTypes[Declared]
        : void;

export type ArgumentsOf<Takes> = { readonly [Name in keyof Takes]: ValueOf<Takes[Name]> };
