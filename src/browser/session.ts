// The session: the game that the page is playing, its recording, and the listeners that follow it.

import type { Content } from '../content/content.ts';
import { bitOf, type Button } from '../game/buttons.ts';
import type { Cue, Game } from '../game/game.ts';
import type { InputStep } from '../game/input-text.ts';
import { playIntoRecentLog } from '../game/recent-log.ts';
import type { LogEntry } from '../game/report.ts';
import {
  createTimeline,
  hasRecordedInputLeft,
  playLive,
  playRecorded,
  seek,
  type Timeline,
} from '../game/timeline.ts';
import { MapNotLoaded } from '../game/unloaded-maps.ts';
import type { Translate } from '../script/text.ts';

/** Something that cannot be done until a download has finished. */
export interface Wait {
  /** It may be called again if it fails. */
  readonly load: () => Promise<unknown>;
  readonly resume: () => void;
}

export interface Session {
  content: Content;
  timeline: Timeline;
  /**
   * The mode chosen on the title screen, if any. A mode is never saved, so it cannot replace the main game's
   * saves.
   */
  mode: string | undefined;
  /**
   * Set while a replay is playing. `hash` is the state hash that it should end on, if that can be checked, and
   * `stop` goes back to the player's own game.
   */
  watchedReplay: { readonly hash: string | undefined; readonly stop: () => void } | undefined;
  /**
   * Why the game is paused: the window has lost focus, a dialog is open, a replay has ended, the debugger
   * has stopped it, the browser has taken away the WebGL context, the page that mounted it has asked, or it
   * is waiting for a download.
   */
  readonly pauseReasons: Set<'away' | 'menu' | 'ended' | 'debugger' | 'graphics' | 'host' | 'loading'>;
  wait: Wait | undefined;
  /** Called when a wait begins. One of them carries it out: see loading/waiting.ts. */
  readonly waitListeners: ((wait: Wait) => void)[];
  /** The timeline's recent log. */
  readonly log: readonly LogEntry[];
  /** How long the last tick took to compute. */
  tickMs: number;
  /** Called after each tick. */
  readonly tickListeners: ((cues: readonly Cue[], game: Game) => void)[];
  /** Called when the player switches to another game: a save, a replay, a mode or the title screen. */
  readonly beginListeners: (() => void)[];
  /** Called when the debugger has jumped to another tick. The tick listeners hear nothing of the ticks between. */
  readonly seekListeners: (() => void)[];
}

export function createSession(
  content: Content,
  game: Game,
  translate: Translate,
  canRewind: boolean,
): Session {
  const timeline = createTimeline(Object.assign(game, { translate }), canRewind);
  return {
    content,
    timeline,
    mode: undefined,
    watchedReplay: undefined,
    pauseReasons: new Set(),
    wait: undefined,
    waitListeners: [],
    get log() {
      return this.timeline.log;
    },
    tickMs: 0,
    tickListeners: [],
    beginListeners: [],
    seekListeners: [],
  };
}

/** Pauses the game until a download has finished. Whatever it was waiting for before is given up. */
export function beginWait(session: Session, wait: Wait): void {
  session.wait = wait;
  session.pauseReasons.add('loading');
  for (const listener of session.waitListeners) listener(wait);
}

export function endWait(session: Session): void {
  session.wait = undefined;
  session.pauseReasons.delete('loading');
}

/** Runs an action. If that stops for want of a map, the game waits for the map, and then `retry` runs in the same way. */
export function waitingForMaps(session: Session, action: () => void, retry = action): void {
  try {
    action();
  } catch (thrown) {
    if (!(thrown instanceof MapNotLoaded)) throw thrown;
    beginWait(session, { load: thrown.load, resume: () => waitingForMaps(session, retry) });
  }
}

/** Replaces the game and starts a new recording, without calling the begin listeners. */
export function switchGame(session: Session, game: Game, recordedInput: readonly InputStep[] = []): void {
  const previous = session.timeline;
  session.timeline = createTimeline(
    Object.assign(game, { translate: previous.game.translate }),
    previous.canRewind,
    recordedInput,
  );
  session.watchedReplay = undefined;
  session.pauseReasons.delete('ended');
  endWait(session);
}

/** Replaces the game at the player's request, and calls the begin listeners. */
export function beginGame(
  session: Session,
  game: Game,
  mode?: string,
  recordedInput: readonly InputStep[] = [],
): void {
  switchGame(session, game, recordedInput);
  session.mode = mode;
  for (const listener of session.beginListeners) listener();
}

function playOneTick(session: Session, buttons?: number, typed?: string): void {
  const { timeline } = session;
  const { game, log } = timeline;
  const cues = playIntoRecentLog(game, log, () => {
    const startMs = performance.now();
    const allCues = buttons === undefined ? playRecorded(timeline) : playLive(timeline, buttons, typed);
    session.tickMs = performance.now() - startMs;
    return allCues;
  });
  for (const listener of session.tickListeners) listener(cues, game);
}

/**
 * Plays one tick with these buttons and typed text. Without `buttons`, it plays the next tick of the recording. A tick
 * that has to wait for a map keeps its input, and no other is played meanwhile.
 */
export function advance(session: Session, buttons?: number, typed?: string): void {
  if (session.wait) return;
  waitingForMaps(
    session,
    () => playOneTick(session, buttons, typed),
    () => playOneTick(session),
  );
}

/** Presses a button for the player. The ticks are recorded like any others, so a replay stays exact. */
export function press(session: Session, button: Button): void {
  // A button that is still held has to be released for a tick, or the game would not see a new press.
  if (session.timeline.game.state.held & bitOf(button)) advance(session, 0);
  advance(session, bitOf(button));
}

/** Moves the selection of one of the game's own menus from `selected` to `target`, then presses a button. */
export function pickMenuEntry(session: Session, selected: number, target: number, button: Button): void {
  for (let n = Math.abs(target - selected); n > 0; n--) press(session, target > selected ? 'down' : 'up');
  press(session, button);
}

export function seekToTick(session: Session, tick: number, isOutOfTime?: () => boolean): void {
  if (session.wait) return;
  waitingForMaps(
    session,
    () => seek(session.timeline, tick, isOutOfTime),
    () => seekToTick(session, tick, isOutOfTime),
  );
  if (hasRecordedInputLeft(session.timeline)) session.pauseReasons.delete('ended');
  for (const listener of session.seekListeners) listener();
}
