// Loads the plugins that game.json lists. Compiling and running one is left to whoever supplies the game's files.

import { error, hasError, type Diagnostic, type Place } from '../diagnostics/diagnostic.ts';
import type { PluginState } from '../events/saved-variable.ts';
import type { Command, TypeDefinition, Vocabulary } from '../script/vocabulary.ts';
import type { LoadedSettings } from './settings/read-settings.ts';

/** A plugin's file with all that it imports, as one script. */
export interface PluginCode {
  /** A hash of the code, which names it in URLs and in stack traces. */
  readonly id: string;
  /** The path of the source file that it starts from. */
  readonly file: string;
  readonly code: string;
  readonly sourceMap: string;
}

export interface CompiledPlugin {
  readonly main: PluginCode;
  /** The files that it imports dynamically. They run only in the page. */
  readonly pageFiles: readonly PluginCode[];
  /** A hash of the sources of `main`. */
  readonly digest: string;
}

export interface LoadedPagePart {
  readonly create: () => unknown;
  /** Whether an error's stack leads through the part. */
  readonly hasThrown: (thrown: unknown) => boolean;
  /** Describes something that the part threw. `declaration` is the function that failed, if that is known. */
  readonly diagnose: (thrown: unknown, declaration?: unknown) => Diagnostic;
}

export interface LoadedPlugin {
  readonly name: string;
  readonly initialState: PluginState;
  /** The folded names of its commands and queries. */
  readonly names: readonly string[];
  readonly types: readonly TypeDefinition[];
  readonly createCommands: (types: Vocabulary['types'], diagnostics: Diagnostic[]) => Command[];
  /** This and `code` are missing if a test imported the plugin itself. */
  readonly digest?: string;
  readonly code?: string;
  /** Present in the page if the plugin has a page part. `pixi` is what the part gets by importing PixiJS. */
  readonly loadPagePart?: (pixi: unknown) => Promise<LoadedPagePart>;
}

/** `entry` is a path or a package's name, as game.json has it at `at`. */
export type LoadPlugin = (
  entry: string,
  at: Place,
  diagnostics: Diagnostic[],
) => Promise<LoadedPlugin | undefined>;

/** Returns why a plugin cannot join the others, if it cannot. */
export function findConflict(plugin: LoadedPlugin, others: readonly LoadedPlugin[]): string | undefined {
  for (const { name, names } of others) {
    if (name === plugin.name) return `Two plugins are named "${name}".`;
    const shared = names.find((command) => plugin.names.includes(command));
    if (shared !== undefined) return `The plugins "${name}" and "${plugin.name}" both declare "${shared}".`;
  }
  return undefined;
}

/** Returns undefined if one fails, since each use of its commands would then be reported too. */
export async function loadPlugins(
  load: LoadPlugin | undefined,
  { settings, placeOf }: LoadedSettings,
  diagnostics: Diagnostic[],
): Promise<LoadedPlugin[] | undefined> {
  const plugins: LoadedPlugin[] = [];
  const found: Diagnostic[] = [];
  for (const [index, entry] of settings.plugins.entries()) {
    const at = placeOf('plugins', index);
    const plugin = await load?.(entry, at, found);
    const problem = load
      ? plugin && findConflict(plugin, plugins)
      : `The plugin "${entry}" is code, which is not run here.`;
    if (problem !== undefined) found.push(error(at, problem));
    if (plugin) plugins.push(plugin);
  }
  diagnostics.push(...found);
  return hasError(found) ? undefined : plugins;
}

export function withPlugins(
  vocabulary: Vocabulary,
  plugins: readonly LoadedPlugin[],
  diagnostics: Diagnostic[],
): Vocabulary {
  const types = new Map(vocabulary.types);
  for (const type of plugins.flatMap((plugin) => plugin.types)) types.set(type.name, type);
  const commands = new Map(vocabulary.commands);
  const pluginCommands = new Map<string, Command>();
  for (const plugin of plugins)
    for (const command of plugin.createCommands(types, diagnostics)) {
      // The library and the checks must still find the engine's command of the same name.
      const name = commands.has(command.name) ? `${plugin.name}.${command.name}` : command.name;
      commands.set(name, { ...command, name });
      pluginCommands.set(command.name, commands.get(name)!);
    }
  return { ...vocabulary, types, commands, pluginCommands };
}

/** Returns `GameData.plugins`. */
export function initialStatesOf(plugins: readonly LoadedPlugin[]): Record<string, PluginState> | undefined {
  return plugins.length > 0
    ? Object.fromEntries(plugins.map(({ name, initialState }) => [name, initialState]))
    : undefined;
}
