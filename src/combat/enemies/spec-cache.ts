// A fast lookup of each kind of enemy's spec. A tick reads it several times for each enemy, so it is an array
// and not a Map. Kinds with equal specs share one object, which then stays in the processor's cache.

import type { EnemySpec, EntitySpec } from '../specs.ts';

export interface EnemySpecs {
  /** The lowest `Entity.kind`, or 0. The kinds of spawn templates are negative. */
  readonly lowestKind: number;
  /** The specs, indexed by `kind - lowestKind`. */
  readonly list: readonly (EnemySpec | undefined)[];
}

export function listEnemySpecs(specs: readonly EntitySpec[]): EnemySpecs {
  const lowestKind = specs.reduce((lowest, { id }) => Math.min(lowest, id), 0);
  const list: EnemySpec[] = [];
  const specsByJson = new Map<string, EnemySpec>();
  for (const { id, enemy } of specs) {
    if (enemy === undefined) continue;
    const key = JSON.stringify(enemy);
    if (!specsByJson.has(key)) specsByJson.set(key, enemy);
    list[id - lowestKind] = specsByJson.get(key)!;
  }
  return { lowestKind, list };
}
