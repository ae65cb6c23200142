// Finds values in scripts that are sure to stop a thread if their line runs. They are warnings, because a game
// in which the line never runs still plays.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { WALK_SPEED } from '../../events/commands/actors.ts';
import { ENEMY_HP, EVENT_HP, variantOf, type GivenValue } from '../../events/commands/spawn.ts';
import { rangeProblem } from '../../events/declare.ts';
import type { CommandUse } from '../../script/compile/findings.ts';
import { WILL_STOP } from '../../script/compile/scope.ts';
import { subtermsOf, type Term } from '../../script/compile/terms.ts';
import type { EventScript } from '../../script/program.ts';
import { formatValue } from '../../script/text.ts';
import { ScriptError } from '../../script/values.ts';
import type { Parameter } from '../../script/vocabulary.ts';
import { buildVariantActor } from '../actors/spawn-templates.ts';
import type { Catalogue } from '../catalogue.ts';
import { diagnoserAt, type Scripts } from '../scripts/scripts.ts';

type ConstantTerm = Term & { readonly kind: 'constant' };

function literalOf(term: Term | undefined): number | undefined {
  return term?.kind === 'constant' && typeof term.value === 'number' ? term.value : undefined;
}

/** Returns the class of a `spawn`, if it is a constant, and the term of each value that the call sets. */
function givenToSpawn(
  { program }: Scripts,
  { command, args: [className], terms }: CommandUse,
): [EventScript, (GivenValue & { term: Term })[]] | undefined {
  const script =
    typeof className === 'string' ? program.scripts[program.classes.get(className) ?? -1] : undefined;
  if (command !== 'spawn' || script === undefined) return undefined;
  const [values, ...entries] = subtermsOf(terms.at(-1)!);
  const given = entries.flatMap((entry) => {
    const [key, type, direct] = subtermsOf(entry) as [ConstantTerm, ConstantTerm, Term];
    const term = type.value === '' ? subtermsOf(values!)[literalOf(direct)!]! : direct;
    return term.kind === 'constant'
      ? { key: formatValue(key.value), type: term.type.name, value: term.value, term }
      : [];
  });
  return [script, given];
}

/** Pairs the `hp` and `speed` that a `spawn` gives with the parameters that hold their ranges. */
function spawnedArguments(scripts: Scripts, use: CommandUse): [Parameter, Term][] {
  const [script, given = []] = givenToSpawn(scripts, use) ?? [];
  return given.flatMap(({ key, type, term }): [Parameter, Term][] => {
    const parameter = key === 'speed' ? WALK_SPEED : script!.base === 'enemy' ? ENEMY_HP : EVENT_HP;
    return key === 'hp' || key === 'speed' ? [[{ ...parameter, type }, term]] : [];
  });
}

/** Builds the variant that a `spawn` asks for with constants, to see whether its values are right. */
function checkVariant(catalogue: Catalogue, use: CommandUse): Diagnostic[] {
  const spawned = givenToSpawn(catalogue.scripts, use);
  const variant = spawned && variantOf(...spawned);
  try {
    if (variant && 'className' in variant) buildVariantActor(catalogue, variant, 0);
    return [];
  } catch (thrown) {
    if (!(thrown instanceof ScriptError)) throw thrown;
    return [diagnoserAt(use)('warning', `${thrown.message} ${WILL_STOP}`)];
  }
}

function checkUse(scripts: Scripts, use: CommandUse): Diagnostic[] {
  const { parameters } = scripts.compilation.vocabulary.commands.get(use.command)!;
  const pairs =
    use.command === 'spawn'
      ? spawnedArguments(scripts, use)
      : use.terms.map((term, n): [Parameter, Term] => [parameters[n]!, term]);
  return pairs.flatMap(([parameter, term]) => {
    const value = literalOf(term);
    if (value === undefined) return [];
    const least = literalOf(use.terms[parameters.findIndex(({ name }) => name === parameter.atLeast)]);
    const problem =
      least !== undefined && value < least
        ? `The "${parameter.name}" of "${use.command}" is ${value}, but must be at least its "${parameter.atLeast}", which is ${least}.`
        : rangeProblem(parameter, value);
    return problem ? [diagnoserAt({ ...use, ...term.at })('warning', `${problem} ${WILL_STOP}`)] : [];
  });
}

export function findLiteralsOutOfRange(catalogue: Catalogue): Diagnostic[] {
  const { scripts } = catalogue;
  return scripts.compilation.uses.flatMap((use) => [
    ...checkUse(scripts, use),
    ...checkVariant(catalogue, use),
  ]);
}
