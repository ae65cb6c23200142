// The values that a script variable can hold. They are plain data. Only lists and records are changed in
// place, and each belongs to one variable: see lists.ts.

/** Text for the player. It is formatted only when shown, so the state is the same in every language. */
export interface Text {
  /** The text as the author wrote it, with its placeholders still in braces. */
  readonly source: string;
  /** The value of each placeholder, in order. See `isPacked` in text.ts for the one exception. */
  readonly values: readonly Value[];
  /** The length in characters, untranslated and with its codes. */
  readonly size: number;
  /** How many levels of values it holds. It is 0 for a text without placeholders. */
  readonly depth: number;
}

export interface RecordValue {
  /** In the order in which the record declares them. */
  readonly fields: Value[];
}

/** A string is the name of something, such as an item or a table's row. `null` is an omitted argument. */
export type Value = number | boolean | string | null | Text | RecordValue | readonly Value[];

export const MAX_INT = 2_147_483_647;
/** A decimal is stored as an integer number of thousandths. */
export const DECIMAL_SCALE = 1000;

/** A run-time error in a script. It stops only the current thread. The interpreter fills in the trace. */
export class ScriptError extends Error {
  override readonly name = 'ScriptError';
  /** The routines that were running and the current line of each, innermost first. */
  readonly trace: { readonly routine: number; readonly line: number }[] = [];
}

export function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

export function isText(value: Value): value is Text {
  return typeof value === 'object' && value !== null && 'source' in value;
}

export function isRecord(value: Value): value is RecordValue {
  return typeof value === 'object' && value !== null && 'fields' in value;
}

/** Returns what a value reads as in one language. */
export type ReadText = (value: Value) => string;

/** Texts are equal if they read the same, however they were put together. */
export function valuesEqual(a: Value, b: Value, read: ReadText): boolean {
  if (a === b) return true;
  if (isText(a) && isText(b)) return read(a) === read(b);
  if (isRecord(a) && isRecord(b)) return valuesEqual(a.fields, b.fields, read);
  return (
    isList(a) &&
    isList(b) &&
    a.length === b.length &&
    a.every((element, n) => valuesEqual(element, b[n]!, read))
  );
}
