// What is in order by itself, and would still spoil play. Each is only a warning, and wherever a script could
// make things right, nothing is said.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { foldName } from '../../script/source.ts';
import type { Content } from '../content.ts';
import { deedsOf } from './commands-used.ts';
import { findDeadPages, findUnsetVariables, valuesOf } from './conditions.ts';
import { findArrivalsInWalls, findDoorsInWalls, findWalkersInWalls } from './in-walls.ts';
import { findMaskedEnemies } from './masked-enemies.ts';
import { findUnreachable } from './unreachable.ts';

/** With only a `map` and what it leads to, a global may be set somewhere that has not been read. */
export function lintGame(content: Content, extent: 'game' | 'map'): Diagnostic[] {
  const { scripts, settings } = content.catalogue;
  const values = new Map(valuesOf(scripts, extent === 'game'));
  // A mode gives globals values that no script spells out.
  const given = Object.values(settings.modes).flatMap(({ globals }) => Object.keys(globals).map(foldName));
  for (const global of scripts.program.globals) if (given.includes(global.key)) values.delete(global);
  const deeds = deedsOf(scripts);
  return [
    ...findArrivalsInWalls(content),
    ...findWalkersInWalls(content, deeds),
    ...findDoorsInWalls(content),
    ...findUnreachable(content, deeds),
    ...findUnsetVariables(scripts, values),
    ...findDeadPages(scripts, values),
    ...findMaskedEnemies(content),
  ];
}
