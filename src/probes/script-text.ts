// Compiles scripts that are given as text, with the text of their tables.

import { readListOrRecord } from '../content/scripts/composite-properties.ts';
import { compileScripts, fileSource, parseScripts, type Scripts } from '../content/scripts/scripts.ts';
import { declaredTables } from '../content/tables/open-tables.ts';
import { createTableFile } from '../content/tables/table-file.ts';
import { error, type Diagnostic } from '../diagnostics/diagnostic.ts';
import type { MapGridOptions } from './types.ts';

export function compileScriptText(
  scripts: Scripts,
  { scripts: scriptText = '', tables = {} }: Pick<MapGridOptions, 'scripts' | 'tables'>,
  diagnostics: Diagnostic[],
): void {
  const declarations = parseScripts(scripts, [fileSource('scripts', scriptText)]);
  const tableFiles = declaredTables(declarations).flatMap(({ syntax, at }) => {
    const { file } = syntax;
    if (!Object.hasOwn(tables, file)) {
      diagnostics.push(
        error(at, `Give the text of "${file}" in the option "tables", as in { '${file}': '…' }.`),
      );
      return [];
    }
    const tableFile = createTableFile(scripts, syntax, { file, text: tables[file]! }, diagnostics);
    return tableFile ? [[syntax, tableFile] as const] : [];
  });
  compileScripts(scripts, declarations, new Map(tableFiles));
  scripts.readListOrRecord = readListOrRecord;
}
