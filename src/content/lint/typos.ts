// Slips that would leave a map playing, but not as its author meant. A name that is merely unknown may
// belong to another tool, so only one that is a slip of the finger from a known name is mentioned.

import { distance } from 'fastest-levenshtein';
import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { letters } from '../../diagnostics/suggestions.ts';
import { foldName } from '../../script/source.ts';
import type { Described } from '../../tiled/model.ts';

export const ENGINE_CLASSES = ['player', 'enemy', 'event', 'exit', 'room'] as const;
const MARKS = ['solid', 'collides', 'collision', 'blockedEdges', 'oneWay', 'counter', 'above'];

/** The known name that this one is with a letter wrong, or with two letters swapped. */
function meantFor(name: string, known: readonly string[]): string | undefined {
  const typed = foldName(name);
  if (known.some((one) => foldName(one) === typed)) return undefined;
  return known.find((one) => {
    const apart = distance(typed, foldName(one));
    // One letter makes a short name into another word: "roof" is no slip for "room".
    return (apart === 1 && one.length > 4) || (apart === 2 && letters(typed) === letters(foldName(one)));
  });
}

export function warnOfMarkSlips(
  { properties }: Described,
  label: string,
  extra: readonly string[],
  diagnostics: Diagnostic[],
): void {
  for (const { name, at } of properties) {
    const meant = meantFor(name, [...MARKS, ...extra]);
    if (meant)
      diagnostics.push(warning(at, `${label}: the property "${name}" is ignored. Did you mean "${meant}"?`));
  }
}

export function warnOfLayerSlip(
  { name, at }: Described & { readonly name: string },
  extra: readonly string[],
  diagnostics: Diagnostic[],
): void {
  const meant = meantFor(name, ['collision', 'collisions', ...extra]);
  if (meant)
    diagnostics.push(
      warning(at, `Layer "${name}": its name does not make it block. Did you mean "${meant}"?`),
    );
}

export function warnOfClassSlip(
  object: Described & { readonly name: string },
  label: string,
  extra: readonly string[],
  diagnostics: Diagnostic[],
): void {
  const { className, name, properties, at } = object;
  const meant = meantFor(className, [...ENGINE_CLASSES, 'collision', 'solid', ...extra]);
  if (meant)
    diagnostics.push(
      warning(at, `${label}: its class means nothing, so it is only decoration. Did you mean "${meant}"?`),
    );
  // A bare point may be named "exit" or "player" so that an exit can lead to it.
  const named = ENGINE_CLASSES.find(
    (one) => one === foldName(name) && (one === 'enemy' || properties.length > 0),
  );
  if (className === '' && named) {
    diagnostics.push(
      warning(
        at,
        `${label}: it has no class, so it is only decoration. Type "${named}" into Class (or Type), not only into Name.`,
      ),
    );
  }
}

export function warnOfPaintedActor(
  { className, at }: Described,
  label: string,
  diagnostics: Diagnostic[],
): void {
  if (!ENGINE_CLASSES.some((one) => one === foldName(className))) return;
  diagnostics.push(
    warning(
      at,
      `${label}: it has the class "${className}", but on a tile layer it is only a picture. Place it on an object layer.`,
    ),
  );
}
