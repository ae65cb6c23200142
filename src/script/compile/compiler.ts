// The compiler's entry points. A game's scripts become one program: first the script files, and then each
// object's script as its map is loaded.

import { parseObjectScript } from '../parse/parse.ts';
import type { Declaration } from '../parse/syntax.ts';
import { EVERY_PAGE, type EventScript, type GlobalVariable, type Handler, type Panel } from '../program.ts';
import type { FindNearestName, Source } from '../source.ts';
import { withSynonyms } from '../synonyms.ts';
import { createTextReader } from '../text.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { checkConstantBinding, declareCommon } from './compile-common.ts';
import { compileEvent, compileHandler, emptyScript } from './compile-event.ts';
import { compilePanel } from './compile-lines.ts';
import { compileBlock } from './compile-statements.ts';
import { declareClasses, reserveClasses } from './declare-classes.ts';
import { completeTypes, declareType, type TableFile } from './declare-types.ts';
import { deferCommon } from '../outlines/deferred-bodies.ts';
import { createFindings } from './findings.ts';
import {
  declareName,
  reportProblem,
  type ParsedDeclaration,
  type CommonEvent,
  type Compilation,
  type NamedObject,
  type Namespace,
  type SourceContext,
} from './scope.ts';
import { declareStat } from './stats.ts';

function createNamespace(): Namespace {
  return { globals: new Map(), stats: new Map(), types: new Map(), commons: new Map(), classes: new Map() };
}

export function createCompilation(vocabulary: Vocabulary, findNearest: FindNearestName): Compilation {
  return {
    vocabulary,
    findNearest: withSynonyms(findNearest),
    program: {
      tables: [],
      panels: [],
      routines: [],
      globals: [],
      stats: [],
      scripts: [],
      classes: new Map(),
      heroScript: 0,
      readText: createTextReader(),
    },
    hiddenKeywords: new Set(),
    uncheckedTypes: new Map(),
    openRecords: [],
    ...createFindings(),
    nextIndexes: undefined,
    bodyRoutines: new Map(),
    firstRoutines: new WeakMap(),
    game: createNamespace(),
    library: createNamespace(),
  };
}

/** Adds each routine's effects to those of its callers, then runs the checks that depend on effects. */
function propagateEffects({ calls, deferredChecks }: Compilation): void {
  const edges = calls.splice(0);
  const callers = new Map(edges.map(({ callee }) => [callee, [] as (typeof callee)[]]));
  for (const { caller, callee } of edges) callers.get(callee)!.push(caller);
  const changed = [...callers.keys()];
  for (const callee of changed) {
    for (const caller of callers.get(callee) ?? []) {
      if ((callee.effects & ~caller.effects) !== 0) changed.push(caller);
      caller.effects |= callee.effects;
    }
  }
  for (const check of deferredChecks.splice(0)) check();
}

/** Builds the hero's script. A game's handler replaces a library handler with the same trigger and argument. */
function heroScriptOf(library: readonly Handler[], game: readonly Handler[]): EventScript {
  const keptFromLibrary = library.filter(
    (handler) =>
      !game.some(({ trigger, argument }) => trigger === handler.trigger && argument === handler.argument),
  );
  return {
    ...emptyScript('event'),
    pages: [{ when: undefined, settings: new Map() }],
    handlers: [...keptFromLibrary, ...game],
  };
}

function compilePanels(declarations: readonly ParsedDeclaration[]): Panel[] {
  const panels = new Map<string, Panel>();
  for (const { syntax, context } of declarations)
    if (syntax.kind === 'panel')
      declareName(context, panels, syntax.name, {
        name: syntax.name.text,
        routine: compilePanel(context, syntax, compileBlock),
      });
  return [...panels.values()];
}

