// A built game shows its title screen with a stand-in, before the rest has downloaded. A menu choice that would leave the
// title is postponed until then, so the game can neither advance unseen nor be saved.

export interface DeferredAssets {
  state: 'loading' | 'loaded' | 'failed';
  /** How much has been downloaded, from 0 to 1. */
  progress: number;
  /** The player's latest choice, which runs when loading finishes. */
  pendingAction: (() => void) | undefined;
  /** Carries out a choice. The page makes this wait for any map that the choice needs. */
  run: (action: () => void) => void;
}

export function createDeferredAssets(state: DeferredAssets['state']): DeferredAssets {
  return { state, progress: 0, pendingAction: undefined, run: (action) => action() };
}

/** Runs the action now if the assets have loaded. Otherwise it replaces any action that is already waiting. */
export function whenLoaded(assets: DeferredAssets, pendingAction: () => void): void {
  if (assets.state === 'loaded') assets.run(pendingAction);
  else assets.pendingAction = pendingAction;
}

export function markLoaded(assets: DeferredAssets): void {
  const { pendingAction } = assets;
  assets.state = 'loaded';
  assets.pendingAction = undefined;
  if (pendingAction) assets.run(pendingAction);
}
