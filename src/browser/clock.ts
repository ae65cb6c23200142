// A fixed-timestep clock for the page's frame loop.

import { TICKS_PER_SECOND } from '../world/units.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** A longer stall counts as only this long, so that the game does not race to catch up. */
const MAX_FRAME_MS = 250;

/** Converts display frames, at any rate, into 60 ticks a second. */
export interface Clock {
  /** The time of the previous frame, or undefined before the first. */
  lastMs: number | undefined;
  /** Ticks that are due but not yet played. Between frames this is always less than 1. */
  pendingTicks: number;
}

export function createClock(): Clock {
  return { lastMs: undefined, pendingTicks: 0 };
}

/** Advances the clock, and returns how many ticks to play before drawing the frame at `nowMs`. */
export function ticksDue(clock: Clock, nowMs: number): number {
  clock.pendingTicks += Math.max(0, Math.min(MAX_FRAME_MS, nowMs - (clock.lastMs ?? nowMs))) / TICK_MS;
  clock.lastMs = nowMs;
  const ticks = Math.floor(clock.pendingTicks);
  clock.pendingTicks -= ticks;
  return ticks;
}
