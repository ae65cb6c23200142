// Variables as a save holds them. The state keeps those that the game has no place for in this form.

/** A spot is written as its column and row. */
export type SavedValue =
  | number
  | boolean
  | string
  | readonly SavedValue[]
  | { readonly text: string; readonly values: readonly SavedValue[] }
  | SavedRecord;

export interface SavedRecord {
  /** In the order that `records` gives. */
  readonly fields: readonly SavedValue[];
  /** Fields from earlier versions of the game. */
  readonly unclaimed?: readonly SavedVariable[] | undefined;
}

/** A global, a var, a field of a record or a cell of a table. */
export interface SavedVariable {
  readonly name: string;
  readonly type: string;
  readonly value: SavedValue;
  /** The fields of each kind of record in the value. */
  readonly records?:
    Readonly<Record<string, readonly { readonly name: string; readonly type: string }[]>> | undefined;
  /** Present if this is one entry that its list had no place for: its index there, and in each list around that. */
  readonly at?: readonly number[] | undefined;
}

export interface SavedVar extends SavedVariable {
  readonly map: string;
  readonly id: number;
}

export interface SavedCell extends SavedVariable {
  readonly table: string;
  readonly row: string;
}

/** What a plugin can keep. Its numbers are whole. */
export type PlainData = number | string | boolean | null | readonly PlainData[] | PluginState;

export interface PluginState {
  readonly [key: string]: PlainData;
}

/** One key of a plugin's state. */
export interface SavedPluginValue {
  readonly plugin: string;
  readonly key: string;
  readonly value: PlainData;
}

/** Whether both are numbers, both arrays, and so on. Null goes with anything. */
export function isSameKind(a: PlainData, b: PlainData): boolean {
  return a === null || b === null || (typeof a === typeof b && Array.isArray(a) === Array.isArray(b));
}
