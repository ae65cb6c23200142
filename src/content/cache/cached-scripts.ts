// Keeps the outlines of a game's script files from one load to the next, and decides which of them still hold.

import { digestOf } from '../../game/digest.ts';
import { makeOutlines } from '../../script/outlines/make-outlines.ts';
import type { Outline } from '../../script/outlines/outline.ts';
import type { Compilation, ParsedDeclaration } from '../../script/compile/scope.ts';
import { rawLinesOf } from '../../script/parse/parse.ts';
import type { Routine } from '../../script/program.ts';
import { foldName, type Source } from '../../script/source.ts';
import { REFERENCE_NOTES } from '../scripts/references.ts';
import { hasAnyName, type ChangedName } from './signatures.ts';
import { wordsIn } from './words.ts';

export interface CachedOutline extends Outline {
  /** A hash of the declaration's text. */
  readonly digest: string;
  /** For a common event, the folded names of the game's common events that it calls. */
  readonly callees?: readonly string[];
}

export interface CachedScript {
  readonly version: string;
  readonly lineCount: number;
  readonly outlines: readonly CachedOutline[];
}

function textOf(source: Source, { line, lineCount }: Outline): string {
  return rawLinesOf(source)
    .slice(line - 1, line - 1 + lineCount)
    .join('\n');
}

/** Returns the outlines whose text is still as far from the start of the file, or from its end, as it was. */
export function fitOutlines(
  cached: CachedScript | undefined,
  source: Source,
  version: string,
): readonly CachedOutline[] {
  if (cached === undefined || cached.version === version) return cached?.outlines ?? [];
  const shifts = [...new Set([0, rawLinesOf(source).length - cached.lineCount])];
  let firstFree = 1;
  return cached.outlines.flatMap((outline) => {
    const moved = shifts
      .map((shift) => ({ ...outline, line: outline.line + shift }))
      .find(
        (candidate) => candidate.line >= firstFree && digestOf(textOf(source, candidate)) === outline.digest,
      );
    if (moved) firstFree = moved.line + moved.lineCount;
    return moved ?? [];
  });
}

/** Returns the common events that each routine that has been compiled calls. */
function calleesByRoutine({ game, commonCalls }: Compilation): Map<Routine, Set<string>> {
  const names = new Map([...game.commons].map(([name, { routine }]) => [routine, name]));
  const callees = new Map<Routine, Set<string>>();
  for (const { routine, callee } of commonCalls)
    if (names.has(callee)) callees.set(routine, (callees.get(routine) ?? new Set()).add(names.get(callee)!));
  return callees;
}

/** Returns the outlines of each script file: those that were used, and new ones for what has been compiled. */
export function collectOutlines(
  compilation: Compilation,
  declarations: readonly ParsedDeclaration[],
): Map<Source, CachedOutline[]> {
  const own = declarations.filter(({ context }) => !context.source.library);
  const made = makeOutlines(
    compilation,
    own.filter(({ context }) => !context.outline),
    REFERENCE_NOTES,
  );
  const callees = calleesByRoutine(compilation);
  const complete = (outline: Outline | undefined, source: Source): CachedOutline | undefined => {
    if (outline === undefined) return undefined;
    const common = compilation.game.commons.get(foldName(outline.name ?? ''));
    const called = common && {
      callees: [...(callees.get(compilation.program.routines[common.routine]!) ?? [])],
    };
    return { ...outline, digest: digestOf(textOf(source, outline)), ...called };
  };
  const outlines = new Map<Source, CachedOutline[]>();
  for (const declaration of own) {
    const { source, outline: used } = declaration.context;
    const outline = (used as CachedOutline | undefined) ?? complete(made.get(declaration), source);
    if (!outlines.has(source)) outlines.set(source, []);
    if (outline) outlines.get(source)!.push(outline);
  }
  return outlines;
}

/**
 * Returns whether a common event that was compiled can call one that was not, and be called back. The second's outline
 * then has effects that it took from the first as that was before.
 */
function isInCircle(outlines: readonly CachedOutline[], used: ReadonlySet<Outline>): boolean {
  const compiled = outlines.filter((outline) => outline.callees && !used.has(outline));
  if (compiled.length === 0) return false;
  const commons = new Map(outlines.map((outline) => [foldName(outline.name ?? ''), outline]));
  const reached = new Set(compiled);
  for (const caller of reached)
    for (const name of caller.callees!) {
      const callee = commons.get(name)!;
      if (used.has(caller) && !used.has(callee)) return true;
      reached.add(callee);
    }
  return false;
}

/** Returns whether compiling the declarations whose outlines were used might now give something else. */
export function areOutlinesStale(
  declarations: readonly ParsedDeclaration[],
  outlines: ReadonlyMap<Source, readonly CachedOutline[]>,
  changed: readonly ChangedName[],
): boolean {
  const used = new Map(
    declarations.flatMap(({ context: { outline, source } }) => (outline ? [[outline, source]] : [])),
  );
  if (used.size === 0) return false;
  if (isInCircle([...outlines.values()].flat(), new Set(used.keys()))) return true;
  const usedText = (): string => [...used].map(([outline, source]) => textOf(source, outline)).join('\n');
  return changed.length > 0 && hasAnyName(wordsIn(usedText()), changed);
}
