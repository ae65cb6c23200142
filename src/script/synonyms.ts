// Suggests the language's own word when an author writes a word from another tool, such as `print` for `say`.

import { foldName, type FindNearestName } from './source.ts';

/** For each word of the language, its synonyms, separated by spaces. */
const SYNONYMS: Readonly<Record<string, string>> = {
  say: 'print message text show_text show_message talk',
  choose: 'choice choices show_choices select',
  step: 'move walk go',
  transfer: 'teleport warp goto',
  wait: 'sleep delay pause',
  remove: 'destroy erase delete',
  sound: 'play play_sound play_se se',
  round: 'int to_int',
  length: 'len size',
  append: 'push add',
  label: 'text',
  repeat: 'loop forever',
  common: 'function def func',
  player: 'hero',
  self: 'this me',
  true: 'on yes',
  false: 'off no',
  none: 'null nil',
};

/** Extends a typo finder with the synonyms, and with prefixes: `chest` suggests `chest_closed`. */
export function withSynonyms(findNearest: FindNearestName): FindNearestName {
  return (name, known) => {
    const typed = foldName(name);
    return (
      known.find(
        (candidate) => Object.hasOwn(SYNONYMS, candidate) && SYNONYMS[candidate]!.split(' ').includes(typed),
      ) ??
      findNearest(name, known) ??
      known.find((candidate) => foldName(candidate).startsWith(`${typed}_`))
    );
  };
}
