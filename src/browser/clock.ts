import { TICKS_PER_SECOND } from '../world/units.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the game goes on from where it was, and does not race to catch up. */
const LONGEST_FRAME_MS = 250;

/** Turns a display's frames, at whatever rate, into 60 ticks a second. */
export interface Clock {
  lastMs: number | undefined;
  /** Ticks that have come due and are not yet played: always less than one between frames. */
  owed: number;
}

export function createClock(): Clock {
  return { lastMs: undefined, owed: 0 };
}

/** How many ticks to play before drawing the frame at `nowMs`. */
export function ticksDue(clock: Clock, nowMs: number): number {
  clock.owed += Math.max(0, Math.min(LONGEST_FRAME_MS, nowMs - (clock.lastMs ?? nowMs))) / TICK_MS;
  clock.lastMs = nowMs;
  const ticks = Math.floor(clock.owed);
  clock.owed -= ticks;
  return ticks;
}
