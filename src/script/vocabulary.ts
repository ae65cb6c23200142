// The words that a host gives the language. The checker, the machine and the reference page all read these.

import type { Machine } from './program.ts';
import type { Source } from './source.ts';
import type { Value } from './values.ts';

/** What a command does besides giving a value. These are bits. */
export const CHANGES = 1;
export const DRAWS_LOTS = 2;
export const WAITS = 4;
export const FIGHTS = 8;
export const HOLDS = 16;
/** It changes what lasts the whole game. */
export const KEEPS = 32;

/** A command that gives this is run again on the next tick, with the same arguments and its `memo`. */
export const WAIT = Symbol('wait');

export interface Parameter {
  readonly name: string;
  readonly type: string;
  /** What it is when left out. With none, it must be given. */
  readonly defaultValue: Value | undefined;
  /** Left out, it is the actor of the `route` that the command is in, or else `self`. */
  readonly performer?: boolean;
}

/** The type of a last parameter that the compiler fills: with the options of a `choose`, or a class's properties. */
export const OPTIONS = '(options)';
export const PROPERTIES = '(properties)';

export interface Native {
  run(this: void, machine: Machine, ...args: Value[]): Value | typeof WAIT | void;
}

export interface Command extends Native {
  readonly name: string;
  readonly help: string;
  readonly parameters: readonly Parameter[];
  readonly returns: string | undefined;
  readonly effects: number;
  /** It is written without brackets, as `self` is. */
  readonly bare: boolean;
  /** Its text is for the author, and is never translated. */
  readonly untranslated: boolean;
}

export interface Type {
  readonly name: string;
  /** As a message says it: "an item". */
  readonly noun: string;
  readonly help: string;
  /** The value of a variable that is given none. */
  readonly blank: Value;
  /** Whether `none` stands for `blank`. */
  readonly optional?: boolean;
  /** Its values are written as names, or as names in quotes. */
  readonly names?: Names;
  /** What to try when one is not found, or stands where it does not fit. */
  readonly otherwise?: string;
  /** It is a list, of this type. */
  readonly element?: string;
  /** The other types that can stand for it. */
  readonly from?: Readonly<Record<string, Native['run']>>;
  /** Two whole numbers in a row can stand for it. */
  readonly fromPair?: Native['run'];
  /** What it shows as inside text, if not as itself. */
  readonly show?: Native['run'];
}

export interface Names {
  /** For suggestions. */
  readonly known: () => readonly string[];
  readonly find: (written: string, source: Source) => Value | undefined;
  /** Any name will do, so a name is of this type only where this type is wanted. */
  readonly open: boolean;
  /** What to do about a name that is not known. */
  readonly advice: string;
}

export interface Trigger {
  readonly name: string;
  readonly help: string;
  readonly argument?: string;
  /** It can stand outside any event, where it is the hero's. */
  readonly forHero?: boolean;
}

/** A line that gives a page its look or nature. */
export interface Setting {
  readonly name: string;
  readonly help: string;
  /** With none, the word alone turns it on. */
  readonly argument?: string;
  /** It can be followed by `when` and a condition. */
  readonly conditional?: boolean;
}

/** The language needs the types int, decimal, bool, text, actor and class, and the commands self and choose. */
export interface Vocabulary {
  /** In the order in which a name of no particular type is looked for. */
  readonly types: ReadonlyMap<string, Type>;
  readonly commands: ReadonlyMap<string, Command>;
  readonly triggers: ReadonlyMap<string, Trigger>;
  readonly settings: ReadonlyMap<string, Setting>;
}
