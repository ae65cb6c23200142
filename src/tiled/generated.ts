// Halfstep writes its own classes into a Tiled project so that the editor can show their properties. The values in
// those classes only display the game's defaults, so the reader must not apply them as class defaults. Tiled drops
// JSON keys that it does not know, so the list of generated entries is stored as the values of an enum.

import type { Color } from './model.ts';

export const GENERATED_PREFIX = 'halfstep.';
/** The name of the enum that lists the generated classes and members. */
export const GENERATED_LIST = `${GENERATED_PREFIX}generated`;

/** A colour is `#aarrggbb` or '' when it is written, but a `Color` or undefined once it has been read. */
function valueText(value: unknown): string {
  if (typeof value !== 'object') return String((value ?? '') as string | number | boolean);
  if (value === null || !('r' in value)) return '?';
  const { a, r, g, b } = value as Color;
  return `#${[a, r, g, b].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

/**
 * Returns a member's entry in the generated list. The entry includes the value, so a member that the author has
 * changed no longer matches it. A class's entry is its name alone.
 */
export function memberEntry(className: string, member: string, value: unknown): string {
  return `${className}.${member}=${valueText(value)}`;
}
