// Commands and queries for lists. Those that also take text are in sequences.ts.

import {
  chargeForValues,
  checkIndex,
  checkLength,
  checkRoomFor,
  copyInScript,
  copyValue,
  countValues,
  MAX_LIST_LENGTH,
  readCell,
} from '../../script/lists.ts';
import { isList, isRecord, ScriptError, valuesEqual, type Value } from '../../script/values.ts';
import { ANY_LIST, ENTRY, FIELD, USES_RANDOM, type Command } from '../../script/vocabulary.ts';
import { randomBetween } from '../../world/random.ts';
import { checkArgument, optional, optionalOrNull, query, ranged, required } from '../declare.ts';
import type { Story } from '../story.ts';

const LIST = required('list', ANY_LIST);
/** A list that the command changes. The compiler adds the effects of changing the variable that holds it. */
const CHANGED_LIST = { ...LIST, isChanged: true };
const VALUE = required('value', ENTRY);
const INDEX = required('index', 'int');
const COUNT = ranged(required('count', 'int'), 0, MAX_LIST_LENGTH);

function insert(story: Story, list: Value[], index: number, value: Value): void {
  checkIndex(list, index, list.length);
  checkLength(list.length + 1);
  checkRoomFor(story, list, value);
  chargeForShifting(story, list, index);
  list.splice(index, 0, copyInScript(story, value));
}

/** Moving the entries after an index is one fast copy, and costs one instruction for every 256. */
function chargeForShifting(story: Story, list: readonly Value[], index: number): void {
  story.budget -= (list.length - index) >> 8;
}

function removeAt(story: Story, list: Value[], index: number): void {
  chargeForShifting(story, list, checkIndex(list, index));
  list.splice(index, 1);
}

/** Returns the index of the first entry that equals a value, or −1. */
export function indexOfEntry(story: Story, list: readonly Value[], value: Value): number {
  const index =
    typeof value === 'object'
      ? list.findIndex((entry) => valuesEqual(entry, value, story.program.readText))
      : list.indexOf(value);
  const searched = index < 0 ? list.length : index;
  story.budget -= typeof value === 'object' ? searched * countValues(value) : searched >> 4;
  return index;
}

/** Numbers go by size, and texts and names by the codes of their characters, whatever the player's language. */
function compare(story: Story, a: Value, b: Value): number {
  if (isRecord(a) && isRecord(b)) return compare(story, a.fields, b.fields);
  if (isList(a) && isList(b)) {
    for (let n = 0; n < a.length && n < b.length; n++) {
      const order = compare(story, a[n]!, b[n]!);
      if (order !== 0) return order;
    }
    return a.length - b.length;
  }
  if (typeof a === 'number' || typeof a === 'boolean') return Number(a) - Number(b);
  const [first, second] = [story.program.readText(a), story.program.readText(b)];
  return first < second ? -1 : Number(first > second);
}

function sort(story: Story, list: Value[], by: readonly [number, number] | null, descending: boolean): void {
  const keyOf = (entry: Value): Value => {
    if (by === null) return entry;
    const [table, field] = by;
    return isRecord(entry)
      ? entry.fields[field]!
      : readCell(story, story.program.tables[table]!, entry, field);
  };
  // Sorting costs the same in every JavaScript engine, however many comparisons it makes.
  story.budget -= (list.length * list.length.toString(2).length + countValues(list)) >> 3;
  const keyed = list.map((entry) => ({ entry, key: keyOf(entry) }));
  keyed.sort((a, b) => compare(story, a.key, b.key) * (descending ? -1 : 1));
  keyed.forEach(({ entry }, n) => (list[n] = entry));
}

export const LIST_COMMANDS: readonly Command[] = [
  query(
    'append',
    { help: 'Adds a value to the end of the list.', takes: [CHANGED_LIST, VALUE] },
    (story, list, value) => insert(story, list, list.length, value),
  ),
  query(
    'insert',
    {
      help: 'Puts a value at the index, and moves the entries from there on up by one.',
      takes: [CHANGED_LIST, INDEX, VALUE],
    },
    insert,
  ),
  query(
    'remove_at',
    {
      help: 'Removes the entry at the index, and moves the later ones down by one.',
      takes: [CHANGED_LIST, INDEX],
    },
    removeAt,
  ),
  query(
    'remove_value',
    { help: 'Removes the first entry that equals the value, if there is one.', takes: [CHANGED_LIST, VALUE] },
    (story, list, value) => {
      const index = indexOfEntry(story, list, value);
      if (index >= 0) removeAt(story, list, index);
    },
  ),
  query(
    'sort',
    {
      help: 'Puts the list in order, smallest first. `by` names a field of its records or rows. Equal entries keep their order, and text goes by the codes of its characters.',
      takes: [CHANGED_LIST, optionalOrNull('by', FIELD), optional('descending', 'bool', false)],
    },
    sort,
  ),
  query(
    'shuffle',
    { help: 'Puts the list in a random order.', takes: [CHANGED_LIST], effects: USES_RANDOM },
    (story, list) => {
      story.budget -= list.length;
      for (let n = list.length - 1; n > 0; n--) {
        const other = randomBetween(story.battle.state.random, 0, n);
        [list[n], list[other]] = [list[other]!, list[n]!];
      }
    },
  ),
  query(
    'pick',
    { help: 'One entry of the list, chosen at random.', takes: [LIST], returns: ENTRY, effects: USES_RANDOM },
    (story, list) => {
      if (list.length === 0) throw new ScriptError('There is nothing to pick: the list is empty.');
      return copyInScript(story, list[randomBetween(story.battle.state.random, 0, list.length - 1)]!);
    },
  ),
  query(
    'filled',
    {
      help: 'A list that holds the value `count` times. `filled(filled(0, 8), 8)` is a grid.',
      takes: [VALUE, COUNT],
      returns: 'list of entry',
      isConstant: true,
    },
    (story, value, count) => {
      chargeForValues(story, countValues(value) * checkArgument(COUNT, count));
      return Array.from({ length: count }, () => copyValue(value));
    },
  ),
];
