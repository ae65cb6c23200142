// Sorts the vars in the progress by map, and tells which of them play has changed.

import type { Progress } from '../events/state.ts';
import type { EventVariable } from '../script/program.ts';
import type { Value } from '../script/values.ts';

/** Returns the key of an event's vars in `Progress.vars`, as in `maps/cave.tmx#12`. */
export function varsKey(map: string, id: number): string {
  return `${map}#${id}`;
}

/** Returns the values of the vars by map, and then by object ID. */
export function groupVarsByMap(vars: Progress['vars']): Map<string, Map<number, Value[]>> {
  const maps = new Map<string, Map<number, Value[]>>();
  for (const key of Object.keys(vars)) {
    const split = key.lastIndexOf('#');
    const map = key.slice(0, split);
    if (!maps.has(map)) maps.set(map, new Map());
    maps.get(map)!.set(Number(key.slice(split + 1)), vars[key]!);
  }
  return maps;
}

/**
 * Returns whether the variable's declaration alone gives this value back. `valuesEqual` would not do: two texts
 * that read the same can have different hashes.
 */
export function isInitialValue({ initialValue }: EventVariable, value: Value): boolean {
  if (typeof initialValue !== 'object') return value === initialValue;
  return JSON.stringify(value) === JSON.stringify(initialValue);
}
