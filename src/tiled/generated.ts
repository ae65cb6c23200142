// Halfstep writes its classes into a Tiled project, so that the editor can show their properties. The values
// there only picture the game's defaults, and must not act as any. Tiled drops keys that it does not know, so
// the list of what was generated is kept as the values of an enum.

export const GENERATED_PREFIX = 'halfstep.';
export const GENERATED_LIST = `${GENERATED_PREFIX}generated`;

/** A class is listed by its name alone. A member whose value the author has changed is no longer in the list. */
export function memberEntry(className: string, member: string, value: unknown): string {
  return `${className}.${member}=${typeof value === 'object' ? '?' : String(value as string | number | boolean)}`;
}
