import { digestOf } from './digest.ts';
import type { GameState } from './game.ts';
import { plainState } from './snapshot.ts';

/** The same for equal states, in any JavaScript engine. */
export function hashState(state: GameState): string {
  // No rule reads the count of ticks, and leaving it out lets a reset hash as a fresh start does.
  return digestOf({ ...plainState(state), tick: 0 });
}
