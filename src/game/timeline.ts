// A record of a game from its start: every input, and enough copies of the state to rewind for a while.
// Recording, playing a replay and the debugger's rewind all use it.

import type { Trace } from '../combat/trace.ts';
import { TICKS_PER_SECOND } from '../world/units.ts';
import { resumeGame } from './enter.ts';
import type { Cue, Game, GameState } from './game.ts';
import type { InputStep } from './input-text.ts';
import { copyState, takeSnapshot, type Snapshot } from './snapshot.ts';
import { tick } from './tick.ts';

export const REWIND_SECONDS = 60;
const KEEP_INTERVAL_TICKS = TICKS_PER_SECOND;
/**
 * The limit on bullets in all kept states together, which is about 100 MB. With more, the oldest states are
 * dropped.
 */
const MAX_KEPT_BULLETS = 1_400_000;

export interface Timeline {
  /** The game at the current tick. Seeking may replace it with another object. */
  game: Game;
  /** The state in which the recording began. */
  readonly start: Snapshot;
  /** The ticks on which the buttons changed. `changedTo` has the new buttons at the same indices. */
  readonly changedAt: number[];
  readonly changedTo: number[];
  /** The last tick that has input. It is later than the current tick during a replay or after a rewind. */
  end: number;
  /** Copies of the state, one a second, oldest first. None are kept unless `canRewind` is set. */
  readonly keptStates: GameState[];
  /** Whether the timeline can be rewound. */
  readonly canRewind: boolean;
  /** What the last tick probed. It is recorded only if `canRewind` is set. */
  trace: Trace[];
}

function append(timeline: Timeline, buttons: number, ticks: number): void {
  if (ticks > 0 && timeline.changedTo.at(-1) !== buttons) {
    timeline.changedAt.push(timeline.end + 1);
    timeline.changedTo.push(buttons);
  }
  timeline.end += ticks;
}

/** Starts a timeline at the game's current tick. `recordedInput` is input that has not been played yet. */
export function createTimeline(
  game: Game,
  enableRewind: boolean,
  recordedInput: readonly InputStep[] = [],
): Timeline {
  const start = takeSnapshot(game.state);
  const timeline: Timeline = {
    game,
    start,
    changedAt: [],
    changedTo: [],
    end: start.tick,
    keptStates: enableRewind ? [copyState(game.state)] : [],
    canRewind: enableRewind,
    trace: [],
  };
  for (const { buttons, ticks } of recordedInput) append(timeline, buttons, ticks);
  return timeline;
}

/** Returns the buttons that are held on a tick, by binary search. */
function buttonsAt({ changedAt, changedTo }: Timeline, tickNumber: number): number {
  let low = 0;
  let high = changedAt.length;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (changedAt[middle]! <= tickNumber) low = middle;
    else high = middle;
  }
  return changedTo[low]!;
}

/** Whether there is recorded input after the current tick. */
export function hasRecordedInputLeft({ game, end }: Timeline): boolean {
  return game.state.tick < end;
}

/** Plays the next tick of the recorded input. */
export function playRecorded(timeline: Timeline): readonly Cue[] {
  const { game } = timeline;
  const states = timeline.keptStates;
  if (timeline.canRewind) game.battle.trace = timeline.trace = [];
  const cues = tick(game, buttonsAt(timeline, game.state.tick + 1));
  if (!timeline.canRewind || game.state.tick < states.at(-1)!.tick + KEEP_INTERVAL_TICKS) return cues;
  states.push(copyState(game.state));
  // The oldest state is dropped once the next one is old enough to cover REWIND_SECONDS by itself.
  if (states[1]!.tick < game.state.tick - REWIND_SECONDS * TICKS_PER_SECOND) states.shift();
  while (
    states.length > 1 &&
    states.reduce((sum, { battle }) => sum + battle.bullets.count, 0) > MAX_KEPT_BULLETS
  )
    states.shift();
  return cues;
}

/** Plays a tick of new input, and discards whatever was recorded after the current tick. */
export function playLive(timeline: Timeline, buttons: number): readonly Cue[] {
  const { changedAt, changedTo } = timeline;
  const states = timeline.keptStates;
  const now = (timeline.end = timeline.game.state.tick);
  while (changedAt.at(-1)! > now) {
    changedAt.pop();
    changedTo.pop();
  }
  while ((states.at(-1)?.tick ?? now) > now) states.pop();
  append(timeline, buttons, 1);
  return playRecorded(timeline);
}

/** Returns the earliest tick that the timeline can rewind to. */
export function earliestTick(timeline: Timeline): number {
  return timeline.keptStates[0]?.tick ?? timeline.game.state.tick;
}

/** Goes to a tick, or as near to it as possible, by replaying from the kept state before it. */
export function seek(timeline: Timeline, wantedTick: number): void {
  const { game, end } = timeline;
  const states = timeline.keptStates;
  const goalTick = Math.max(earliestTick(timeline), Math.min(end, wantedTick));
  // The goal tick is played instead of being restored from a kept state, so that the debugger gets its trace.
  const from = states.findLast((state) => state.tick < goalTick) ?? states[0];
  // Restore a kept state to go back, or to skip ahead. Otherwise it is quicker to play on from here.
  if (from && (goalTick < game.state.tick || from.tick > game.state.tick)) {
    timeline.game = Object.assign(resumeGame(game.data, copyState(from)), { translate: game.translate });
    timeline.trace = [];
  }
  while (timeline.game.state.tick < goalTick) playRecorded(timeline);
}

/** Returns the input from the start to the current tick. */
export function inputSoFar({ changedAt, changedTo, game }: Timeline): InputStep[] {
  const nextTick = game.state.tick + 1;
  return changedAt.flatMap((from, index) =>
    from < nextTick
      ? [{ buttons: changedTo[index]!, ticks: Math.min(nextTick, changedAt[index + 1] ?? nextTick) - from }]
      : [],
  );
}
