// Finds what the game calls the maps, globals and items that an older save names. Letter case never matters,
// and game.json's `renamed` covers any other change.

import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { nearestName } from '../../diagnostics/suggestions.ts';
import { foldName } from '../../script/source.ts';
import { resolvePath } from '../../tiled/paths.ts';
import type { Content } from '../content.ts';
import { SETTINGS_FILE } from './read-settings.ts';

const KINDS = ['map', 'global', 'item'] as const;
type Kind = (typeof KINDS)[number];

/** Returns the game's name for something, or undefined if the game does not have it. */
export type NameFinder = (name: string) => string | undefined;

function keyOf(name: string): string {
  return foldName(resolvePath(SETTINGS_FILE, name));
}

function namesOf({ data }: Content, kind: Kind): string[] {
  if (kind === 'global') return data.program.globals.map(({ key }) => key);
  return kind === 'item'
    ? [...data.items.keys()]
    : [...data.levels.keys(), ...(data.brokenMaps?.keys() ?? [])];
}

/** Returns a function that lists a name and then each name that it was changed to. A loop is followed once. */
function createChainFinder({ catalogue }: Content): (name: string) => string[] {
  const renamed = new Map(Object.entries(catalogue.settings.renamed).map(([from, to]) => [keyOf(from), to]));
  return (name) => {
    const chain = new Set([name]);
    // A set's iterator also visits what is added while it runs.
    for (const link of chain) chain.add(renamed.get(keyOf(link)) ?? link);
    return [...chain];
  };
}

/** A name that the game still has is never changed, because newer saves use it too. */
export function createNameFinder(content: Content, kind: Kind): NameFinder {
  const chainOf = createChainFinder(content);
  const names = new Set(namesOf(content, kind));
  const namesByKey = new Map([...names].map((name) => [keyOf(name), name]));
  return (name) =>
    chainOf(name)
      .map((link) => (names.has(link) ? link : namesByKey.get(keyOf(link))))
      .find((found) => found !== undefined);
}

/** Warns of each entry of `renamed` that can have no effect. All of the game's maps must be loaded. */
export function checkRenamed(content: Content): Diagnostic[] {
  const { settings, placeOf } = content.catalogue;
  const chainOf = createChainFinder(content);
  const finders = KINDS.map((kind) => ({ kind, find: createNameFinder(content, kind) }));
  return Object.entries(settings.renamed).flatMap(([from, to]) => {
    const at = placeOf('renamed', from);
    const chain = chainOf(from);
    const path = [from, ...chainOf(to)].map((name) => `"${name}"`).join(' to ');
    const reached = finders.filter(({ find }) => find(to) !== undefined);
    if (reached.length === 0) {
      const nearest = nearestName(
        chain.at(-1)!,
        KINDS.flatMap((kind) => namesOf(content, kind)),
      );
      const advice =
        nearest === undefined
          ? "Give the name that it has in the game. A map's path starts from the game's folder. An event's var cannot be renamed here."
          : `Did you mean "${nearest}"?`;
      return warning(
        at,
        `"renamed" leads from ${path}, but the game has no map, global or item of that name, so older saves will not find it. ${advice}`,
      );
    }
    return reached.some(({ find }) => find(from) === find(to))
      ? []
      : warning(
          at,
          `"renamed" leads from ${path}, but the game still has the ${reached[0]!.kind} "${from}", so saves keep that name. Remove it from the game, or remove this entry.`,
        );
  });
}
