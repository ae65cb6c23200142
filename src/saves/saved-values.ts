// Reads saved values that have no parts, and converts them to the types that the scripts give them.

import type { Content } from '../content/content.ts';
import { allLiterals, fileSource } from '../content/scripts/scripts.ts';
import { createNameFinder } from '../content/settings/renamed.ts';
import { angleOfDirection } from '../events/directions.ts';
import type { SavedRecord, SavedValue, SavedVariable } from '../events/saved-variable.ts';
import { NOWHERE, spotAt } from '../events/spots.ts';
import { foldName } from '../script/source.ts';
import { createText, formatValue, literalText } from '../script/text.ts';
import { definitionOf, LIST_PREFIX } from '../script/type-definitions.ts';
import { ACTOR, BOOL, DECIMAL, INT, SPOT, TEXT, type Type } from '../script/types.ts';
import { DECIMAL_SCALE, isList, isText, type Value } from '../script/values.ts';

export function isSavedList(saved: SavedValue): saved is readonly SavedValue[] {
  return Array.isArray(saved);
}

export function isSavedRecord(saved: SavedValue): saved is SavedRecord {
  return typeof saved === 'object' && 'fields' in saved;
}

/** Returns the type of a saved list's entries, or undefined if the type is no list. */
export function elementTypeOf(type: string): string | undefined {
  if (type === 'actors') return 'actor';
  return type.startsWith(LIST_PREFIX) ? type.slice(LIST_PREFIX.length) : undefined;
}

function toValue(saved: SavedValue): Value {
  if (typeof saved !== 'object') return saved;
  if (isSavedList(saved)) return saved.map(toValue);
  return isSavedRecord(saved) ? toValue(saved.fields) : createText(saved.text, saved.values.map(toValue));
}

/** Returns a saved value as a script would show it, such as `1.5`, `true` or `potion`. */
export function showSavedValue({ type, value }: Pick<SavedVariable, 'type' | 'value'>): string {
  const element = elementTypeOf(type);
  if (element && isSavedList(value))
    return value.map((entry) => showSavedValue({ type: element, value: entry })).join(', ');
  return type === 'decimal' ? String(Number(value) / DECIMAL_SCALE) : formatValue(toValue(value));
}

/** Returns the number that a text spells, or NaN. `true` is 1 and `false` is 0. */
function numberIn(shown: string): number {
  const folded = foldName(shown);
  if (folded === 'true' || folded === 'false') return Number(folded === 'true');
  return /^-?\d+(\.\d+)?$/.test(folded) ? Number(folded) : Number.NaN;
}

/** Rounds a number, and returns undefined if it does not fit in a script's 32 bits. */
function toInt(number: number): number | undefined {
  const rounded = Math.round(number);
  return rounded === (rounded | 0) ? rounded | 0 : undefined;
}

/** Returns whether reading a saved value as this type drops a fraction. */
export function isRounded(saved: Pick<SavedVariable, 'type' | 'value'>, type: string): boolean {
  if (saved.type === type) return false;
  const [from, to] = [elementTypeOf(saved.type), elementTypeOf(type)];
  if (from && to && isSavedList(saved.value))
    return saved.value.some((value) => isRounded({ type: from, value }, to));
  return type === 'int' && !from && Math.abs(numberIn(showSavedValue(saved)) % 1) > 0;
}

/**
 * Reads a saved value as a type, which may not be the one that it was saved with. Returns undefined if it
 * cannot be converted, or if it names something that the game does not have.
 */
export type ValueReader = (saved: SavedVariable, type: Type) => Value | undefined;

export function createValueReader(content: Content): ValueReader {
  const { scripts } = content.catalogue;
  const { vocabulary } = scripts.compilation;
  const { mapPaths } = content.data;
  const [findMap, findItem] = [createNameFinder(content, 'map'), createNameFinder(content, 'item')];

  /** Scripts compare maps by the paths that they wrote, so that spelling is preferred to the file's own. */
  const findMapValue = (path: string): string | undefined => {
    const map = mapPaths.get(path) ?? findMap(path);
    const spellings = allLiterals(scripts).flatMap(({ type, value }) =>
      type === 'map' && typeof value === 'string' && mapPaths.get(value) === map ? value : [],
    );
    return map && (spellings.includes(path) ? path : (spellings[0] ?? map));
  };
  const lookUpName = (type: Type, name: string): Value | undefined => {
    const { names, optional, blank } = definitionOf(vocabulary, type);
    if (name === '') return optional ? blank : undefined;
    if (type.name === 'map') return findMapValue(name);
    return type.name === 'item' ? findItem(name) : names?.find(name, fileSource('', ''));
  };
  // A long list holds the same few names many times.
  const foundNames = new Map<string, Value | undefined>();
  const findName = (type: Type, name: string): Value | undefined => {
    const key = `${type.name} ${name}`;
    if (!foundNames.has(key)) foundNames.set(key, lookUpName(type, name));
    return foundNames.get(key);
  };
  const convert: ValueReader = (saved, type) => {
    const shown = showSavedValue(saved);
    const number = numberIn(shown);
    // As in scripts, an actor counts as its ID and a direction as its angle.
    if (saved.type === 'actor') return type === INT ? toInt(number) : undefined;
    if (type === ACTOR) return saved.type === 'int' ? toInt(number) : undefined;
    if (type === INT) return saved.type === 'direction' ? angleOfDirection(shown) : toInt(number);
    if (type === DECIMAL) return toInt(number * DECIMAL_SCALE);
    if (type === BOOL) return number === 0 || number === 1 ? number === 1 : undefined;
    if (type === TEXT) return literalText(shown);
    return typeof saved.value === 'object' && definitionOf(vocabulary, type).names
      ? findName(type, shown)
      : undefined;
  };

  return (saved, type) => {
    const { names, blank } = definitionOf(vocabulary, type);
    const value = toValue(saved.value);
    if (names && typeof value === 'string') return findName(type, value);
    if (saved.type !== type.name) return isList(value) ? undefined : convert(saved, type);
    if (type === SPOT)
      return isList(value) && value.length === 2 ? spotAt(Number(value[0]), Number(value[1])) : NOWHERE;
    return typeof value === typeof blank && isText(value) === isText(blank) ? value : undefined;
  };
}
