import type { MapObject } from '../../tiled/model.ts';

/** Returns the name that messages use for a map object, such as `Object 3 "gate" (door)`. */
export function objectLabel({ id, name, className }: MapObject): string {
  return `Object ${id}${name === '' ? '' : ` "${name}"`}${className === '' ? '' : ` (${className})`}`;
}
