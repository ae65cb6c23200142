// The game that the page is playing, its recording, and who is told of what happens in it.

import type { Content } from '../content/content.ts';
import { bitOf, type Button } from '../game/buttons.ts';
import type { Cue, Game } from '../game/game.ts';
import type { InputStep } from '../game/input-text.ts';
import { playLogged, type LogEntry } from '../game/report.ts';
import { createTimeline, playLive, playRecorded, seek, type Timeline } from '../game/timeline.ts';
import type { Translate } from '../script/text.ts';
import { HERO_ID } from '../world/actor.ts';

const LOG_LENGTH = 1000;
/** The page logs, shows and sounds no more shots than this in a tick, nor impacts, nor hits. */
const MAX_FLEETING_CUES = 64;

export interface Session {
  content: Content;
  timeline: Timeline;
  /** The mode that was chosen on the title. It is never saved, so the adventure's saves stay as they are. */
  mode: string | undefined;
  /** The hash that the replay being shown should end on. */
  watching: { readonly hash: string | undefined } | undefined;
  /** Why nothing moves: the window is behind another, a menu is open, a replay has ended, or the debugger has stopped it. */
  readonly stops: Set<'away' | 'menu' | 'ended' | 'debugger'>;
  log: LogEntry[];
  /** How long the last tick took. */
  tickMs: number;
  readonly listeners: ((cues: readonly Cue[], game: Game) => void)[];
  /** Told when the player goes on to another game: a save, a replay, a mode or the title. */
  readonly beginnings: (() => void)[];
}

export function createSession(content: Content, game: Game, translate: Translate, rewinds: boolean): Session {
  const timeline = createTimeline(Object.assign(game, { translate }), rewinds);
  return {
    content,
    timeline,
    mode: undefined,
    watching: undefined,
    stops: new Set(),
    log: [],
    tickMs: 0,
    listeners: [],
    beginnings: [],
  };
}

/** Goes on with another game, and starts a new recording. */
export function switchTo(session: Session, game: Game, ahead: readonly InputStep[] = []): void {
  const { game: before, rewinds } = session.timeline;
  session.timeline = createTimeline(Object.assign(game, { translate: before.translate }), rewinds, ahead);
  session.watching = undefined;
  session.stops.delete('ended');
  session.log = [];
}

export function begin(session: Session, game: Game, mode?: string, ahead: readonly InputStep[] = []): void {
  switchTo(session, game, ahead);
  session.mode = mode;
  for (const listener of session.beginnings) listener();
}

/** Hits on the hero are counted apart, so that no crowd of others hides one. */
function thinned(cues: readonly Cue[]): Cue[] {
  const left = {
    shot: MAX_FLEETING_CUES,
    impact: MAX_FLEETING_CUES,
    hit: MAX_FLEETING_CUES,
    hurt: MAX_FLEETING_CUES,
  };
  const kept = [];
  for (const cue of cues) {
    if (cue.type === 'shot' && left.shot-- <= 0) continue;
    if (cue.type === 'impact' && left.impact-- <= 0) continue;
    if (cue.type === 'hit' && (cue.target === HERO_ID ? left.hurt-- : left.hit--) <= 0) continue;
    kept.push(cue);
  }
  return kept;
}

/** Plays a tick with these buttons, or with none given, the next of the recording. */
export function advance(session: Session, buttons?: number): void {
  const { timeline, log } = session;
  const { game } = timeline;
  const cues = playLogged(game, log, () => {
    const startMs = performance.now();
    const all = buttons === undefined ? playRecorded(timeline) : playLive(timeline, buttons);
    session.tickMs = performance.now() - startMs;
    return thinned(all);
  });
  log.splice(0, log.length - LOG_LENGTH);
  for (const listener of session.listeners) listener(cues, game);
}

/** Presses a button for the player. The ticks are recorded like any others, so a replay stays exact. */
export function press(session: Session, button: Button): void {
  if (session.timeline.game.state.held & bitOf(button)) advance(session, 0);
  advance(session, bitOf(button));
}

/** Moves the mark of one of the game's own menus to an entry, and presses a button there. */
export function pick(session: Session, marked: number, wanted: number, button: Button): void {
  for (let n = Math.abs(wanted - marked); n > 0; n--) press(session, wanted > marked ? 'down' : 'up');
  press(session, button);
}

export function goTo(session: Session, tick: number): void {
  seek(session.timeline, tick);
  session.log = session.log.filter((entry) => entry.tick <= session.timeline.game.state.tick);
}
