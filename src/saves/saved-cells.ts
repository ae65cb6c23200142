// Saves and restores the cells of saved tables, by the names of their table, row and column.

import type { SavedCell } from '../events/saved-variable.ts';
import type { Progress } from '../events/state.ts';
import { writeCell } from '../script/lists.ts';
import type { Program } from '../script/program.ts';
import { foldName } from '../script/source.ts';
import { byVariable, claim, type Claimer } from './claim.ts';
import { toSavedValue, toSavedVariable } from './saved-form.ts';

/** A cell that has the value of its file is left out, so that it follows later edits to the file. */
export function saveCells({ tables }: Program, { cells }: Progress): SavedCell[] {
  return tables.flatMap(({ name: table, index, fields, rows, rowKeys }) =>
    Object.entries(cells[index]!).flatMap(([rowIndex, values]) => {
      const row = rowKeys[Number(rowIndex)]!;
      return fields.flatMap((field, n) => {
        if (values[n] === null) return [];
        const saved = toSavedVariable(field, values[n]!);
        const inFile = toSavedValue(field.type, rows.get(row)!.cells[n]!);
        return JSON.stringify(saved.value) === JSON.stringify(inFile) ? [] : { table, row, ...saved };
      });
    }),
  );
}

/** Writes the saved cells into the progress, and returns those that the game has no place for. */
export function restoreCells(
  claimer: Claimer,
  { tables }: Program,
  progress: Progress,
  saved: readonly SavedCell[],
): SavedCell[] {
  return byVariable(saved, ({ table, row }) => `${table} ${row}`).flatMap((entries) => {
    const { table: tableName, row: key, name } = entries[0]!;
    const table = tables.find((candidate) => candidate.isSaved && candidate.name === tableName);
    const row = table?.rows.get(key);
    const field = table?.fields.findIndex((candidate) => candidate.key === foldName(name)) ?? -1;
    if (!table || !row || field < 0) return entries;
    const { value, unclaimed } = claim(claimer, entries, table.fields[field]!.type, row.cells[field]!);
    if (value !== undefined) writeCell(progress, table, key, field, value);
    return unclaimed.map((entry) => ({ table: tableName, row: key, ...entry }));
  });
}
