// Checks and freezes what a plugin keeps in the game's state, so that it is the same after a save as before.

import type { PlainData } from '../events/saved-variable.ts';

/** The most numbers, strings, arrays and so on in one plugin's state. Eight characters of a string count as one. */
export const MAX_VALUES = 100_000;
const CHARACTERS_PER_VALUE = 8;
const MAX_DEPTH = 32;
const MAX_SHOWN_LENGTH = 40;

/** A mistake of a plugin's that the engine has found. Its message is a whole sentence. */
export class PluginError extends Error {}

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Describes any value for an error message. */
export function describe(value: unknown): string {
  if (typeof value === 'string')
    return JSON.stringify(value.length > MAX_SHOWN_LENGTH ? `${value.slice(0, MAX_SHOWN_LENGTH)}…` : value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (Array.isArray(value)) return 'an array';
  if (!isObject(value)) return String(value);
  const className = classOf(value);
  return className === undefined ? 'an object' : `a ${className}`;
}

/** Returns undefined for a plain object. The test runner may have made it with another realm's `Object`. */
function classOf(value: object): string | undefined {
  const prototype = Object.getPrototypeOf(value) as object | null;
  return prototype && Object.getPrototypeOf(prototype) ? prototype.constructor.name : undefined;
}

/**
 * Returns a frozen copy, and how many values it holds. The copy shares nothing and has its keys in order, as it would
 * after a save. `name` is how an error refers to the data.
 */
export function freezeCopy(data: unknown, name: string): { copy: PlainData; size: number } {
  const path: (string | number)[] = [];
  let size = 0;
  const copyPart = (key: string | number, part: unknown): PlainData => {
    path.push(key);
    const copy = copyOf(part);
    path.pop();
    return copy;
  };
  const copyOf = (value: unknown): PlainData => {
    size += typeof value === 'string' ? 1 + Math.floor(value.length / CHARACTERS_PER_VALUE) : 1;
    if (size > MAX_VALUES)
      throw new PluginError(`${name} holds more than ${MAX_VALUES} values, which is the limit.`);
    if (path.length > MAX_DEPTH)
      throw new PluginError(`${name} contains itself, or is nested more than ${MAX_DEPTH} deep.`);
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    // Adding 0 turns −0 into 0, as JSON does.
    if (typeof value === 'number' && Number.isSafeInteger(value)) return value + 0;
    if (Array.isArray(value)) return Object.freeze(Array.from(value, (entry, n) => copyPart(n, entry)));
    if (isObject(value) && classOf(value) === undefined) {
      const keys = Object.keys(value).filter((key) => value[key] !== undefined);
      return Object.freeze(
        Object.fromEntries(keys.toSorted().map((key) => [key, copyPart(key, value[key])])),
      );
    }
    const where = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
    throw new PluginError(
      `${name}${where} is ${describe(value)}, but only whole numbers, strings, booleans, null, arrays and plain objects can be saved.`,
    );
  };
  const copy = copyOf(data);
  return { copy, size };
}
