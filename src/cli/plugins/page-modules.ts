// Wraps a compiled plugin as modules that the page can import.

import { PLUGINS_URL, type ManifestPlugin, type PluginModule } from '../../content/manifest.ts';
import type { CompiledPlugin, PluginCode } from '../../content/plugins.ts';

/** Adds the plugin's modules to `bodies` by URL, and returns its entry in the manifest. */
export function addPageModules(
  bodies: Map<string, Uint8Array>,
  entry: string,
  { main, pageFiles, digest }: CompiledPlugin,
): ManifestPlugin {
  const add = ({ id, file, code, sourceMap }: PluginCode): PluginModule => {
    // The code starts on the first line, so that its source map still fits.
    const text = `export default function (require, module) {${code}}\nexport const sourceMap = ${JSON.stringify(sourceMap)};\n`;
    bodies.set(`${PLUGINS_URL}${id}.js`, new TextEncoder().encode(text));
    return { id, file };
  };
  return { entry, main: add(main), pageFiles: pageFiles.map(add), digest };
}
