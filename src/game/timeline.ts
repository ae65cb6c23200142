// A play from its start: every input, and enough snapshots to go back a while. It is the recording, the
// player of a replay, and the debugger's rewind.

import type { Trace } from '../combat/trace.ts';
import { TICKS_PER_SECOND } from '../world/units.ts';
import { resumeGame } from './enter.ts';
import type { Cue, Game, GameState } from './game.ts';
import type { InputStep } from './input-text.ts';
import { copyState, takeSnapshot, type Snapshot } from './snapshot.ts';
import { tick } from './tick.ts';

export const REWIND_SECONDS = 60;
const SNAPSHOT_TICKS = TICKS_PER_SECOND;
/** In all snapshots together, which is about 100 MB. In a greater storm it goes back less far. */
const MAX_KEPT_BULLETS = 1_400_000;

export interface Timeline {
  /** The game at the present tick. Going back puts another in its place. */
  game: Game;
  readonly start: Snapshot;
  /** The ticks on which the buttons changed, and what they became. */
  readonly changedAt: number[];
  readonly changedTo: number[];
  /** The last tick that has input, which is after the present one in a replay or after going back. */
  end: number;
  /** Oldest first. None are kept unless it can `rewind`. */
  readonly snapshots: GameState[];
  readonly rewinds: boolean;
  /** What the last tick probed, if it can rewind. */
  trace: Trace[];
}

function append(timeline: Timeline, buttons: number, ticks: number): void {
  if (ticks > 0 && timeline.changedTo.at(-1) !== buttons) {
    timeline.changedAt.push(timeline.end + 1);
    timeline.changedTo.push(buttons);
  }
  timeline.end += ticks;
}

/** `ahead` is input that is yet to be played. */
export function createTimeline(game: Game, rewinds: boolean, ahead: readonly InputStep[] = []): Timeline {
  const start = takeSnapshot(game.state);
  const timeline = {
    game,
    start,
    changedAt: [],
    changedTo: [],
    end: start.tick,
    snapshots: rewinds ? [copyState(game.state)] : [],
    rewinds,
    trace: [],
  };
  for (const { buttons, ticks } of ahead) append(timeline, buttons, ticks);
  return timeline;
}

function buttonsAt({ changedAt, changedTo }: Timeline, when: number): number {
  let low = 0;
  let high = changedAt.length;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (changedAt[middle]! <= when) low = middle;
    else high = middle;
  }
  return changedTo[low]!;
}

export function hasFuture({ game, end }: Timeline): boolean {
  return game.state.tick < end;
}

/** Plays the next tick of the input that it has. */
export function playRecorded(timeline: Timeline): readonly Cue[] {
  const { game, snapshots, rewinds } = timeline;
  if (rewinds) game.battle.trace = timeline.trace = [];
  const cues = tick(game, buttonsAt(timeline, game.state.tick + 1));
  if (!rewinds || game.state.tick < snapshots.at(-1)!.tick + SNAPSHOT_TICKS) return cues;
  snapshots.push(copyState(game.state));
  if (snapshots[1]!.tick < game.state.tick - REWIND_SECONDS * TICKS_PER_SECOND) snapshots.shift();
  while (
    snapshots.length > 1 &&
    snapshots.reduce((sum, { battle }) => sum + battle.bullets.count, 0) > MAX_KEPT_BULLETS
  )
    snapshots.shift();
  return cues;
}

/** Plays a tick of new input, which takes the place of whatever came after the present tick. */
export function playLive(timeline: Timeline, buttons: number): readonly Cue[] {
  const { changedAt, changedTo, snapshots } = timeline;
  const now = (timeline.end = timeline.game.state.tick);
  while (changedAt.at(-1)! > now) changedTo.length = --changedAt.length;
  while ((snapshots.at(-1)?.tick ?? now) > now) snapshots.pop();
  append(timeline, buttons, 1);
  return playRecorded(timeline);
}

/** The first tick that it can go back to. */
export function earliest({ snapshots, game }: Timeline): number {
  return snapshots[0]?.tick ?? game.state.tick;
}

/** Goes to a tick, or as near as it can, by playing again from the snapshot before. */
export function seek(timeline: Timeline, wanted: number): void {
  const { game, snapshots, end } = timeline;
  const goal = Math.max(earliest(timeline), Math.min(end, wanted));
  // The goal's own tick is played, and not taken from a snapshot, so that its trace is there to see.
  const from = snapshots.findLast((one) => one.tick < goal) ?? snapshots[0];
  if (from && (goal < game.state.tick || from.tick > game.state.tick)) {
    timeline.game = Object.assign(resumeGame(game.data, copyState(from)), { translate: game.translate });
    timeline.trace = [];
  }
  while (timeline.game.state.tick < goal) playRecorded(timeline);
}

/** The input from the start to the present tick. */
export function inputSoFar({ changedAt, changedTo, game }: Timeline): InputStep[] {
  const after = game.state.tick + 1;
  return changedAt.flatMap((from, n) =>
    from < after
      ? [{ buttons: changedTo[n]!, ticks: Math.min(after, changedAt[n + 1] ?? after) - from }]
      : [],
  );
}
