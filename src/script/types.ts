// The types of the script language. Each type is one object, so types are compared with `===`.

import type { Value } from './values.ts';

/** A type that has no parts, such as `int` or `item`. The vocabulary defines what it means. */
export interface BasicType {
  readonly kind: 'basic';
  readonly name: string;
}

export interface ListType {
  readonly kind: 'list';
  /** As a script writes it, such as `list of int`. */
  readonly name: string;
  readonly element: Type;
}

/** A field of a record, or a column of a table. */
export interface Field {
  readonly name: string;
  /** The folded name (see `foldName`). */
  readonly key: string;
  readonly type: Type;
  /** Undefined if a value is required. */
  readonly defaultValue: Value | undefined;
}

export interface RecordType {
  readonly kind: 'record';
  /** The folded name. */
  readonly name: string;
  fields: readonly Field[];
}

export interface Row {
  /** Its position in the table, from 0. */
  readonly index: number;
  /** Its name as the file spells it. */
  readonly name: string;
  /** The value of each field, as the file gives it. */
  cells: readonly Value[];
}

/** A table is also a type. Its values are the folded names of its rows, and '' for `none`. */
export interface TableType {
  readonly kind: 'table';
  /** The folded name. */
  readonly name: string;
  /** Its position in the program's tables. */
  readonly index: number;
  /** Whether scripts can write its cells. */
  readonly isSaved: boolean;
  fields: readonly Field[];
  /** By folded name, in the file's order. */
  readonly rows: ReadonlyMap<string, Row>;
  /** The keys of `rows`. This list is the value of the table's own name in a script. */
  readonly rowKeys: readonly string[];
  /** Whether its file could not be read. Any name then counts as a row, so that one error gives one message. */
  readonly isUnread: boolean;
}

export type Type = BasicType | ListType | RecordType | TableType;

const BASIC_TYPES = new Map<string, BasicType>();
const LIST_TYPES = new WeakMap<Type, ListType>();

export function basicType(name: string): BasicType {
  if (!BASIC_TYPES.has(name)) BASIC_TYPES.set(name, { kind: 'basic', name });
  return BASIC_TYPES.get(name)!;
}

export function listOf(element: Type): ListType {
  if (!LIST_TYPES.has(element))
    LIST_TYPES.set(element, { kind: 'list', name: `list of ${element.name}`, element });
  return LIST_TYPES.get(element)!;
}

export const INT = basicType('int');
export const DECIMAL = basicType('decimal');
export const BOOL = basicType('bool');
export const TEXT = basicType('text');
export const ACTOR = basicType('actor');
export const SPOT = basicType('spot');
/** The type of a term whose error has been reported. It fits anywhere, so one error produces one message. */
export const UNKNOWN = basicType('(unknown)');
/** The type of a command that returns no value. */
export const VOID = basicType('(nothing)');

/** Whether the type's values can be changed in place, and so are copied when they are assigned. */
export function hasParts(type: Type): type is ListType | RecordType {
  return type.kind === 'list' || type.kind === 'record';
}

const DEPTHS = new WeakMap<Type, number>();

/** How many levels of lists and records a value of the type has. */
export function depthOf(type: Type): number {
  if (!hasParts(type)) return 0;
  if (!DEPTHS.has(type)) {
    const parts = type.kind === 'list' ? [type.element] : type.fields.map((field) => field.type);
    DEPTHS.set(type, 1 + Math.max(0, ...parts.map(depthOf)));
  }
  return DEPTHS.get(type)!;
}
