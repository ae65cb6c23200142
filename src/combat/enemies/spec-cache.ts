// What each kind of enemy is like. A tick asks this several times for each, so it is a list and not a Map, and kinds that
// are alike share one spec, which then stays in the processor's cache.

import type { EnemySpec, EntitySpec } from '../specs.ts';

export interface EnemySpecs {
  /** A class that scripts spawn has a kind below zero. */
  readonly lowestKind: number;
  readonly list: readonly (EnemySpec | undefined)[];
}

export function listEnemySpecs(specs: readonly EntitySpec[]): EnemySpecs {
  const lowestKind = specs.reduce((lowest, { id }) => Math.min(lowest, id), 0);
  const list: EnemySpec[] = [];
  const alike = new Map<string, EnemySpec>();
  for (const { id, enemy } of specs) {
    if (enemy === undefined) continue;
    const key = JSON.stringify(enemy);
    if (!alike.has(key)) alike.set(key, enemy);
    list[id - lowestKind] = alike.get(key)!;
  }
  return { lowestKind, list };
}
