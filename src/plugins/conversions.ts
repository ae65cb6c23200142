// Converts between the values of scripts and those that a plugin takes and returns.

import { NOWHERE, spotAt, spotX, spotY } from '../events/spots.ts';
import { MAX_LIST_LENGTH } from '../script/lists.ts';
import { foldName, type Source } from '../script/source.ts';
import { literalText, MAX_TEXT_SIZE } from '../script/text.ts';
import { LIST_PREFIX } from '../script/type-definitions.ts';
import { DECIMAL_SCALE, MAX_INT, ScriptError, type ReadText, type Value } from '../script/values.ts';
import type { TypeDefinition } from '../script/vocabulary.ts';
import type { BasicType } from './argument-types.ts';
import { describe, isObject, PluginError } from './plain-data.ts';

export interface Conversion {
  /** The name of the script type. */
  readonly type: string;
  readonly toPlugin: (value: Value, readText: ReadText) => unknown;
  /** Throws a PluginError, which refers to the value as `subject`, if it is not of the type. */
  readonly toScript: (value: unknown, subject: string) => Value;
}

export const BASIC_TYPES: readonly string[] = [
  'int',
  'decimal',
  'bool',
  'text',
  'actor',
  'spot',
  'direction',
  'item',
  'sprite',
  'bullet',
  'sound',
  'signal',
  'colour',
] satisfies BasicType[];

/** Only the path of a map depends on the script that it is written in, and a plugin takes no map. */
const NO_SOURCE: Source = { text: '', file: '', firstLine: 1, spansLines: false, label: '', library: false };

function isInt(value: unknown): value is number {
  return Number.isInteger(value) && Math.abs(value as number) <= MAX_INT;
}

/** `convert` returns undefined for a value that is not `expected`. */
function conversion(
  type: string,
  expected: string,
  convert: (value: unknown, subject: string) => Value | undefined,
  toPlugin: Conversion['toPlugin'] = (value) => value,
): Conversion {
  const toScript: Conversion['toScript'] = (value, subject) => {
    const converted = convert(value, subject);
    if (converted === undefined)
      throw new PluginError(`${subject} is ${describe(value)}, but must be ${expected}.`);
    return converted;
  };
  return { type, toPlugin, toScript };
}

// `| 0` turns −0 into 0.
const toInt = (value: unknown): number | undefined => (isInt(value) ? value | 0 : undefined);

export const INT = conversion('int', `a whole number within ±${MAX_INT}`, toInt);
export const ACTOR = conversion('actor', "an actor's ID", toInt);
export const SPOT = conversion(
  'spot',
  'a cell, as in { x: 4, y: 2 }',
  (cell) =>
    isObject(cell) && isInt(cell['x']) && isInt(cell['y']) ? spotAt(cell['x'], cell['y']) : undefined,
  (spot) => {
    if (spot === NOWHERE) throw new ScriptError('The spot is "none", or that of an actor who has gone.');
    return { x: spotX(spot as number), y: spotY(spot as number) };
  },
);
const VALUE_CONVERSIONS = [
  INT,
  ACTOR,
  SPOT,
  conversion(
    'decimal',
    `a number within ±${Math.floor(MAX_INT / DECIMAL_SCALE)}`,
    (value) => (typeof value === 'number' ? toInt(Math.round(value * DECIMAL_SCALE)) : undefined),
    (thousandths) => (thousandths as number) / DECIMAL_SCALE,
  ),
  conversion('bool', 'true or false', (value) => (typeof value === 'boolean' ? value : undefined)),
  conversion(
    'text',
    `a string of at most ${MAX_TEXT_SIZE} characters`,
    (value) => (typeof value === 'string' && value.length <= MAX_TEXT_SIZE ? literalText(value) : undefined),
    // The game's own language is used whatever the player has chosen, so that the state does not depend on it.
    (text, readText) => readText(text),
  ),
];

/** Scripts keep a name in lower case. A plugin gets it as the game or the plugin declares it. */
function nameConversion({ name: type, noun, names, optional }: TypeDefinition): Conversion {
  const find = (name: string): Value | undefined => names!.find(name, NO_SOURCE);
  return conversion(
    type,
    noun,
    (name) => (typeof name !== 'string' ? undefined : name === '' && optional ? '' : find(name)),
    (folded) => names!.known().find((name) => foldName(name) === folded) ?? folded,
  );
}

function listConversion(entry: Conversion): Conversion {
  return conversion(
    LIST_PREFIX + entry.type,
    `an array of at most ${MAX_LIST_LENGTH} entries`,
    (list, subject) =>
      Array.isArray(list) && list.length <= MAX_LIST_LENGTH
        ? Array.from(list, (value, n) => entry.toScript(value, `${subject}[${n}]`))
        : undefined,
    (list, readText) => (list as readonly Value[]).map((value) => entry.toPlugin(value, readText)),
  );
}

export function conversionOf(type: string, types: ReadonlyMap<string, TypeDefinition>): Conversion {
  if (type.startsWith(LIST_PREFIX))
    return listConversion(conversionOf(type.slice(LIST_PREFIX.length), types));
  return VALUE_CONVERSIONS.find((candidate) => candidate.type === type) ?? nameConversion(types.get(type)!);
}
