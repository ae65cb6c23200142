// A game's folder for the commands that run its plugins.

import type { GameFiles } from '../../content/game-files.ts';
import type { CompiledPlugin } from '../../content/plugins.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { diskFiles } from '../disk.ts';

export interface PluginOptions {
  readonly checksDeterminism?: boolean | undefined;
  /** The full path of each file that a plugin is made from, or that was looked for, is added to this. */
  readonly paths?: Set<string>;
  /** Called with each entry of game.json's list that could be loaded. */
  readonly onPlugin?: (entry: string, result: CompiledPlugin) => void;
}

/** Like `diskFiles`, but loading the game runs its plugins, with the user's rights. */
export function trustedFiles(
  root: string,
  { checksDeterminism = false, paths = new Set(), onPlugin }: PluginOptions = {},
): GameFiles {
  const files = diskFiles(root);
  return {
    ...files,
    async loadPlugin(entry, at, allDiagnostics) {
      const { findAndCompile, runPlugin } = await import('./load.ts');
      const diagnostics: Diagnostic[] = [];
      const request = { root, read: files.read, entry, at, paths, diagnostics };
      const compiled = await findAndCompile(request);
      const plugin = compiled && runPlugin(request, compiled, checksDeterminism);
      if (plugin) onPlugin?.(entry, compiled);
      allDiagnostics.push(...diagnostics);
      return plugin;
    },
  };
}