/** Compiles the script files. A table has no entry in `tableFiles` if its file could not be read. No class may be given one of `reservedNames`. */
export function compileFiles(
  compilation: Compilation,
  declarations: readonly ParsedDeclaration[],
  tableFiles: ReadonlyMap<Declaration, TableFile>,
  reservedNames: readonly string[],
): void {
  const { program } = compilation;
  const classes = reserveClasses(declarations, reservedNames);

  // Everything is declared before anything is compiled, so the order of lines and files does not matter.
  for (const { syntax, context, namespace } of declarations)
    if (syntax.kind === 'record' || syntax.kind === 'table')
      declareType(context, namespace, syntax, tableFiles.get(syntax));
  completeTypes(
    compilation,
    declarations.flatMap(({ syntax }) => (syntax.kind === 'table' ? [tableFiles.get(syntax)] : [])),
  );
  for (const { syntax, context, namespace } of declarations)
    if (syntax.kind === 'stat')
      declareStat(context, namespace, syntax.binding, checkConstantBinding(context, syntax.binding));
  const compileClasses = declareClasses(classes);
  const inferring: CommonEvent[] = [];
  const bodyCompilers = declarations.flatMap(({ syntax, context, namespace }) => {
    if (syntax.kind === 'global') {
      const { name } = syntax.binding;
      const { type, value } = checkConstantBinding(context, syntax.binding);
      const variable: GlobalVariable = { name: name.text, key: name.key, type, initialValue: value };
      const slot = program.globals.push(variable) - 1;
      declareName(context, namespace.globals, name, {
        name: name.text,
        type,
        bank: 'globals',
        slot,
        readOnlyReason: undefined,
        variable,
      });
      compilation.variableWrites.push({ variable, value, isInitial: true });
    }
    if (syntax.kind !== 'common') return [];
    const [common, compile] = context.outline
      ? deferCommon(context, syntax.name, inferring)
      : declareCommon(context, syntax, inferring);
    if (namespace.types.get(syntax.name.key)?.kind === 'record')
      reportProblem(
        context,
        syntax.name,
        `The name "${syntax.name.text}" is taken already by a record. Choose another.`,
      );
    declareName(context, namespace.commons, syntax.name, common);
    return [compile];
  });

  for (const compile of bodyCompilers) compile();
  compileClasses();
  program.panels.push(...compilePanels(declarations));
  const compileHeroHandlers = (fromLibrary: boolean): Handler[] =>
    declarations.flatMap(({ syntax, context }) =>
      syntax.kind === 'on' && context.source.library === fromLibrary
        ? [compileHandler(context, syntax, EVERY_PAGE, true)]
        : [],
    );
  program.heroScript =
    program.scripts.push(heroScriptOf(compileHeroHandlers(true), compileHeroHandlers(false))) - 1;
  propagateEffects(compilation);
}

/**
 * Makes objects with identical scripts share the first one's steps, so that the code for many copies still
 * fits in the processor's cache.
 */
function shareSteps(
  { compilation, source, namedObjects }: SourceContext,
  { className, base }: EventScript,
  firstRoutine: number,
): void {
  const { program, firstRoutines } = compilation;
  const firstRoutineByScript = firstRoutines.get(namedObjects) ?? new Map<string, number>();
  const key = JSON.stringify([className, base, source.file, source.text]);
  const original = firstRoutineByScript.get(key) ?? firstRoutine;
  firstRoutines.set(namedObjects, firstRoutineByScript.set(key, original));
  const end = compilation.nextIndexes?.routine ?? program.routines.length;
  for (let n = 0; n < end - firstRoutine; n++)
    program.routines[firstRoutine + n]!.steps = program.routines[original + n]!.steps;
}

/** Compiles an object's script on top of its class's script. Returns the new script's index in the program. */
export function compileObject(
  compilation: Compilation,
  source: Source,
  inherited: EventScript,
  namedObjects: ReadonlyMap<string, NamedObject>,
): number {
  const { program, problems, nextIndexes } = compilation;
  const context: SourceContext = {
    compilation,
    source,
    within: '',
    namedObjects,
    members: new Map(),
  };
  const firstRoutine = nextIndexes?.routine ?? program.routines.length;
  const script = compileEvent(context, inherited, parseObjectScript(source, compilation, problems));
  propagateEffects(compilation);
  shareSteps(context, inherited, firstRoutine);
  const index = nextIndexes ? nextIndexes.script++ : program.scripts.length;
  program.scripts[index] = script;
  return index;
}
