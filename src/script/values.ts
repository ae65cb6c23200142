// The values that a script variable can hold. They are plain data, and are never changed in place.

/** Text for the player. It is formatted only when shown, so the state is the same in every language. */
export interface Text {
  /** The text as the author wrote it, with its placeholders still in braces. */
  readonly source: string;
  /** The value of each placeholder, in order. See `isPacked` in text.ts for the one exception. */
  readonly values: readonly Value[];
  /** The length in characters, untranslated. A list counts as one character for each element. */
  readonly size: number;
  /** How many levels of values it holds. It is 0 for a text without placeholders. */
  readonly depth: number;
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

/** Returns what a value reads as in one language. */
export type ReadText = (value: Value) => string;

/** Texts are equal if they read the same, however they were put together. */
export function valuesEqual(a: Value, b: Value, read: ReadText): boolean {
  if (a === b) return true;
  if (isText(a) && isText(b)) return read(a) === read(b);
  return (
    isList(a) &&
    isList(b) &&
    a.length === b.length &&
    a.every((element, n) => valuesEqual(element, b[n]!, read))
  );
}
