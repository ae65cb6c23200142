// "Did you mean …?" suggestions: finds the known name that a mistyped name was probably meant to be.

import { closest, distance } from 'fastest-levenshtein';
import { foldName } from '../script/source.ts';

const MAX_LISTED_NAMES = 24;
const MAX_GUESSES = 4;
/** Too many names share a start that is shorter than this. */
const MIN_SHARED_START = 3;

/** Returns a name's letters in sorted order, so that anagrams compare equal. */
export function sortLetters(name: string): string {
  return name.split('').toSorted().join('');
}

/** Returns the known name closest to a mistyped one, or undefined if none is close. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const folded = known.map(foldName);
  const closestName = closest(foldName(name), folded);
  const underscoreMatchIndex = folded.findIndex(
    (candidate) => candidate.replaceAll('_', '') === foldName(name).replaceAll('_', ''),
  );
  if (underscoreMatchIndex >= 0) return known[underscoreMatchIndex];
  // Two swapped letters count as a single typo, even in a short name.
  const swappedIndex = folded.findIndex(
    (candidate) =>
      distance(foldName(name), candidate) === 2 && sortLetters(candidate) === sortLetters(foldName(name)),
  );
  if (swappedIndex >= 0 && distance(foldName(name), closestName) > 0) return known[swappedIndex];
  // A name is close if it is at most two edits away, and those change at most half of it.
  return distance(foldName(name), closestName) <= Math.min(2, closestName.length / 2)
    ? known[folded.indexOf(closestName)]
    : undefined;
}

/**
 * Returns a question that offers the nearest name, or else those that start with the written one or are the start of
 * it. Returns '' if there are none. It guesses more freely than `nearestName`, so it is for a name that is surely wrong.
 */
export function guessNames(name: string, known: readonly string[]): string {
  const written = foldName(name);
  const sharesStart = (candidate: string): boolean =>
    Math.min(candidate.length, written.length) >= MIN_SHARED_START &&
    (candidate.startsWith(written) || written.startsWith(candidate));
  const nearest = nearestName(name, known);
  const guesses = nearest === undefined ? known.filter((other) => sharesStart(foldName(other))) : [nearest];
  const quoted = guesses.slice(0, MAX_GUESSES).map((guess) => `"${guess}"`);
  const last = guesses.length > MAX_GUESSES ? 'another like them' : quoted.pop();
  return last ? `Did you mean ${quoted.length > 0 ? `${quoted.join(', ')} or ` : ''}${last}?` : '';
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
  const listed = known.length > MAX_LISTED_NAMES ? [...known.slice(0, MAX_LISTED_NAMES), '…'] : known;
  return known.length === 0 ? '' : `Use one of: ${listed.join(', ')}.`;
}
