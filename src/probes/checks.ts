// Checks the arguments of the public functions. A `label` names an argument, as in `scanMelee: options.reach`.

import { suggest } from '../diagnostics/suggestions.ts';

/** The limit on a grid's width and height, and on how far from its corner a body can be. */
export const MAX_GRID_CELLS = 32_768;

const MAX_SHOWN_LENGTH = 40;

function show(value: unknown): string {
  if (typeof value === 'string')
    return JSON.stringify(value.length > MAX_SHOWN_LENGTH ? `${value.slice(0, MAX_SHOWN_LENGTH)}…` : value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value instanceof Promise) return 'a promise';
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value);
  if (value === undefined) return 'missing';
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

export function refuse(label: string, value: unknown, expected: string): never {
  throw new Error(`${label} is ${show(value)}, but must be ${expected}.`);
}

export function checkInteger(label: string, value: unknown, min: number, max: number): number {
  if (typeof value !== 'number' || !Number.isInteger(value) || value < min || value > max)
    refuse(label, value, `a whole number from ${min} to ${max}`);
  // Adding 0 turns −0 into 0, which a test's comparison would tell apart.
  return value + 0;
}

export function checkNumber(label: string, value: unknown, min: number, max: number): number {
  return typeof value === 'number' && value >= min && value <= max
    ? value
    : refuse(label, value, `a number from ${min} to ${max}`);
}

/** Checks a column or a row, which may be outside the grid. */
export function checkCoordinate(label: string, value: unknown): number {
  return checkInteger(label, value, -MAX_GRID_CELLS, MAX_GRID_CELLS);
}

export function checkBoolean(label: string, value: unknown): boolean {
  return typeof value === 'boolean' ? value : refuse(label, value, 'true or false');
}

export function checkString(label: string, value: unknown): string {
  return typeof value === 'string' ? value : refuse(label, value, 'a string');
}

export function checkChoice<Choice>(label: string, value: Choice, choices: readonly Choice[]): Choice {
  return choices.includes(value) ? value : refuse(label, value, `one of: ${choices.join(', ')}`);
}

export function checkList<List extends readonly unknown[]>(label: string, value: List): List {
  return Array.isArray(value) ? value : refuse(label, value, 'a list');
}

export function checkCell(label: string, value: unknown): [x: number, y: number] {
  if (!Array.isArray(value) || value.length !== 2) refuse(label, value, 'a pair, as in [x, y]');
  return [checkCoordinate(`${label}[0]`, value[0]), checkCoordinate(`${label}[1]`, value[1])];
}

/** If `keys` is given, the object may have no others. */
export function checkObject<Given>(label: string, value: Given, keys?: readonly string[]): Given & object {
  if (typeof value !== 'object' || value === null || Array.isArray(value) || value instanceof Promise)
    refuse(label, value, 'an object');
  const unknown = keys && Object.keys(value).find((key) => !keys.includes(key));
  if (keys && unknown !== undefined)
    throw new Error(`${label} cannot have the key ${show(unknown)}. ${suggest(unknown, keys)}`);
  return value;
}
