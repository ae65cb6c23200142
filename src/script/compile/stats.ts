// Stats: variables that every actor has, such as `target.defence`.

import type { Binding } from '../parse/syntax.ts';
import type { Native, Stat } from '../program.ts';
import { foldName, type SourcePosition } from '../source.ts';
import { hasParts, INT, type Type } from '../types.ts';
import type { Value } from '../values.ts';
import {
  declareName,
  findIn,
  namespacesOf,
  reportProblem,
  reportWarning,
  type Namespace,
  type SourceContext,
} from './scope.ts';
import { constantTerm, type Term } from './terms.ts';

export function declareStat(
  context: SourceContext,
  { stats }: Namespace,
  { name }: Binding,
  { type, value }: { type: Type; value: Value },
): void {
  const { program, vocabulary } = context.compilation;
  if (vocabulary.stats.builtIn.includes(name.key))
    return reportProblem(context, name, `Every actor has "${name.text}" already, as in self.${name.key}.`);
  if (hasParts(type))
    reportProblem(
      context,
      name,
      'A stat holds one value. For a list or a record, use a "global" or a "var".',
    );
  const isEngineProperty = vocabulary.actorProperties.enemy.some(
    (property) => foldName(property.name) === name.key,
  );
  if (isEngineProperty && !vocabulary.stats.sharedNames.includes(name.key))
    reportWarning(
      context,
      name,
      `"${name.text}" is also one of the engine's properties, which changing this stat does not change. Choose another name.`,
    );
  const stat = { name: name.text, key: name.key, type, initialValue: value };
  const heroSlot =
    program.globals.push({ ...stat, name: `player.${stat.name}`, key: `player.${stat.key}` }) - 1;
  declareName(context, stats, name, { index: program.stats.push({ ...stat, heroSlot }) - 1 });
}

export function findStat(context: SourceContext, key: string): Stat | undefined {
  const tables = namespacesOf(context).map(({ stats }) => stats);
  return context.compilation.program.stats[findIn(tables, key)?.index ?? -1];
}

/** Returns a term that reads or writes one actor's stat, through one of the vocabulary's functions. */
export function statTerm(
  { compilation }: SourceContext,
  native: Native,
  stat: Stat,
  at: SourcePosition,
  actor: Term,
  ...rest: Term[]
): Term {
  const index = constantTerm(INT, compilation.program.stats.indexOf(stat), at);
  return { kind: 'native', type: stat.type, at, native, args: [actor, index, ...rest] };
}
