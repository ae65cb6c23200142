// A scene's log. A long run would fill the memory with entries that no test reads, so past a limit the scene keeps
// only a copy of the state and the input since. Play is deterministic, so that gives the entries when they are read.

import { takeCues } from '../combat/cue-list.ts';
import { resumeGame } from '../game/enter.ts';
import type { Cue, Game, GameState } from '../game/game.ts';
import { logEntry, type LogEntry } from '../game/report.ts';
import { copyState } from '../game/snapshot.ts';
import { tick } from '../game/tick.ts';

const MAX_UNREAD_ENTRIES = 100_000;

export interface SceneLog {
  /** Plays a tick, and returns its cues. */
  play(buttons: number, typed?: string): readonly Cue[];
  /** Changes the game between two ticks, and returns the cues of that. */
  change(apply: () => void): readonly Cue[];
  /** Returns the whole log. Call it also before changing the game in any other way than by `play` or `change`. */
  catchUp(): readonly LogEntry[];
}

export function createSceneLog(game: Game, types: ReadonlySet<string>): SceneLog {
  const entries: LogEntry[] = [];
  let readCount = 0;
  let unlogged:
    | {
        readonly start: GameState;
        readonly steps: { buttons: number; ticks: number; typed: string | undefined }[];
      }
    | undefined;

  const logCues = (played: Game, map: string, cues: readonly Cue[]): readonly Cue[] => {
    for (const cue of cues) if (types.has(cue.type)) entries.push(logEntry(played, map, cue));
    return cues;
  };
  const playAndLog = (played: Game, buttons: number, typed: string | undefined): readonly Cue[] =>
    logCues(played, played.state.map, tick(played, buttons, typed));

  return {
    play(buttons, typed) {
      if (unlogged === undefined) {
        const cues = playAndLog(game, buttons, typed);
        if (entries.length - readCount > MAX_UNREAD_ENTRIES)
          unlogged = { start: copyState(game.state), steps: [] };
        return cues;
      }
      const lastStep = unlogged.steps.at(-1);
      if (lastStep?.buttons === buttons && lastStep.typed === typed) lastStep.ticks += 1;
      else unlogged.steps.push({ buttons, ticks: 1, typed });
      return tick(game, buttons, typed);
    },
    change(apply) {
      this.catchUp();
      apply();
      return logCues(game, game.state.map, takeCues(game.cues));
    },
    catchUp() {
      if (unlogged) {
        const again = Object.assign(resumeGame(game.data, unlogged.start), { translate: game.translate });
        for (const { buttons, ticks, typed } of unlogged.steps)
          for (let n = 0; n < ticks; n++) playAndLog(again, buttons, typed);
      }
      unlogged = undefined;
      readCount = entries.length;
      return entries;
    },
  };
}
