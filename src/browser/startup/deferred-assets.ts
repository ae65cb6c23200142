// A built game shows its title before the rest has been downloaded. A choice that leaves the title is kept until then,
// so the game is still on its title and can neither move unseen nor be saved.

export interface Arrival {
  state: 'coming' | 'come' | 'failed';
  /** How much of the rest has come, from 0 to 1. */
  share: number;
  /** The last choice that the player made meanwhile. */
  choice: (() => void) | undefined;
}

export function createArrival(state: Arrival['state']): Arrival {
  return { state, share: 0, choice: undefined };
}

export function whenCome(arrival: Arrival, choice: () => void): void {
  if (arrival.state === 'come') choice();
  else arrival.choice = choice;
}

export function arrive(arrival: Arrival): void {
  const { choice } = arrival;
  arrival.state = 'come';
  arrival.choice = undefined;
  choice?.();
}
