// Reports the problems in scripts that can be found without looking at any other map: those that the compiler found,
// and those that need game.json or the classes. check-references.ts has the rest.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { HERO_HOLDING_TRIGGERS } from '../../events/triggers.ts';
import type { CommandUse, Findings } from '../../script/compile/findings.ts';
import type { EventScript, Program } from '../../script/program.ts';
import { foldName } from '../../script/source.ts';
import type { SpawnTemplates } from '../actors/spawn-templates.ts';
import type { Catalogue } from '../catalogue.ts';
import { diagnoserAt, type Scripts } from './scripts.ts';

const COMBAT_QUERIES = ['count', 'count_in_room', 'hp', 'is_alert'];

/** Some of a program's scripts, and what the compiler found in them. */
interface CompiledPart extends Pick<Findings, 'uses' | 'problems'> {
  readonly scripts: readonly EventScript[];
}

/** Returns every destination that a property or a `transfer` command names with constants. */
export function scriptArrivals({
  arrivals,
  compilation,
  mapsBySource,
}: Pick<Scripts, 'arrivals' | 'mapsBySource'> & {
  readonly compilation: Pick<Findings, 'uses'>;
}): Scripts['arrivals'] {
  const transfers = compilation.uses.flatMap((use): Scripts['arrivals'] => {
    const [map, place] = use.args;
    return use.command === 'transfer' && typeof map === 'string' && typeof place === 'string'
      ? [{ map: map || (mapsBySource.get(use.source) ?? ''), place, diagnose: diagnoserAt(use) }]
      : [];
  });
  return [...transfers, ...arrivals];
}

function checkUse({ rules }: Catalogue, spawnTemplates: SpawnTemplates, use: CommandUse): Diagnostic[] {
  const { command, args } = use;
  const [firstArg] = args;
  if (typeof firstArg !== 'string') return [];
  const diagnose = diagnoserAt(use);
  if (command === 'hitscan' || command === 'shockwave') {
    const bullet = rules.bullets.find(({ name }) => foldName(name) === firstArg);
    if (bullet && bullet.type !== command)
      return [
        diagnose(
          'error',
          `"${bullet.name}" is not a ${command}. Give it "type": "${command}" in game.json, or fire it with "shoot".`,
        ),
      ];
  }
  if (command !== 'spawn' || firstArg === '') return [];
  return spawnTemplates.has(firstArg)
    ? []
    : [diagnose('error', `"${firstArg}" cannot be spawned. Name a class from an .event file.`)];
}

/**
 * Warns about a `wait until` that depends on combat, in a handler that holds the hero. Combat is paused then,
 * so the wait may never end.
 */
function checkWaits({ routines }: Program, { scripts, uses }: CompiledPart): Diagnostic[] {
  const handlers = scripts
    .flatMap((script) => script.handlers)
    .filter(({ trigger }) => HERO_HOLDING_TRIGGERS.has(trigger));
  const holdingRoutines = new Set(handlers.map(({ routine }) => routines[routine]));
  // A handler that uses `release` or `hold` manages the hero itself, so it is not checked.
  for (const { command, routine } of uses)
    if (command === 'release' || command === 'hold') holdingRoutines.delete(routine);
  return uses
    .filter(
      ({ inWaitUntil, command, routine }) =>
        inWaitUntil && COMBAT_QUERIES.includes(command) && holdingRoutines.has(routine),
    )
    .map((use) =>
      diagnoserAt(use)(
        'warning',
        'This handler holds the hero and stops the fighting, so this may never come true. Put "release" before it.',
      ),
    );
}

export function checkOwnScripts(
  catalogue: Catalogue,
  spawnTemplates: SpawnTemplates,
  part: CompiledPart,
): Diagnostic[] {
  const sorted = part.problems.toSorted((a, b) => a.line - b.line || a.column - b.column);
  return [
    ...sorted.map((problem) => diagnoserAt(problem)('error', problem.message)),
    ...part.uses.flatMap((use) => checkUse(catalogue, spawnTemplates, use)),
    ...checkWaits(catalogue.scripts.program, part),
  ];
}
