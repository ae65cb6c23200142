// A term is a type-checked expression: every name in it is resolved, and every part has a type.

import type { Bank, Native, Variable } from '../program.ts';
import type { SourcePosition } from '../source.ts';
import type { Value } from '../values.ts';
import type { Command } from '../vocabulary.ts';

/** The type of a term whose error has been reported. It fits anywhere, so one error produces one message. */
export const UNKNOWN_TYPE = '(unknown)';
/** The type of a command that returns no value. */
export const VOID_TYPE = '(nothing)';

export type Term = { readonly type: string; readonly at: SourcePosition } & (
  | { readonly kind: 'constant'; readonly value: Value }
  | {
      readonly kind: 'load';
      readonly bank: Bank;
      readonly slot: number;
      readonly variable?: Variable | undefined;
    }
  | { readonly kind: 'command'; readonly command: Command; readonly args: readonly Term[] }
  /** A function that the compiler inserts, such as a type conversion or the lookup of a named object. */
  | {
      readonly kind: 'native';
      readonly native: Native;
      readonly args: readonly Term[];
      readonly objectName?: string;
    }
  | { readonly kind: 'call'; readonly routine: number; readonly args: readonly Term[] }
  | { readonly kind: 'operator'; readonly operator: string; readonly args: readonly Term[] }
  | { readonly kind: 'text'; readonly source: string; readonly args: readonly Term[] }
  | { readonly kind: 'list'; readonly args: readonly Term[] }
);

export function constantTerm(type: string, value: Value, at: SourcePosition): Term {
  return { kind: 'constant', type, value, at };
}

export function unknownTerm(at: SourcePosition): Term {
  return constantTerm(UNKNOWN_TYPE, null, at);
}

export function subtermsOf(term: Term): readonly Term[] {
  return 'args' in term ? term.args : [];
}
