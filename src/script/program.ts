// The compiled form of a game's scripts, and the data of the threads and the machine that run them.

import type { Source } from './source.ts';
import type { Field, TableType, Type } from './types.ts';
import type { ReadText, Value } from './values.ts';

/** The name of one of the machine's arrays of variables. An index into a bank is called a slot. */
export type Bank = 'globals' | 'properties' | 'vars' | 'temps' | 'locals';

/** A compiled expression. */
export type Evaluate = (machine: Machine) => Value;

/** A command that returns this is run again in the next tick, with the same arguments and `memo`. */
export const WAIT = Symbol('wait');

/** A TypeScript function that scripts can call, such as a command or a type conversion. */
export interface Native {
  run(this: void, machine: Machine, ...args: Value[]): Value | typeof WAIT | void;
}

/** A jump target. It is an object so that a jump can refer to it before its position is known. */
export interface Label {
  /** The index of a step in its routine. */
  pc: number;
}

/**
 * One statement, or part of one. Every step has every field, so that the JavaScript engine sees a single
 * object shape, which is faster.
 */
export interface Step {
  /**
   * - `do` evaluates `value`, and `set` also stores the result in `slot`.
   * - `jump` goes to `to`, and `unless` does so if `value` is not true.
   * - `past` goes to `to` once a loop's counter has passed its last value. `count` advances the counter.
   * - `call` enters the routine `callee`, and `return` leaves a routine with `value`.
   * - `await` runs `native` in each tick until it finishes.
   * - `yield` waits until the next tick, then continues at `to`.
   * - `together` runs `branches` until all have ended, then continues at `to`.
   */
  readonly op:
    'do' | 'set' | 'jump' | 'unless' | 'past' | 'count' | 'call' | 'return' | 'await' | 'yield' | 'together';
  readonly line: number;
  /** The number of instructions that the step takes from the budget. */
  readonly cost: number;
  readonly value: Evaluate;
  /** The arguments of a `call` or an `await`. */
  readonly args: readonly Evaluate[];
  readonly to: Label;
  /** Whether this `jump` repeats a loop that has a count or a list. */
  readonly isCounted: boolean;
  /** Where each branch of a `together` starts. */
  readonly branches: readonly Label[];
  /** For a `call`, the index of the routine that it enters. Otherwise −1. */
  readonly callee: number;
  /** For an `await`, the command that it runs. */
  readonly native: Native | undefined;
  /** The local that receives the result of a `set`, `call` or `await`, or that holds a loop's counter. */
  readonly slot: number;
  /** The local that holds the last value of a loop's counter. */
  readonly lastSlot: number;
  /** The local that holds what `count` adds to the counter. */
  readonly strideSlot: number;
}

/** The compiled code of a handler, common event, page condition, page setting or initial value. */
export interface Routine {
  /** In a panel's routine, the names of the kinds of line that it has. */
  lineKinds?: Set<string>;
  readonly source: Source;
  /** The enclosing declaration for error messages, such as `event "chest"`, or ''. */
  readonly within: string;
  steps: Step[];
  localCount: number;
  /** The effect bits (see vocabulary.ts) of this routine and of everything that it calls. */
  effects: number;
  /** Present until its steps have been compiled, if that was put off. Use `compiledRoutine`. */
  compile: (() => void) | undefined;
}

/** Returns a routine, and first compiles it if it has not run before. */
export function compiledRoutine({ routines }: Program, index: number): Routine {
  const routine = routines[index]!;
  const { compile } = routine;
  if (compile !== undefined) {
    routine.compile = undefined;
    compile();
  }
  return routine;
}

export interface Variable {
  readonly name: string;
  /** The folded name (see `foldName`). */
  readonly key: string;
  readonly type: Type;
}

/** A parameter that a script declares, for a common event or a class. Those of a class are its properties. */
export type DeclaredParameter = Field;

/** A `var` or a `temp` of an event. */
export interface EventVariable extends Variable {
  /** The value that it gets if evaluating its initial value fails. */
  readonly blank: Value;
  /** Its initial value, if that is a constant. Any other is known only once its event starts. */
  readonly initialValue?: Value;
}

export interface GlobalVariable extends Variable {
  readonly initialValue: Value;
}

/** A variable that every actor has. */
export interface Stat extends GlobalVariable {
  /** The hero's value lasts the game, so it is stored as a global, named as in `player.attack`. */
  readonly heroSlot: number;
}

