// Converts script values to and from their saved form, which stays valid when the scripts are edited.

import type { Content } from '../content/content.ts';
import { allLiterals, fileSource } from '../content/scripts/scripts.ts';
import { createNameFinder } from '../content/settings/renamed.ts';
import { angleOfDirection } from '../events/directions.ts';
import { NOWHERE, spotAt, spotX, spotY } from '../events/spots.ts';
import type { SavedValue, SavedVariable } from '../events/state.ts';
import { foldName } from '../script/source.ts';
import { createText, formatValue, literalText } from '../script/text.ts';
import { DECIMAL_SCALE, isList, isRecord, isText, type Value } from '../script/values.ts';

/** A spot is saved as its x and y, and a text as its source and the values that fill it in. */
export function toSavedValue(type: string, value: Value): SavedValue {
  if (type === 'spot') return value === NOWHERE ? [] : [spotX(Number(value)), spotY(Number(value))];
  if (isText(value))
    return { text: value.source, values: value.values.map((element) => toSavedValue('', element)) };
  if (isRecord(value)) return toSavedValue('', value.fields);
  return isList(value) ? value.map((element) => toSavedValue('', element)) : (value ?? '');
}

function isSavedList(saved: SavedValue): saved is readonly SavedValue[] {
  return Array.isArray(saved);
}

function toValue(saved: SavedValue): Value {
  if (isSavedList(saved)) return saved.map(toValue);
  if (typeof saved !== 'object') return saved;
  return createText(saved.text, saved.values.map(toValue));
}

/** Returns a saved value as a script would show it, such as `1.5`, `true` or `potion`. */
export function showSavedValue({ type, value }: SavedVariable): string {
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
export function isRounded(saved: SavedVariable, type: string): boolean {
  return type === 'int' && Math.abs(numberIn(showSavedValue(saved)) % 1) > 0;
}

/**
 * Reads a saved value as a type, which may not be the one that it was saved with. Returns undefined if it
 * cannot be converted, or if it names something that the game does not have.
 */
export type ValueReader = (saved: SavedVariable, type: string) => Value | undefined;

export function createValueReader(content: Content): ValueReader {
  const { scripts } = content.catalogue;
  const { types } = scripts.compilation.vocabulary;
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
  const findName = (type: string, name: string): Value | undefined => {
    const { names, optional, blank } = types.get(type)!;
    if (name === '') return optional ? blank : undefined;
    if (type === 'map') return findMapValue(name);
    return type === 'item' ? findItem(name) : names?.find(name, fileSource('', ''));
  };
  const convert: ValueReader = (saved, type) => {
    const shown = showSavedValue(saved);
    const number = numberIn(shown);
    // As in scripts, an actor counts as its ID and a direction as its angle.
    if (saved.type === 'actor') return type === 'int' ? toInt(number) : undefined;
    if (type === 'actor') return saved.type === 'int' ? toInt(number) : undefined;
    if (type === 'int') return saved.type === 'direction' ? angleOfDirection(shown) : toInt(number);
    if (type === 'decimal') return toInt(number * DECIMAL_SCALE);
    if (type === 'bool') return number === 0 || number === 1 ? number === 1 : undefined;
    if (type === 'text') return literalText(shown);
    return typeof saved.value === 'object' && types.get(type)!.names ? findName(type, shown) : undefined;
  };

  return (saved, type) => {
    const { names, blank } = types.get(type)!;
    const value = toValue(saved.value);
    if (names && typeof value === 'string') return findName(type, value);
    if (saved.type !== type) return isList(value) ? undefined : convert(saved, type);
    if (type === 'spot')
      return isList(value) && value.length === 2 ? spotAt(Number(value[0]), Number(value[1])) : NOWHERE;
    return typeof value === typeof blank && isText(value) === isText(blank) ? value : undefined;
  };
}
