// What the checker knows at one place in a script.

import type { Name } from '../parse/syntax.ts';
import type { Bank, ClassProperty, Label, Program, Routine, Variable } from '../program.ts';
import type { At, Nearest, Problem, Source } from '../source.ts';
import type { Value } from '../values.ts';
import type { Native, Vocabulary } from '../vocabulary.ts';
import { NOTHING, type Term } from './terms.ts';

export interface Slot {
  readonly name: string;
  readonly type: string;
  readonly bank: Bank;
  readonly slot: number;
  /** Why it cannot be given a value, if it cannot. */
  readonly fixed: string | undefined;
  /** The declaration of a global, a var or a temp. */
  readonly variable?: Variable | undefined;
}

export interface Common {
  readonly name: string;
  readonly routine: number;
  readonly parameters: readonly ClassProperty[];
  /** The type of its answer. Asking may compile it, and gives none while that is what is being worked out. */
  readonly returns: () => string | undefined;
}

/** The game's own names, or the library's. */
export interface Space {
  readonly globals: Map<string, Slot>;
  readonly commons: Map<string, Common>;
  readonly classes: Map<
    string,
    { readonly name: string; readonly properties: readonly ClassProperty[]; readonly written: Written }
  >;
}

/** An object of the map that an object's script can name. */
export interface Landmark {
  readonly name: string;
  readonly type: string;
  /** Gives it in play. None where several objects have the name. */
  readonly find: Native['run'] | undefined;
}

export interface Written extends At {
  readonly source: Source;
  readonly within: string;
}

/** A value that a script spells out. For a handler's item or signal, `answered` is true. */
export interface Mention extends Written {
  readonly type: string;
  readonly value: Value;
  readonly answered: boolean;
  /** The folded name of the property whose default it is. */
  readonly property?: string;
}

/** A command, with those of its arguments that are spelled out. `given` names a class's properties that it sets. */
export interface Use extends Written {
  readonly command: string;
  readonly args: readonly (Value | undefined)[];
  readonly given: readonly string[];
  readonly routine: Routine;
  /** It is in the condition of a `wait until`. */
  readonly awaited: boolean;
  /** It may be done by, or to, an actor other than `self`. */
  readonly onOther: boolean;
}

/** A page has one even if it has no `when`. */
export interface Condition extends Written {
  readonly term: Term | undefined;
}

/** A value that a variable starts with or is given. There is none where it is worked out in play. */
export interface Store {
  readonly variable: Variable;
  readonly value: Value | undefined;
  readonly first: boolean;
}

export interface Compilation {
  readonly vocabulary: Vocabulary;
  readonly nearest: Nearest;
  readonly program: Program;
  readonly problems: Problem[];
  readonly mentions: Mention[];
  readonly uses: Use[];
  readonly conditions: Condition[];
  /** The pages of each class, and of each object's own script. */
  readonly pageLists: (readonly Condition[])[];
  readonly stores: Store[];
  /** The first routine of each object's script that has been compiled among some landmarks, by its class and text. */
  readonly firstRoutines: WeakMap<SourceContext['landmarks'], Map<string, number>>;
  readonly game: Space;
  readonly library: Space;
  /** Who calls whom, since effects were last passed on. */
  readonly calls: { readonly caller: Routine; readonly callee: Routine }[];
  /** Checks that must wait until the effects of every common event are known. */
  readonly later: (() => void)[];
}

/** Where a piece of script stands, and the variables round it. */
export interface SourceContext {
  readonly compilation: Compilation;
  readonly source: Source;
  readonly within: string;
  readonly landmarks: ReadonlyMap<string, Landmark>;
  readonly members: ReadonlyMap<string, Slot>;
}

export interface Scope extends SourceContext {
  readonly routine: Routine;
  /** Innermost last. */
  readonly blocks: readonly Map<string, Slot>[];
  /** Effects that nothing here may have, and what to call the place. */
  readonly forbidden: { readonly effects: number; readonly place: string } | undefined;
  readonly loop: { readonly next: Label; readonly exit: Label } | undefined;
  /** In a branch of `together`, how many locals were made outside it. */
  readonly outerLocals: number | undefined;
  readonly performer: Term | undefined;
  readonly awaited?: boolean;
  /** The type of a common event's answer, once it is known. A handler has none. */
  readonly answer: { type: string | undefined } | undefined;
}

export function report(site: SourceContext, at: At, message: string): void {
  site.compilation.problems.push({ ...writtenAt(site, at), message });
}

export function writtenAt({ source, within }: SourceContext, { line, column }: At): Written {
  return { source, within, line, column };
}

export function noteStore(
  site: SourceContext,
  variable: Variable | undefined,
  term: Term,
  first: boolean,
): void {
  const value = term.kind === 'constant' ? term.value : undefined;
  if (variable) site.compilation.stores.push({ variable, value, first });
}

/** A game's names come before the library's, and the library never sees the game's. */
export function spacesOf({ compilation: { game, library }, source }: SourceContext): readonly Space[] {
  return source.library ? [library] : [game, library];
}

export function findIn<Entry>(tables: readonly ReadonlyMap<string, Entry>[], key: string): Entry | undefined {
  return tables.find((table) => table.has(key))?.get(key);
}

export function variablesOf(scope: Scope): ReadonlyMap<string, Slot>[] {
  return [...scope.blocks.toReversed(), scope.members, ...spacesOf(scope).map(({ globals }) => globals)];
}

export function nounOf({ compilation }: SourceContext, type: string): string {
  return type === NOTHING ? 'nothing' : (compilation.vocabulary.types.get(type)?.noun ?? type);
}

/** A scope whose routine is not part of the program, for what is only checked. */
export function looseScope(site: SourceContext, more: Partial<Scope> = {}): Scope {
  return {
    ...site,
    routine: { source: site.source, within: site.within, steps: [], localCount: 0, effects: 0 },
    blocks: [new Map<string, Slot>()],
    forbidden: undefined,
    loop: undefined,
    outerLocals: undefined,
    performer: undefined,
    answer: undefined,
    ...more,
  };
}

export function openRoutine(site: SourceContext, more: Partial<Scope> = {}): { scope: Scope; index: number } {
  const scope = looseScope(site, more);
  return { scope, index: site.compilation.program.routines.push(scope.routine) - 1 };
}

export function innerScope(scope: Scope, more: Partial<Scope> = {}): Scope {
  return { ...scope, blocks: [...scope.blocks, new Map()], ...more };
}

/** Where each entry was declared. */
const FILES = new WeakMap<object, string>();

/** Enters a name in a table, unless it is there already. */
export function declare<Entry extends object>(
  site: SourceContext,
  table: Map<string, Entry>,
  name: Name,
  entry: Entry,
): void {
  if (name.key === '') return;
  const taken = table.get(name.key);
  const file = taken && FILES.get(taken);
  const where = file === undefined || file === site.source.file ? '' : ` in ${file}`;
  if (taken) return report(site, name, `The name "${name.text}" is taken already${where}. Choose another.`);
  table.set(name.key, entry);
  FILES.set(entry, site.source.file);
}

export function declareLocal(scope: Scope, name: Name, type: string, fixed?: string): number {
  const slot = scope.routine.localCount++;
  declare(scope, scope.blocks.at(-1)!, name, { name: name.text, type, bank: 'locals', slot, fixed });
  return slot;
}
