// Downloads a plugin that the server or the build has compiled, and runs it in the page. It is imported only for a
// game that has one.

import { PLUGINS_URL, type ManifestPlugin, type PluginModule } from '../../content/manifest.ts';
import type { LoadedPagePart, LoadedPlugin, PluginCode } from '../../content/plugins.ts';
import { error, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { CheckedPlugin } from '../../plugins/declaration.ts';
import { evaluate, evaluatePlugin, loadCompiled, type Factory } from '../../plugins/evaluate.ts';
import { LocatedError, locateInCode, messageOf } from '../../plugins/locate.ts';
import { isObject } from '../../plugins/plain-data.ts';

type FetchedCode = PluginCode & { readonly factory: Factory };

async function fetchCode(baseUrl: URL | string, { id, file }: PluginModule): Promise<FetchedCode> {
  const { href } = new URL(`${PLUGINS_URL}${id}.js`, baseUrl);
  const module = (await import(/* @vite-ignore */ href)) as { default: Factory; sourceMap: string };
  return { id, file, code: String(module.default), sourceMap: module.sourceMap, factory: module.default };
}

function defaultOf(exported: unknown): unknown {
  return isObject(exported) ? exported['default'] : exported;
}

/** `modules` is what the plugin's imports are looked up in. Throws a LocatedError if the part cannot be loaded. */
async function openPagePart(
  { name, page, locator }: CheckedPlugin,
  files: readonly FetchedCode[],
  modules: Map<string, unknown>,
): Promise<LoadedPagePart> {
  for (const code of files) modules.set(code.file, evaluate(code, code.factory, modules));
  const exported = await Promise.resolve()
    .then(page)
    .catch((thrown: unknown) => {
      throw new LocatedError(locator.ofError(thrown) ?? locator.ofDeclaration('page'), messageOf(thrown));
    });
  // In a package of the type "module", the compiler wraps the part's exports in a further `default`.
  const create = defaultOf(defaultOf(exported));
  if (typeof create !== 'function')
    throw new LocatedError(
      locator.ofDeclaration('page'),
      'The default export of the page part must be a function.',
    );
  const partLocator =
    files.map(locateInCode).find((_, n) => files[n]!.code.includes(String(create))) ?? locator;
  return {
    create: create as () => unknown,
    hasThrown: (thrown) => partLocator.ofError(thrown) !== undefined,
    diagnose: (thrown, declaration) =>
      error(
        partLocator.ofError(thrown) ?? partLocator.ofDeclaration(create, declaration ?? create),
        `The page part of the plugin "${name}" has stopped: ${messageOf(thrown)}`,
      ),
  };
}

export async function fetchPlugin(
  baseUrl: URL | string,
  listed: ManifestPlugin,
  diagnostics: Diagnostic[],
): Promise<LoadedPlugin | undefined> {
  const main = await fetchCode(baseUrl, listed.main);
  const modules = new Map<string, unknown>();
  let checked: CheckedPlugin | undefined;
  const open = (): [CheckedPlugin] => [(checked = evaluatePlugin(main, main.factory, modules))];
  const plugin = loadCompiled({ main, digest: listed.digest }, open, diagnostics);
  const loadPagePart = async (pixi: unknown): Promise<LoadedPagePart> => {
    const files = await Promise.all(listed.pageFiles.map((file) => fetchCode(baseUrl, file)));
    return openPagePart(checked!, files, modules.set('pixi.js', pixi));
  };
  return plugin && checked?.page ? { ...plugin, loadPagePart } : plugin;
}
