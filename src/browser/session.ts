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
import type { Translate } from '../script/text.ts';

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
   * has stopped it, the browser has taken away the WebGL context, or the page that mounted it has asked.
   */
  readonly pauseReasons: Set<'away' | 'menu' | 'ended' | 'debugger' | 'graphics' | 'host'>;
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
    get log() {
      return this.timeline.log;
    },
    tickMs: 0,
    tickListeners: [],
    beginListeners: [],
    seekListeners: [],
  };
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

/** Plays one tick with these buttons and typed text. Without `buttons`, it plays the next tick of the recording. */
export function advance(session: Session, buttons?: number, typed?: string): void {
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
  seek(session.timeline, tick, isOutOfTime);
  if (hasRecordedInputLeft(session.timeline)) session.pauseReasons.delete('ended');
  for (const listener of session.seekListeners) listener();
}
