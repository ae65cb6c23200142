// Language codes, and picking one of a game's languages.

import { foldName } from '../script/source.ts';
import type { Translate } from '../script/text.ts';

/** `pt-BR` is a kind of `pt`. */
export function baseLanguage(code: string): string {
  return foldName(code).split(/[-_]/)[0]!;
}

/** The language with a code, or the game's own. If there is none, it gives the reason. */
export function translatorOf(
  { languages }: { readonly languages: ReadonlyMap<string, Translate> },
  code: string | undefined,
): Translate | string {
  const codes = [...languages.keys()];
  return (
    languages.get(foldName(code ?? codes[0]!)) ??
    `the game has no language "${code}". Use one of: ${codes.join(', ')}.`
  );
}
