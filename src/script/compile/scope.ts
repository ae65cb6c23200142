// The compiler's data: the state of a whole compilation, and the names that are visible at one point in a
// script.

import type { BodySyntax, Declaration, LineRange, Name } from '../parse/syntax.ts';
import type { DeclaredParameter, Label, Native, Program, Routine, Variable } from '../program.ts';
import type { FindNearestName, Source, SourcePosition } from '../source.ts';
import { definitionOf } from '../type-definitions.ts';
import type { Field, RecordType, TableType, Type } from '../types.ts';
import type { TypeDefinition, Vocabulary } from '../vocabulary.ts';
import type { Findings, SourceLocation } from './findings.ts';
import type { Outline } from '../outlines/outline.ts';
import type { Term, VariableSlot } from './terms.ts';

export interface CommonEvent {
  readonly name: string;
  readonly routine: number;
  readonly parameters: () => readonly DeclaredParameter[];
  /** Whether its result type comes from its first `return`. */
  readonly isInferred: boolean;
  /**
   * Returns its result type. This may compile the common event to infer the type, and returns undefined while
   * that inference is still in progress.
   */
  readonly returns: () => Type | undefined;
}

/** The top-level names of the game or of the library, each by its folded form. */
export interface Namespace {
  readonly globals: Map<string, VariableSlot>;
  /** The index of each stat in the program. */
  readonly stats: Map<string, { readonly index: number }>;
  /** The records and tables. */
  readonly types: Map<string, RecordType | TableType>;
  /** The common events. */
  readonly commons: Map<string, CommonEvent>;
  readonly classes: Map<
    string,
    {
      readonly name: string;
      readonly base: 'event' | 'enemy';
      readonly properties: readonly DeclaredParameter[];
      readonly location: SourceLocation;
    }
  >;
}

/** A named map object, which the scripts of objects on the same map can refer to. */
export interface NamedObject {
  readonly name: string;
  readonly type: Type;
  /** Returns the object at run time. Undefined if several objects share the name. */
  readonly find: Native['run'] | undefined;
}

export interface Compilation extends Findings {
  readonly vocabulary: Vocabulary;
  /** Finds the known name that a typo was meant to be. */
  readonly findNearest: FindNearestName;
  /** See `findHiddenKeywords`. */
  readonly hiddenKeywords: Set<string>;
  /** For each record and table whose fields have not been checked yet, the function that does it. */
  readonly uncheckedTypes: Map<Type, () => void>;
  /** The records whose fields are being checked, each of which holds the next. */
  readonly openRecords: Type[];
  readonly program: Program;
  /** The indexes that the next routine and script get. Without this, they go at the end of the program. */
  nextIndexes: { routine: number; script: number } | undefined;
  /** The routine of each handler and route in a script file. */
  readonly bodyRoutines: Map<BodySyntax, Routine>;
  /**
   * The index of the first routine of each compiled object script, by its map's named objects and then by its
   * class and text. `shareSteps` uses it to find identical scripts.
   */
  readonly firstRoutines: WeakMap<SourceContext['namedObjects'], Map<string, number>>;
  /** The names that the game's own scripts declare. `library` has those of the built-in scripts. */
  readonly game: Namespace;
  readonly library: Namespace;
}

/** Where a piece of script is, and which named objects and event variables it can see. */
export interface SourceContext {
  readonly compilation: Compilation;
  readonly source: Source;
  /** The enclosing declaration, such as `event "chest"`, or ''. */
  readonly within: string;
  readonly namedObjects: ReadonlyMap<string, NamedObject>;
  /** The event's properties, vars and temps. */
  readonly members: ReadonlyMap<string, VariableSlot>;
  /** Present if the bodies in the enclosing declaration have not been parsed. */
  readonly outline?: Outline | undefined;
}

export interface ParsedDeclaration {
  readonly syntax: Declaration;
  readonly lines: LineRange;
  readonly context: SourceContext;
  readonly namespace: Namespace;
}

/** The context inside a routine. */
export interface Scope extends SourceContext {
  readonly routine: Routine;
  /** The locals of each enclosing block, innermost last. */
  readonly blocks: readonly Map<string, VariableSlot>[];
  /** The effects that are not allowed here, and how the error message describes this place. */
  readonly forbidden: { readonly effects: number; readonly place: string } | undefined;
  /** The targets of `continue` and `break` in the innermost loop. */
  readonly loop: { readonly next: Label; readonly exit: Label } | undefined;
  /** In a branch of `together`, the number of locals that were declared outside the branch. */
  readonly outerLocals: number | undefined;
  /** The actor of the enclosing `route`, to which commands apply by default. */
  readonly routeActor: Term | undefined;
  /** Whether this is the condition of a `wait until`. */
  readonly inWaitUntil?: boolean;
  /** In a panel, the local that collects its lines, and the number of rows and columns around this line. */
  readonly panel?: { readonly slot: number; readonly depth: number };
  /** Present in a common event that returns a value. `type` is undefined until it has been inferred. */
  readonly result: { type: Type | undefined } | undefined;
}

type ScopeOptions = Partial<Pick<Scope, 'routine' | 'forbidden' | 'result'>>;

