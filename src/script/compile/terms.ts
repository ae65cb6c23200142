// A term is a type-checked expression: every name in it is resolved, and every part has a type.

import type { Bank, Native, Variable } from '../program.ts';
import type { At } from '../source.ts';
import type { Value } from '../values.ts';
import type { Command } from '../vocabulary.ts';

/** The type of a term whose error has been reported. It fits anywhere, so one error produces one message. */
export const UNKNOWN = '(unknown)';
/** The type of a command that returns no value. */
export const NOTHING = '(nothing)';

export type Term = { readonly type: string; readonly at: At } & (
  | { readonly kind: 'constant'; readonly value: Value }
  | {
      readonly kind: 'load';
      readonly bank: Bank;
      readonly slot: number;
      readonly variable?: Variable | undefined;
    }
  | { readonly kind: 'command'; readonly command: Command; readonly args: readonly Term[] }
  /** A function that the compiler inserts, such as a type conversion or the lookup of a named object. */
  | { readonly kind: 'native'; readonly native: Native; readonly args: readonly Term[] }
  | { readonly kind: 'call'; readonly routine: number; readonly args: readonly Term[] }
  | { readonly kind: 'operator'; readonly operator: string; readonly args: readonly Term[] }
  | { readonly kind: 'text'; readonly source: string; readonly args: readonly Term[] }
  | { readonly kind: 'list'; readonly args: readonly Term[] }
);

export function constant(type: string, value: Value, at: At): Term {
  return { kind: 'constant', type, value, at };
}

export function unknown(at: At): Term {
  return constant(UNKNOWN, null, at);
}

export function partsOf(term: Term): readonly Term[] {
  return 'args' in term ? term.args : [];
}
