// Generates Halfstep's entries in Tiled's File > Commands menu.

import { relativePath } from '../disk.ts';
import { packagePath } from '../package-files.ts';

export interface ProjectCommand {
  readonly name?: string | undefined;
  readonly arguments?: string | undefined;
}

const ENGINE_PATH = /^"[^"]*dist\/cli\/main\.js"/;

function quotedPath(from: string, to: string): string {
  return `"${relativePath(from, to) || '.'}"`;
}

/**
 * Adds the default commands the first time. They run `node` directly, because Tiled starts no shell and so
 * could not run `npx` on Windows. An existing command belongs to the author, so only its path to the engine
 * is updated.
 */
export function mergeCommands(
  existing: readonly ProjectCommand[],
  folder: string,
  root: string,
  isFirstTime: boolean,
): ProjectCommand[] {
  const engine = quotedPath(folder, packagePath('dist/cli/main.js'));
  const game = quotedPath(folder, root);
  const defaults = [
    { name: 'Play this map', arguments: `${engine} play ${game} --map %mapfile --open`, shortcut: 'F5' },
    { name: 'Check this map', arguments: `${engine} check ${game} --map %mapfile`, shortcut: 'F6' },
  ];
  const common = { command: 'node', enabled: true, saveBeforeExecute: true, showOutput: true };
  return [
    ...existing.map((entry) =>
      entry.arguments === undefined
        ? entry
        : { ...entry, arguments: entry.arguments.replace(ENGINE_PATH, () => engine) },
    ),
    ...defaults
      .filter(({ name }) => isFirstTime && !existing.some((entry) => entry.name === name))
      .map((entry) => ({ ...entry, ...common, workingDirectory: '%projectpath' })),
  ];
}