/** The `page` of a handler that is declared before the first page, and so belongs to all pages. */
export const EVERY_PAGE = -1;
/** The trigger name of the handler that a page's `route` block compiles to. */
export const ROUTE = 'route';

export interface Handler {
  readonly trigger: string;
  /** The item or signal that it handles: a name, or the index of the property that holds the name. */
  readonly argument: string | number | undefined;
  /** An index into the script's pages, or EVERY_PAGE. */
  readonly page: number;
  /** An index into the program's routines. */
  readonly routine: number;
}

export interface Page {
  /** The routine that evaluates the page's condition. Undefined if the page has no condition. */
  readonly when: number | undefined;
  /** The routine that evaluates each setting, by the setting's name. */
  readonly settings: ReadonlyMap<string, number>;
}

/** The compiled script of a class, of a single map object, or of an object together with its class. */
export interface EventScript {
  /** The folded name of its class, or ''. */
  readonly className: string;
  /** The folded names of the classes that its class extends, nearest first. */
  readonly ancestors: readonly string[];
  /** The keyword that declares its class. */
  readonly base: 'event' | 'enemy';
  /** Whether it comes from the built-in script library. */
  readonly library: boolean;
  readonly properties: readonly DeclaredParameter[];
  readonly vars: readonly EventVariable[];
  readonly temps: readonly EventVariable[];
  /** The routines that compute the variables' initial values, in source order. */
  readonly setup: readonly {
    readonly bank: 'vars' | 'temps';
    readonly slot: number;
    readonly routine: number;
  }[];
  /** The settings that are written above the first page. */
  readonly sharedSettings: Page['settings'];
  readonly pages: readonly Page[];
  readonly handlers: readonly Handler[];
}

/** A piece of HUD. Its routine returns the lines that it shows at present: see compile-lines.ts. */
export interface Panel {
  readonly name: string;
  readonly routine: number;
}

/**
 * The cells of one table that scripts have written, by the index of the row and then of the field. A null cell
 * still has the value that the table's file gives it.
 */
export type WrittenCells = Record<number, Value[]>;

export interface Program {
  readonly tables: TableType[];
  readonly panels: Panel[];
  /** This and `scripts` have gaps where the maps that are not in memory have theirs. */
  readonly routines: Routine[];
  readonly globals: GlobalVariable[];
  readonly stats: Stat[];
  readonly scripts: EventScript[];
  /** The index of each class's script, by folded name. */
  readonly classes: Map<string, number>;
  /** The index of the script that holds the handlers declared outside any event. */
  heroScript: number;
  /** Reads a text in the game's own language, whatever the player's is. Texts are compared by this. */
  readText: ReadText;
}

export interface CallFrame {
  routine: number;
  /** The program counter: the index of the current step in the routine. */
  pc: number;
  readonly locals: Value[];
}

/** A thread is plain data, so it can be saved. It only pauses between steps, never inside an expression. */
export interface Thread {
  /** The call stack, outermost first. It is empty once the thread has ended. */
  readonly frames: CallFrame[];
  /** The arguments and `memo` of the command that the thread is waiting in. */
  waiting: { readonly args: Value[]; readonly memo: number[] } | undefined;
  /** The unfinished branches of the `together` that the thread is waiting in. */
  branches: Thread[] | undefined;
}

export interface RepeatingLoop {
  readonly routine: number;
  readonly line: number;
  /** The call depth at which it runs. */
  readonly depth: number;
  /** The indexes of its first and last steps. */
  readonly firstPc: number;
  readonly lastPc: number;
  /** Whether it has a count or a list, and so is sure to end. */
  readonly isCounted: boolean;
}

/** The interpreter's working data. It is not saved, though its banks point into the saved state. */
export type Machine = Record<Bank, Value[]> & {
  readonly program: Program;
  /** By the index of the table. */
  readonly cells: readonly WrittenCells[];
  /** Storage for the current waiting command. It starts empty and is kept until the command finishes. */
  memo: number[];
  /** The number of instructions that the current thread may still run in this tick. */
  budget: number;
  /** The number of instructions that the current thread has been given in this tick. */
  granted: number;
  /** The current call depth. */
  depth: number;
  /** The frame that ended last, kept for reuse. */
  spareFrame: CallFrame | undefined;
  /** The outermost loop that repeated after half the budget was spent. A budget error points to it. */
  suspectLoop: RepeatingLoop | undefined;
};