export function reportProblem(context: SourceContext, at: SourcePosition, message: string): void {
  context.compilation.problems.push({ ...locationOf(context, at), message });
}

export function reportWarning(context: SourceContext, at: SourcePosition, message: string): void {
  context.compilation.warnings.push({ ...locationOf(context, at), message });
}

export function locationOf(
  { source, within }: SourceContext,
  { line, column }: SourcePosition,
): SourceLocation {
  return { source, within, line, column };
}

export function recordWrite(
  { compilation, routine }: SourceContext & Partial<Pick<Scope, 'routine'>>,
  variable: Variable | undefined,
  term: Term,
  isInitial: boolean,
): void {
  const value = term.kind === 'constant' ? term.value : undefined;
  if (variable) compilation.variableWrites.push({ variable, value, isInitial, routine });
}

/** Returns the namespaces to search. The game's names hide the library's, and the library sees only its own. */
export function namespacesOf({
  compilation: { game, library },
  source,
}: SourceContext): readonly Namespace[] {
  return source.library ? [library] : [game, library];
}

export function findIn<Entry>(tables: readonly ReadonlyMap<string, Entry>[], key: string): Entry | undefined {
  return tables.find((table) => table.has(key))?.get(key);
}

/** Returns the tables of visible variables, innermost first. */
export function variablesOf(scope: Scope): ReadonlyMap<string, VariableSlot>[] {
  return [...scope.blocks.toReversed(), scope.members, ...namespacesOf(scope).map(({ globals }) => globals)];
}

export function definitionIn({ compilation }: SourceContext, type: Type): TypeDefinition {
  return definitionOf(compilation.vocabulary, type);
}

export function nounOf(context: SourceContext, type: Type): string {
  return definitionIn(context, type).noun;
}

/** Returns the game's record or table with this folded name. */
export function findDeclaredType(context: SourceContext, key: string): RecordType | TableType | undefined {
  return findIn(
    namespacesOf(context).map(({ types }) => types),
    key,
  );
}

/** Returns the fields of a record or a table, checking their declarations first if necessary. */
export function fieldsOf({ compilation }: SourceContext, type: RecordType | TableType): readonly Field[] {
  compilation.uncheckedTypes.get(type)?.();
  return type.fields;
}

export function createRoutine({ source, within }: SourceContext): Routine {
  return { source, within, steps: [], localCount: 0, effects: 0, compile: undefined };
}

/** Adds a routine to the program, and returns its index. */
export function addRoutine({ program, nextIndexes }: Compilation, routine: Routine): number {
  const index = nextIndexes ? nextIndexes.routine++ : program.routines.length;
  program.routines[index] = routine;
  return index;
}

/** Creates a scope whose routine is not added to the program, for code that is checked but never run. */
export function createDetachedScope(context: SourceContext, overrides: ScopeOptions = {}): Scope {
  const { compilation, source, within, namedObjects, members } = context;
  // Every field is listed, because V8 is slow to add keys to a spread.
  return {
    compilation,
    source,
    within,
    namedObjects,
    members,
    routine: overrides.routine ?? createRoutine(context),
    blocks: [new Map<string, VariableSlot>()],
    forbidden: overrides.forbidden,
    loop: undefined,
    outerLocals: undefined,
    routeActor: undefined,
    result: overrides.result,
  };
}

/** Adds an empty routine to the program, and returns its scope and index. */
export function openRoutine(
  context: SourceContext,
  overrides: ScopeOptions = {},
): { scope: Scope; index: number } {
  const scope = createDetachedScope(context, overrides);
  return { scope, index: addRoutine(context.compilation, scope.routine) };
}

export function innerScope(scope: Scope, overrides: Partial<Scope> = {}): Scope {
  return { ...scope, blocks: [...scope.blocks, new Map()], ...overrides };
}

/** The file in which each name of a table was declared, for the error about a duplicate name. */
const DECLARING_FILES = new WeakMap<object, Map<string, string>>();

/** Adds a name to a table, or reports an error if the name is already there. */
export function declareName<Entry extends object>(
  context: SourceContext,
  table: Map<string, Entry>,
  name: Name,
  entry: Entry,
): void {
  if (name.key === '') return;
  const existing = table.get(name.key);
  const file = existing && DECLARING_FILES.get(table)?.get(name.key);
  // The error names the other declaration's file only if that is a different file.
  const where = file === undefined || file === context.source.file ? '' : ` in ${file}`;
  if (existing)
    return reportProblem(context, name, `The name "${name.text}" is taken already${where}. Choose another.`);
  table.set(name.key, entry);
  if (!DECLARING_FILES.has(table)) DECLARING_FILES.set(table, new Map());
  DECLARING_FILES.get(table)!.set(name.key, context.source.file);
}

export function declareLocal(scope: Scope, name: Name, type: Type, readOnlyReason?: string): number {
  const slot = scope.routine.localCount++;
  declareName(scope, scope.blocks.at(-1)!, name, {
    name: name.text,
    type,
    bank: 'locals',
    slot,
    readOnlyReason,
  });
  return slot;
}

export const WILL_STOP = 'The script will stop with an error here.';
