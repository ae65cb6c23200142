// Functions for declaring the types whose values are names.

import { foldName } from './source.ts';
import type { NameLookup, TypeDefinition } from './vocabulary.ts';

/** Returns a lookup that accepts only the known names, such as those of the game's items. */
export function closedNames(known: () => readonly string[], advice?: string): NameLookup {
  return {
    known,
    open: false,
    get advice() {
      return advice ?? `Use one of: ${known().join(', ')}.`;
    },
    find: (written) =>
      known()
        .map(foldName)
        .find((name) => name === foldName(written)),
  };
}

export const ANY_NAME: NameLookup = {
  known: () => [],
  open: true,
  advice: 'A name cannot be empty.',
  find: (written) => foldName(written) || undefined,
};

/** Declares a type whose values are names. */
export function namedType(
  name: string,
  noun: string,
  help: string,
  names: NameLookup,
  overrides: Partial<TypeDefinition> = {},
): TypeDefinition {
  return { name, noun, help, names, blank: '', optional: true, ...overrides };
}
