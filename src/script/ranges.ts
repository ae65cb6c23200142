// Tests a number against the range that its parameter declares.

import { DECIMAL_SCALE, ScriptError } from './values.ts';
import type { Parameter, Range } from './vocabulary.ts';

/** Returns the message for a value that is outside its parameter's range, or undefined if it is inside. */
export function rangeProblem({ type, range }: Parameter, value: number): string | undefined {
  const written = type === 'decimal' ? value / DECIMAL_SCALE : value;
  if (range === undefined || (written >= range.min && written <= range.max)) return undefined;
  return `${range.subject} is ${written}, but must be from ${range.min} to ${range.max}.`;
}

/** Returns the value if it is in its parameter's range. Otherwise throws a ScriptError, which stops the thread. */
export function checkArgument(parameter: Parameter & { readonly range: Range }, value: number): number {
  const problem = rangeProblem(parameter, value);
  if (problem !== undefined) throw new ScriptError(problem);
  return value;
}
