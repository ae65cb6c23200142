// "Did you mean …?" suggestions: finds the known name that a mistyped name was probably meant to be.

import { closest, distance } from 'fastest-levenshtein';
import { foldName } from '../script/source.ts';

/** Returns a name's letters in sorted order, so that anagrams compare equal. */
export function sortLetters(name: string): string {
  return name.split('').toSorted().join('');
}

/** Returns the known name closest to a mistyped one, or undefined if none is close. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const folded = known.map(foldName);
  const best = closest(foldName(name), folded);
  const sameWithoutUnderscores = folded.findIndex(
    (candidate) => candidate.replaceAll('_', '') === foldName(name).replaceAll('_', ''),
  );
  if (sameWithoutUnderscores >= 0) return known[sameWithoutUnderscores];
  // Two swapped letters count as a single typo, even in a short name.
  const swapped = folded.findIndex(
    (candidate) =>
      distance(foldName(name), candidate) === 2 && sortLetters(candidate) === sortLetters(foldName(name)),
  );
  if (swapped >= 0 && distance(foldName(name), best) > 0) return known[swapped];
  return distance(foldName(name), best) <= Math.min(2, best.length / 2)
    ? known[folded.indexOf(best)]
    : undefined;
}

/** Returns whether two names differ by one letter, or by two swapped letters. */
export function isOneTypoFrom(name: string, other: string): boolean {
  const edits = distance(foldName(name), foldName(other));
  return edits === 1 || (edits === 2 && sortLetters(foldName(name)) === sortLetters(foldName(other)));
}

/**
 * Returns a sentence that suggests the nearest known name, or else lists the names. Returns '' if there are
 * none.
 */
export function suggest(name: string, known: readonly string[]): string {
  const nearest = nearestName(name, known);
  if (nearest !== undefined) return `Did you mean "${nearest}"?`;
  const listed = known.length > 24 ? [...known.slice(0, 24), '…'] : known;
  return known.length === 0 ? '' : `Use one of: ${listed.join(', ')}.`;
}
