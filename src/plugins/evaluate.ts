// Runs a plugin's compiled code, in Node or in the page.

import type { CompiledPlugin, LoadedPlugin, PluginCode } from '../content/plugins.ts';
import { error, type Diagnostic } from '../diagnostics/diagnostic.ts';
import * as halfstep from '../index.ts';
import * as probes from '../probes/index.ts';
import { checkPlugin, type CheckedPlugin } from './declaration.ts';
import { linkPlugin } from './link.ts';
import { LocatedError, locateInCode, messageOf } from './locate.ts';

export const SUPPLIED: ReadonlyMap<string, object> = new Map<string, object>([
  ['halfstep', halfstep],
  ['halfstep/probes', probes],
]);

/** The compiled code as a function. It is CommonJS, so each game gets a copy with variables of its own. */
export type Factory = (require: (id: string) => unknown, module: { exports: unknown }) => void;

/** Returns the code's exports. `modules` are what it may import besides Halfstep. Throws a LocatedError. */
export function evaluate(
  code: PluginCode,
  factory: Factory,
  modules: ReadonlyMap<string, unknown>,
): { readonly default?: unknown } {
  const module = { exports: {} };
  try {
    factory((id) => SUPPLIED.get(id) ?? modules.get(id) ?? {}, module);
    return module.exports;
  } catch (thrown) {
    const locator = locateInCode(code);
    throw new LocatedError(
      locator.ofError(thrown) ?? locator.ofDeclaration(),
      `The plugin failed as it was loaded: ${messageOf(thrown)}`,
    );
  }
}

export function evaluatePlugin(
  code: PluginCode,
  factory: Factory,
  modules = new Map<string, unknown>(),
): CheckedPlugin {
  const exported = evaluate(code, factory, modules);
  // A CommonJS file exports the plugin itself.
  return checkPlugin(exported.default ?? ('name' in exported ? exported : undefined), locateInCode(code));
}

/** Links the plugin that `open` returns, or reports why it cannot be. */
export function loadCompiled(
  { main, digest }: Omit<CompiledPlugin, 'pageFiles'>,
  open: () => Parameters<typeof linkPlugin>,
  diagnostics: Diagnostic[],
): LoadedPlugin | undefined {
  try {
    return { ...linkPlugin(...open()), digest, code: main.code };
  } catch (thrown) {
    if (!(thrown instanceof LocatedError)) throw thrown;
    diagnostics.push(error(thrown.at, thrown.message));
    return undefined;
  }
}
