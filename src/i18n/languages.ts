// Language codes, and picking one of a game's languages.

import { foldName } from '../script/source.ts';
import type { Translate } from '../script/text.ts';

/** Returns a language code without its region: `pt` for `pt-BR`. */
export function baseLanguage(code: string): string {
  return foldName(code).split(/[-_]/)[0]!;
}

/**
 * Returns the translator for a language code, or for the game's own language if no code is given. Returns an
 * error message if the game does not have that language.
 */
export function findTranslator(
  { languages }: { readonly languages: ReadonlyMap<string, Translate> },
  code: string | undefined,
): Translate | string {
  const codes = [...languages.keys()];
  return (
    languages.get(foldName(code ?? codes[0]!)) ??
    `the game has no language "${code}". Use one of: ${codes.join(', ')}.`
  );
}
