// Queries for rounding, limits, square roots and bits.

import { ScriptError } from '../../script/values.ts';
import { NUMBER, type Command } from '../../script/vocabulary.ts';
import { checkArgument, query, ranged, required } from '../declare.ts';

const ONE_NUMBER = [required('number', NUMBER)] as const;
const TWO_NUMBERS = [required('a', NUMBER), required('b', NUMBER)] as const;
const TWO_INTS = [required('a', 'int'), required('b', 'int')] as const;
const INT = required('number', 'int');
const PLACES = ranged(required('places', 'int'), 0, 31);

// `scale` is 1 for an int and 1000 for a decimal: see NUMBER.
export const ARITHMETIC_QUERIES: readonly Command[] = [
  query(
    'abs',
    { help: 'The number without its minus sign, if it has one.', takes: ONE_NUMBER, returns: NUMBER },
    (_, number) => Math.abs(number) | 0,
  ),
  query(
    'round',
    {
      help: 'The whole number nearest to a decimal. A half goes away from zero, so 2.5 gives 3 and −2.5 gives −3.',
      takes: ONE_NUMBER,
      returns: 'int',
    },
    (_, number, scale: number = 1) => (Math.sign(number) * Math.round(Math.abs(number) / scale)) | 0,
  ),
  query(
    'floor',
    { help: 'A decimal rounded down, so 2.9 gives 2 and −2.1 gives −3.', takes: ONE_NUMBER, returns: 'int' },
    (_, number, scale: number = 1) => Math.floor(number / scale) | 0,
  ),
  query('min', { help: 'The smaller of two numbers.', takes: TWO_NUMBERS, returns: NUMBER }, (_, a, b) =>
    Math.min(a, b),
  ),
  query('max', { help: 'The larger of two numbers.', takes: TWO_NUMBERS, returns: NUMBER }, (_, a, b) =>
    Math.max(a, b),
  ),
  query(
    'clamp',
    {
      help: 'The number, but at least `low` and at most `high`.',
      takes: [...ONE_NUMBER, required('low', NUMBER), required('high', NUMBER)],
      returns: NUMBER,
    },
    (_, number, low, high) => {
      if (high < low) throw new ScriptError('The "high" of "clamp" must be at least its "low".');
      return Math.min(high, Math.max(low, number));
    },
  ),
  query(
    'sqrt',
    {
      help: 'The square root, rounded down: `sqrt(8)` is 2, and `sqrt(8.0)` is 2.828.',
      takes: ONE_NUMBER,
      returns: NUMBER,
    },
    (_, number, scale: number = 1) => {
      if (number < 0) throw new ScriptError('A negative number has no square root.');
      // A square root is correctly rounded in every JavaScript engine, so this is exact below 2 ** 52.
      return Math.floor(Math.sqrt(number * scale)) | 0;
    },
  ),
  query(
    'bit_and',
    { help: 'The bits that are set in both numbers.', takes: TWO_INTS, returns: 'int' },
    (_, a, b) => a & b,
  ),
  query(
    'bit_or',
    { help: 'The bits that are set in either number.', takes: TWO_INTS, returns: 'int' },
    (_, a, b) => a | b,
  ),
  query(
    'bit_xor',
    { help: 'The bits that are set in only one of the numbers.', takes: TWO_INTS, returns: 'int' },
    (_, a, b) => a ^ b,
  ),
  query(
    'bit_not',
    { help: 'The number with all 32 bits flipped.', takes: [INT], returns: 'int' },
    (_, number) => ~number,
  ),
  query(
    'shift_left',
    { help: "The number's bits moved left. Each place doubles it.", takes: [INT, PLACES], returns: 'int' },
    (_, number, places) => number << checkArgument(PLACES, places),
  ),
  query(
    'shift_right',
    {
      help: "The number's bits moved right, keeping its sign. Each place halves it, rounding down.",
      takes: [INT, PLACES],
      returns: 'int',
    },
    (_, number, places) => number >> checkArgument(PLACES, places),
  ),
];
