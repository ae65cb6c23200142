// The types with which the engine declares the language's commands, types, triggers and page settings. The
// type checker, the interpreter and the reference page all read those declarations.

import type { Native } from './program.ts';
import type { Source } from './source.ts';
import type { Value } from './values.ts';

// A command's effects are what it does besides returning a value. Each effect is one bit.
export const CHANGES_GAME = 1;
export const USES_RANDOM = 2;
/** The command can take more than one tick. */
export const WAITS = 4;
/** The command attacks, so a background handler that uses it pauses while combat is stopped. */
export const ATTACKS = 8;
/** The command takes control of the hero away from the player. */
export const HOLDS_HERO = 16;
/** The command changes the progress, which lasts the whole game. */
export const CHANGES_PROGRESS = 32;
/** The routine tests a condition or counts a loop. No command has this effect. */
export const DECIDES = 64;
/** The command adds, removes or moves actors, shots or walls, which is not safe while hits are being found. */
export const REARRANGES = 128;

/** The numbers that a parameter accepts, including both ends. For a decimal they are not in thousandths. */
export interface Range {
  readonly min: number;
  readonly max: number;
  /** How an error message refers to the value, such as "The count". */
  readonly subject: string;
}

export interface Parameter {
  readonly name: string;
  /** The name of a type, such as `int` or `list of item`, or one of the placeholders below. */
  readonly type: string;
  /** The value of an omitted argument. Undefined if the argument is required, or defaults to `self`. */
  readonly defaultValue: Value | undefined;
  /** An omitted argument means the actor of the enclosing `route`, or `self` outside a route. */
  readonly defaultsToSelf?: boolean;
  /** Whether the command changes this list in place. The argument must then be something that can be assigned to. */
  readonly isChanged?: boolean;
  readonly range?: Range;
  /** The name of an earlier parameter that this one must not be less than. */
  readonly atLeast?: string;
}

/** Any list. As a result, it is the type of the list that was passed. */
export const ANY_LIST = 'list';
/** A list or a text. As a result, it is the type of the one that was passed. */
export const LIST_OR_TEXT = 'list or text';
/** The type of that list's entries, or text for a text. In a command that takes no list, it is any type. */
export const ENTRY = 'entry';
/** The name of a field of that list's records or rows. It is passed as [the table's index or −1, the field's]. */
export const FIELD = 'field';
/**
 * A decimal if any argument of this type is one, and otherwise an int. A command that takes one is also passed, last,
 * what 1 is stored as in that type.
 */
export const NUMBER = 'number';

/** The type of a last parameter that the compiler fills in with the lines of a `choose` or a `menu`. */
export const OPTIONS_TYPE = '(options)';
/** The type of a last parameter that the compiler fills in with the `GivenProperties` for a class. */
export const PROPERTIES_TYPE = '(properties)';

/**
 * `values` has one value for each property of the class, or is null if the class is known only in play. `given` lists
 * what the call itself sets. For one of the class's properties, `type` is '' and `value` is its position in `values`.
 */
export type GivenProperties = readonly [
  values: readonly Value[] | null,
  ...given: (readonly [key: string, type: string, value: Value])[],
];

/** How scripts reach a stat. Each function takes the actor and the stat's index, and `write` then the value. */
export interface StatAccess {
  readonly read: Native;
  /** Reads the value without its modifiers, which is the one that `+=` changes. */
  readonly readBase: Native;
  readonly write: Native;
  /** The names that every actor has already. */
  readonly builtIn: readonly string[];
  /** The engine's properties whose names are natural for a stat of the game's own. */
  readonly sharedNames: readonly string[];
}

export interface Command extends Native {
  readonly name: string;
  readonly help: string;
  readonly parameters: readonly Parameter[];
  /** The type of its result, or undefined if it has none. */
  readonly returns: string | undefined;
  /** A combination of the effect bits above. */
  readonly effects: number;
  /** Whether it is written without brackets, as `self` is. */
  readonly bare: boolean;
  /** Whether its result depends on nothing but its arguments, so that a global can start as it. */
  readonly isConstant: boolean;
  /** Whether its text is meant for the author, and so is never translated. */
  readonly untranslated: boolean;
}

