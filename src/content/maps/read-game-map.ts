// Reads one map of a game, compiles its objects' scripts, and loads its music.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Program } from '../../script/program.ts';
import type { ReadFile } from '../../tiled/model.ts';
import { readMap } from '../../tiled/read/map.ts';
import type { Catalogue } from '../catalogue.ts';
import type { ProgramRange } from '../game-index.ts';
import { loadMusic } from '../sounds.ts';
import { buildLoadedMap, type LoadedMap } from './loaded-map.ts';

interface MapFile {
  readonly path: string;
  readonly project: string | undefined;
  /** Without this, its scripts go at the end of the program. */
  readonly range?: ProgramRange;
}

export async function readGameMap(
  read: ReadFile,
  { path, project, range }: MapFile,
  catalogue: Catalogue,
  diagnostics: Diagnostic[],
): Promise<LoadedMap | undefined> {
  const { compilation } = catalogue.scripts;
  const result = await readMap(path, read, { project });
  diagnostics.push(...result.diagnostics);
  compilation.nextIndexes = range && { routine: range.routine, script: range.script };
  const loadedMap = result.map && buildLoadedMap(result.map, catalogue, diagnostics);
  compilation.nextIndexes = undefined;
  await loadMusic(read, loadedMap?.music, catalogue, diagnostics);
  return loadedMap;
}

/** Makes room in the program for a map's scripts. */
export function reserveRange({ routines, scripts }: Program, range: ProgramRange): void {
  routines.length = Math.max(routines.length, range.routine + range.routineCount);
  scripts.length = Math.max(scripts.length, range.script + range.scriptCount);
}

/** Frees a map's scripts. `delete` would make the arrays slow to read. */
export function clearRange({ routines, scripts }: Program, range: ProgramRange): void {
  (routines as unknown[]).fill(undefined, range.routine, range.routine + range.routineCount);
  (scripts as unknown[]).fill(undefined, range.script, range.script + range.scriptCount);
}
