// Compiles a term into a tree of closures. No JavaScript source code is ever generated.
// In each closure, `m` is the machine.

import { checkIndex, copyInScript, openCell, readCell } from '../lists.ts';
import { constantOperand, valueOf, type Operand } from '../operand.ts';
import { compileOperator } from '../operators.ts';
import type { Bank, Evaluate, Native } from '../program.ts';
import { buildText, isPacked } from '../text.ts';
import type { RecordValue, Value } from '../values.ts';
import { subtermsOf, type Term } from './terms.ts';

const NO_OPERAND = constantOperand(null);

function compileLoad(bank: Bank, slot: number): Evaluate {
  if (bank === 'locals') return (m) => m.locals[slot]!;
  if (bank === 'globals') return (m) => m.globals[slot]!;
  if (bank === 'vars') return (m) => m.vars[slot]!;
  if (bank === 'temps') return (m) => m.temps[slot]!;
  return (m) => m.properties[slot]!;
}

export function compileStore(bank: Bank, slot: number, value: Evaluate): Evaluate {
  if (bank === 'temps') return (m) => (m.temps[slot] = value(m));
  return (m) => (m[bank][slot] = value(m));
}

function compileNativeCall(native: Native, args: readonly Operand[]): Evaluate {
  // Only a waiting command returns WAIT, and those are never called from inside an expression.
  const run = native.run as (...parameters: Parameters<Native['run']>) => Value;
  const [
    a = NO_OPERAND,
    b = NO_OPERAND,
    c = NO_OPERAND,
    d = NO_OPERAND,
    e = NO_OPERAND,
    f = NO_OPERAND,
    g = NO_OPERAND,
    h = NO_OPERAND,
    i = NO_OPERAND,
  ] = args;
  if (args.length === 0) return run;
  if (args.length === 1) return (m) => run(m, valueOf(m, a));
  if (args.length === 2) return (m) => run(m, valueOf(m, a), valueOf(m, b));
  if (args.length === 3) return (m) => run(m, valueOf(m, a), valueOf(m, b), valueOf(m, c));
  if (args.length > 9) return (m) => run(m, ...args.map((arg) => valueOf(m, arg)));
  // Passing unused arguments is cheaper than allocating an array for each call. `shoot` has nine.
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
      valueOf(m, i),
    );
}

function operandOf(term: Term): Operand {
  if (term.kind === 'constant') return constantOperand(term.value);
  if (term.kind === 'load' && term.bank === 'locals')
    return { constant: null, local: term.slot, evaluate: undefined };
  return { constant: null, local: -1, evaluate: compileTerm(term) };
}

/** Compiles a term that contains nothing that can wait. emit.ts extracts such parts first. */
export function compileTerm(term: Term): Evaluate {
  const args = subtermsOf(term).map(operandOf);
  switch (term.kind) {
    case 'constant': {
      const { value } = term;
      return () => value;
    }
    case 'load':
      return compileLoad(term.bank, term.slot);
    case 'operator':
      return compileOperator(term.operator, args[0]!, args[1] ?? NO_OPERAND);
    case 'native':
      return compileNativeCall(term.native, args);
    case 'command':
      return compileNativeCall(term.command, args);
    case 'text': {
      const { source } = term;
      return (m) => {
        const text = buildText(
          source,
          args.map((arg) => valueOf(m, arg)),
        );
        // Packing costs one instruction for every 64 pieces that it copies.
        if (isPacked(text)) m.budget -= text.values.length >> 6;
        return text;
      };
    }
    case 'entry': {
      const [list, index] = args as [Operand, Operand];
      return (m) => {
        const position = valueOf(m, index) as number;
        const entries = valueOf(m, list) as readonly Value[];
        return entries[checkIndex(entries, position)]!;
      };
    }
    case 'field': {
      const [record, { field }] = [args[0]!, term];
      return (m) => (valueOf(m, record) as RecordValue).fields[field]!;
    }
    case 'cell': {
      const [row, { table, field }] = [args[0]!, term];
      const read = term.isOpened ? openCell : readCell;
      return (m) => read(m, table, valueOf(m, row), field);
    }
    case 'copy':
      return (m) => copyInScript(m, valueOf(m, args[0]!));
    case 'record':
      return (m) => ({ fields: args.map((arg) => valueOf(m, arg)) });
    default:
      return (m) => args.map((arg) => valueOf(m, arg));
  }
}
