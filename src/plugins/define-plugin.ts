// `definePlugin`, which gives a plugin its types.

import type { PagePart } from './page-part.ts';
import type { CommandContext, Functions, Plugin, QueryContext } from './plugin.ts';

/**
 * Declares a plugin. Make it the default export of a file, and list that file under `plugins` in game.json.
 *
 * ```ts
 * export default definePlugin({
 *   name: 'dice',
 *   queries: {
 *     triple: { help: 'Three times a number.', takes: { n: 'int' }, returns: 'int', run: ({ n }) => n * 3 },
 *   },
 * });
 * ```
 */
export function definePlugin<
  const CommandsTake,
  const CommandsReturn,
  const QueriesTake,
  const QueriesReturn,
  State extends object = object,
>(plugin: {
  /** Saves keep the plugin's state under this name, so do not change it. */
  readonly name: string;
  /** The state of a new game: an object of whole numbers, strings, booleans, null, arrays and objects. */
  readonly state?: State;
  /** What scripts can do, by name. */
  readonly commands?: Functions<CommandsTake, CommandsReturn, CommandContext<NoInfer<State>>>;
  /** What scripts can ask, by name. */
  readonly queries?: Functions<
    QueriesTake,
    QueriesReturn,
    QueryContext<NoInfer<State>>,
    { readonly returns: unknown }
  >;
  /** Imports the part that draws, as in `() => import('./rain.ts')`. Only the page calls this. */
  readonly page?: () => Promise<{ readonly default: PagePart<NoInfer<State>> }>;
}): Plugin<State> {
  // The stack tells where the plugin is, for a test that passes it to a scene.
  const withOrigin = { ...plugin, origin: new Error() };
  return withOrigin;
}
