// A record of a game from its start: every input, and enough copies of the state to rewind to any tick.
// Recording, playing a replay and the debugger's rewind all use it.

import type { Trace } from '../combat/trace.ts';
import { resumeGame } from './enter.ts';
import type { Cue, Game, GameState } from './game.ts';
import { addIdleTick, dropIdleTicksAfter, positionOf, type IdleSpan } from './rewind/idle-time.ts';
import type { InputStep } from './input-text.ts';
import { KEEP_INTERVAL_TICKS, keepState, type KeptState } from './rewind/kept-states.ts';
import { markTick, type Mark } from './rewind/marks.ts';
import { playIntoRecentLog } from './recent-log.ts';
import type { LogEntry } from './report.ts';
import { copyState, takeSnapshot, type Snapshot } from './snapshot.ts';
import { tick } from './tick.ts';
import { MapNotLoaded } from './unloaded-maps.ts';

/** Undoing a tick plays at most this many again. A shorter time would mean copying the state more often. */
const UNDO_INTERVAL_TICKS = 600;

export interface Timeline {
  /** The game at the current tick. Seeking may replace it with another object. */
  game: Game;
  /** The state in which the recording began. */
  readonly start: Snapshot;
  /** The ticks on which the buttons changed. `changedTo` has the new buttons at the same indices. */
  readonly changedAt: number[];
  readonly changedTo: number[];
  /** What was typed, by tick. Such a tick, and the one after it, are always in `changedAt`. */
  readonly typedAt: Map<number, string>;
  /** The last tick that has input. It is later than the current tick during a replay or after a rewind. */
  end: number;
  /** The recent log at the current tick. Whoever plays a tick writes to it, and seeking restores it. */
  log: LogEntry[];
  /** Whether the timeline can be rewound. The fields below are filled only if it can. */
  readonly canRewind: boolean;
  /** Copies of the state, oldest first. The first is the start. */
  readonly keptStates: KeptState[];
  /** What the last tick probed. */
  trace: Trace[];
  /** What is known of the ticks that have been played at least once, up to `lastTick`. */
  readonly survey: { lastTick: number; readonly marks: Mark[]; readonly idleSpans: IdleSpan[] };
  /** A second timeline that plays ahead of this one, and shares its input, kept states and survey. */
  scout: Timeline | undefined;
  /** A recent state on the current map. A tick that stops for want of a map is undone by playing on from it. */
  undoPoint: GameState | undefined;
}

