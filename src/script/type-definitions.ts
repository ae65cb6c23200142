// What each type means: its blank value, its names, and how messages refer to it and text shows it.

import type { Machine } from './program.ts';
import { foldName } from './source.ts';
import { joinValues, literalText } from './text.ts';
import {
  basicType,
  listOf,
  VOID,
  type ListType,
  type RecordType,
  type TableType,
  type Type,
} from './types.ts';
import { isList, isRecord, type Value } from './values.ts';
import type { TypeDefinition, Vocabulary } from './vocabulary.ts';

export const LIST_PREFIX = 'list of ';
const DEFINITIONS = new WeakMap<Vocabulary, WeakMap<Type, TypeDefinition>>();

/** Returns the type that a command's declaration names, such as `int`, `actors` or `list of item`. */
export function typeNamed(vocabulary: Vocabulary, name: string): Type {
  const element = name.startsWith(LIST_PREFIX)
    ? name.slice(LIST_PREFIX.length)
    : vocabulary.types.get(name)?.element;
  return element === undefined ? basicType(name) : listOf(typeNamed(vocabulary, element));
}

function showAs(vocabulary: Vocabulary, machine: Machine, type: Type, value: Value): Value {
  return (definitionOf(vocabulary, type).show?.(machine, value) ?? value) as Value;
}

function defineList(vocabulary: Vocabulary, { name, element }: ListType): TypeDefinition {
  const shortForm = [...vocabulary.types.values()].find((definition) => definition.element === element.name);
  return {
    name,
    noun: shortForm?.noun ?? `a ${name}`,
    blank: [],
    show: (machine, list) =>
      joinValues(machine, isList(list) ? list : [], (entry) => showAs(vocabulary, machine, element, entry)),
  };
}

function defineRecord(vocabulary: Vocabulary, { name, fields }: RecordType): TypeDefinition {
  return {
    name,
    noun: `a "${name}" record`,
    blank: {
      fields: fields.map(({ type, defaultValue }) => defaultValue ?? definitionOf(vocabulary, type).blank),
    },
    show: (machine, record) =>
      joinValues(machine, isRecord(record) ? record.fields : [], (value, n) =>
        showAs(vocabulary, machine, fields[n]!.type, value),
      ),
  };
}

function defineTable({ name, rows, isUnread }: TableType): TypeDefinition {
  return {
    name,
    noun: `a row of "${name}"`,
    blank: '',
    optional: true,
    names: {
      known: () => [...rows.values()].map((row) => row.name),
      find: (written) => (isUnread || rows.has(foldName(written)) ? foldName(written) : undefined),
      open: false,
      advice: "A row's name is in the first column of the table's file.",
    },
    show: (_, key) => literalText((typeof key === 'string' && rows.get(key)?.name) || ''),
  };
}

/** A type that the vocabulary lacks, such as that of a term with an error, gets a definition with no meaning. */
export function definitionOf(vocabulary: Vocabulary, type: Type): TypeDefinition {
  const { name } = type;
  if (type.kind === 'basic')
    return vocabulary.types.get(name) ?? { name, noun: type === VOID ? 'nothing' : name, blank: null };
  if (!DEFINITIONS.has(vocabulary)) DEFINITIONS.set(vocabulary, new WeakMap());
  const known = DEFINITIONS.get(vocabulary)!;
  if (!known.has(type))
    known.set(
      type,
      type.kind === 'list'
        ? defineList(vocabulary, type)
        : type.kind === 'record'
          ? defineRecord(vocabulary, type)
          : defineTable(type),
    );
  return known.get(type)!;
}

/** Calls `visit` for the value itself or, if it is a list or a record, for each plain value inside it. */
export function forEachLeaf(type: Type, value: Value, visit: (type: Type, value: Value) => void): void {
  if (type.kind === 'list' && isList(value))
    for (const entry of value) forEachLeaf(type.element, entry, visit);
  else if (type.kind === 'record' && isRecord(value))
    type.fields.forEach((field, n) => forEachLeaf(field.type, value.fields[n]!, visit));
  else visit(type, value);
}
