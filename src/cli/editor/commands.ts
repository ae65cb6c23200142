// Generates Halfstep's entries in Tiled's File > Commands menu.

import { relativePath } from '../disk.ts';
import { packagePath } from '../package-files.ts';
import { LAUNCHER } from './launcher.ts';

export interface ProjectCommand {
  readonly name?: string | undefined;
  readonly command?: string | undefined;
  readonly arguments?: string | undefined;
  readonly workingDirectory?: string | undefined;
}

/** The first argument of a command that starts the engine directly, as those of Halfstep 0.1.0 do. */
const ENGINE_PATH = /^"[^"]*dist\/cli\/main\.js"/;
const NODE = /(^|[\\/])node(\.exe)?"?$/i;

/** Tiled reads three quotation marks as one that is part of the argument. */
function quotedPath(from: string, to: string): string {
  return `"${relativePath(from, to).replaceAll('"', '"""') || '.'}"`;
}

export function usesLauncher({ workingDirectory }: ProjectCommand): boolean {
  return workingDirectory === LAUNCHER.workingDirectory;
}

/**
 * Moves a command that starts the engine directly over to the launcher, and keeps the rest of it. If the author
 * has chosen another program or working directory, only its path to the engine is updated.
 */
function updateCommand(entry: ProjectCommand, folder: string): ProjectCommand {
  const written = entry.arguments;
  if (written === undefined || !ENGINE_PATH.test(written)) return entry;
  const { script, ...launcher } = LAUNCHER;
  const isPlain =
    usesLauncher(entry) || (NODE.test(entry.command ?? '') && entry.workingDirectory === '%projectpath');
  const engine = isPlain ? script : quotedPath(folder, packagePath('dist/cli/main.js'));
  return { ...entry, ...(isPlain && launcher), arguments: written.replace(ENGINE_PATH, () => engine) };
}

/** Adds the default commands the first time. After that they belong to the author. */
export function mergeCommands(
  existing: readonly ProjectCommand[],
  folder: string,
  root: string,
  isFirstTime: boolean,
): ProjectCommand[] {
  const { script, ...launcher } = LAUNCHER;
  const game = quotedPath(folder, root);
  const defaults = [
    { name: 'Play this map', arguments: `${script} play ${game} --map %mapfile --open`, shortcut: 'F5' },
    { name: 'Check this map', arguments: `${script} check ${game} --map %mapfile`, shortcut: 'F6' },
  ];
  const common = { ...launcher, enabled: true, saveBeforeExecute: true, showOutput: true };
  return [
    ...existing.map((entry) => updateCommand(entry, folder)),
    ...defaults
      .filter(({ name }) => isFirstTime && !existing.some((entry) => entry.name === name))
      .map((entry) => ({ ...entry, ...common })),
  ];
}
