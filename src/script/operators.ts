// The script language's operators. Integers have 32 bits and wrap around on overflow.

import { constantOperand, valueOf, type Operand } from './compile/operand.ts';
import type { Evaluate, Machine } from './program.ts';
import { same, ScriptError, type Value } from './values.ts';

/** The cast is safe because the type checker has verified that both operands are numbers. */
function amount(machine: Machine, operand: Operand): number {
  return valueOf(machine, operand) as number;
}

function divisor(value: number): number {
  if (value === 0)
    throw new ScriptError('This divides by zero. Check with an "if" that the divisor is not 0.');
  return value;
}

const ON_NUMBERS = new Map<string, (a: Operand, b: Operand) => Evaluate>([
  ['+', (a, b) => (m) => (amount(m, a) + amount(m, b)) | 0],
  ['-', (a, b) => (m) => (amount(m, a) - amount(m, b)) | 0],
  ['*', (a, b) => (m) => Math.imul(amount(m, a), amount(m, b))],
  ['/', (a, b) => (m) => (amount(m, a) / divisor(amount(m, b))) | 0],
  ['%', (a, b) => (m) => (amount(m, a) % divisor(amount(m, b))) | 0],
  ['<', (a, b) => (m) => amount(m, a) < amount(m, b)],
  ['<=', (a, b) => (m) => amount(m, a) <= amount(m, b)],
  ['>', (a, b) => (m) => amount(m, a) > amount(m, b)],
  ['>=', (a, b) => (m) => amount(m, a) >= amount(m, b)],
]);

/** Returns a function that applies the operator to two operands. `not` ignores the second. */
export function operate(operator: string, a: Operand, b: Operand): Evaluate {
  if (operator === 'not') return (m) => valueOf(m, a) !== true;
  if (operator === 'and') return (m) => valueOf(m, a) === true && valueOf(m, b);
  if (operator === 'or') return (m) => valueOf(m, a) === true || valueOf(m, b);
  if (operator === '==') return (m) => same(valueOf(m, a), valueOf(m, b));
  if (operator === '!=') return (m) => !same(valueOf(m, a), valueOf(m, b));
  return ON_NUMBERS.get(operator)!(a, b);
}

/** Applies an operator at compile time. Constant operands never read the machine, so none is passed. */
export function operateOn(operator: string, a: Value, b: Value): Value {
  return operate(operator, constantOperand(a), constantOperand(b))(undefined as unknown as Machine);
}