function append(timeline: Timeline, buttons: number, ticks: number, typed: string | undefined): void {
  const { typedAt, end } = timeline;
  if (typed !== undefined) typedAt.set(end + 1, typed);
  if (ticks > 0 && (timeline.changedTo.at(-1) !== buttons || typed !== undefined || typedAt.has(end))) {
    timeline.changedAt.push(end + 1);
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
    typedAt: new Map(),
    end: start.tick,
    log: [],
    canRewind: enableRewind,
    keptStates: enableRewind ? [{ state: copyState(game.state), log: [], position: start.tick }] : [],
    trace: [],
    survey: { lastTick: start.tick, marks: [], idleSpans: [] },
    scout: undefined,
    undoPoint: undefined,
  };
  for (const { buttons, ticks, typed } of recordedInput) append(timeline, buttons, ticks, typed);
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

/** Keeps a copy of the state once in each second of play. Other phases are quick to replay, and need none. */
function keepIfDue({ game: { state }, keptStates, log, survey }: Timeline): void {
  if (state.tick % KEEP_INTERVAL_TICKS !== 0 || state.phase !== 'playing') return;
  if (keptStates.some((kept) => kept.state.tick === state.tick)) return;
  const position = positionOf(survey.idleSpans, state.tick);
  keepState(keptStates, { state: copyState(state), log: [...log], position });
}

function playNext(timeline: Timeline): readonly Cue[] {
  const next = timeline.game.state.tick + 1;
  return tick(timeline.game, buttonsAt(timeline, next), timeline.typedAt.get(next));
}

function replaceGame(timeline: Timeline, state: GameState): void {
  const { data, translate } = timeline.game;
  timeline.game = Object.assign(resumeGame(data, copyState(state)), { translate });
}

/** If the tick needs a map that is not in memory, this throws, and the timeline gets a new game that has not played it. */
function playOrUndo(timeline: Timeline): readonly Cue[] {
  const { data, state } = timeline.game;
  const { tick: now } = state;
  if (!data.hasUnloadedMaps?.()) {
    timeline.undoPoint = undefined;
    return playNext(timeline);
  }
  if (timeline.undoPoint === undefined || now - timeline.undoPoint.tick >= UNDO_INTERVAL_TICKS)
    timeline.undoPoint = copyState(state);
  const { undoPoint } = timeline;
  try {
    const cues = playNext(timeline);
    // The map that has been left may be freed.
    if (state.map !== undoPoint.map) timeline.undoPoint = undefined;
    return cues;
  } catch (thrown) {
    if (!(thrown instanceof MapNotLoaded)) throw thrown;
    replaceGame(timeline, undoPoint);
    while (timeline.game.state.tick < now) playNext(timeline);
    timeline.undoPoint = undefined;
    throw thrown;
  }
}

/** Plays the next tick of the recorded input. It may throw `MapNotLoaded`, and can then be called again. */
export function playRecorded(timeline: Timeline): readonly Cue[] {
  const { game, survey } = timeline;
  const { state } = game;
  if (!timeline.canRewind) return playOrUndo(timeline);
  // A state is kept just before the next tick, because only then does the log have its own tick's entries.
  keepIfDue(timeline);
  game.battle.trace = timeline.trace = [];
  const cues = playOrUndo(timeline);
  if (state.tick > survey.lastTick) {
    survey.lastTick = state.tick;
    markTick(survey.marks, game, cues, timeline.trace);
    if (state.phase !== 'playing') addIdleTick(survey.idleSpans, state.tick);
  }
  return cues;
}

function discardFuture(timeline: Timeline): void {
  const { changedAt, changedTo, typedAt, keptStates, survey } = timeline;
  const now = (timeline.end = survey.lastTick = timeline.game.state.tick);
  changedAt.length = changedTo.length = changedAt.findLastIndex((changed) => changed <= now) + 1;
  for (const typedTick of typedAt.keys()) if (typedTick > now) typedAt.delete(typedTick);
  keptStates.length = keptStates.findLastIndex(({ state }) => state.tick <= now) + 1;
  survey.marks.length = survey.marks.findLastIndex((mark) => mark.tick <= now) + 1;
  dropIdleTicksAfter(survey.idleSpans, now);
  timeline.scout = undefined;
}

/** Plays a tick of new input, and discards whatever was recorded after the current tick. */
export function playLive(timeline: Timeline, buttons: number, typed?: string): readonly Cue[] {
  if (hasRecordedInputLeft(timeline)) discardFuture(timeline);
  append(timeline, buttons, 1, typed);
  return playRecorded(timeline);
}

/** Returns the earliest tick that the timeline can rewind to. */
export function earliestTick(timeline: Timeline): number {
  return (timeline.canRewind ? timeline.start : timeline.game.state).tick;
}

function restore(timeline: Timeline, { state, log }: KeptState): void {
  replaceGame(timeline, state);
  timeline.undoPoint = undefined;
  timeline.log = [...log];
  timeline.trace = [];
}

/**
 * Goes to a tick, or as near to it as possible, by replaying from the kept state before it. If `isOutOfTime`
 * stops it short, seeking the same tick again goes on from there.
 */
export function seek(timeline: Timeline, wantedTick: number, isOutOfTime = (): boolean => false): void {
  const { keptStates, end } = timeline;
  const now = timeline.game.state.tick;
  const goalTick = Math.max(earliestTick(timeline), Math.min(end, wantedTick));
  // The goal tick is played instead of being restored from a kept state, so that the debugger gets its trace.
  const from = keptStates.findLast(({ state }) => state.tick < goalTick) ?? keptStates[0];
  // Restore a kept state to go back, or to skip ahead. Otherwise it is quicker to play on from here.
  if (from && (goalTick < now || from.state.tick > now)) restore(timeline, from);
  const { game, log } = timeline;
  const play = (): readonly Cue[] => playRecorded(timeline);
  while (game.state.tick < goalTick) {
    playIntoRecentLog(game, log, play);
    if (isOutOfTime()) return;
  }
}

/**
 * Surveys one more tick of a recording that has not been played to its end, without changing the current game.
 * That finds the marks ahead, and makes a later seek quick. Returns false once there is nothing left to survey.
 */
export function surveyAhead(timeline: Timeline): boolean {
  const { survey, keptStates } = timeline;
  if (survey.lastTick === timeline.end) {
    timeline.scout = undefined;
    return false;
  }
  if (timeline.scout === undefined) {
    const scout = { ...timeline };
    restore(scout, keptStates.at(-1)!);
    timeline.scout = scout;
  }
  seek(timeline.scout, survey.lastTick + 1);
  return true;
}

/** Returns the input from the start to the current tick. */
export function inputSoFar({ changedAt, changedTo, typedAt, game }: Timeline): InputStep[] {
  const nextTick = game.state.tick + 1;
  return changedAt.flatMap((from, index) =>
    from < nextTick
      ? [
          {
            buttons: changedTo[index]!,
            ticks: Math.min(nextTick, changedAt[index + 1] ?? nextTick) - from,
            typed: typedAt.get(from),
          },
        ]
      : [],
  );
}
