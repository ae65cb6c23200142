import type { Evaluate, Machine } from '../program.ts';
import { interned } from '../source.ts';
import type { Value } from '../values.ts';

/** A part of an expression. A call costs more than most parts do, so a constant or a local is read in place. */
export interface Operand {
  readonly constant: Value;
  /** A slot, or −1. */
  readonly local: number;
  readonly evaluate: Evaluate | undefined;
}

export function constantOperand(constant: Value): Operand {
  return {
    constant: typeof constant === 'string' ? interned(constant) : constant,
    local: -1,
    evaluate: undefined,
  };
}

export function valueOf(machine: Machine, { constant, local, evaluate }: Operand): Value {
  if (evaluate !== undefined) return evaluate(machine);
  return local < 0 ? constant : machine.locals[local]!;
}
