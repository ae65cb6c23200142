// Reads and writes a plugin's state. It is kept frozen, so that only a command that succeeds can change it.

import { isSameKind, type PluginState } from '../events/saved-variable.ts';
import type { Progress } from '../events/state.ts';
import { describe, freezeCopy, PluginError } from './plain-data.ts';

export interface StateOwner {
  readonly name: string;
  readonly initialState: PluginState;
}

/** A state that has been loaded or rewound is not frozen yet. */
const frozenStates = new WeakMap<PluginState, PluginState>();

export function readState({ plugins }: Progress, { name, initialState }: StateOwner): PluginState {
  const state = plugins && Object.hasOwn(plugins, name) ? plugins[name]! : initialState;
  if (Object.isFrozen(state)) return state;
  if (!frozenStates.has(state)) frozenStates.set(state, freezeCopy(state, 'state').copy as PluginState);
  return frozenStates.get(state)!;
}

/** Checks a state that a command has changed. A save is fitted to an edited plugin key by key, so keys keep their kinds. */
export function checkState(
  { initialState }: StateOwner,
  draft: PluginState,
): { state: PluginState; size: number } {
  const { copy, size } = freezeCopy(draft, 'state');
  const state = copy as PluginState;
  for (const [key, initial] of Object.entries(initialState))
    if (state[key] === undefined || !isSameKind(initial, state[key]))
      throw new PluginError(
        `state.${key} starts as ${describe(initial)}, so it cannot become ${describe(state[key])}. Use null for "nothing".`,
      );
  return { state, size };
}
