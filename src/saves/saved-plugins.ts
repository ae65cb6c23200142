// Saves the state of plugins key by key, so that a save still fits a plugin that has been edited or taken out.

import { isSameKind, type PlainData, type SavedPluginValue } from '../events/saved-variable.ts';
import type { Progress } from '../events/state.ts';
import type { GameData } from '../game/game.ts';

export function savePlugins({ plugins = {}, unclaimed }: Progress): SavedPluginValue[] {
  const values = Object.entries(plugins).flatMap(([plugin, state]) =>
    Object.entries(state).map(([key, value]) => ({ plugin, key, value })),
  );
  return [...values, ...(unclaimed?.plugins ?? [])];
}

/** A key that the save lacks, or has as another kind of value, starts as it does in a new game. */
export function restorePlugins(
  { plugins: initialStates = {} }: GameData,
  saved: readonly SavedPluginValue[],
): { readonly plugins: Progress['plugins']; readonly unclaimed: SavedPluginValue[] } {
  const claimed = new Map<string, Map<string, PlainData>>();
  const unclaimed = saved.filter(({ plugin, key, value }) => {
    if (!Object.hasOwn(initialStates, plugin)) return true;
    const initialState = initialStates[plugin]!;
    if (Object.hasOwn(initialState, key) && !isSameKind(initialState[key]!, value)) return true;
    const values = claimed.get(plugin) ?? new Map<string, PlainData>();
    // The value that the game was using comes before any older one.
    if (!values.has(key)) claimed.set(plugin, values.set(key, value));
    return false;
  });
  const states = [...claimed].map(
    ([plugin, values]) => [plugin, { ...initialStates[plugin], ...Object.fromEntries(values) }] as const,
  );
  return { plugins: states.length > 0 ? Object.fromEntries(states) : undefined, unclaimed };
}
