// Reads and decodes the CSV file of each table that a game's scripts declare.

import { error, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import type { ParsedDeclaration } from '../../script/compile/scope.ts';
import type { TableFile } from '../../script/compile/declare-types.ts';
import type { Declaration, TableSyntax } from '../../script/parse/syntax.ts';
import type { FoundFile, ReadFile } from '../../tiled/model.ts';
import { decode } from '../../tiled/parse/encoding.ts';
import { resolvePath } from '../../tiled/paths.ts';
import { openFile } from '../../tiled/read/files.ts';
import type { Scripts } from '../scripts/scripts.ts';
import { createTableFile } from './table-file.ts';

const MAX_TABLE_MEGABYTES = 16;

export interface DeclaredTable {
  readonly syntax: TableSyntax;
  /** The path of its file in the game. */
  readonly path: string;
  readonly at: Place;
}

export function declaredTables(declarations: readonly ParsedDeclaration[]): DeclaredTable[] {
  return declarations.flatMap(({ syntax, context: { source } }) =>
    syntax.kind === 'table' && syntax.file !== ''
      ? [
          {
            syntax,
            path: resolvePath(source.file, syntax.file),
            at: { file: source.file, line: syntax.name.line },
          },
        ]
      : [],
  );
}

function decodeTable({ syntax, at }: DeclaredTable, { path, bytes }: FoundFile): string | Diagnostic {
  if (bytes.length > MAX_TABLE_MEGABYTES << 20)
    return error(
      { file: path, line: 1 },
      `This table is larger than ${MAX_TABLE_MEGABYTES} MB, which is the limit. Split it up.`,
    );
  const encoding = syntax.encoding || 'UTF-8';
  let decoder;
  try {
    decoder = new TextDecoder(encoding);
  } catch {
    return error(
      at,
      `There is no encoding "${encoding}". Use a name such as "shift_jis", "windows-1252" or "utf-16".`,
    );
  }
  const text = decode(decoder, bytes);
  // oxlint-disable-next-line no-control-regex -- A zero is what UTF-16 looks like in any other encoding.
  const wrongIndex = text.search(/[\ufffd\0]/);
  if (wrongIndex < 0) return text;
  return error(
    { file: path, line: text.slice(0, wrongIndex).split(/\r\n?|\n/).length },
    `This line is not ${encoding} text. Save the file as "CSV UTF-8"${syntax.encoding && ' and take "encoding:" away'}, or name its encoding at ${at.file}:${at.line}, as in: from "${syntax.file}", encoding: "shift_jis". Excel also writes "windows-1252" and "utf-16".`,
  );
}

export async function openTables(
  read: ReadFile,
  scripts: Scripts,
  declarations: readonly ParsedDeclaration[],
  diagnostics: Diagnostic[],
): Promise<Map<Declaration, TableFile>> {
  const tableFiles = new Map<Declaration, TableFile>();
  const tables = declaredTables(declarations);
  const fileOfTable = (name: string): string | undefined =>
    tables.findLast(({ syntax }) => syntax.name.key === name)?.path;
  for (const table of tables) {
    const { syntax, path, at } = table;
    const file = await openFile(read, path, at, `the table "${syntax.name.text}"`, diagnostics);
    if (!file) continue;
    const text = decodeTable(table, file);
    if (typeof text !== 'string') diagnostics.push(text);
    const tableFile =
      typeof text === 'string' &&
      createTableFile(scripts, syntax, { file: file.path, text, fileOfTable }, diagnostics);
    if (tableFile) tableFiles.set(syntax, tableFile);
  }
  return tableFiles;
}
