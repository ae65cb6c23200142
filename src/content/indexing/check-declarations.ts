// Loads and checks what a game's maps share, and compiles only the parts of its script files that have changed.

import { hasError, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { rawLinesOf } from '../../script/parse/parse.ts';
import type { Source } from '../../script/source.ts';
import type { ReadFile } from '../../tiled/model.ts';
import {
  areOutlinesStale,
  commonSignaturesIn,
  fitOutlines,
  updateOutlines,
  type CachedScript,
} from '../cache/cached-scripts.ts';
import { reuseDeclarations, type LastDeclarations } from '../cache/last-declarations.ts';
import { dropDependentMaps, type LoadCache } from '../cache/load-cache.ts';
import { findChangedNames, signaturesOf } from '../cache/signatures.ts';
import { loadDeclarations, type DeclarationFiles, type Declarations } from '../declarations.ts';
import { collectReferences, type ScriptReferences } from '../scripts/references.ts';
import { checkFormula } from '../settings/formula.ts';

export interface CheckedDeclarations extends Declarations {
  /** Those of the script files and tables. */
  readonly references: ScriptReferences;
  /** What was found in game.json and the files that it names. */
  readonly diagnostics: readonly Diagnostic[];
  readonly ofFormula: readonly Diagnostic[];
  /** Whether they could be compiled. If not, the cache has been left as it was. */
  readonly areCompiled: boolean;
}

interface Request extends DeclarationFiles {
  readonly versionOf: (source: Source) => string;
  readonly isWholeGame: boolean;
}

const LAST_DECLARATIONS = new WeakMap<LoadCache, LastDeclarations<CheckedDeclarations>>();

/** Returns undefined if it used outlines, and the result might be different without them. */
async function attempt(
  request: Request,
  cache: LoadCache,
  usesOutlines: boolean,
): Promise<CheckedDeclarations | undefined> {
  const { sources, versionOf } = request;
  const diagnostics: Diagnostic[] = [];
  const used = new Map(
    sources.map((source) => [
      source,
      usesOutlines ? fitOutlines(cache.scripts.get(source.file), source, versionOf(source)) : [],
    ]),
  );
  const [declarations, parsed] = await loadDeclarations(request, (source) => used.get(source)!, diagnostics);
  const { catalogue, spawnTemplates } = declarations;
  const { compilation } = catalogue.scripts;
  const areCompiled = !hasError(diagnostics) && compilation.problems.length === 0;
  const outlines = areCompiled ? updateOutlines(compilation, parsed, used) : undefined;
  const references = collectReferences(catalogue, spawnTemplates);
  const ofFormula = checkFormula(catalogue, !request.isWholeGame);
  const result = { ...declarations, references, diagnostics, ofFormula, areCompiled };
  // An outline keeps too little to word an error.
  if (usesOutlines && (!areCompiled || hasError(ofFormula))) return undefined;
  if (outlines === undefined) return result;

  const isReusable = !hasError(references.diagnostics);
  const scripts = new Map(
    [...outlines.all].map(([source, all]): [string, CachedScript] => [
      source.file,
      { version: versionOf(source), lineCount: rawLinesOf(source).length, outlines: all, isReusable },
    ]),
  );
  const signatures = signaturesOf(catalogue);
  const changed = [
    ...findChangedNames(cache.signatures, signatures),
    ...findChangedNames(
      commonSignaturesIn(cache.scripts, scripts),
      commonSignaturesIn(scripts, cache.scripts),
    ),
  ];
  if (areOutlinesStale(outlines, changed)) return undefined;
  const isEdited = sources.some((source) => cache.scripts.get(source.file)?.version !== versionOf(source));
  if (isEdited || changed.length > 0) cache.revision += 1;
  dropDependentMaps(cache, changed);
  cache.signatures = signatures;
  cache.scripts = scripts;
  return result;
}

/** With `compilesAll`, the cache is brought up to date but its outlines are not used. */
export async function checkDeclarations(
  request: Request,
  cache: LoadCache,
  compilesAll: boolean,
): Promise<CheckedDeclarations> {
  const load = async (read: ReadFile): Promise<CheckedDeclarations> => {
    const reading = { ...request, read };
    const quick = compilesAll || cache.scripts.size === 0 ? undefined : await attempt(reading, cache, true);
    return quick ?? (await attempt(reading, cache, false))!;
  };
  const last = LAST_DECLARATIONS.get(cache) ?? {};
  LAST_DECLARATIONS.set(cache, compilesAll ? {} : last);
  if (compilesAll) return load(request.read);
  // Whether a missing formula is an error depends on more than the files.
  const isSound = ({ areCompiled, catalogue }: CheckedDeclarations): boolean =>
    areCompiled && !hasError(checkFormula(catalogue, false));
  return reuseDeclarations(last, request, load, isSound);
}
