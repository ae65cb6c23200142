// The values that a script variable can hold. They are plain data, and are never changed in place.

/** Text for the player. It is formatted only when shown, so the state is the same in every language. */
export interface Text {
  /** The text as the author wrote it, with its placeholders still in braces. */
  readonly source: string;
  /** The value of each placeholder, in order. */
  readonly values: readonly Value[];
  /** The approximate length in characters once formatted. */
  readonly size: number;
}

/** A string is the name of something, such as an item. `null` is an omitted argument. */
export type Value = number | boolean | string | null | Text | readonly Value[];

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
  return typeof value === 'object' && value !== null && !isList(value);
}

export function valuesEqual(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (isText(a) && isText(b)) return a.source === b.source && valuesEqual(a.values, b.values);
  return (
    isList(a) && isList(b) && a.length === b.length && a.every((element, n) => valuesEqual(element, b[n]!))
  );
}
