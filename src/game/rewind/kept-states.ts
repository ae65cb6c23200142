// The copies of the state that rewinding starts from. Their number is limited, so they are thinned out: close
// together around the current tick, and evenly spread over the rest of the recording.

import { countValues } from '../../script/lists.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import type { GameState } from '../game.ts';
import type { LogEntry } from '../report.ts';

export const KEEP_INTERVAL_TICKS = TICKS_PER_SECOND;
const MAX_KEPT_STATES = 62;
/** The limit on bullets in all kept states together, which is about 100 MB. */
const MAX_KEPT_BULLETS = 1_400_000;
/** The limit on the values in the globals of all kept states together, which long lists can reach. */
const MAX_KEPT_VALUES = 5_000_000;
/** Far from the current tick, the aim is to divide the recording into this many equal parts. */
const EVEN_PARTS = 48;

export interface KeptState {
  readonly state: GameState;
  /** The recent log as it was on that tick. */
  readonly log: readonly LogEntry[];
  /** See idle-time.ts. */
  readonly position: number;
}

/** Returns the index of the state that would be missed least, which is never the first or the last. */
function leastNeeded(states: readonly KeptState[], currentPosition: number): number {
  const evenGap = (states.at(-1)!.position - states[0]!.position) / EVEN_PARTS;
  const losses = states.slice(1, -1).map(({ position }, previous) => {
    const gapWithoutIt = states[previous + 2]!.position - states[previous]!.position;
    return gapWithoutIt / Math.min(evenGap, KEEP_INTERVAL_TICKS + Math.abs(position - currentPosition));
  });
  return losses.indexOf(Math.min(...losses)) + 1;
}

/** A kept state never changes, so its values are counted once. */
const valueCounts = new WeakMap<GameState, number>();

function valuesIn(state: GameState): number {
  if (!valueCounts.has(state))
    valueCounts.set(
      state,
      state.story.progress.globals.reduce<number>((sum, value) => sum + countValues(value), 0),
    );
  return valueCounts.get(state)!;
}

function isOverLimit(states: readonly KeptState[]): boolean {
  const bullets = states.reduce((sum, { state }) => sum + state.battle.bullets.count, 0);
  const values = states.reduce((sum, { state }) => sum + valuesIn(state), 0);
  return states.length > MAX_KEPT_STATES || bullets > MAX_KEPT_BULLETS || values > MAX_KEPT_VALUES;
}

/** Inserts a state in tick order, and drops others until the list is within its limits. */
export function keepState(states: KeptState[], kept: KeptState): void {
  states.splice(states.findLastIndex(({ state }) => state.tick < kept.state.tick) + 1, 0, kept);
  while (states.length > 2 && isOverLimit(states)) states.splice(leastNeeded(states, kept.position), 1);
}
