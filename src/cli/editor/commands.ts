// The entries of Tiled's File > Commands menu.

import { wayTo } from '../disk.ts';
import { packagePath } from '../package-files.ts';

export interface ProjectCommand {
  readonly name?: string | undefined;
  readonly arguments?: string | undefined;
}

const ENGINE = /^"[^"]*dist\/cli\/main\.js"/;

function quoted(from: string, to: string): string {
  return `"${wayTo(from, to) || '.'}"`;
}

/**
 * Tiled starts no shell, so on Windows it could not run `npx`. A command that is there already is the author's to
 * change, and only the way to the engine is mended.
 */
export function mergeCommands(
  present: readonly ProjectCommand[],
  folder: string,
  root: string,
  isFirstTime: boolean,
): ProjectCommand[] {
  const engine = quoted(folder, packagePath('dist/cli/main.js'));
  const game = quoted(folder, root);
  const wanted = [
    { name: 'Play this map', arguments: `${engine} play ${game} --map %mapfile --open`, shortcut: 'F5' },
    { name: 'Check this map', arguments: `${engine} check ${game} --map %mapfile`, shortcut: 'F6' },
  ];
  const common = { command: 'node', enabled: true, saveBeforeExecute: true, showOutput: true };
  return [
    ...present.map((one) =>
      one.arguments === undefined ? one : { ...one, arguments: one.arguments.replace(ENGINE, () => engine) },
    ),
    ...wanted
      .filter(({ name }) => isFirstTime && !present.some((one) => one.name === name))
      .map((one) => ({ ...one, ...common, workingDirectory: '%projectpath' })),
  ];
}
