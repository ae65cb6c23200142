import { digestOf } from './digest.ts';
import type { GameState } from './game.ts';
import { plainState } from './snapshot.ts';

/** Returns a hash that is the same for equal states, in every JavaScript engine. */
export function hashState(state: GameState): string {
  // No rule reads the tick counts. Leaving them out gives a game that was reset the same hash as a fresh start.
  return digestOf({ ...plainState(state), tick: 0, playTicks: 0 });
}
