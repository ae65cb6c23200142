// An outline says what an earlier compilation found in one declaration of a script file. With it, the bodies of
// common events and handlers need not be parsed or compiled until they first run. make-outlines.ts makes them.

import type { Value } from '../values.ts';

/** Something that the compiler recorded in a body. Its line counts from the declaration's first, which is 0. */
export type Note = { readonly line: number; readonly column: number } & (
  | { readonly kind: 'mention'; readonly type: string; readonly value: Value }
  | {
      readonly kind: 'use';
      readonly command: string;
      readonly args: readonly Value[];
      readonly inWaitUntil: boolean;
    }
  | { readonly kind: 'inference'; readonly callee: string; readonly hadResultType: boolean }
);

/** A common event, a handler or a route. Its lines count from the declaration's first, which is 0. */
export interface BodyOutline {
  readonly first: number;
  /** The line of its first statement. */
  readonly bodyLine: number;
  /** The line of its `end`. */
  readonly last: number;
  readonly effects: number;
  /** In the order that they were recorded. Only a load that checks the game needs them. */
  readonly notes?: readonly Note[];
}

export interface Outline {
  /** The declaration's first line in its file. */
  readonly line: number;
  readonly lineCount: number;
  readonly bodies: readonly BodyOutline[];
  /** The name of a common event. Other declarations have neither this nor the fields below. */
  readonly name?: string;
  /** Its result type, as `encodeType` writes it, if it has one. */
  readonly result?: string | undefined;
  /** Whether that type is inferred from its first `return`. */
  readonly isInferred?: boolean | undefined;
}
