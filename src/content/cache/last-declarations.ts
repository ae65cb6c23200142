// Keeps what a game's maps share from one live reload to the next, so that an edit of a map compiles no script file.

import { createFindings } from '../../script/compile/findings.ts';
import type { ReadFile } from '../../tiled/model.ts';
import type { DeclarationFiles, Declarations } from '../declarations.ts';

interface Entry<Result> {
  /** These are compared by identity, since a file keeps its object for as long as it is unchanged. */
  readonly inputs: readonly object[];
  readonly filesRead: ReadonlyMap<string, unknown>;
  readonly result: Result;
}

export interface LastDeclarations<Result> {
  entry?: Entry<Result> | undefined;
}

/** Returns a copy that a load can add its maps to. What the compiler recorded in the script files is left behind. */
function fork<Result extends Declarations>(result: Result): Result {
  const { catalogue } = result;
  const { scripts } = catalogue;
  const { routines, scripts: eventScripts, globals } = scripts.program;
  const program = {
    ...scripts.program,
    routines: [...routines],
    scripts: [...eventScripts],
    globals: [...globals],
  };
  const compilation = { ...scripts.compilation, ...createFindings(), program };
  return {
    ...result,
    catalogue: {
      ...catalogue,
      sounds: new Map(catalogue.sounds),
      factions: new Map(catalogue.factions),
      scripts: {
        ...scripts,
        compilation,
        program,
        literals: [...scripts.literals],
        arrivals: [],
        mapsBySource: new Map(),
      },
    },
  };
}

async function isCurrent(
  { inputs, filesRead }: Entry<unknown>,
  newInputs: readonly object[],
  read: ReadFile,
): Promise<boolean> {
  if (inputs.length !== newInputs.length || inputs.some((input, n) => input !== newInputs[n])) return false;
  for (const [path, file] of filesRead) {
    const now = await Promise.resolve(path)
      .then(read)
      .catch(() => null);
    if (now !== file) return false;
  }
  return true;
}

/** Calls `load` unless all that it read last time is unchanged. A result is kept only if `isSound` accepts it. */
export async function reuseDeclarations<Result extends Declarations>(
  last: LastDeclarations<Result>,
  files: DeclarationFiles,
  load: (read: ReadFile) => Promise<Result>,
  isSound: (result: Result) => boolean,
): Promise<Result> {
  const { settings, plugins, sources, read } = files;
  const inputs = [settings, ...plugins, ...sources];
  if (last.entry && (await isCurrent(last.entry, inputs, read))) return fork(last.entry.result);
  last.entry = undefined;
  const filesRead = new Map<string, unknown>();
  const result = await load(async (path) => {
    const file = await read(path);
    filesRead.set(path, file);
    return file;
  });
  if (!isSound(result)) return result;
  last.entry = { inputs, filesRead, result };
  return fork(result);
}