export interface TypeDefinition {
  readonly name: string;
  /** How error messages refer to the type, such as "an item". */
  readonly noun: string;
  /** The description on the reference page. Only the engine's own types have one. */
  readonly help?: string;
  /** The value of a variable that is declared without one. */
  readonly blank: Value;
  /** Whether a script can write `none` for this type, which means `blank`. */
  readonly optional?: boolean;
  /** Present if the type's values are written as names, with or without quotes. */
  readonly names?: NameLookup;
  /** Advice for an error message when a value of this type is not found or is used in the wrong place. */
  readonly usageHint?: string;
  /** Whether a game's own record or table may take this name. Every type added after the first release allows it. */
  readonly isReplaceable?: boolean;
  /** If this is another name for a list, the type of its entries. */
  readonly element?: string;
  /** The implicit conversions to this type, by the name of the type that they convert from. */
  readonly from?: Readonly<Record<string, Native['run']>>;
  /** Converts two consecutive integer arguments to this type. */
  readonly fromPair?: Native['run'];
  /** Converts a value for display inside text. Without it, the value is shown as it is. */
  readonly show?: Native['run'];
}

/** Resolves the names that stand for the values of one type, such as the names of items. */
export interface NameLookup {
  /** Lists the valid names, for suggestions after a typo. */
  readonly known: () => readonly string[];
  readonly find: (written: string, source: Source) => Value | undefined;
  /** Whether any name is valid. If so, a name gets this type only where this type is expected. */
  readonly open: boolean;
  /** Advice for the error message about an unknown name. */
  readonly advice: string;
}

export interface Trigger {
  readonly name: string;
  readonly help: string;
  /** The type of the value that follows the trigger's name, as in `on use potion`. */
  readonly argument?: string;
  /** Whether its handler may be declared outside any event, where it belongs to the hero. */
  readonly forHero?: boolean;
}

/** A page setting: a line that sets an event's appearance or behaviour, such as `solid`. */
export interface Setting {
  readonly name: string;
  readonly help: string;
  /** The type of its value. If undefined, the word alone turns the setting on. */
  readonly argument?: string;
  /** Whether it can be followed by `when` and a condition. */
  readonly conditional?: boolean;
}

/**
 * A kind of line in a menu or a panel, such as `option` or `label`. Running the line does nothing but add its name
 * and its arguments to a list, which the engine then shows.
 */
export interface LineKind {
  readonly name: string;
  readonly help: string;
  readonly parameters: readonly Parameter[];
}

/** One line of a menu or a panel, once it has run. `depth` counts the blocks of a panel that it is inside. */
export type LineValue = readonly [name: string, depth: number, ...args: Value[]];

/**
 * Everything that the engine adds to the language. It must include the types int, decimal, bool, text, actor
 * and class, and the commands self, choose and menu, and the lines that the parser knows by name.
 */
export interface Vocabulary {
  /** When no particular type is expected, a name is looked up in each type in this order. */
  readonly types: ReadonlyMap<string, TypeDefinition>;
  readonly commands: ReadonlyMap<string, Command>;
  /** Those of the commands that plugins add. In a game's scripts they hide the engine's, so a new release breaks no game. */
  readonly pluginCommands?: ReadonlyMap<string, Command>;
  readonly triggers: ReadonlyMap<string, Trigger>;
  readonly settings: ReadonlyMap<string, Setting>;
  /** The lines that each of the commands choose and menu can have. */
  readonly optionLines: ReadonlyMap<string, ReadonlyMap<string, LineKind>>;
  /** The lines that a panel can have. `panel` is its first line. */
  readonly panelLines: ReadonlyMap<string, LineKind>;
  readonly stats: StatAccess;
  /** The engine's properties that `spawn` can set, for each kind of class. */
  readonly actorProperties: Readonly<Record<'event' | 'enemy', readonly Parameter[]>>;
}
