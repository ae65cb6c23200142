import { loadGame, type Loaded } from '../content/load-game.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { diskFiles, mapsIn } from './disk.ts';
import { locate, locateMap, type Located } from './locate.ts';
import { counted, diagnosticLines } from './terminal.ts';

/** Loads a game with every check. `also` is a map to take in, wherever it lies. */
export async function inspect({ root, map }: Located, also: readonly string[] = []): Promise<Loaded> {
  const otherMaps = [...(map === undefined ? await mapsIn(root) : []), ...also];
  return loadGame(diskFiles(root), { map, otherMaps });
}

export function tally(diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  return `${counted(errors, 'error')}, ${counted(diagnostics.length - errors, 'warning')}.`;
}

/** With a `map`, the whole game is still read, since a map's variables and ways in are on other maps. */
export async function check(path: string, options: { readonly map?: string }): Promise<void> {
  const game = locate(path);
  const only = options.map === undefined ? undefined : locateMap(game.root, options.map);
  const { content, diagnostics: all } = await inspect(game, only === undefined ? [] : [only]);
  const diagnostics = all.filter(({ file, severity }) => (only ?? file) === file || severity === 'error');
  for (const line of diagnosticLines(game.root, diagnostics)) console.log(line);
  const maps = content && `${counted(only === undefined ? content.maps.size : 1, 'map')} checked: `;
  console.log(`${maps ?? ''}${tally(diagnostics)}`);
  if (content === undefined) process.exitCode = 1;
}
