// An expression becomes a tree of small functions, never source code.

import { operate } from '../operators.ts';
import type { Bank, Evaluate } from '../program.ts';
import { createText } from '../text.ts';
import type { Value } from '../values.ts';
import type { Native } from '../vocabulary.ts';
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
  // Only a command that waits gives WAIT, and that is never inside an expression.
  const run = native.run as (...all: Parameters<Native['run']>) => Value;
  const [a = ABSENT, b = ABSENT, c = ABSENT, d = ABSENT, e = ABSENT, f = ABSENT, g = ABSENT, h = ABSENT] =
    args;
  if (args.length === 0) return run;
  if (args.length === 1) return (m) => run(m, valueOf(m, a));
  if (args.length === 2) return (m) => run(m, valueOf(m, a), valueOf(m, b));
  if (args.length === 3) return (m) => run(m, valueOf(m, a), valueOf(m, b), valueOf(m, c));
  if (args.length > 8) return (m) => run(m, ...args.map((one) => valueOf(m, one)));
  // Passing more than a command takes costs less than making a list for each call.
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

/** For a term with nothing in it that may wait. */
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
          args.map((one) => valueOf(m, one)),
        );
    }
    default:
      return (m) => args.map((one) => valueOf(m, one));
  }
}
