// `openGame`: plays a real game's folder in a test, with the same methods as a scene.

import type { StartOptions } from '../content/load-options.ts';
import { loadGame } from '../content/load-game.ts';
import { newGame } from '../content/start-options.ts';
import { formatDiagnostic } from '../diagnostics/diagnostic.ts';
import type { LogChoice } from '../game/log-types.ts';
import { findTranslator } from '../i18n/languages.ts';
import { sceneOf, type Scene } from './scene.ts';

/** The options of `openGame`: where play begins, and how it is reported. */
export interface GameOptions extends StartOptions {
  readonly seed?: number | undefined;
  /** The code of the language that messages are reported in. */
  readonly lang?: string | undefined;
  /** What the scene logs: `all`, which is the default, `none`, or a list of types. */
  readonly log?: LogChoice | undefined;
}

/** Opens a game's folder, or one map, as `halfstep run` does. It throws if the game has an error. */
export async function openGame(
  path: string | { readonly href: string },
  options: GameOptions = {},
): Promise<Scene> {
  // These modules need Node. They are imported here so that `scene` also works in a browser.
  const [{ trustedFiles }, { locateWithStartOptions }] = await Promise.all([
    import('../cli/plugins/trusted-files.ts'),
    import('../cli/locate.ts'),
  ]);
  const {
    map: _map,
    at: _at,
    globals: _globals,
    items: _items,
    seed = 1,
    lang,
    log,
    ...otherOptions
  } = options;
  const [unknown] = Object.keys(otherOptions);
  if (unknown !== undefined)
    throw new Error(
      `openGame has no option "${unknown}". Use one of: map, at, globals, items, seed, lang, log.`,
    );
  if ([options.globals, options.items].some(Array.isArray))
    throw new Error('openGame takes globals and items by name, as in { items: { key: 1 } }.');
  const { root, map, startOptions } = locateWithStartOptions(path, options);
  const { content, diagnostics } = await loadGame(trustedFiles(root), {
    map,
    startOptions,
    skipBrokenMaps: true,
  });
  if (content === undefined)
    throw new Error(
      diagnostics
        .filter(({ severity }) => severity === 'error')
        .map(formatDiagnostic)
        .join('\n'),
    );
  const translate = findTranslator(content, lang);
  if (typeof translate === 'string') throw new Error(`lang: ${translate}`);
  return sceneOf(
    Object.assign(newGame(content, seed), { translate }),
    content.catalogue.scripts.compilation,
    log,
  );
}
