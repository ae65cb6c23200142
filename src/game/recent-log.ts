// The log that the page keeps: the newest entries, with a limit on those that heavy fire makes.

import { HERO_ID } from '../world/actor.ts';
import type { Cue, Game } from './game.ts';
import { playLogged, type LogEntry } from './report.ts';

const MAX_LOG_ENTRIES = 1000;
/** In each tick, the page logs, shows and plays at most this many shots, and as many impacts and hits. */
const MAX_CUES_PER_TYPE = 64;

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

/** Calls `play`, which must play one tick. Logs and returns those of its cues that are within the limits. */
export function playIntoRecentLog(game: Game, log: LogEntry[], play: () => readonly Cue[]): readonly Cue[] {
  const cues = playLogged(game, log, () => limitCues(play()));
  if (log.length > MAX_LOG_ENTRIES) log.splice(0, log.length - MAX_LOG_ENTRIES);
  return cues;
}
