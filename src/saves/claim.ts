// Fits saved variables to the types that they have in the game, part by part. Whatever has no place is returned
// as `unclaimed`, to be saved again.

import type { Content } from '../content/content.ts';
import type { SavedRecord, SavedValue, SavedVariable } from '../events/saved-variable.ts';
import { copyValue, MAX_LIST_LENGTH } from '../script/lists.ts';
import { foldName } from '../script/source.ts';
import { formatValue } from '../script/text.ts';
import { definitionOf, typeNamed } from '../script/type-definitions.ts';
import type { ListType, RecordType, Type } from '../script/types.ts';
import { valuesEqual, type Value } from '../script/values.ts';
import type { Vocabulary } from '../script/vocabulary.ts';
import type { CarryingRecord } from './saved-form.ts';
import {
  createValueReader,
  elementTypeOf,
  isRounded,
  isSavedList,
  isSavedRecord,
  type ValueReader,
} from './saved-values.ts';

export interface Claimer {
  readonly vocabulary: Vocabulary;
  readonly readPlain: ValueReader;
  /** The fields that some record has had no place for, each as in `quest.reward`. */
  readonly unclaimedFields: Set<string>;
}

export function createClaimer(content: Content): Claimer {
  const { vocabulary } = content.catalogue.scripts.compilation;
  return { vocabulary, readPlain: createValueReader(content), unclaimedFields: new Set() };
}

export function groupBy<Entry>(entries: readonly Entry[], keyOf: (entry: Entry) => string): Entry[][] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = keyOf(entry);
    if (groups.has(key)) groups.get(key)!.push(entry);
    else groups.set(key, [entry]);
  }
  return [...groups.values()];
}

/** Returns an entry or a field of a saved value as a variable of its own. */
function partOf({ records }: SavedVariable, name: string, type: string, value: SavedValue): SavedVariable {
  const holdsRecords = records && typeof value === 'object' && !('text' in value);
  return holdsRecords ? { name, type, value, records } : { name, type, value };
}

/** Leaves out the entries that do not fit, and adds them to `left`. */
function readList(
  claimer: Claimer,
  saved: SavedVariable,
  { element }: ListType,
  left: SavedVariable[],
): Value | undefined {
  const savedElement = elementTypeOf(saved.type);
  if (savedElement === undefined || !isSavedList(saved.value)) return undefined;
  const [list, start]: [Value[], number] = [[], left.length];
  for (const [index, entry] of saved.value.entries()) {
    const [part, before] = [partOf(saved, saved.name, savedElement, entry), left.length];
    const value = list.length < MAX_LIST_LENGTH ? read(claimer, part, element, left) : undefined;
    for (let n = before; n < left.length; n++) left[n] = { ...left[n]!, at: [index, ...left[n]!.at!] };
    if (value === undefined) left.push({ ...part, at: [index] });
    else list.push(value);
  }
  if (list.length > 0 || left.length === start || savedElement === element.name) return list;
  // No entry can be converted to the new type, so the list is kept whole.
  left.length = start;
  return undefined;
}

function readRecord(
  claimer: Claimer,
  saved: SavedVariable,
  record: SavedRecord,
  type: RecordType,
): Value | undefined {
  const { records = {} } = saved;
  const savedFields = Object.hasOwn(records, saved.type) ? records[saved.type]! : [];
  if (savedFields.length !== record.fields.length) return undefined;
  const entries = [
    ...savedFields.map((field, n) => partOf(saved, field.name, field.type, record.fields[n]!)),
    ...(record.unclaimed ?? []),
  ];
  const unclaimed = entries.filter(({ name }) => !type.fields.some(({ key }) => key === name));
  // A record of another name, with no field in common, is something else altogether.
  if (saved.type !== type.name && unclaimed.length === entries.length) return undefined;
  const fields = type.fields.map(({ key, type: fieldType, defaultValue }) => {
    const initialValue = defaultValue ?? definitionOf(claimer.vocabulary, fieldType).blank;
    const own = entries.filter(({ name }) => name === key);
    const claimed = claim(claimer, own, fieldType, initialValue);
    for (const entry of claimed.unclaimed) unclaimed.push(entry);
    return claimed.value ?? copyValue(initialValue);
  });
  for (const { name } of unclaimed) claimer.unclaimedFields.add(`${type.name}.${name}`);
  const value: CarryingRecord = unclaimed.length > 0 ? { fields, unclaimed } : { fields };
  return value;
}

