// The operands of compiled expressions.

import type { Evaluate, Machine } from './program.ts';
import { intern } from './source.ts';
import type { Value } from './values.ts';

/**
 * A constant, a local variable or a compiled subexpression. Constants and locals are read directly, because a
 * function call would cost more than the read.
 */
export interface Operand {
  /** The value, if there is neither a `local` nor an `evaluate`. */
  readonly constant: Value;
  /** The slot of a local variable, or −1. */
  readonly local: number;
  readonly evaluate: Evaluate | undefined;
}

export function constantOperand(constant: Value): Operand {
  return {
    constant: typeof constant === 'string' ? intern(constant) : constant,
    local: -1,
    evaluate: undefined,
  };
}

export function valueOf(machine: Machine, { constant, local, evaluate }: Operand): Value {
  if (evaluate !== undefined) return evaluate(machine);
  return local < 0 ? constant : machine.locals[local]!;
}
