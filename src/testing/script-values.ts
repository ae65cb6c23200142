// Turns a test's values into a script's. This is the reverse of `plainValue` in game/report-story.ts.

import { fileSource } from '../content/scripts/scripts.ts';
import { buildRecord, parseValue, WrongValue } from '../content/scripts/written-values.ts';
import { SETTINGS_FILE } from '../content/settings/read-settings.ts';
import { suggest } from '../diagnostics/suggestions.ts';
import { NOWHERE, spotAt } from '../events/spots.ts';
import { checkBoolean, checkCell, checkInteger, checkNumber, checkObject, refuse } from '../probes/checks.ts';
import { MAX_LIST_LENGTH } from '../script/lists.ts';
import { foldName } from '../script/source.ts';
import { definitionOf } from '../script/type-definitions.ts';
import { ACTOR, BOOL, DECIMAL, INT, SPOT, type RecordType, type Type } from '../script/types.ts';
import { DECIMAL_SCALE, MAX_INT, type Value } from '../script/values.ts';
import type { Vocabulary } from '../script/vocabulary.ts';
import { NO_EVENT } from '../world/actor.ts';

export interface ValueContext {
  readonly vocabulary: Vocabulary;
  /** Returns the ID of the actor with a name, or throws. */
  readonly findActor: (label: string, name: string) => number;
}

const MAX_DECIMAL = MAX_INT / DECIMAL_SCALE;

/** Returns the entry with a name, in any letter case, or throws with a suggestion. */
export function findNamed<Entry extends { readonly name: string }>(
  missing: string,
  entries: readonly Entry[],
  name: string,
): Entry {
  const entry = entries.find((other) => foldName(other.name) === foldName(name));
  if (entry) return entry;
  const names = entries.map((other) => other.name);
  throw new Error(`${missing} "${name}". ${suggest(name, names)}`.trim());
}

function toRecord(context: ValueContext, label: string, type: RecordType, given: unknown): Value {
  const fields = Object.entries(checkObject(label, given)).map(([name, value]) => {
    const field = findNamed(`${label} has no field`, type.fields, name);
    return [field.key, toScriptValue(context, `${label}.${name}`, field.type, value)] as const;
  });
  return buildRecord(type, new Map(fields));
}

function convert(context: ValueContext, label: string, type: Type, given: unknown): Value {
  const { vocabulary } = context;
  const { noun, optional, blank } = definitionOf(vocabulary, type);
  if (type === INT) return checkInteger(label, given, -MAX_INT - 1, MAX_INT);
  if (type === DECIMAL)
    return Math.round(checkNumber(label, given, -MAX_DECIMAL, MAX_DECIMAL) * DECIMAL_SCALE) | 0;
  if (type === BOOL) return checkBoolean(label, given);
  if (type === SPOT) return given === 'none' ? NOWHERE : spotAt(...checkCell(label, given));
  if (type === ACTOR) {
    if (typeof given !== 'string') return checkInteger(label, given, NO_EVENT, MAX_INT);
    return given === 'none' ? NO_EVENT : context.findActor(label, given);
  }
  if (type.kind === 'record') return toRecord(context, label, type, given);
  if (type.kind === 'list') {
    if (!Array.isArray(given) || given.length > MAX_LIST_LENGTH)
      refuse(label, given, `${noun}, with ${MAX_LIST_LENGTH} entries at most`);
    return Array.from(given, (entry, n) => toScriptValue(context, `${label}[${n}]`, type.element, entry));
  }
  if (typeof given !== 'string') refuse(label, given, `${noun}, as a string`);
  // A report shows `none` as ''.
  if (optional && given === '') return blank;
  return parseValue({ vocabulary, source: fileSource(SETTINGS_FILE, ''), decimalMark: '.' }, type, given);
}

/** Throws if the value is not one of the type. `label` names it in the message. */
export function toScriptValue(context: ValueContext, label: string, type: Type, given: unknown): Value {
  try {
    return convert(context, label, type, given);
  } catch (thrown) {
    throw thrown instanceof WrongValue ? new Error(`${label}: ${thrown.message}`, { cause: thrown }) : thrown;
  }
}
