// Warns about typos that let a map load but not work as its author meant. An unknown name may belong to
// another tool, so only a name that is one typo away from a known name is reported.

import { distance } from 'fastest-levenshtein';
import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { sortLetters } from '../../diagnostics/suggestions.ts';
import { foldName } from '../../script/source.ts';
import type { Described } from '../../tiled/model.ts';

export const ENGINE_CLASSES = ['player', 'enemy', 'event', 'exit', 'room'] as const;
/** The properties that set collision marks (see maps/collision-marks.ts) and are checked for typos. */
const MARK_PROPERTIES = [
  'solid',
  'collides',
  'collision',
  'blockedEdges',
  'oneWay',
  'counter',
  'above',
  'elevation',
  'ladder',
];

/** Returns the known name that differs from `name` by one letter, or by two swapped letters. */
function findIntendedName(name: string, known: readonly string[]): string | undefined {
  const typed = foldName(name);
  if (known.some((candidate) => foldName(candidate) === typed)) return undefined;
  return known.find((candidate) => {
    const edits = distance(typed, foldName(candidate));
    // One letter can turn a short name into a different word: "roof" is not a typo for "room".
    return (
      (edits === 1 && candidate.length > 4) ||
      (edits === 2 && sortLetters(typed) === sortLetters(foldName(candidate)))
    );
  });
}

export function warnOfMarkTypos(
  { properties }: Described,
  label: string,
  extraNames: readonly string[],
  diagnostics: Diagnostic[],
): void {
  for (const { name, at } of properties) {
    const intended = findIntendedName(name, [...MARK_PROPERTIES, ...extraNames]);
    if (intended)
      diagnostics.push(
        warning(at, `${label}: the property "${name}" is ignored. Did you mean "${intended}"?`),
      );
  }
}

export function warnOfLayerTypo(
  { name, at }: Described & { readonly name: string },
  extraNames: readonly string[],
  diagnostics: Diagnostic[],
): void {
  const intended = findIntendedName(name, ['collision', 'collisions', ...extraNames]);
  if (intended)
    diagnostics.push(
      warning(at, `Layer "${name}": its name does not make it block. Did you mean "${intended}"?`),
    );
}

export function warnOfClassTypo(
  object: Described & { readonly name: string },
  label: string,
  extraNames: readonly string[],
  diagnostics: Diagnostic[],
): void {
  const { className, name, properties, at } = object;
  const intended = findIntendedName(className, [
    ...ENGINE_CLASSES,
    'collision',
    'solid',
    'ladder',
    ...extraNames,
  ]);
  if (intended)
    diagnostics.push(
      warning(at, `${label}: its class means nothing, so it is only decoration. Did you mean "${intended}"?`),
    );
  // A point with no properties may be named "exit" or "player" just to be an exit's destination, so it is not
  // reported.
  const classInName = ENGINE_CLASSES.find(
    (candidate) => candidate === foldName(name) && (candidate === 'enemy' || properties.length > 0),
  );
  if (className === '' && classInName) {
    diagnostics.push(
      warning(
        at,
        `${label}: it has no class, so it is only decoration. Type "${classInName}" into Class (or Type), not only into Name.`,
      ),
    );
  }
}

/**
 * Warns about a tile that has an actor's class but is painted on a tile layer, where the class has no effect.
 */
export function warnOfPaintedActor(
  { className, at }: Described,
  label: string,
  diagnostics: Diagnostic[],
): void {
  if (!ENGINE_CLASSES.some((candidate) => candidate === foldName(className))) return;
  diagnostics.push(
    warning(
      at,
      `${label}: it has the class "${className}", but on a tile layer it is only a picture. Place it on an object layer.`,
    ),
  );
}
