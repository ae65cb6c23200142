// Functions for declaring commands and their parameters. The type checker, the interpreter and the reference
// page all work from the same declaration.

import type { WAIT } from '../script/program.ts';
import type { Text, Value } from '../script/values.ts';
import {
  ANY_LIST,
  CHANGES_GAME,
  ENTRY,
  FIELD,
  LIST_OR_TEXT,
  NUMBER,
  type Command,
  type GivenProperties,
  type LineKind,
  type LineValue,
  type OPTIONS_TYPE,
  type Parameter,
  type PROPERTIES_TYPE,
  type Range,
} from '../script/vocabulary.ts';
import type { Sight } from '../world/vision.ts';
import type { Anchor } from './anchors.ts';
import type { Shape } from './pictures/shapes.ts';
import type { Story } from './story.ts';

export { checkArgument, rangeProblem } from '../script/ranges.ts';

/** The TypeScript type that represents each type of the script language. */
interface TypeScriptTypes
  extends Record<'int' | 'decimal' | 'actor' | 'spot', number>, Record<NamedType, string> {
  bool: boolean;
  text: Text;
  actors: readonly number[];
  anchor: Anchor;
  shape: Shape;
  vision: Sight['vision'];
  'list of item': readonly string[];
  'list of text': readonly Text[];
  'list of entry': Value[];
  [ANY_LIST]: Value[];
  [LIST_OR_TEXT]: readonly Value[] | Text;
  [ENTRY]: Value;
  [FIELD]: readonly [table: number, field: number];
  [NUMBER]: number;
  [OPTIONS_TYPE]: readonly [lastChosen: number | null, lines: readonly LineValue[]];
  [PROPERTIES_TYPE]: GivenProperties;
}

/** The types whose values are names, which are stored as strings. */
type NamedType =
  | 'item'
  | 'class'
  | 'direction'
  | 'bullet'
  | 'sprite'
  | 'picture'
  | 'icon'
  | 'sound'
  | 'button'
  | 'colour'
  | 'signal'
  | 'map'
  | 'place'
  | 'layer'
  | 'tileset'
  | 'terrain'
  | 'motion'
  | 'stat'
  | 'attack'
  | 'modifier';

export interface TypedParameter<ArgumentType> extends Parameter {
  /** This field is never set. It exists so that TypeScript can infer the argument's type. */
  readonly argumentType?: ArgumentType;
}

type Arguments<List extends readonly Parameter[]> = {
  -readonly [N in keyof List]: List[N] extends TypedParameter<infer ArgumentType> ? ArgumentType : never;
};
type ResultOf<Type> = Type extends keyof TypeScriptTypes ? TypeScriptTypes[Type] : void;

/** Declares a parameter that every call must supply. */
export function required<Type extends keyof TypeScriptTypes>(
  name: string,
  type: Type,
): TypedParameter<TypeScriptTypes[Type]> {
  return { name, type, defaultValue: undefined };
}

/** Declares a parameter that is `defaultValue` when omitted. */
export function optional<Type extends keyof TypeScriptTypes>(
  name: string,
  type: Type,
  defaultValue: TypeScriptTypes[Type],
): TypedParameter<TypeScriptTypes[Type]> {
  return { name, type, defaultValue };
}

/** Declares a parameter that is null when omitted. The command's help should say what omitting it means. */
export function optionalOrNull<Type extends keyof TypeScriptTypes>(
  name: string,
  type: Type,
): TypedParameter<TypeScriptTypes[Type] | null> {
  return { name, type, defaultValue: null };
}

/** Declares a parameter that is `self` when omitted, or inside a `route`, the actor of that route. */
export function optionalOrSelf<Type extends 'actor' | 'spot'>(
  name: string,
  type: Type,
): TypedParameter<number> {
  return { name, type, defaultValue: undefined, defaultsToSelf: true };
}

/**
 * Gives a parameter a range, which `halfstep check` tests literal arguments against. The command calls
 * `checkArgument` where it uses the value, so that a command for an actor that is gone still does nothing.
 */
export function ranged<Declared extends Parameter>(
  parameter: Declared,
  min: number,
  max: number,
  subject = `The ${parameter.name}`,
): Declared & { readonly range: Range } {
  return { ...parameter, range: { min, max, subject } };
}

/** The `who` parameter: the actor that a command applies to. */
export const WHO = optionalOrSelf('who', 'actor');

interface Declaration<List, Returns> {
  /** The description on the reference page, written for game authors. */
  readonly help: string;
  /** The parameters, in order. */
  readonly takes?: List;
  /** The name of the result's type. */
  readonly returns?: Returns;
  /** Effect bits. `command` adds CHANGES_GAME to them, and `query` does not. */
  readonly effects?: number;
  /** Whether its text is meant for the author, and so is never translated. */
  readonly untranslated?: boolean;
  /** Whether it is written without brackets, as `self` is. */
  readonly bare?: boolean;
  /** Whether its result depends on nothing but its arguments, so that a global can start as it. */
  readonly isConstant?: boolean;
}

type Implementation<List extends readonly Parameter[], Result> = (
  story: Story,
  ...args: Arguments<List>
) => Result;

/** Declares a function that scripts can call and that does not change the game. */
export function query<
  const List extends readonly Parameter[] = [],
  Returns extends keyof TypeScriptTypes | undefined = undefined,
>(
  name: string,
  {
    help,
    takes,
    returns,
    effects = 0,
    untranslated = false,
    bare = false,
    isConstant = false,
  }: Declaration<List, Returns>,
  run: Implementation<List, ResultOf<Returns> | typeof WAIT>,
): Command {
  // The cast is safe: the type checker enforces the argument types, and the machine is always a Story.
  return {
    name,
    help,
    parameters: takes ?? [],
    returns,
    effects,
    untranslated,
    bare,
    isConstant,
    run: run as unknown as Command['run'],
  };
}

/** Declares a function that scripts can call and that changes the game. */
export function command<
  const List extends readonly Parameter[] = [],
  Returns extends keyof TypeScriptTypes | undefined = undefined,
>(
  name: string,
  declaration: Declaration<List, Returns>,
  run: Implementation<List, ResultOf<Returns> | typeof WAIT>,
): Command {
  return query(name, { ...declaration, effects: CHANGES_GAME | (declaration.effects ?? 0) }, run);
}

/** A kind of line in a menu or a panel, with the function that turns one such line into what the engine shows. */
export interface LineDeclaration<Shown> extends LineKind {
  readonly read: (line: LineValue) => Shown;
}

/** Declares a kind of line in a menu or a panel. */
export function line<Shown, const List extends readonly Parameter[] = []>(
  name: string,
  { help, takes }: Pick<Declaration<List, undefined>, 'help' | 'takes'>,
  build: (...args: Arguments<List>) => Shown,
): LineDeclaration<Shown> {
  // The cast is safe: the type checker enforces the argument types.
  return {
    name,
    help,
    parameters: takes ?? [],
    read: ([, , ...args]) => build(...(args as Arguments<List>)),
  };
}

/** Counts how long a waiting command has run. Call it once per tick. Returns 0 in the command's first tick. */
export function countElapsedTicks({ memo }: Story): number {
  // The count is kept in the first entry of the memo.
  return (memo[0] = (memo[0] ?? -1) + 1);
}
