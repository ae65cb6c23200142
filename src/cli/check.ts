// The `check` command, which reports a game's errors and warnings.

import { loadGame, type LoadResult } from '../content/load-game.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { mapsIn } from './disk.ts';
import { locateGame, locateInnerGame, locateMap, type GameLocation } from './locate.ts';
import { trustedFiles } from './plugins/trusted-files.ts';
import { diagnosticLines, pluralise } from './terminal.ts';

/** Loads a game with every check. `extraMaps` are checked too, even if they are outside maps/. */
export async function loadAndCheck(
  { root, map }: GameLocation,
  extraMaps: readonly string[] = [],
): Promise<LoadResult> {
  const otherMaps = [...(map === undefined ? await mapsIn(root) : []), ...extraMaps];
  return loadGame(trustedFiles(root), { map, otherMaps });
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
  const { content, diagnostics: allDiagnostics } = await loadAndCheck(
    game,
    onlyMap === undefined ? [] : [onlyMap],
  );
  // `--map` hides the warnings of other files, but never an error, since any error stops a build.
  const diagnostics = allDiagnostics.filter(
    ({ file, severity }) => (onlyMap ?? file) === file || severity === 'error',
  );
  for (const line of diagnosticLines(game.root, diagnostics, options.all)) console.log(line);
  const maps = content && `${pluralise(onlyMap === undefined ? content.maps.size : 1, 'map')} checked: `;
  console.log(`${maps ?? ''}${formatTotals(diagnostics)}`);
  if (content === undefined) process.exitCode = 1;
}
