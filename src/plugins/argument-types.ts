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
export type DeclaredParameter<Declared> =
  | DeclaredType
  | {
      readonly type: DeclaredType;
      readonly default?: ValueOf<Declared>;
      readonly min?: number;
      readonly max?: number;
    };

// TypeScript 5 refuses to match `{ type: infer Type }` with a literal that has more keys.
export type ValueOf<Declared> = 'type' extends keyof Declared
  ? ValueOf<Declared['type']>
  : Declared extends readonly (infer Choice)[]
    ? Choice
    : Declared extends `list of ${infer Entry}`
      ? readonly ValueOf<Entry>[]
      : Declared extends BasicType
        ? BasicTypes[Declared]
        : never;

export type ArgumentsOf<Takes> = { readonly [Name in keyof Takes]: ValueOf<Takes[Name]> };

/** The result of a command without `returns` is ignored. */
export type ResultOf<Declared> = Declared extends DeclaredType
  ? ValueOf<Declared>
  : NonNullable<unknown> | null | void;

type NoName = 'name' & { readonly isImpossible: never };

/** No value has this type. It keeps TypeScript from widening a result such as 'rain' before it has read `returns`. */
export type KeepLiterals = NoName | readonly NoName[];
