// Picks the language of a failure's message, which may be needed before anything of the game has loaded.

import { failureTextIn, type FailureName } from '../i18n/failure-text.ts';
import type { Page } from './page/page.ts';

const playerLanguages = new WeakMap<Page, string>();

/** Call it once the language that the game is played in is known. */
export function setFailureLanguage(page: Page, code: string): void {
  playerLanguages.set(page, code);
}

export function failureText(page: Page, name: FailureName): string {
  const chosen = [playerLanguages.get(page) ?? '', page.urlOptions.get('lang') ?? ''];
  // A built page's `lang` is the game's own language.
  return failureTextIn([...chosen, ...navigator.languages, document.documentElement.lang], name);
}
