// Compiles a term into a tree of closures. No JavaScript source code is ever generated.

import { operate } from '../operators.ts';
import type { Bank, Evaluate, Native } from '../program.ts';
import { createText } from '../text.ts';
import type { Value } from '../values.ts';
import { constantOperand, valueOf, type Operand } from './operand.ts';
import { partsOf, type Term } from './terms.ts';

const ABSENT = constantOperand(null);

function load(bank: Bank, slot: number): Evaluate {
  if (bank === 'locals') return (m) => m.locals[slot]!;
  if (bank === 'globals') return (m) => m.globals[slot]!;
  if (bank === 'vars') return (m) => m.vars[slot]!;
  if (bank === 'temps') return (m) => m.temps[slot]!;
  return (m) => m.properties[slot]!;
}

export function store(bank: Bank, slot: number, value: Evaluate): Evaluate {
  if (bank === 'temps') return (m) => (m.temps[slot] = value(m));
  return (m) => (m[bank][slot] = value(m));
}

function invoke(native: Native, args: readonly Operand[]): Evaluate {
  // Only a waiting command returns WAIT, and those are never called from inside an expression.
  const run = native.run as (...all: Parameters<Native['run']>) => Value;
  const [a = ABSENT, b = ABSENT, c = ABSENT, d = ABSENT, e = ABSENT, f = ABSENT, g = ABSENT, h = ABSENT] =
    args;
  if (args.length === 0) return run;
  if (args.length === 1) return (m) => run(m, valueOf(m, a));
  if (args.length === 2) return (m) => run(m, valueOf(m, a), valueOf(m, b));
  if (args.length === 3) return (m) => run(m, valueOf(m, a), valueOf(m, b), valueOf(m, c));
  if (args.length > 8) return (m) => run(m, ...args.map((arg) => valueOf(m, arg)));
  // Passing unused arguments is cheaper than allocating an array for each call.
  return (m) =>
    run(
      m,
      valueOf(m, a),
      valueOf(m, b),
      valueOf(m, c),
      valueOf(m, d),
      valueOf(m, e),
      valueOf(m, f),
      valueOf(m, g),
      valueOf(m, h),
    );
}

function operandOf(term: Term): Operand {
  if (term.kind === 'constant') return constantOperand(term.value);
  if (term.kind === 'load' && term.bank === 'locals')
    return { constant: null, local: term.slot, evaluate: undefined };
  return { constant: null, local: -1, evaluate: evaluatorOf(term) };
}

/** Compiles a term that contains nothing that can wait. emit.ts extracts such parts first. */
export function evaluatorOf(term: Term): Evaluate {
  const args = partsOf(term).map(operandOf);
  switch (term.kind) {
    case 'constant': {
      const { value } = term;
      return () => value;
    }
    case 'load':
      return load(term.bank, term.slot);
    case 'operator':
      return operate(term.operator, args[0]!, args[1] ?? ABSENT);
    case 'native':
      return invoke(term.native, args);
    case 'command':
      return invoke(term.command, args);
    case 'text': {
      const { source } = term;
      return (m) =>
        createText(
          source,
          args.map((arg) => valueOf(m, arg)),
        );
    }
    default:
      return (m) => args.map((arg) => valueOf(m, arg));
  }
}
