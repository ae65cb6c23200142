// Tracks the time spent on screens where the world stands still, such as the title, a pause or Game over.
// A tick's *position* is its number with that time left out. The debugger's slider and the spacing of kept
// states go by position, so a wait on such a screen never pushes the play before it out of reach.

import { TICKS_PER_SECOND } from '../../world/units.ts';

/** The start of each wait is counted, so that the screen itself can be found on the slider. */
const COUNTED_TICKS = TICKS_PER_SECOND / 2;

/** A run of ticks outside the `playing` phase. Both ends are included. */
export interface IdleSpan {
  readonly first: number;
  last: number;
}

export function addIdleTick(spans: IdleSpan[], tick: number): void {
  const span = spans.at(-1);
  if (span?.last === tick - 1) span.last = tick;
  else spans.push({ first: tick, last: tick });
}

export function dropIdleTicksAfter(spans: IdleSpan[], tick: number): void {
  spans.length = spans.findLastIndex(({ first }) => first <= tick) + 1;
  const span = spans.at(-1);
  if (span) span.last = Math.min(span.last, tick);
}

function skippedTicks({ first, last }: IdleSpan, until = last): number {
  return Math.max(0, Math.min(last, until) - first - COUNTED_TICKS);
}

export function positionOf(spans: readonly IdleSpan[], tick: number): number {
  return spans.reduce((position, span) => position - skippedTicks(span, tick), tick);
}

/** Returns the last tick that has this position. */
export function tickAt(spans: readonly IdleSpan[], position: number): number {
  return spans.reduce(
    (tick, span) => (tick >= span.first + COUNTED_TICKS ? tick + skippedTicks(span) : tick),
    position,
  );
}
