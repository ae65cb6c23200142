// Finds numbers in scripts that are sure to stop a thread if their line runs. They are warnings, because a game
// in which the line never runs still plays.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { ENEMY_HP, EVENT_HP, WALK_SPEED } from '../../events/commands/actors.ts';
import { rangeProblem } from '../../events/declare.ts';
import type { CommandUse } from '../../script/compile/findings.ts';
import { WILL_STOP } from '../../script/compile/scope.ts';
import { subtermsOf, type Term } from '../../script/compile/terms.ts';
import type { Parameter } from '../../script/vocabulary.ts';
import { diagnoserAt, type Scripts } from '../scripts/scripts.ts';

function literalOf(term: Term | undefined): number | undefined {
  return term?.kind === 'constant' && typeof term.value === 'number' ? term.value : undefined;
}

/** Pairs the `hp` and `speed` that a `spawn` gives with the parameters that hold their ranges. */
function spawnedArguments(
  { program }: Scripts,
  { args: [className], terms, given }: CommandUse,
): [Parameter, Term][] {
  const script = typeof className === 'string' && program.scripts[program.classes.get(className) ?? -1];
  if (!script) return [];
  return subtermsOf(terms.at(-1)!).flatMap((term, n): [Parameter, Term][] => {
    const { key, type } = script.properties[n]!;
    const parameter = key === 'speed' ? WALK_SPEED : script.base === 'enemy' ? ENEMY_HP : EVENT_HP;
    return given.includes(key) && (key === 'hp' || key === 'speed')
      ? [[{ ...parameter, type: type.name }, term]]
      : [];
  });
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

export function findLiteralsOutOfRange(scripts: Scripts): Diagnostic[] {
  return scripts.compilation.uses.flatMap((use) => checkUse(scripts, use));
}
