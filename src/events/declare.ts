// How a command is declared. The checker, the machine and the reference page all work from this one declaration.

import type { Motion } from '../combat/entity.ts';
import { ScriptError, type Text, type Value } from '../script/values.ts';
import {
  CHANGES,
  type Command,
  type OPTIONS,
  type Parameter,
  type PROPERTIES,
  type WAIT,
} from '../script/vocabulary.ts';
import type { Sight } from '../world/vision.ts';
import type { Story } from './story.ts';

/** What a value of each of the language's types is to TypeScript. */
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

interface Typed<Given> extends Parameter {
  /** Never set. It only carries the type. */
  readonly given?: Given;
}

type Arguments<List extends readonly Parameter[]> = {
  -readonly [N in keyof List]: List[N] extends Typed<infer Given> ? Given : never;
};
type Answer<Type> = Type extends keyof Values ? Values[Type] : void;

export function required<Type extends keyof Values>(name: string, type: Type): Typed<Values[Type]> {
  return { name, type, defaultValue: undefined };
}

export function optional<Type extends keyof Values>(
  name: string,
  type: Type,
  defaultValue: Values[Type],
): Typed<Values[Type]> {
  return { name, type, defaultValue };
}

/** One whose help says what leaving it out means. */
export function optionalOrNone<Type extends keyof Values>(
  name: string,
  type: Type,
): Typed<Values[Type] | null> {
  return { name, type, defaultValue: null };
}

export function performer<Type extends 'actor' | 'spot'>(name: string, type: Type): Typed<number> {
  return { name, type, defaultValue: undefined, performer: true };
}

export const WHO = performer('who', 'actor');

interface Declaration<List, Returns> {
  readonly help: string;
  readonly takes?: List;
  readonly returns?: Returns;
  /** Beyond changing the game, which every command does and no query does. */
  readonly effects?: number;
  readonly untranslated?: boolean;
  readonly bare?: boolean;
}

type Run<List extends readonly Parameter[], Result> = (story: Story, ...args: Arguments<List>) => Result;

export function query<
  const List extends readonly Parameter[] = [],
  Returns extends keyof Values | undefined = undefined,
>(
  name: string,
  { help, takes, returns, effects = 0, untranslated = false, bare = false }: Declaration<List, Returns>,
  run: Run<List, Answer<Returns> | typeof WAIT>,
): Command {
  // The checker gives each argument the type that is declared for it, and the machine is always a story.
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

/** Stops the thread unless a number is in its range. */
export function within(value: number, least: number, most: number, what: string): number {
  if (value >= least && value <= most) return value;
  throw new ScriptError(`${what} is ${value}, but must be from ${least} to ${most}.`);
}

/** Counts the ticks of a command that takes time. It gives 0 in the tick that the command starts. */
export function elapsed({ memo }: Story): number {
  return (memo[0] = (memo[0] ?? -1) + 1);
}
