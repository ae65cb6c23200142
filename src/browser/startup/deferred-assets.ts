// A built game shows its title before the rest has been downloaded. A choice that leaves the title is kept until then,
// so the game is still on its title and can neither move unseen nor be saved.

export interface DeferredAssets {
  state: 'coming' | 'come' | 'failed';
  /** How much of the rest has come, from 0 to 1. */
  share: number;
  /** The last choice that the player made meanwhile. */
  choice: (() => void) | undefined;
}

export function createDeferredAssets(state: DeferredAssets['state']): DeferredAssets {
  return { state, share: 0, choice: undefined };
}

export function whenLoaded(arrival: DeferredAssets, choice: () => void): void {
  if (arrival.state === 'come') choice();
  else arrival.choice = choice;
}

export function arrive(arrival: DeferredAssets): void {
  const { choice } = arrival;
  arrival.state = 'come';
  arrival.choice = undefined;
  choice?.();
}
