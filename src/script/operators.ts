// The script language's operators. Integers have 32 bits and wrap around on overflow.
// In the compiled closures, `m` is the machine, and `a` and `b` are the operands.

import { constantOperand, valueOf, type Operand } from './operand.ts';
import type { Evaluate, Machine } from './program.ts';
import { createTextReader } from './text.ts';
import { ScriptError, valuesEqual, type Value } from './values.ts';

/** The cast is safe because the type checker has verified that both operands are numbers. */
function numberOf(machine: Machine, operand: Operand): number {
  return valueOf(machine, operand) as number;
}

function checkDivisor(value: number): number {
  if (value === 0)
    throw new ScriptError('This divides by zero. Check with an "if" that the divisor is not 0.');
  return value;
}

const NUMERIC_OPERATORS = new Map<string, (a: Operand, b: Operand) => Evaluate>([
  ['+', (a, b) => (m) => (numberOf(m, a) + numberOf(m, b)) | 0],
  ['-', (a, b) => (m) => (numberOf(m, a) - numberOf(m, b)) | 0],
  ['*', (a, b) => (m) => Math.imul(numberOf(m, a), numberOf(m, b))],
  ['/', (a, b) => (m) => (numberOf(m, a) / checkDivisor(numberOf(m, b))) | 0],
  ['%', (a, b) => (m) => (numberOf(m, a) % checkDivisor(numberOf(m, b))) | 0],
  ['<', (a, b) => (m) => numberOf(m, a) < numberOf(m, b)],
  ['<=', (a, b) => (m) => numberOf(m, a) <= numberOf(m, b)],
  ['>', (a, b) => (m) => numberOf(m, a) > numberOf(m, b)],
  ['>=', (a, b) => (m) => numberOf(m, a) >= numberOf(m, b)],
]);

/** Returns a function that applies the operator to two operands. `not` ignores the second. */
export function compileOperator(operator: string, a: Operand, b: Operand): Evaluate {
  if (operator === 'not') return (m) => valueOf(m, a) !== true;
  if (operator === 'and') return (m) => valueOf(m, a) === true && valueOf(m, b);
  if (operator === 'or') return (m) => valueOf(m, a) === true || valueOf(m, b);
  if (operator === '==') return (m) => valuesEqual(valueOf(m, a), valueOf(m, b), m.program.readText);
  if (operator === '!=') return (m) => !valuesEqual(valueOf(m, a), valueOf(m, b), m.program.readText);
  return NUMERIC_OPERATORS.get(operator)!(a, b);
}

/** All that an operator reads of the machine when its operands are constants. */
const CONSTANT_MACHINE = { program: { readText: createTextReader() } } as Machine;

/** Applies an operator at compile time. */
export function evaluateOperator(operator: string, a: Value, b: Value): Value {
  return compileOperator(operator, constantOperand(a), constantOperand(b))(CONSTANT_MACHINE);
}
