// Converts script values to and from their saved form, which stays valid when the scripts are edited.

import { fileSource } from '../content/scripts/scripts.ts';
import { NOWHERE, spotAt, spotX, spotY } from '../events/spots.ts';
import type { SavedValue } from '../events/state.ts';
import { createText } from '../script/text.ts';
import { isList, isText, type Value } from '../script/values.ts';
import type { Vocabulary } from '../script/vocabulary.ts';

/** A spot is saved as its x and y, and a text as its source and the values that fill it in. */
export function toSavedValue(type: string, value: Value): SavedValue {
  if (type === 'spot') return value === NOWHERE ? [] : [spotX(Number(value)), spotY(Number(value))];
  if (isText(value))
    return { text: value.source, values: value.values.map((element) => toSavedValue('', element)) };
  return isList(value) ? value.map((element) => toSavedValue('', element)) : (value ?? '');
}

function isSavedList(saved: SavedValue): saved is readonly SavedValue[] {
  return Array.isArray(saved);
}

function toValue(saved: SavedValue): Value {
  if (isSavedList(saved)) return saved.map(toValue);
  if (typeof saved !== 'object') return saved;
  return { ...createText(saved.text), values: saved.values.map(toValue) };
}

/**
 * Returns undefined if the saved value has the wrong type, or names something that the game no longer has.
 */
export function fromSavedValue({ types }: Vocabulary, type: string, saved: SavedValue): Value | undefined {
  // `blank` is the type's default value. `names.open` is false if only names that the game declares are valid.
  const { names, blank } = types.get(type)!;
  const value = toValue(saved);
  if (type === 'spot')
    return isList(value) && value.length === 2 ? spotAt(Number(value[0]), Number(value[1])) : NOWHERE;
  if (typeof value !== typeof blank || isText(value) !== isText(blank)) return undefined;
  const isUnknownName =
    names?.open === false &&
    typeof value === 'string' &&
    value !== blank &&
    names.find(value, fileSource('', '')) === undefined;
  return isUnknownName ? undefined : value;
}
