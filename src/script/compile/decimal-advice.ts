// Advice for an author who has written a decimal where only a whole number fits.

import { DECIMAL_SCALE } from '../values.ts';
import type { Term } from './terms.ts';

/** Stands for the parameter's name when the decimal is assigned to a variable. */
export const VARIABLE = '(variable)';

const ROUNDING = 'Put it in round(…) for the nearest whole number, or in floor(…) to round down.';

function thousandthsOf(term: Term): number | undefined {
  return term.kind === 'constant' ? Number(term.value) : undefined;
}

/** `parameter` is the name of the parameter that the decimal is given for, which tells its unit. */
export function adviceForDecimal(term: Term, parameter = ''): string {
  const thousandths = thousandthsOf(term);
  if (parameter === VARIABLE)
    return `${ROUNDING} To keep the fraction, declare the variable with a decimal value, such as 1.0.`;
  if (thousandths === undefined) return ROUNDING;
  const written = thousandths / DECIMAL_SCALE;
  if (parameter === 'ticks') return `It counts ticks. For seconds, put an s after it, as in ${written}s.`;
  if (parameter === 'angle' || parameter === 'spread')
    return `An angle is in tenths of a degree, so for ${written} degrees write ${Math.round(10 * written)}.`;
  if (['percent', 'opacity', 'scale'].includes(parameter))
    return 'It is in percent, so 50 is half and 100 is the whole.';
  return ROUNDING;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** Returns the error message for multiplying one decimal by another, or for dividing by a decimal. */
export function describeScalingByDecimal(operator: string, factor: Term): string {
  const problem =
    operator === '*'
      ? 'A decimal can be multiplied only by a whole number, but this is a decimal number too.'
      : 'A divisor must be a whole number, but this is a decimal number.';
  const thousandths = thousandthsOf(factor);
  if (thousandths === undefined || thousandths === 0)
    return `${problem} Work in hundredths: in place of "${operator} n", write "${operator === '*' ? '* round(n * 100) / 100' : '* 100 / round(n * 100)'}".`;
  const common = greatestCommonDivisor(Math.abs(thousandths), DECIMAL_SCALE);
  const fraction = [thousandths / common, DECIMAL_SCALE / common];
  const [times, over] = operator === '*' ? fraction : fraction.toReversed();
  const steps = [times !== 1 || over === 1 ? `* ${times}` : '', over === 1 ? '' : `/ ${over}`];
  return `${problem} In place of "${operator} ${thousandths / DECIMAL_SCALE}", write "${steps.join(' ').trim()}".`;
}
