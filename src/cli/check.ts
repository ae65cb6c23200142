// The `check` command, which reports a game's errors and warnings.

import { loadGame, type Loaded } from '../content/load-game.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { diskFiles, mapsIn } from './disk.ts';
import { locate, locateMap, type Located } from './locate.ts';
import { counted, diagnosticLines } from './terminal.ts';

/** Loads a game with every check. `extraMaps` are checked too, even if they are outside maps/. */
export async function inspect({ root, map }: Located, extraMaps: readonly string[] = []): Promise<Loaded> {
  const otherMaps = [...(map === undefined ? await mapsIn(root) : []), ...extraMaps];
  return loadGame(diskFiles(root), { map, otherMaps });
}

export function tally(diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  return `${counted(errors, 'error')}, ${counted(diagnostics.length - errors, 'warning')}.`;
}

/**
 * With `--map`, the whole game is still loaded, because a map's variables and the exits that lead to it may
 * be on other maps.
 */
export async function check(path: string, options: { readonly map?: string }): Promise<void> {
  const game = locate(path);
  const onlyMap = options.map === undefined ? undefined : locateMap(game.root, options.map);
  const { content, diagnostics: all } = await inspect(game, onlyMap === undefined ? [] : [onlyMap]);
  const diagnostics = all.filter(({ file, severity }) => (onlyMap ?? file) === file || severity === 'error');
  for (const line of diagnosticLines(game.root, diagnostics)) console.log(line);
  const maps = content && `${counted(onlyMap === undefined ? content.maps.size : 1, 'map')} checked: `;
  console.log(`${maps ?? ''}${tally(diagnostics)}`);
  if (content === undefined) process.exitCode = 1;
}
