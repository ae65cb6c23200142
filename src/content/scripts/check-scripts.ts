// Reports the errors in a game's scripts: those that the compiler found, and those that can be found only
// once every map is loaded.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { nearestName, suggest } from '../../diagnostics/suggestions.ts';
import { HERO_HOLDING_TRIGGERS, SURVIVED_SIGNAL } from '../../events/triggers.ts';
import type { GameData } from '../../game/game.ts';
import type { CommandUse } from '../../script/compile/findings.ts';
import { didYouMean, foldName } from '../../script/source.ts';
import type { SpawnTemplates } from '../actors/spawn-templates.ts';
import { checkLayerUse, checkTerrainNames, LAYER_COMMANDS } from './check-tiles.ts';
import { allLiterals, diagnoserAt, type Scripts } from './scripts.ts';

const COMBAT_QUERIES = ['count', 'count_in_room', 'hp', 'is_alert'];

/** Returns every destination that a property or a `transfer` command names with constants. */
export function scriptArrivals({ arrivals, compilation, mapsBySource }: Scripts): Scripts['arrivals'] {
  const transfers = compilation.uses.flatMap((use): Scripts['arrivals'] => {
    const [map, place] = use.args;
    return use.command === 'transfer' && typeof map === 'string' && typeof place === 'string'
      ? [{ map: map || (mapsBySource.get(use.source) ?? ''), place, diagnose: diagnoserAt(use) }]
      : [];
  });
  return [...transfers, ...arrivals];
}

function checkArrival(
  { levels, mapPaths }: GameData,
  { map: writtenPath, place, diagnose }: Scripts['arrivals'][number],
): Diagnostic[] {
  const map = mapPaths.get(writtenPath) ?? writtenPath;
  // If the map could not be read, that has been reported already.
  const places = levels.get(map)?.places;
  if (places === undefined || place === '' || places.has(place)) return [];
  const advice =
    suggest(place, [...places.keys()]) || 'Add a point with that name where the hero should arrive.';
  return [diagnose('error', `${map} has no object named "${place}". ${advice}`)];
}

function checkUse(
  scripts: Scripts,
  data: GameData,
  spawnTemplates: SpawnTemplates,
  use: CommandUse,
): Diagnostic[] {
  const { command, args } = use;
  const [firstArg] = args;
  const ownerMap = scripts.mapsBySource.get(use.source);
  const diagnose = diagnoserAt(use);
  if (LAYER_COMMANDS.has(command)) return checkLayerUse(data, use, ownerMap);
  if (typeof firstArg !== 'string') return [];
  if (command === 'hitscan' || command === 'shockwave') {
    const bullet = data.rules.bullets.find(({ name }) => foldName(name) === firstArg);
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
 * Warns about signals whose sender and handler cannot meet. An unmatched signal may be meant for a map that
 * is not made yet, so it is reported only if it looks like a typo, or is handled only on another map.
 */
function checkSignals(scripts: Scripts): Diagnostic[] {
  const signals = allLiterals(scripts).filter(({ type, value }) => type === 'signal' && value !== '');
  const namesOf = (isHandled: boolean): Set<string> =>
    new Set(
      signals.flatMap((signal) =>
        signal.isHandled === isHandled && typeof signal.value === 'string' ? [signal.value] : [],
      ),
    );
  const [sent, handled] = [namesOf(false).add(SURVIVED_SIGNAL), namesOf(true)];
  return signals.flatMap(({ value, isHandled, ownerMap, diagnose }) => {
    const handlers =
      isHandled || ownerMap === undefined
        ? []
        : signals.filter((signal) => signal.isHandled && signal.value === value);
    if (
      handlers.length > 0 &&
      handlers.every((signal) => signal.ownerMap !== undefined && signal.ownerMap !== ownerMap)
    )
      return [
        diagnose(
          'warning',
          `A signal stays on its map, and this one is answered only on ${handlers[0]!.ownerMap}. To reach another map, set a global.`,
        ),
      ];
    const counterparts = isHandled ? sent : handled;
    const suggestion =
      typeof value === 'string' && !counterparts.has(value) && didYouMean(nearestName, value, counterparts);
    const unmatchedMessage =
      typeof value === 'string' && `Nothing ${isHandled ? 'sends' : 'answers'} the signal "${value}".`;
    return suggestion ? [diagnose('warning', unmatchedMessage + suggestion)] : [];
  });
}

/**
 * Warns about a `wait until` that depends on combat, in a handler that holds the hero. Combat is paused then,
 * so the wait may never end.
 */
function checkWaits({ program, compilation: { uses } }: Scripts): Diagnostic[] {
  const handlers = program.scripts
    .flatMap((script) => script.handlers)
    .filter(({ trigger }) => HERO_HOLDING_TRIGGERS.has(trigger));
  const holdingRoutines = new Set(handlers.map(({ routine }) => program.routines[routine]));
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

export function checkScripts(
  scripts: Scripts,
  data: GameData,
  spawnTemplates: SpawnTemplates,
  diagnostics: Diagnostic[],
): void {
  const { problems, uses } = scripts.compilation;
  const sorted = problems.toSorted((a, b) => a.line - b.line || a.column - b.column);
  const found = [
    ...sorted.map((problem) => diagnoserAt(problem)('error', problem.message)),
    ...uses.flatMap((use) => checkUse(scripts, data, spawnTemplates, use)),
    ...scriptArrivals(scripts).flatMap((arrival) => checkArrival(data, arrival)),
    ...checkTerrainNames(scripts, data),
    ...checkSignals(scripts),
    ...checkWaits(scripts),
  ];
  for (const diagnostic of found) diagnostics.push(diagnostic);
}
