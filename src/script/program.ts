// A compiled game's scripts, and the threads that run them.

import type { Source } from './source.ts';
import type { Value } from './values.ts';
import type { Native } from './vocabulary.ts';

export type Bank = 'globals' | 'properties' | 'vars' | 'temps' | 'locals';

export type Evaluate = (machine: Machine) => Value;

/** A step's place in its routine, which a jump may name before it is known. */
export interface Label {
  pc: number;
}

/** One statement, or part of one. Every step has every field, so that the machine meets only one shape. */
export interface Step {
  readonly op:
    'do' | 'set' | 'jump' | 'unless' | 'past' | 'count' | 'call' | 'return' | 'await' | 'yield' | 'together';
  readonly line: number;
  /** How many instructions it counts as. */
  readonly cost: number;
  readonly value: Evaluate;
  readonly args: readonly Evaluate[];
  readonly to: Label;
  /** Where each branch of a `together` starts. */
  readonly branches: readonly Label[];
  readonly callee: number;
  readonly native: Native | undefined;
  /** The local that takes the answer of a `set`, a `call` or an `await`, or that counts a loop. */
  readonly slot: number;
  /** The locals that hold a loop's last number, which `past` leaves it after, and what `count` adds. */
  readonly lastSlot: number;
  readonly strideSlot: number;
}

export interface Routine {
  readonly source: Source;
  readonly within: string;
  steps: Step[];
  localCount: number;
  /** Its own, and those of all that it calls. */
  effects: number;
}

export interface Variable {
  readonly name: string;
  readonly key: string;
  readonly type: string;
}

/** A property of a class, or a parameter of a common event. */
export interface ClassProperty extends Variable {
  /** With none, it must be given. */
  readonly defaultValue: Value | undefined;
}

/** A var or a temp. It is `blank` if working out its first value goes wrong. */
export interface Own extends Variable {
  readonly blank: Value;
}

export interface Global extends Variable {
  readonly first: Value;
}

export const EVERY_PAGE = -1;
/** The trigger of a page's `route`. */
export const ROUTE = 'route';

export interface Handler {
  readonly trigger: string;
  /** Which item or signal it answers: a name, or the index of the property that holds one. */
  readonly argument: string | number | undefined;
  readonly page: number;
  readonly routine: number;
}

export interface Page {
  /** A routine. With none, the page's condition always holds. */
  readonly when: number | undefined;
  /** A routine for each. */
  readonly settings: ReadonlyMap<string, number>;
}

/** A class, an object's own script, or the two together. */
export interface EventScript {
  /** The folded name of its class, or ''. */
  readonly className: string;
  readonly base: 'event' | 'enemy';
  readonly library: boolean;
  readonly properties: readonly ClassProperty[];
  readonly vars: readonly Own[];
  readonly temps: readonly Own[];
  /** The routines that give the variables their first values, in the order written. */
  readonly setup: readonly {
    readonly bank: 'vars' | 'temps';
    readonly slot: number;
    readonly routine: number;
  }[];
  readonly pages: readonly Page[];
  readonly handlers: readonly Handler[];
}

export interface Program {
  readonly routines: Routine[];
  readonly globals: Global[];
  readonly scripts: EventScript[];
  /** The index of each class's script, by folded name. */
  readonly classes: Map<string, number>;
  /** The script made of the handlers that stand outside any event. */
  heroScript: number;
}

export interface CallFrame {
  routine: number;
  pc: number;
  readonly locals: Value[];
}

/** Plain data. A thread stops only between steps, so it has no half-worked expression to keep. */
export interface Thread {
  /** Outermost first. None once it has ended. */
  readonly frames: CallFrame[];
  /** The arguments of the command that it waits in, and what that command remembers. */
  waiting: { readonly args: Value[]; readonly memo: number[] } | undefined;
  /** The branches of the `together` that it waits in. */
  branches: Thread[] | undefined;
}

/** What a running thread works with. None of it is state, though the banks point into the state. */
export type Machine = Record<Bank, Value[]> & {
  readonly program: Program;
  /** Empty when a waiting command starts, and kept from tick to tick until it ends. */
  memo: number[];
  budget: number;
  depth: number;
  spare: CallFrame | undefined;
  /** The outermost loop that went round late in the budget, which is the one to blame. */
  loop:
    | { readonly routine: number; readonly line: number; readonly depth: number; readonly pc: number }
    | undefined;
};
