// The words and letters of a text. A script can depend on a name only if it has that name's words.

import { foldName } from '../../script/source.ts';

/** Returns the distinct folded words. The long-vowel mark splits words, since a script may use it as a minus sign. */
export function wordsIn(text: string): Set<string> {
  return new Set(
    foldName(text)
      .replaceAll('ー', ' ')
      .match(/[\p{L}\p{M}\p{N}_]+/gu),
  );
}

/** Returns the distinct characters beyond Latin-1, sorted. */
export function lettersIn(text: string): string {
  return [...new Set(text.match(/[\u{100}-\u{10ffff}]/gu))].toSorted().join('');
}
