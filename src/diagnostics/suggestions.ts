// "Did you mean …?": finds the known name that a mistyped one stands for.

import { closest, distance } from 'fastest-levenshtein';
import { foldName } from '../script/source.ts';

export function letters(name: string): string {
  return name.split('').toSorted().join('');
}

/** The known name that a mistyped one most likely stands for, if any is near. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const folded = known.map(foldName);
  const best = closest(foldName(name), folded);
  const joined = folded.findIndex((one) => one.replaceAll('_', '') === foldName(name).replaceAll('_', ''));
  if (joined >= 0) return known[joined];
  // Two letters swapped are one slip of the fingers, even in a short name.
  const swapped = folded.findIndex(
    (one) => distance(foldName(name), one) === 2 && letters(one) === letters(foldName(name)),
  );
  if (swapped >= 0 && distance(foldName(name), best) > 0) return known[swapped];
  return distance(foldName(name), best) <= Math.min(2, best.length / 2)
    ? known[folded.indexOf(best)]
    : undefined;
}

/** Whether two names differ by one letter, or by two that are swapped. */
export function isOneSlipFrom(name: string, other: string): boolean {
  const slips = distance(foldName(name), foldName(other));
  return slips === 1 || (slips === 2 && letters(foldName(name)) === letters(foldName(other)));
}

/** A sentence that offers the nearest name, or else lists them. */
export function suggest(name: string, known: readonly string[]): string {
  const near = nearestName(name, known);
  if (near !== undefined) return `Did you mean "${near}"?`;
  const listed = known.length > 24 ? [...known.slice(0, 24), '…'] : known;
  return known.length === 0 ? '' : `Use one of: ${listed.join(', ')}.`;
}
