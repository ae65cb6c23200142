// Declares a game's records and tables. Their names come first, so that any of them can use any other.

import type { RecordSyntax, TableSyntax } from '../parse/syntax.ts';
import { foldName, intern } from '../source.ts';
import type { RecordType, TableType } from '../types.ts';
import type { Value } from '../values.ts';
import { checkParameters } from './compile-common.ts';
import { declareName, reportProblem, type Compilation, type Namespace, type SourceContext } from './scope.ts';

/** A table's file, which the loader has opened. The compiler knows nothing of its format. */
export interface TableFile {
  /** In the file's order. No two are the same once folded. */
  readonly rowNames: readonly string[];
  /** Returns the cells of each row. It is called when the fields and the rows of every table are known. */
  readonly readCells: (table: TableType) => readonly (readonly Value[])[];
}

function createTable({ name, isSaved }: TableSyntax, index: number, file: TableFile | undefined): TableType {
  const rows = new Map(
    (file?.rowNames ?? []).map((rowName, n) => [
      intern(foldName(rowName)),
      { index: n, name: rowName, cells: [] },
    ]),
  );
  return {
    kind: 'table',
    name: name.key,
    index,
    isSaved,
    fields: [],
    rows,
    rowKeys: [...rows.keys()],
    isUnread: !file,
  };
}

/** Declares a record or a table. Its fields are checked when they are first needed: see `fieldsOf`. */
export function declareType(
  context: SourceContext,
  namespace: Namespace,
  syntax: RecordSyntax | TableSyntax,
  file: TableFile | undefined,
): void {
  const { program, vocabulary, uncheckedTypes, openRecords } = context.compilation;
  const { name } = syntax;
  const type: RecordType | TableType =
    syntax.kind === 'record'
      ? { kind: 'record', name: name.key, fields: [] }
      : createTable(syntax, program.tables.length, file);
  if (type.kind === 'table') program.tables.push(type);
  const builtIn = vocabulary.types.get(name.key);
  if (name.key === 'list' || (builtIn && !builtIn.isReplaceable))
    reportProblem(
      context,
      name,
      `"${name.text}" is one of the engine's own types. Choose another name, such as "${name.text}_data".`,
    );
  else declareName(context, namespace.types, name, type);
  uncheckedTypes.set(type, () => {
    uncheckedTypes.delete(type);
    openRecords.push(type);
    type.fields = checkParameters(context, syntax.parameters);
    openRecords.pop();
  });
}

/** Checks the fields that nothing has needed yet, and then fills each table with its cells. */
export function completeTypes(
  { uncheckedTypes, program }: Compilation,
  files: readonly (TableFile | undefined)[],
): void {
  for (const checkFields of uncheckedTypes.values()) checkFields();
  for (const table of program.tables) {
    const cells = files[table.index]?.readCells(table) ?? [];
    for (const row of table.rows.values()) row.cells = cells[row.index]!;
  }
}
