// The vars of a map's objects as plain data, so that a save can name those of a map that is not in memory.

import { decodeType, encodeType } from '../../script/outlines/type-text.ts';
import type { Compilation } from '../../script/compile/scope.ts';
import type { EventVariable, Program } from '../../script/program.ts';
import { foldName } from '../../script/source.ts';
import { definitionOf } from '../../script/type-definitions.ts';
import type { Value } from '../../script/values.ts';
import type { LoadedMap } from './loaded-map.ts';

type IndexedVar = readonly [name: string, type: string, initialValue?: Value];

/** The IDs of objects that have the same vars, and those vars. */
export type VarGroup = readonly [ids: readonly number[], vars: readonly IndexedVar[]];

export function indexVar({ name, type, initialValue }: EventVariable): IndexedVar {
  return initialValue === undefined ? [name, encodeType(type)] : [name, encodeType(type), initialValue];
}

export function indexVars({ events }: LoadedMap, { scripts }: Program): VarGroup[] {
  const groups = new Map<string, [number[], IndexedVar[]]>();
  for (const { spec, scripted } of events) {
    const vars = scripts[scripted?.script ?? -1]?.vars.map(indexVar) ?? [];
    if (vars.length === 0) continue;
    const key = JSON.stringify(vars);
    if (!groups.has(key)) groups.set(key, [[], vars]);
    groups.get(key)![0].push(spec.id);
  }
  return [...groups.values()];
}

/** Returns the vars of each object that has any, in ID order. */
export function readVarGroups(
  compilation: Compilation,
  groups: readonly VarGroup[],
): Map<number, readonly EventVariable[]> {
  const entries = groups.flatMap(([ids, vars]) => {
    const variables = vars.map(([name, typeText, initialValue]): EventVariable => {
      const type = decodeType(compilation, typeText);
      const { blank } = definitionOf(compilation.vocabulary, type);
      return { name, key: foldName(name), type, blank, ...(initialValue !== undefined && { initialValue }) };
    });
    return ids.map((id) => [id, variables] as const);
  });
  return new Map(entries.toSorted(([a], [b]) => a - b));
}
