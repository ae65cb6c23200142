// Runs the lint checks, which find things that are valid but would break play. They produce only warnings,
// and stay silent wherever a script could fix the problem at run time.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { foldName } from '../../script/source.ts';
import type { Content } from '../content.ts';
import { diagnoserAt } from '../scripts/scripts.ts';
import { createCommandsUsed } from './commands-used.ts';
import { collectVariableValues, findDeadPages, findUnsetVariables } from './conditions.ts';
import { findElevationMistakes } from './elevations.ts';
import { findIgnoredShotArguments } from './ignored-shot-arguments.ts';
import { findArrivalsInWalls, findDoorsInWalls, findWalkersInWalls } from './in-walls.ts';
import { findLiteralsOutOfRange } from './literal-ranges.ts';
import { findLostChanges } from './lost-changes.ts';
import { findMaskedEnemies } from './masked-enemies.ts';
import { findSideMarkMistakes } from './side-marks.ts';
import { findTriggerLoops } from './trigger-loops.ts';
import { findUnreachable } from './unreachable.ts';

/**
 * With the scope `map`, only one map and those that it leads to are loaded. Globals are then not checked,
 * since another map may set them.
 */
export function lintGame(content: Content, scope: 'game' | 'map'): Diagnostic[] {
  const { scripts, settings } = content.catalogue;
  const values = new Map(collectVariableValues(scripts, scope === 'game'));
  // A mode can give a global a value that appears in no script, so those globals are not checked.
  const modeGlobals = Object.values(settings.modes).flatMap(({ globals }) =>
    Object.keys(globals).map(foldName),
  );
  for (const global of scripts.program.globals) if (modeGlobals.includes(global.key)) values.delete(global);
  const commandsUsed = createCommandsUsed(scripts);
  return [
    ...findArrivalsInWalls(content),
    ...findWalkersInWalls(content, commandsUsed),
    ...findDoorsInWalls(content),
    ...findElevationMistakes(content),
    ...findUnreachable(content, commandsUsed),
    ...findUnsetVariables(scripts, values),
    ...findDeadPages(scripts, values),
    ...findMaskedEnemies(content),
    ...findSideMarkMistakes(content),
    ...findLiteralsOutOfRange(content.catalogue),
    ...findIgnoredShotArguments(content),
    ...findTriggerLoops(content),
    ...findLostChanges(scripts),
    ...scripts.compilation.warnings.map((found) => diagnoserAt(found)('warning', found.message)),
  ];
}
