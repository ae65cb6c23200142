// Reads, writes and copies lists, records and the cells of tables while scripts run.
//
// A list or a record is changed in place, so reading or writing one part takes the same time at any size. The
// compiler copies one wherever it is stored (see `ownCopyOf`), so no two variables ever share it.

import type { Machine } from './program.ts';
import type { Row, TableType } from './types.ts';
import { isList, isRecord, ScriptError, valuesEqual, type Value } from './values.ts';

export const MAX_LIST_LENGTH = 200_000;
/** The most values that a list or a record may hold, counting those in the lists and records inside it. */
export const MAX_VALUES = 2_000_000;

function partsOf(value: Value): readonly Value[] | undefined {
  return isList(value) ? value : isRecord(value) ? value.fields : undefined;
}

/** A list's entries all have one type, so the first tells whether any of them has parts. */
function isFlatList(value: Value): value is readonly Value[] {
  return isList(value) && partsOf(value[0] ?? null) === undefined;
}

/** Counts a value and all of those inside it. It stops soon after passing MAX_VALUES. */
export function countValues(value: Value): number {
  if (isFlatList(value)) return 1 + value.length;
  let count = 1;
  for (const part of partsOf(value) ?? []) if ((count += countValues(part)) > MAX_VALUES) break;
  return count;
}

export function copyValue(value: Value): Value {
  if (isFlatList(value)) return value.slice();
  if (isList(value)) return value.map(copyValue);
  return isRecord(value) ? { ...value, fields: value.fields.map(copyValue) } : value;
}

/** Charges the thread one instruction for every four values that it handles. Throws if they are too many. */
export function chargeForValues(machine: Machine, count: number): void {
  if (count > MAX_VALUES)
    throw new ScriptError(
      `This holds more than ${MAX_VALUES.toLocaleString('en')} values, counting those in its lists and records, which is the limit.`,
    );
  machine.budget -= count >> 2;
}

export function copyInScript(machine: Machine, value: Value): Value {
  chargeForValues(machine, countValues(value));
  return copyValue(value);
}

export function compareInScript(machine: Machine, a: Value, b: Value): boolean {
  chargeForValues(machine, Math.min(countValues(a), countValues(b)));
  return valuesEqual(a, b, machine.program.readText);
}

export function checkLength(length: number): void {
  if (length > MAX_LIST_LENGTH)
    throw new ScriptError(
      `This list would have more than ${MAX_LIST_LENGTH.toLocaleString('en')} entries, which is the limit.`,
    );
}

/** Throws if a list has no room for a value. The list is counted only if entries of that size could overfill it. */
export function checkRoomFor(machine: Machine, list: readonly Value[], value: Value): void {
  if (typeof value !== 'object') return;
  const size = countValues(value);
  if (size * (list.length + 1) > MAX_VALUES) chargeForValues(machine, countValues(list) + size);
}

/** Returns the index if it is from 0 to `last`. Otherwise throws a ScriptError. */
export function checkIndex(list: readonly Value[], index: number, last = list.length - 1): number {
  if (index >= 0 && index <= last) return index;
  throw new ScriptError(
    last < 0
      ? `The index is ${index}, but the list is empty.`
      : `The index is ${index}, but must be from 0 to ${last}: the list has ${list.length === 1 ? 'one entry' : `${list.length} entries`}, counted from 0.`,
  );
}

function rowOf(table: TableType, key: Value, field: number): Row {
  const row = typeof key === 'string' ? table.rows.get(key) : undefined;
  if (row) return row;
  throw new ScriptError(
    `This row of "${table.name}" is none, so it has no "${table.fields[field]!.name}". Test for that first, with != none.`,
  );
}

export function readCell(
  { cells }: Pick<Machine, 'cells'>,
  table: TableType,
  key: Value,
  field: number,
): Value {
  const row = rowOf(table, key, field);
  return cells[table.index]![row.index]?.[field] ?? row.cells[field]!;
}

export function writeCell(
  { cells }: Pick<Machine, 'cells'>,
  table: TableType,
  key: Value,
  field: number,
  value: Value,
): Value {
  const { index } = rowOf(table, key, field);
  return ((cells[table.index]![index] ??= table.fields.map(() => null))[field] = value);
}

/** Returns the list or record in a cell for changing in place. The file's own value is copied first. */
export function openCell(machine: Machine, table: TableType, key: Value, field: number): Value {
  const row = rowOf(table, key, field);
  return (
    machine.cells[table.index]![row.index]?.[field] ??
    writeCell(machine, table, key, field, copyInScript(machine, row.cells[field]!))
  );
}
