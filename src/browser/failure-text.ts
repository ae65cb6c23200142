// Picks the language of a failure's message, which may be needed before anything of the game has loaded.

import { failureTextIn, type FailureName } from '../i18n/failure-text.ts';

let playerLanguage: string | undefined;

/** Call it once the language that the game is played in is known. */
export function setFailureLanguage(code: string | undefined): void {
  playerLanguage = code;
}

export function failureText(name: FailureName): string {
  const requested = new URLSearchParams(location.search).get('lang');
  // A built page's `lang` is the game's own language.
  return failureTextIn(
    [playerLanguage ?? '', requested ?? '', ...navigator.languages, document.documentElement.lang],
    name,
  );
}
