// Links the plugins that a test gives to a scene.

import { findConflict, type LoadedPlugin } from '../content/plugins.ts';
import { error, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { linkImportedPlugin } from '../plugins/link.ts';

export function linkScenePlugins(declared: unknown, diagnostics: Diagnostic[]): LoadedPlugin[] {
  if (!Array.isArray(declared) || declared.some((plugin) => typeof plugin !== 'object'))
    throw new Error(
      'Scene: "plugins" is a list of plugins that the test has imported, as in { plugins: [dice] }.',
    );
  const plugins: LoadedPlugin[] = [];
  for (const entry of declared) {
    const plugin = linkImportedPlugin(entry, diagnostics);
    const conflict = plugin && findConflict(plugin, plugins);
    if (conflict) diagnostics.push(error({ file: 'plugins', line: 1 }, conflict));
    else if (plugin) plugins.push(plugin);
  }
  return plugins;
}
