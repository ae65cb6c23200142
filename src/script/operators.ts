// Whole numbers have 32 bits, and wrap round: one more than the largest is the smallest.

import type { Evaluate, Machine } from './program.ts';
import { same, ScriptError } from './values.ts';

/** The checker has seen to it that an operator's sides are numbers. */
type Amount = (machine: Machine) => number;

function divisor(value: number): number {
  if (value === 0)
    throw new ScriptError('This divides by zero. Check with an "if" that the divisor is not 0.');
  return value;
}

const ON_NUMBERS = new Map<string, (a: Amount, b: Amount) => Evaluate>([
  ['+', (a, b) => (m) => (a(m) + b(m)) | 0],
  ['-', (a, b) => (m) => (a(m) - b(m)) | 0],
  ['*', (a, b) => (m) => Math.imul(a(m), b(m))],
  ['/', (a, b) => (m) => (a(m) / divisor(b(m))) | 0],
  ['%', (a, b) => (m) => (a(m) % divisor(b(m))) | 0],
  ['<', (a, b) => (m) => a(m) < b(m)],
  ['<=', (a, b) => (m) => a(m) <= b(m)],
  ['>', (a, b) => (m) => a(m) > b(m)],
  ['>=', (a, b) => (m) => a(m) >= b(m)],
]);

export function operate(operator: string, a: Evaluate, b: Evaluate): Evaluate {
  if (operator === 'not') return (m) => a(m) !== true;
  if (operator === 'and') return (m) => a(m) === true && b(m);
  if (operator === 'or') return (m) => a(m) === true || b(m);
  if (operator === '==') return (m) => same(a(m), b(m));
  if (operator === '!=') return (m) => !same(a(m), b(m));
  return ON_NUMBERS.get(operator)!(a as Amount, b as Amount);
}
