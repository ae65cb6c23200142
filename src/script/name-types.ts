// Functions for declaring the types whose values are names.

import { foldName } from './source.ts';
import type { NameLookup, TypeDefinition } from './vocabulary.ts';

const FOLDED_NAMES = new WeakMap<readonly string[], ReadonlyMap<string, string>>();

/** Returns a lookup that accepts only the known names, such as those of the game's items. It is quick for as long as `known` returns the same list. */
export function closedNames(known: () => readonly string[], advice?: string): NameLookup {
  return {
    known,
    open: false,
    get advice() {
      return advice ?? `Use one of: ${known().join(', ')}.`;
    },
    find(written) {
      const names = known();
      if (!FOLDED_NAMES.has(names))
        FOLDED_NAMES.set(names, new Map(names.map((name) => [foldName(name), foldName(name)])));
      return FOLDED_NAMES.get(names)!.get(foldName(written));
    },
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
