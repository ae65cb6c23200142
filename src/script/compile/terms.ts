// A term is a type-checked expression: every name in it is resolved, and every part has a type.

import type { Bank, Native, Variable } from '../program.ts';
import type { SourcePosition } from '../source.ts';
import { hasParts, UNKNOWN, type ListType, type RecordType, type TableType, type Type } from '../types.ts';
import type { Value } from '../values.ts';
import type { Command } from '../vocabulary.ts';

/** A variable, and where the machine stores it. */
export interface VariableSlot {
  readonly name: string;
  readonly type: Type;
  readonly bank: Bank;
  readonly slot: number;
  /** Why it cannot be assigned to, for the error message. Undefined if it can be. */
  readonly readOnlyReason: string | undefined;
  /** The declaration of a global, a var or a temp. */
  readonly variable?: Variable | undefined;
  /** How many times scripts have named it so far, other than to assign the whole of it. */
  useCount?: number;
  /** How many of those uses change a part of the list or record that it holds. */
  changeCount?: number;
}

export type Term = { readonly type: Type; readonly at: SourcePosition } & (
  | { readonly kind: 'constant'; readonly value: Value }
  | {
      readonly kind: 'load';
      readonly bank: Bank;
      readonly slot: number;
      readonly variable?: Variable | undefined;
      /** Present if the script named the variable, and absent for one of the compiler's own locals. */
      readonly declared?: VariableSlot;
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
  | { readonly kind: 'list' | 'record'; readonly args: readonly Term[] }
  /** An entry of a list. Its arguments are the list and the index. */
  | { readonly kind: 'entry'; readonly args: readonly Term[] }
  /** A field of a record, which is its one argument. */
  | { readonly kind: 'field'; readonly field: number; readonly args: readonly Term[] }
  /** A cell of a table. Its one argument is the row. `isOpened` is true if a part of the cell is being changed. */
  | {
      readonly kind: 'cell';
      readonly table: TableType;
      readonly field: number;
      readonly args: readonly Term[];
      readonly isOpened?: boolean;
    }
  /** A copy of a list or a record, which is its one argument. */
  | { readonly kind: 'copy'; readonly args: readonly Term[] }
);

export function constantTerm(type: Type, value: Value, at: SourcePosition): Term {
  return { kind: 'constant', type, value, at };
}

export function unknownTerm(at: SourcePosition): Term {
  return constantTerm(UNKNOWN, null, at);
}

export function subtermsOf(term: Term): readonly Term[] {
  return 'args' in term ? term.args : [];
}

/** Whether the term names stored data, such as `a` or `quests[0].stage`, instead of computing a new value. */
export function isStored({ kind }: Term): boolean {
  return kind === 'load' || kind === 'entry' || kind === 'field' || kind === 'cell';
}

/** Returns a term whose value nothing else refers to, so that it is safe to store. */
export function ownCopyOf(term: Term): Term {
  const { kind, type, at } = term;
  const isNew = kind === 'list' || kind === 'record' || kind === 'call' || kind === 'copy';
  return hasParts(type) && !isNew ? { kind: 'copy', type, at, args: [term] } : term;
}

/** Builds a list or a record from its parts. It is a constant if they all are. */
export function compositeTerm(type: ListType | RecordType, parts: readonly Term[], at: SourcePosition): Term {
  const values = parts.flatMap((part) => (part.kind === 'constant' ? [part.value] : []));
  if (values.length < parts.length) return { kind: type.kind, type, at, args: parts.map(ownCopyOf) };
  return constantTerm(type, type.kind === 'list' ? values : { fields: values }, at);
}
