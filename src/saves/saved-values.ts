// Variables as a save keeps them: by name and type, so that they outlast a change to the scripts.

import { fileSource } from '../content/scripts/scripts.ts';
import { NOWHERE, spotAt, spotX, spotY } from '../events/spots.ts';
import type { SavedValue } from '../events/state.ts';
import { createText } from '../script/text.ts';
import { isList, isText, type Value } from '../script/values.ts';
import type { Vocabulary } from '../script/vocabulary.ts';

export function toSaved(type: string, value: Value): SavedValue {
  if (type === 'spot') return value === NOWHERE ? [] : [spotX(Number(value)), spotY(Number(value))];
  if (isText(value)) return { text: value.source, values: value.values.map((inner) => toSaved('', inner)) };
  return isList(value) ? value.map((inner) => toSaved('', inner)) : (value ?? '');
}

function isSavedList(saved: SavedValue): saved is readonly SavedValue[] {
  return Array.isArray(saved);
}

function plainValue(saved: SavedValue): Value {
  if (isSavedList(saved)) return saved.map(plainValue);
  if (typeof saved !== 'object') return saved;
  return { ...createText(saved.text), values: saved.values.map(plainValue) };
}

/** None where the game no longer has what it names. */
export function fromSaved({ types }: Vocabulary, type: string, saved: SavedValue): Value | undefined {
  const { names, blank } = types.get(type)!;
  const value = plainValue(saved);
  if (type === 'spot')
    return isList(value) && value.length === 2 ? spotAt(Number(value[0]), Number(value[1])) : NOWHERE;
  if (typeof value !== typeof blank || isText(value) !== isText(blank)) return undefined;
  const gone =
    names?.open === false &&
    typeof value === 'string' &&
    value !== blank &&
    names.find(value, fileSource('', '')) === undefined;
  return gone ? undefined : value;
}
