// Reads a Tiled property as a list or a record, and writes a default in the same notation for Tiled to show.

import { spotX, spotY, NOWHERE } from '../../events/spots.ts';
import { foldName } from '../../script/source.ts';
import { formatValue } from '../../script/text.ts';
import { ACTOR, DECIMAL, hasParts, SPOT, TEXT, type Type } from '../../script/types.ts';
import { DECIMAL_SCALE, isList, isRecord, type Value } from '../../script/values.ts';
import type { PropertyValue } from '../../tiled/model.ts';
import { NO_EVENT } from '../../world/actor.ts';
import { hexOf } from '../properties.ts';
import type { ReadListOrRecord } from './scripts.ts';
import { buildRecord, parseValue, WrongValue, type ValueContext } from './written-values.ts';

function isUnset({ type, value }: PropertyValue): boolean {
  return value === undefined || value === '' || (type === 'object' && value === 0);
}

/** Throws `WrongValue`. A list may be a Tiled list, and a record a Tiled class value. Either may be text. */
function readComposite(context: ValueContext, type: Type, property: PropertyValue): Value {
  if (property.type === 'list' && type.kind === 'list')
    return property.value.map((item) => readComposite(context, type.element, item));
  if (property.type === 'class' && type.kind === 'record') {
    const given = property.value.map((member) => {
      const field = type.fields.find(({ key }) => key === foldName(member.name));
      if (!field) throw new WrongValue(`"${type.name}" has no field "${member.name}".`);
      // Tiled gives every member a value, so an empty one stands for the default if there is one.
      if (isUnset(member) && field.defaultValue !== undefined)
        return [field.key, field.defaultValue] as const;
      return [field.key, readComposite(context, field.type, member)] as const;
    });
    return buildRecord(type, new Map(given));
  }
  if (property.type === 'list' || property.type === 'class')
    throw new WrongValue(`A Tiled ${property.type} cannot stand for a value of type ${type.name}.`);
  if (isUnset(property)) return parseValue(context, type, type === TEXT || hasParts(type) ? '' : 'none');
  if (property.type === 'file' && type.name === 'map') return property.value;
  if (property.type === 'color') return parseValue(context, type, hexOf(property.value!));
  const isEnumName = 'enumText' in property && type.name !== 'int';
  return parseValue(context, type, String(isEnumName ? property.enumText : property.value));
}

export const readListOrRecord: ReadListOrRecord = ({ vocabulary, source, objects }, type, property) => {
  const findObject = (written: string, wanted: Type): Value | undefined =>
    objects
      .filter(({ id, name }) => String(id) === written || foldName(name) === foldName(written))
      .map(({ actor, spot }) => (wanted === SPOT ? spot : actor))
      .find((found) => found !== undefined);
  try {
    return readComposite({ vocabulary, source, decimalMark: '.', findObject }, type, property);
  } catch (thrown) {
    if (!(thrown instanceof WrongValue)) throw thrown;
    return thrown.message;
  }
};

/** Writes a value so that `parseValue` reads it back. */
export function writeValue(type: Type, value: Value): string {
  if (type.kind === 'list' && isList(value))
    return `[${value.map((entry) => writeValue(type.element, entry)).join(', ')}]`;
  if (type.kind === 'record' && isRecord(value))
    return `${type.name}(${type.fields.map((field, n) => `${field.name}: ${writeValue(field.type, value.fields[n]!)}`).join(', ')})`;
  if (type === DECIMAL) return String(Number(value) / DECIMAL_SCALE);
  if (value === '' || (type === ACTOR && value === NO_EVENT) || (type === SPOT && value === NOWHERE))
    return 'none';
  if (type === SPOT) return `(${spotX(Number(value))}, ${spotY(Number(value))})`;
  const written = formatValue(value);
  return type === TEXT || /[^\p{L}\p{N}_.#/-]/u.test(written) ? JSON.stringify(written) : written;
}
