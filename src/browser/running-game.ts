// What the page that has mounted a game can do with it.

import type { Cue } from '../game/game.ts';
import { report, type Report } from '../game/report.ts';
import { onDestroy, type Page } from './page/page.ts';
import type { Session } from './session.ts';

declare global {
  interface Window {
    /** For the console and for tests: the game as `halfstep run --json` would print it. */
    halfstep?: { readonly report: () => Report };
  }
}

export interface RunningGame {
  readonly report: () => Report;
  readonly setPaused: (isPaused: boolean) => void;
  /** Adds a listener for the cues of the player's own game. It hears nothing of a recording that is being watched. */
  readonly onCue: (listener: (cue: Cue) => void) => void;
}

/** While the session has only the title's stand-in, `earlyReport` returns what to report in its place. */
export function createRunningGame(
  page: Page,
  session: Session,
  earlyReport: () => Report | undefined,
): RunningGame {
  const { pauseReasons } = session;
  const running: RunningGame = {
    report() {
      const { game } = session.timeline;
      const early = earlyReport();
      return early ? { ...structuredClone(early), tick: game.state.tick } : report(game, [...session.log]);
    },
    setPaused(isPaused) {
      if (page.signal.aborted) return;
      // The style sheet then keeps clicks from the menus, since a click plays ticks.
      page.body.classList.toggle('held', isPaused);
      if (isPaused) pauseReasons.add('host');
      // A button that resumes the game has just taken the focus from it.
      else for (const reason of ['host', 'away'] as const) pauseReasons.delete(reason);
    },
    onCue: (listener) =>
      void session.tickListeners.push((cues) => session.watchedReplay || cues.forEach(listener)),
  };
  if (page.isWhole) {
    window.halfstep = { report: running.report };
    onDestroy(page, () => delete window.halfstep);
  }
  return running;
}
