// Whole numbers have 32 bits, and wrap round: one more than the largest is the smallest.

import { constantOperand, valueOf, type Operand } from './compile/operand.ts';
import type { Evaluate, Machine } from './program.ts';
import { same, ScriptError, type Value } from './values.ts';

/** The checker has seen to it that an operator's sides are numbers. */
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

export function operate(operator: string, a: Operand, b: Operand): Evaluate {
  if (operator === 'not') return (m) => valueOf(m, a) !== true;
  if (operator === 'and') return (m) => valueOf(m, a) === true && valueOf(m, b);
  if (operator === 'or') return (m) => valueOf(m, a) === true || valueOf(m, b);
  if (operator === '==') return (m) => same(valueOf(m, a), valueOf(m, b));
  if (operator === '!=') return (m) => !same(valueOf(m, a), valueOf(m, b));
  return ON_NUMBERS.get(operator)!(a, b);
}

/** Works an operator out on values that are known. Constants never look at the machine, so there is none. */
export function operateOn(operator: string, a: Value, b: Value): Value {
  return operate(operator, constantOperand(a), constantOperand(b))(undefined as unknown as Machine);
}
