// The session: the game that the page is playing, its recording, and the listeners that follow it.

import type { Content } from '../content/content.ts';
import { bitOf, type Button } from '../game/buttons.ts';
import type { Cue, Game } from '../game/game.ts';
import type { InputStep } from '../game/input-text.ts';
import { playLogged, type LogEntry } from '../game/report.ts';
import { createTimeline, playLive, playRecorded, seek, type Timeline } from '../game/timeline.ts';
import type { Translate } from '../script/text.ts';
import { HERO_ID } from '../world/actor.ts';

const MAX_LOG_ENTRIES = 1000;
/** In each tick, the page logs, shows and plays at most this many shots, and as many impacts and hits. */
const MAX_CUES_PER_TYPE = 64;

export interface Session {
  content: Content;
  timeline: Timeline;
  /**
   * The mode chosen on the title screen, if any. A mode is never saved, so it cannot replace the main game's
   * saves.
   */
  mode: string | undefined;
  /** Set while a replay is playing. `hash` is the state hash that it should end on, if that can be checked. */
  watchedReplay: { readonly hash: string | undefined } | undefined;
  /**
   * Why the game is paused: the window has lost focus, a dialog is open, a replay has ended, the debugger
   * has stopped it, or the browser has taken away the WebGL context.
   */
  readonly pauseReasons: Set<'away' | 'menu' | 'ended' | 'debugger' | 'graphics'>;
  log: LogEntry[];
  /** How long the last tick took to compute. */
  tickMs: number;
  /** Called after each tick. */
  readonly tickListeners: ((cues: readonly Cue[], game: Game) => void)[];
  /** Called when the player switches to another game: a save, a replay, a mode or the title screen. */
  readonly beginListeners: (() => void)[];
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
    log: [],
    tickMs: 0,
    tickListeners: [],
    beginListeners: [],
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
  session.log = [];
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

/**
 * Drops cues beyond the limit. Hits on the hero are counted separately, so that other hits never crowd them
 * out.
 */
function limitCues(cues: readonly Cue[]): Cue[] {
  const remaining = {
    shot: MAX_CUES_PER_TYPE,
    impact: MAX_CUES_PER_TYPE,
    hit: MAX_CUES_PER_TYPE,
    heroHit: MAX_CUES_PER_TYPE,
  };
  const kept = [];
  for (const cue of cues) {
    if (cue.type === 'shot' && remaining.shot-- <= 0) continue;
    if (cue.type === 'impact' && remaining.impact-- <= 0) continue;
    if (cue.type === 'hit' && (cue.target === HERO_ID ? remaining.heroHit-- : remaining.hit--) <= 0) continue;
    kept.push(cue);
  }
  return kept;
}

/** Plays one tick with these buttons. Without `buttons`, it plays the next tick of the recording. */
export function advance(session: Session, buttons?: number): void {
  const { timeline, log } = session;
  const { game } = timeline;
  const cues = playLogged(game, log, () => {
    const startMs = performance.now();
    const allCues = buttons === undefined ? playRecorded(timeline) : playLive(timeline, buttons);
    session.tickMs = performance.now() - startMs;
    return limitCues(allCues);
  });
  log.splice(0, log.length - MAX_LOG_ENTRIES);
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

export function seekToTick(session: Session, tick: number): void {
  seek(session.timeline, tick);
  session.log = session.log.filter((entry) => entry.tick <= session.timeline.game.state.tick);
}
