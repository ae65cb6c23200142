// The `check` command, which reports a game's errors and warnings.

import { loadGame } from '../content/load-game.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { openCache, type GameCache } from './cache/cache-file.ts';
import { cachedFiles } from './cache/cached-files.ts';
import { isCurrent, recordCheck, type CheckResult } from './cache/last-check.ts';
import { mapsIn } from './disk.ts';
import { locateGame, locateInnerGame, locateMap, type GameLocation } from './locate.ts';
import { createProgressLine, type ProgressLine } from './progress-line.ts';
import { diagnosticLines, pluralise } from './terminal.ts';

/** Runs every check on a game. `extraMaps` are checked too, even if they are outside maps/. */
export async function checkGame(
  { root, map }: GameLocation,
  cache: GameCache,
  progress: ProgressLine,
  extraMaps: readonly string[] = [],
): Promise<CheckResult> {
  const options = { map, otherMaps: [...(map === undefined ? await mapsIn(root) : []), ...extraMaps] };
  const files = await cachedFiles(root, cache.files);
  if (cache.lastCheck && (await isCurrent(cache.lastCheck, files, options))) return cache.lastCheck;
  const onLint = (): void => progress.announce('Checking how the maps fit together');
  const loaded = await loadGame(files, options, {
    cache: cache.load,
    onProgress: progress.countMaps,
    onLint,
  }).finally(progress.clear);
  const result = recordCheck(files, options, loaded);
  // A plugin may import any file, and may do anything as it starts. A game with no catalogue may have one too.
  cache.lastCheck = loaded.catalogue?.plugins.length === 0 ? result : undefined;
  return result;
}

export function formatTotals(diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  return `${pluralise(errors, 'error')}, ${pluralise(diagnostics.length - errors, 'warning')}.`;
}

/**
 * With `--map`, the whole game is still loaded, because a map's variables and the exits that lead to it may
 * be on other maps.
 */
export async function check(
  path: string,
  options: { readonly map?: string | undefined; readonly all?: true },
): Promise<void> {
  const game = locateGame(path);
  const onlyMap = options.map === undefined ? undefined : locateMap(game.root, options.map);
  const inner = locateInnerGame(game.root, onlyMap);
  if (inner) return check(inner.root, { ...options, map: inner.map });
  const cache = await openCache(game.root);
  const { maps, diagnostics: allDiagnostics } = await checkGame(
    game,
    cache,
    createProgressLine(),
    onlyMap === undefined ? [] : [onlyMap],
  );
  // `--map` hides the warnings of other files, but never an error, since any error stops a build.
  const diagnostics = allDiagnostics.filter(
    ({ file, severity }) => (onlyMap ?? file) === file || severity === 'error',
  );
  for (const line of diagnosticLines(game.root, diagnostics, options.all)) console.log(line);
  const count = maps && `${pluralise(onlyMap === undefined ? maps.length : 1, 'map')} checked: `;
  console.log(`${count ?? ''}${formatTotals(diagnostics)}`);
  if (maps === undefined) process.exitCode = 1;
  await cache.save();
}
