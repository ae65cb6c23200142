// Functions for declaring commands and their parameters. The type checker, the interpreter and the reference
// page all work from the same declaration.

import type { Motion } from '../combat/entity.ts';
import type { WAIT } from '../script/program.ts';
import { ScriptError, type Text, type Value } from '../script/values.ts';
import {
  CHANGES,
  type Command,
  type OPTIONS,
  type Parameter,
  type PROPERTIES,
} from '../script/vocabulary.ts';
import type { Sight } from '../world/vision.ts';
import type { Story } from './story.ts';

/** The TypeScript type that represents each type of the script language. */
interface Values extends Record<'int' | 'decimal' | 'actor' | 'spot', number>, Record<NamedType, string> {
  bool: boolean;
  text: Text;
  actors: readonly number[];
  motion: Motion;
  vision: Sight['vision'];
  [OPTIONS]: readonly (readonly [text: Text | null, offered: boolean, cancels: boolean])[];
  [PROPERTIES]: readonly Value[] | null;
}

type NamedType =
  | 'item'
  | 'class'
  | 'direction'
  | 'bullet'
  | 'sprite'
  | 'picture'
  | 'sound'
  | 'button'
  | 'colour'
  | 'signal'
  | 'map'
  | 'place'
  | 'layer'
  | 'tileset';

interface Typed<ArgumentType> extends Parameter {
  /** This field is never set. It exists so that TypeScript can infer the argument's type. */
  readonly argumentType?: ArgumentType;
}

type Arguments<List extends readonly Parameter[]> = {
  -readonly [N in keyof List]: List[N] extends Typed<infer ArgumentType> ? ArgumentType : never;
};
type Answer<Type> = Type extends keyof Values ? Values[Type] : void;

/** Declares a parameter that every call must supply. */
export function required<Type extends keyof Values>(name: string, type: Type): Typed<Values[Type]> {
  return { name, type, defaultValue: undefined };
}

/** Declares a parameter that is `defaultValue` when omitted. */
export function optional<Type extends keyof Values>(
  name: string,
  type: Type,
  defaultValue: Values[Type],
): Typed<Values[Type]> {
  return { name, type, defaultValue };
}

/** Declares a parameter that is null when omitted. The command's help should say what omitting it means. */
export function optionalOrNone<Type extends keyof Values>(
  name: string,
  type: Type,
): Typed<Values[Type] | null> {
  return { name, type, defaultValue: null };
}

/** Declares a parameter that is `self` when omitted, or inside a `route`, the actor of that route. */
export function performer<Type extends 'actor' | 'spot'>(name: string, type: Type): Typed<number> {
  return { name, type, defaultValue: undefined, performer: true };
}

/** The `who` parameter: the actor that a command applies to. */
export const WHO = performer('who', 'actor');

interface Declaration<List, Returns> {
  /** The description on the reference page, written for game authors. */
  readonly help: string;
  readonly takes?: List;
  readonly returns?: Returns;
  /** Effect bits. `command` adds CHANGES_GAME to them, and `query` does not. */
  readonly effects?: number;
  readonly untranslated?: boolean;
  readonly bare?: boolean;
}

type Run<List extends readonly Parameter[], Result> = (story: Story, ...args: Arguments<List>) => Result;

/** Declares a function that scripts can call and that does not change the game. */
export function query<
  const List extends readonly Parameter[] = [],
  Returns extends keyof Values | undefined = undefined,
>(
  name: string,
  { help, takes, returns, effects = 0, untranslated = false, bare = false }: Declaration<List, Returns>,
  run: Run<List, Answer<Returns> | typeof WAIT>,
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
    run: run as unknown as Command['run'],
  };
}

/** Declares a function that scripts can call and that changes the game. */
export function command<
  const List extends readonly Parameter[] = [],
  Returns extends keyof Values | undefined = undefined,
>(
  name: string,
  declaration: Declaration<List, Returns>,
  run: Run<List, Answer<Returns> | typeof WAIT>,
): Command {
  return query(name, { ...declaration, effects: CHANGES | (declaration.effects ?? 0) }, run);
}

/** Returns the value if it is in range. Otherwise throws a ScriptError, which stops the thread. */
export function within(value: number, min: number, max: number, subject: string): number {
  if (value >= min && value <= max) return value;
  throw new ScriptError(`${subject} is ${value}, but must be from ${min} to ${max}.`);
}

/** Counts how long a waiting command has run. Call it once per tick. Returns 0 in the command's first tick. */
export function elapsed({ memo }: Story): number {
  return (memo[0] = (memo[0] ?? -1) + 1);
}
