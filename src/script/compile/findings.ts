// What the compiler records about a game's scripts as it goes, for the lint checks and for translation.

import type { Routine, Variable } from '../program.ts';
import type { Problem, Source, SourcePosition } from '../source.ts';
import type { Value } from '../values.ts';
import type { Term, VariableSlot } from './terms.ts';

/** A position, together with its script and enclosing declaration. */
export interface SourceLocation extends SourcePosition {
  readonly source: Source;
  readonly within: string;
}

/** A literal name or text in a script. */
export interface Mention extends SourceLocation {
  /** The name of its type. */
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
  /** Its folded name. */
  readonly name: string;
}

export interface CommandUse extends RecordedCall, SourceLocation {
  readonly command: string;
  /** The value of each constant argument, and undefined for the others. */
  readonly args: readonly (Value | undefined)[];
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

/** A call that needs the result type of a common event which does not declare one. */
export interface Inference extends SourceLocation {
  /** The folded name of the common event. */
  readonly callee: string;
  /** Whether the caller's own result type was known by then. */
  readonly hadResultType: boolean;
  /** How many mentions had been recorded by then. */
  readonly mentionCount: number;
}

export interface Findings {
  readonly problems: Problem[];
  /** Every literal name and text. */
  readonly mentions: Mention[];
  /** Every call of a command. */
  readonly uses: CommandUse[];
  /** Every call of a common event. */
  readonly commonCalls: CommonCall[];
  /** The first place at which each local list or record is changed in place. */
  readonly changedLocals: (SourceLocation & { readonly variable: VariableSlot })[];
  /** The places that compile, but will fail or may not mean what the author thinks. */
  readonly warnings: Problem[];
  readonly conditions: Condition[];
  /** The page conditions of each class, and of each object's own script. */
  readonly pageLists: (readonly Condition[])[];
  /** Every initial value of a global, var or temp, and every assignment to one. */
  readonly variableWrites: VariableWrite[];
  readonly inferences: Inference[];
  /** The calls to common events that have been compiled since effects were last propagated. */
  readonly calls: { readonly caller: Routine; readonly callee: Routine }[];
  /** Checks that must wait until the effects of every common event are known. */
  readonly deferredChecks: (() => void)[];
}

export function createFindings(): Findings {
  return {
    problems: [],
    mentions: [],
    uses: [],
    commonCalls: [],
    changedLocals: [],
    warnings: [],
    conditions: [],
    pageLists: [],
    variableWrites: [],
    inferences: [],
    calls: [],
    deferredChecks: [],
  };
}
