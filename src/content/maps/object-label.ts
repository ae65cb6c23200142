import type { MapObject } from '../../tiled/model.ts';

/** How a message names a map's object, as in `Object 3 "gate" (door)`. */
export function objectLabel({ id, name, className }: MapObject): string {
  return `Object ${id}${name === '' ? '' : ` "${name}"`}${className === '' ? '' : ` (${className})`}`;
}
