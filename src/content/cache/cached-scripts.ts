// Keeps the outlines of a game's script files from one load to the next, and decides which of them still hold.

import { digest } from '../../game/digest.ts';
import { makeOutlines } from '../../script/outlines/make-outlines.ts';
import type { Outline } from '../../script/outlines/outline.ts';
import type { Compilation, ParsedDeclaration } from '../../script/compile/scope.ts';
import { rawLinesOf } from '../../script/parse/parse.ts';
import type { Routine } from '../../script/program.ts';
import { foldName, type Source } from '../../script/source.ts';
import { REFERENCE_NOTES } from '../scripts/references.ts';
import { commonSignature, hasAnyName, type ChangedName, type Signatures } from './signatures.ts';
import { wordsIn } from './words.ts';

export interface CachedOutline extends Outline {
  /** A hash of the declaration's text. */
  readonly digest: string;
  /** For a common event, the folded names of the game's common events that it calls. */
  readonly callees?: readonly string[];
  /** For a common event, its signature. */
  readonly signature?: string;
}

export interface CachedScript {
  readonly version: string;
  readonly lineCount: number;
  readonly outlines: readonly CachedOutline[];
  /** False if the script files had an error, which the outlines would hide. */
  readonly isReusable: boolean;
}

const WORDS = new WeakMap<Source, ReadonlySet<string>>();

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
  if (!cached?.isReusable) return [];
  if (cached.version === version) return cached.outlines;
  const shifts = [...new Set([0, rawLinesOf(source).length - cached.lineCount])];
  let firstFree = 1;
  return cached.outlines.flatMap((outline) => {
    const moved = shifts
      .map((shift) => (shift === 0 ? outline : { ...outline, line: outline.line + shift }))
      .find(
        (candidate) => candidate.line >= firstFree && digest(textOf(source, candidate)) === outline.digest,
      );
    if (moved) firstFree = moved.line + moved.lineCount;
    return moved ?? [];
  });
}

/** Returns the outlines of the declarations that have been compiled. */
function outlineCompiled(
  compilation: Compilation,
  compiled: readonly ParsedDeclaration[],
): Map<ParsedDeclaration, CachedOutline> {
  const { game, program, commonCalls } = compilation;
  const callees = new Map<Routine, Set<string>>();
  for (const { routine, name } of commonCalls)
    if (game.commons.has(name)) callees.set(routine, (callees.get(routine) ?? new Set()).add(name));
  return new Map(
    [...makeOutlines(compilation, compiled, REFERENCE_NOTES)].map(([declaration, outline]) => {
      const common = game.commons.get(foldName(outline.name ?? ''));
      const routine = common && program.routines[common.routine]!;
      const ofCommon = routine && {
        callees: [...(callees.get(routine) ?? [])],
        signature: commonSignature(common, routine.effects),
      };
      return [
        declaration,
        { ...outline, digest: digest(textOf(declaration.context.source, outline)), ...ofCommon },
      ];
    }),
  );
}

/** What has become of the outlines in one compilation. */
export interface OutlineUpdate {
  /** Those that were used, by file. */
  readonly used: ReadonlyMap<Source, readonly CachedOutline[]>;
  /** Those that are new. */
  readonly made: readonly CachedOutline[];
  /** Both, by file. A file that has no new one keeps its list. */
  readonly all: ReadonlyMap<Source, readonly CachedOutline[]>;
}

export function updateOutlines(
  compilation: Compilation,
  declarations: readonly ParsedDeclaration[],
  used: OutlineUpdate['used'],
): OutlineUpdate {
  const compiled = declarations.filter(({ context }) => !context.outline && !context.source.library);
  const made = outlineCompiled(compilation, compiled);
  const added = new Map([...used.keys()].map((source) => [source, [] as CachedOutline[]]));
  for (const [{ context }, outline] of made) added.get(context.source)!.push(outline);
  const all = [...used].map(([source, kept]) => {
    const own = added.get(source)!;
    return [source, own.length === 0 ? kept : [...kept, ...own].toSorted((a, b) => a.line - b.line)] as const;
  });
  return { used, made: [...made.values()], all: new Map(all) };
}

/** Returns the signatures of the common events, apart from those of the files whose outlines are also in `others`. */
export function commonSignaturesIn(
  scripts: ReadonlyMap<string, CachedScript>,
  others: ReadonlyMap<string, CachedScript>,
): Signatures {
  const signatures = new Map<string, string>();
  for (const [path, { outlines }] of scripts)
    for (const { name, signature, bodies } of outlines === others.get(path)?.outlines ? [] : outlines) {
      if (name === undefined) continue;
      signatures
        .set(`common:${foldName(name)}`, signature!)
        .set(`effects:${foldName(name)}`, String(bodies[0]!.effects));
    }
  return signatures;
}

/**
 * Returns whether a common event that was compiled can call one that was not, and be called back. The second's outline
 * then has effects that it took from the first as that was before.
 */
function isInCircle({ used, made }: OutlineUpdate): boolean {
  const compiled = new Set(made.map(({ name = '' }) => foldName(name)));
  const reached = new Set(made.flatMap(({ callees = [] }) => callees.filter((name) => !compiled.has(name))));
  if (reached.size === 0) return false;
  const outlines = new Map(
    [...used.values()].flat().map((outline) => [foldName(outline.name ?? ''), outline]),
  );
  for (const caller of reached)
    for (const name of outlines.get(caller)!.callees!) {
      if (compiled.has(name)) return true;
      // A name that is gone counts as changed.
      if (outlines.has(name)) reached.add(name);
    }
  return false;
}

/** Returns whether compiling the declarations whose outlines were used might now give something else. */
export function areOutlinesStale(update: OutlineUpdate, changed: readonly ChangedName[]): boolean {
  const isAffected = ([source, outlines]: readonly [Source, readonly CachedOutline[]]): boolean => {
    if (outlines.length === 0) return false;
    if (!WORDS.has(source)) WORDS.set(source, wordsIn(source.text));
    // The words of the whole file rule out most files at once.
    const usedText = (): string => outlines.map((outline) => textOf(source, outline)).join('\n');
    return hasAnyName(WORDS.get(source)!, changed) && hasAnyName(wordsIn(usedText()), changed);
  };
  return (changed.length > 0 && [...update.used].some(isAffected)) || isInCircle(update);
}