/** Returns undefined if the saved value cannot be converted to the type. */
export function read(
  claimer: Claimer,
  saved: SavedVariable,
  type: Type,
  left: SavedVariable[] = [],
): Value | undefined {
  if (type.kind === 'list') return readList(claimer, saved, type, left);
  if (isSavedRecord(saved.value))
    return type.kind === 'record' ? readRecord(claimer, saved, saved.value, type) : undefined;
  if (type.kind === 'record' || elementTypeOf(saved.type) !== undefined) return undefined;
  return claimer.readPlain(saved, type);
}

/** Puts an entry back where its list had it, or as near as the list allows. Returns what still has no place. */
function putBack(claimer: Claimer, entry: SavedVariable, whole: Value, wholeType: Type): SavedVariable[] {
  const at = entry.at!;
  let [list, type] = [whole as Value[] | undefined, wholeType];
  for (const index of at.slice(0, -1)) {
    if (type.kind !== 'list') return [entry];
    [list, type] = [list?.[index] as Value[] | undefined, type.element];
  }
  if (type.kind !== 'list' || list === undefined || list.length >= MAX_LIST_LENGTH) return [entry];
  const left: SavedVariable[] = [];
  const value = read(claimer, entry, type.element, left);
  if (value === undefined) return [entry];
  list.splice(at.at(-1)!, 0, value);
  return left.map((inner) => ({ ...inner, at: [...at, ...inner.at!] }));
}

interface Claimed {
  /** Undefined if nothing that was saved fits. */
  readonly value: Value | undefined;
  readonly unclaimed: readonly SavedVariable[];
}

/** There are several entries if the save carries older ones, which come after the one that the game was using. */
function pickValue(
  claimer: Claimer,
  entries: readonly SavedVariable[],
  type: Type,
  initialValue: Value,
): Claimed {
  const newest = entries[0]!;
  // A decimal that was rounded to an int is out of date once that int has changed.
  const isOutdated = (entry: SavedVariable): boolean => {
    if (entry === newest || !isRounded(entry, newest.type)) return false;
    const newestType = typeNamed(claimer.vocabulary, newest.type);
    const [older, newer] = [entry, newest].map((saved) => read(claimer, saved, newestType) ?? null);
    return !valuesEqual(older!, newer!, formatValue);
  };
  const candidates = entries
    .filter((entry) => !isOutdated(entry))
    .map((entry) => {
      const left: SavedVariable[] = [];
      return { entry, value: read(claimer, entry, type, left), left };
    });
  const readable = candidates.filter(({ value }) => value !== undefined);
  const changed = readable.filter(({ value }) => !valuesEqual(value!, initialValue, formatValue));
  // If the type has been changed back, the value from before is better than a converted one.
  const preferred = newest.type === type.name ? changed : readable;
  const chosen = preferred.find(({ entry }) => entry.type === type.name) ?? changed[0] ?? readable[0];
  // Once play has given the variable another value, an older one of the same type has no use.
  const isReplaced = (entry: SavedVariable): boolean => changed.length > 0 && entry.type === type.name;
  const kept = candidates.filter(({ entry, value }) =>
    value === undefined ? !isReplaced(entry) : isRounded(entry, type.name),
  );
  const left = chosen && !kept.includes(chosen) ? chosen.left : [];
  return { value: chosen?.value, unclaimed: [...kept.map(({ entry }) => entry), ...left] };
}

/** Picks one variable's value from its saved entries, and returns those that must still be carried along. */
export function claim(
  claimer: Claimer,
  entries: readonly SavedVariable[],
  type: Type,
  initialValue: Value,
): Claimed {
  const [first] = entries;
  if (first === undefined) return { value: undefined, unclaimed: [] };
  // A long list of records comes here for each of their fields, and most have not changed.
  if (entries.length === 1 && type.kind === 'basic' && first.type === type.name && !first.at) {
    const value = read(claimer, first, type);
    return { value, unclaimed: value === undefined ? entries : [] };
  }
  const wholes = entries.filter(({ at }) => !at);
  const picked =
    wholes.length > 0 ? pickValue(claimer, wholes, type, initialValue) : claim(claimer, [], type, null);
  if (wholes.length === entries.length) return picked;
  const value = picked.value ?? copyValue(initialValue);
  const left = entries.flatMap((entry) => (entry.at ? putBack(claimer, entry, value, type) : []));
  return { value: type.kind === 'list' ? value : picked.value, unclaimed: [...picked.unclaimed, ...left] };
}

/** Groups saved entries by the variable that they belong to. `ownerOf` tells apart variables of one name. */
export function byVariable<Entry extends SavedVariable>(
  entries: readonly Entry[],
  ownerOf: (entry: Entry) => string = () => '',
): Entry[][] {
  return groupBy(entries, (entry) => `${ownerOf(entry)} ${foldName(entry.name)}`);
}
