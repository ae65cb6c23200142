// Finds, compiles and runs a plugin in Node. It is imported only for a game that has one.

import { Console } from 'node:console';
import { readdir } from 'node:fs/promises';
import { posix, resolve } from 'node:path';
import { Writable } from 'node:stream';
import { compileFunction } from 'node:vm';
import type { GameFiles } from '../../content/game-files.ts';
import type { CompiledPlugin, LoadedPlugin, PluginCode } from '../../content/plugins.ts';
import { error, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import { nearestName } from '../../diagnostics/suggestions.ts';
import type { CheckedPlugin } from '../../plugins/declaration.ts';
import { checkDeterminism, guardedGlobals } from '../../plugins/determinism.ts';
import { evaluatePlugin, loadCompiled } from '../../plugins/evaluate.ts';
import { locateInCode, messageOf } from '../../plugins/locate.ts';
import { compilePlugin } from './compile.ts';
import { runningPlugins } from './stray-errors.ts';

export interface PluginRequest {
  readonly root: string;
  readonly read: GameFiles['read'];
  /** The path or the package's name, and where game.json has it. */
  readonly entry: string;
  readonly at: Place;
  /** The full path of each file that was read or looked for is added to this. */
  readonly paths: Set<string>;
  readonly diagnostics: Diagnostic[];
}

const SILENT = new Console(new Writable({ write: (_chunk, _encoding, done) => done() }));

async function describeMissing(root: string, path: string): Promise<string> {
  const folder = posix.dirname(path);
  const nearest = nearestName(posix.basename(path), await readdir(resolve(root, folder)).catch(() => []));
  const isPath = /\.[cm]?[jt]s$|^\./.test(path) || nearest !== undefined;
  const advice = nearest === undefined ? '' : ` Did you mean "${posix.join(folder, nearest)}"?`;
  return isPath
    ? `The plugin "${path}" was not found.${advice}`
    : `The plugin "${path}" is neither a file nor an installed package. If it is a package, install it with npm in the game's folder.`;
}

export async function findAndCompile(request: PluginRequest): Promise<CompiledPlugin | undefined> {
  const { root, read, at, paths, diagnostics } = request;
  const path = request.entry.trim().replaceAll('\\', '/');
  // A file is found in any letter case, as the game's other files are. Anything else is left to the compiler.
  const candidates = await Promise.all(
    ['', '.ts', '.js'].map((ending) => read(posix.normalize(path + ending)).catch(() => undefined)),
  );
  const file = candidates.find((found) => found !== undefined);
  if (file && !/\.[cm]?[jt]s$/i.test(file.path))
    return void diagnostics.push(error(at, `The plugin "${path}" is not a TypeScript or JavaScript file.`));
  const compiled = await compilePlugin(request, file ? resolve(root, file.path) : path);
  if (compiled !== 'missing') return compiled;
  paths.add(resolve(root, path)).add(resolve(root, 'node_modules', path));
  diagnostics.push(error(at, await describeMissing(root, path)));
  return undefined;
}

/** Returns a function that makes a new copy of the plugin, in which `globals` take the place of Node's own. */
function copier(code: PluginCode, globals: Readonly<Record<string, unknown>>): () => CheckedPlugin {
  const run = compileFunction(code.code, ['require', 'module', ...Object.keys(globals)], {
    filename: code.id,
  });
  return () =>
    evaluatePlugin(code, (require, module) => void run(require, module, ...Object.values(globals)));
}

/** With `checksDeterminism`, a call fails if it does what another copy of the plugin would not. */
export function runPlugin(
  { root, entry, diagnostics }: PluginRequest,
  compiled: CompiledPlugin,
  checksDeterminism: boolean,
): LoadedPlugin | undefined {
  const locator = locateInCode(compiled.main);
  runningPlugins.set(resolve(root, entry), {
    root,
    describe(thrown) {
      const at = locator.ofError(thrown);
      return at && { ...at, message: `The plugin failed outside any call: ${messageOf(thrown)}` };
    },
  });
  // What a plugin logs must not end up in the JSON that `halfstep run` prints.
  const globals = { console: new Console(process.stderr), ...(checksDeterminism && guardedGlobals()) };
  const createCopy = copier(compiled.main, globals);
  if (!checksDeterminism) return loadCompiled(compiled, () => [createCopy()], diagnostics);
  const createSilentCopy = copier(compiled.main, { ...globals, console: SILENT });
  return loadCompiled(compiled, () => [createCopy(), checkDeterminism(createSilentCopy)], diagnostics);
}
