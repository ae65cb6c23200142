// The compiler's data: the state of a whole compilation, and the names that are visible at one point in a
// script.

import type { Name } from '../parse/syntax.ts';
import type { Bank, DeclaredParameter, Label, Native, Program, Routine, Variable } from '../program.ts';
import type { FindNearestName, Problem, Source, SourcePosition } from '../source.ts';
import type { Value } from '../values.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { VOID_TYPE, type Term } from './terms.ts';

/** A variable, and where the machine stores it. */
export interface VariableSlot {
  readonly name: string;
  readonly type: string;
  readonly bank: Bank;
  readonly slot: number;
  /** Why it cannot be assigned to, for the error message. Undefined if it can be. */
  readonly readOnlyReason: string | undefined;
  /** The declaration of a global, a var or a temp. */
  readonly variable?: Variable | undefined;
}

export interface CommonEvent {
  readonly name: string;
  readonly routine: number;
  readonly parameters: readonly DeclaredParameter[];
  /**
   * Returns its result type. This may compile the common event to infer the type, and returns undefined while
   * that inference is still in progress.
   */
  readonly returns: () => string | undefined;
}

/** The top-level names of the game or of the library, each by its folded form. */
export interface Namespace {
  readonly globals: Map<string, VariableSlot>;
  /** The common events. */
  readonly commons: Map<string, CommonEvent>;
  readonly classes: Map<
    string,
    {
      readonly name: string;
      readonly properties: readonly DeclaredParameter[];
      readonly location: SourceLocation;
    }
  >;
}

/** A named map object, which the scripts of objects on the same map can refer to. */
export interface NamedObject {
  readonly name: string;
  readonly type: string;
  /** Returns the object at run time. Undefined if several objects share the name. */
  readonly find: Native['run'] | undefined;
}

/** A position, together with its script and enclosing declaration. */
export interface SourceLocation extends SourcePosition {
  readonly source: Source;
  readonly within: string;
}

/** A literal name or text in a script. */
export interface Mention extends SourceLocation {
  readonly type: string;
  readonly value: Value;
  /** Whether it is the item or signal that a handler responds to. */
  readonly isHandled: boolean;
  /** If the value is a property's default, the folded name of that property. */
  readonly property?: string;
}

/** A call of a command or a common event, recorded for the lint checks. */
interface RecordedCall {
  /** The routine that makes the call. */
  readonly routine: Routine;
  /** The index of the first step of the statement that makes the call. */
  readonly pc: number;
  /** The arguments, one for each parameter. */
  readonly terms: readonly Term[];
}

export interface CommonCall extends RecordedCall {
  /** The index of the common event's routine. */
  readonly callee: number;
}

export interface CommandUse extends RecordedCall, SourceLocation {
  readonly command: string;
  /** The value of each constant argument, and undefined for the others. */
  readonly args: readonly (Value | undefined)[];
  /** For a `spawn`, the folded names of the class properties that the call sets. */
  readonly given: readonly string[];
  /** Whether the call is in the condition of a `wait until`. */
  readonly inWaitUntil: boolean;
  /** Whether its `who` argument may be an actor other than `self`. */
  readonly targetsOtherActor: boolean;
}

/** A condition, recorded for the lint checks. A page without `when` has one too, with no term. */
export interface Condition extends SourceLocation {
  readonly term: Term | undefined;
}

/** An initial value of a variable or an assignment to it, recorded for the lint checks. */
export interface VariableWrite {
  readonly variable: Variable;
  /** Undefined if the value is only known at run time. */
  readonly value: Value | undefined;
  readonly isInitial: boolean;
  /** The routine that makes the assignment. */
  readonly routine?: Routine | undefined;
}

export interface Compilation {
  readonly vocabulary: Vocabulary;
  /** Finds the known name that a typo was meant to be. */
  readonly findNearest: FindNearestName;
  readonly program: Program;
  readonly problems: Problem[];
  /** Every literal name and text. */
  readonly mentions: Mention[];
  /** Every call of a command. */
  readonly uses: CommandUse[];
  /** Every call of a common event. */
  readonly commonCalls: CommonCall[];
  /** The places that compile, but are sure to fail if they run. */
  readonly sureFailures: Problem[];
  readonly conditions: Condition[];
  /** The page conditions of each class, and of each object's own script. */
  readonly pageLists: (readonly Condition[])[];
  /** Every initial value of a global, var or temp, and every assignment to one. */
  readonly variableWrites: VariableWrite[];
  /**
   * The index of the first routine of each compiled object script, by its map's named objects and then by its
   * class and text. `shareSteps` uses it to find identical scripts.
   */
  readonly firstRoutines: WeakMap<SourceContext['namedObjects'], Map<string, number>>;
  /** The names that the game's own scripts declare. `library` has those of the built-in scripts. */
  readonly game: Namespace;
  readonly library: Namespace;
  /** The calls to common events that have been compiled since effects were last propagated. */
  readonly calls: { readonly caller: Routine; readonly callee: Routine }[];
  /** Checks that must wait until the effects of every common event are known. */
  readonly deferredChecks: (() => void)[];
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
  /** Present in a common event that returns a value. `type` is undefined until it has been inferred. */
  readonly result: { type: string | undefined } | undefined;
}

export function reportProblem(context: SourceContext, at: SourcePosition, message: string): void {
  context.compilation.problems.push({ ...locationOf(context, at), message });
}

export function recordSureFailure(context: SourceContext, at: SourcePosition, message: string): void {
  context.compilation.sureFailures.push({ ...locationOf(context, at), message });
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

export function nounOf({ compilation }: SourceContext, type: string): string {
  return type === VOID_TYPE ? 'nothing' : (compilation.vocabulary.types.get(type)?.noun ?? type);
}

/** Creates a scope whose routine is not added to the program, for code that is checked but never run. */
export function createDetachedScope(context: SourceContext, overrides: Partial<Scope> = {}): Scope {
  return {
    ...context,
    routine: { source: context.source, within: context.within, steps: [], localCount: 0, effects: 0 },
    blocks: [new Map<string, VariableSlot>()],
    forbidden: undefined,
    loop: undefined,
    outerLocals: undefined,
    routeActor: undefined,
    result: undefined,
    ...overrides,
  };
}

/** Adds an empty routine to the program, and returns its scope and index. */
export function openRoutine(
  context: SourceContext,
  overrides: Partial<Scope> = {},
): { scope: Scope; index: number } {
  const scope = createDetachedScope(context, overrides);
  return { scope, index: context.compilation.program.routines.push(scope.routine) - 1 };
}

export function innerScope(scope: Scope, overrides: Partial<Scope> = {}): Scope {
  return { ...scope, blocks: [...scope.blocks, new Map()], ...overrides };
}

/** The file in which each entry was declared, for the error about a duplicate name. */
const DECLARING_FILES = new WeakMap<object, string>();

/** Adds a name to a table, or reports an error if the name is already there. */
export function declareName<Entry extends object>(
  context: SourceContext,
  table: Map<string, Entry>,
  name: Name,
  entry: Entry,
): void {
  if (name.key === '') return;
  const existing = table.get(name.key);
  const file = existing && DECLARING_FILES.get(existing);
  // The error names the other declaration's file only if that is a different file.
  const where = file === undefined || file === context.source.file ? '' : ` in ${file}`;
  if (existing)
    return reportProblem(context, name, `The name "${name.text}" is taken already${where}. Choose another.`);
  table.set(name.key, entry);
  DECLARING_FILES.set(entry, context.source.file);
}

export function declareLocal(scope: Scope, name: Name, type: string, readOnlyReason?: string): number {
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
