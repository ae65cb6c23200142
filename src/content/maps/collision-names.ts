// The names that make a layer, a property or a class block: those that game.json's `collision` lists, and those
// that maps made for other engines commonly use.

import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { foldName } from '../../script/source.ts';
import type { Described, Property } from '../../tiled/model.ts';
import type { LoadedSettings } from '../settings/read-settings.ts';
import type { Settings } from '../settings/schema.ts';

export type CollisionNames = Settings['collision'] & {
  /** Whether the usual names of other engines block too. They do only on a map that has no game.json. */
  readonly acceptsUsual: boolean;
};

/** The property with which the Grid Engine library marks a wall. */
export const USUAL_PROPERTY = 'ge_collide';
/** Matches "no collision", "NonCollision", "Decor (without collisions)" and the like. */
const NO_COLLISION =
  /(?<![a-z])(?:no|non|not|without)[^a-z]*colli|collision[^a-z]*(?:less|free|off(?![a-z]))/;
/** Names that often mean a wall, but too often mean something else to block by themselves. */
const LIKELY_WALL = /colli[ds]|obstacle|impassable|(?<![a-z])(?:walls?|solids?|block(?:ed|ing))(?![a-z])/;

export function collisionNamesOf({ settings, hasSettingsFile }: LoadedSettings): CollisionNames {
  return { ...settings.collision, acceptsUsual: !hasSettingsFile };
}

function matchesPattern(name: string, pattern: string): boolean {
  const [first, ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return name === first;
  if (name === '' || !name.startsWith(first!)) return false;
  let position = first!.length;
  for (const part of rest) {
    const index = name.indexOf(part, position);
    if (index < 0) return false;
    position = index + part.length;
  }
  return name.slice(position).endsWith(last);
}

/** Returns whether a name matches one of the patterns, in any letter case. In a pattern, `*` is any text. */
export function matchesAny(name: string, patterns: readonly string[]): boolean {
  return patterns.some((pattern) => matchesPattern(foldName(name), foldName(pattern)));
}

/** Folds a name, with a space between the words of "noCollision". */
function wordsOf(name: string): string {
  return foldName(name.replaceAll(/(?<=[a-z])(?=[A-Z])/g, ' '));
}

/** Returns whether a layer's name says that it is for collision, as "house-collisions" does. */
export function isUsualLayerName(name: string): boolean {
  return foldName(name).includes('collision') && !NO_COLLISION.test(wordsOf(name));
}

export function isLikelyWallName(name: string): boolean {
  return LIKELY_WALL.test(wordsOf(name)) && !NO_COLLISION.test(wordsOf(name));
}

/** Warns that a name does not block, and gives the setting with which it would. */
export function warnOfUnusedName(
  { name, at }: Pick<Described, 'at'> & Pick<Property, 'name'>,
  label: string,
  setting: 'layers' | 'properties',
  diagnostics: Diagnostic[],
): void {
  const entry = setting === 'layers' && isUsualLayerName(name) ? '*collision*' : name;
  const subject = setting === 'layers' ? 'its name' : `the property "${name}"`;
  const message = `${label}: ${subject} does not make it block. If it should, add it to "collision.${setting}" in game.json: "collision": { "${setting}": [${JSON.stringify(entry)}] }. If not, give it the property "solid", set to false.`;
  diagnostics.push(warning(at, message));
}
