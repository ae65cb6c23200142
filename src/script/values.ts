// What a variable can hold. All of it is plain data, and none of it is changed in place.

/** Words for a player. They are put together only when shown, so the state is the same in every language. */
export interface Text {
  /** As the author wrote it, with its {values} still in braces. */
  readonly source: string;
  readonly values: readonly Value[];
  /** Roughly how many characters it comes to. */
  readonly size: number;
}

/** A string is the name of something, such as an item. `null` is an argument that was left out. */
export type Value = number | boolean | string | null | Text | readonly Value[];

export const LARGEST_INT = 2_147_483_647;
/** A decimal is kept in thousandths. */
export const DECIMAL_SCALE = 1000;

/** Stops the thread that throws it. The machine adds the line. */
export class ScriptError extends Error {
  override readonly name = 'ScriptError';
  /** The routines that were running and the line that each was on, innermost first. */
  readonly trace: { readonly routine: number; readonly line: number }[] = [];
}

export function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

export function isText(value: Value): value is Text {
  return typeof value === 'object' && value !== null && !isList(value);
}

export function same(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (isText(a) && isText(b)) return a.source === b.source && same(a.values, b.values);
  return isList(a) && isList(b) && a.length === b.length && a.every((one, n) => same(one, b[n]!));
}
