// Finds and checks the common event that game.json names as the damage formula.

import { error, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import type { StoryData } from '../../events/story.ts';
import type { CommonEvent } from '../../script/compile/scope.ts';
import type { Routine } from '../../script/program.ts';
import { foldName } from '../../script/source.ts';
import { ACTOR, INT, UNKNOWN } from '../../script/types.ts';
import { ATTACKS, REARRANGES, WAITS } from '../../script/vocabulary.ts';
import type { Catalogue } from '../catalogue.ts';
import { diagnoserAt, type Scripts } from '../scripts/scripts.ts';

const PARAMETER_TYPES = [ACTOR, ACTOR, INT];
const FORBIDDEN = WAITS | ATTACKS | REARRANGES;

function findCommon({ settings, scripts }: Catalogue): CommonEvent | undefined {
  return scripts.compilation.game.commons.get(foldName(settings.hits.formula ?? ''));
}

export function linkFormula(catalogue: Catalogue): StoryData['formula'] {
  const common = findCommon(catalogue);
  const extra = common?.parameters().slice(PARAMETER_TYPES.length) ?? [];
  return (
    common && { routine: common.routine, defaults: extra.map(({ defaultValue }) => defaultValue ?? null) }
  );
}

/** Reports each command that the formula cannot use, in it or in a common event that it calls. */
function findForbiddenCommands({ program, compilation }: Scripts, formula: Routine): Diagnostic[] {
  const reached = new Set([formula]);
  for (const caller of reached)
    for (const { routine, callee } of compilation.commonCalls)
      if (routine === caller && !caller.source.library) reached.add(program.routines[callee]!);
  return compilation.uses.flatMap((use) => {
    const effects = reached.has(use.routine)
      ? compilation.vocabulary.commands.get(use.command)!.effects & FORBIDDEN
      : 0;
    const reason = effects & WAITS ? 'takes time' : 'would change the fight in the middle of a hit';
    return effects === 0
      ? []
      : diagnoserAt(use)(
          'error',
          `"${use.command}" ${reason}, so the damage formula cannot use it. Use it in "on any_hit", or send a signal.`,
        );
  });
}

/** `isPartial` means that only part of the game is loaded, so the common event may be in a file that was not read. */
export function checkFormula(catalogue: Catalogue, isPartial: boolean): Diagnostic[] {
  const { settings, placeOf, scripts } = catalogue;
  const name = settings.hits.formula;
  if (name === undefined) return [];
  const problem = (message: string): Diagnostic[] => [
    error(placeOf('hits', 'formula'), `"formula": ${message}`),
  ];
  const common = findCommon(catalogue);
  if (common === undefined) {
    const known = [...scripts.compilation.game.commons.values()].map((other) => other.name);
    const advice = suggest(name, known) || 'Declare it with "common" in an .event file.';
    return isPartial ? [] : problem(`there is no common event "${name}". ${advice}`);
  }
  const parameters = common.parameters();
  const fits =
    PARAMETER_TYPES.every((type, n) => parameters[n]?.type === type || parameters[n]?.type === UNKNOWN) &&
    parameters.slice(PARAMETER_TYPES.length).every(({ defaultValue }) => defaultValue !== undefined) &&
    [INT, UNKNOWN].some((type) => type === common.returns());
  if (!fits)
    return problem(
      `the common event must start as: common ${name}(attacker: actor, target: actor, amount: int): int`,
    );
  const routine = scripts.program.routines[common.routine]!;
  if ((routine.effects & FORBIDDEN) === 0) return [];
  const commands = findForbiddenCommands(scripts, routine);
  return commands.length > 0 ? commands : problem(`"${name}" waits, which a damage formula cannot do.`);
}
