// Compiles a game's script files with their tables. The code for tables and for written lists is imported on
// demand, so that a game without them never downloads it.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Outline } from '../../script/outlines/outline.ts';
import type { ParsedDeclaration } from '../../script/compile/scope.ts';
import type { Source } from '../../script/source.ts';
import { hasParts } from '../../script/types.ts';
import type { ReadFile } from '../../tiled/model.ts';
import { compileScripts, parseScripts, type Scripts } from './scripts.ts';

export async function loadScripts(
  scripts: Scripts,
  sources: readonly Source[],
  outlinesOf: (source: Source) => readonly Outline[],
  read: ReadFile,
  diagnostics: Diagnostic[],
): Promise<ParsedDeclaration[]> {
  const declarations = parseScripts(scripts, sources, outlinesOf);
  const tables = declarations.some(({ syntax }) => syntax.kind === 'table')
    ? await import('../tables/open-tables.ts')
    : undefined;
  compileScripts(scripts, declarations, await tables?.openTables(read, scripts, declarations, diagnostics));
  const { globals, scripts: classes } = scripts.program;
  if ([...globals, ...classes.flatMap(({ properties }) => properties)].some(({ type }) => hasParts(type)))
    scripts.readListOrRecord = (await import('./composite-properties.ts')).readListOrRecord;
  return declarations;
}
