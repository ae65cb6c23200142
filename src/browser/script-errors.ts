// Shows script errors in the page, and script logs in the console.

import { formatDiagnostic, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { UI_TEXT } from '../i18n/interface-text.ts';
import { TICKS_PER_SECOND } from '../world/units.ts';
import type { Page } from './page/page.ts';
import { ageProblems, hideProblem, showProblem } from './problem-bar.ts';
import type { Session } from './session.ts';

const MAX_SHOWN_ERRORS = 5;
/** Any more different errors than this are ignored. */
const MAX_ERRORS = 100;
/** An error that keeps happening is shown once. It is shown again only after a gap this long. */
const QUIET_TICKS = 10 * TICKS_PER_SECOND;

export interface ScriptErrors {
  /** Shows an error that did not come from a tick. */
  readonly show: (problem: Diagnostic) => void;
  readonly clear: () => void;
}

/** Starts showing the session's errors. */
export function showScriptErrors(page: Page, session: Session): ScriptErrors {
  /** The last tick of each error, in the order that they were shown. */
  const errors = new Map<string, number>();
  const clear = (): void => {
    errors.clear();
    hideProblem(page, 'errors');
  };
  const add = (error: string): void => {
    const { canRewind: isAuthor, game } = session.timeline;
    const { tick } = game.state;
    const lastTick = errors.get(error);
    if (lastTick === undefined && errors.size >= MAX_ERRORS) return;
    const isFirst = errors.size === 0;
    const isRepeat = lastTick !== undefined && Math.abs(tick - lastTick) < QUIET_TICKS;
    if (!isRepeat) errors.delete(error);
    errors.set(error, tick);
    if (isRepeat) return;
    console.warn(error);
    // Only an author's page can rewind. A player can do nothing with a file and a line, and is told just once.
    if (!isAuthor && !isFirst) return;
    showProblem(page, 'errors', {
      heading: game.translate!(UI_TEXT.gameFault),
      lines: isAuthor ? [...errors.keys()].slice(-MAX_SHOWN_ERRORS).toReversed() : [],
      isBrief: !isAuthor,
      closeLabel: game.translate!(UI_TEXT.closeProblem),
    });
  };
  session.beginListeners.push(clear);
  session.tickListeners.push((cues, { state }) => {
    // An author may pause in order to read an error.
    const isReading = state.phase === 'paused' && session.timeline.canRewind;
    if (state.tick % TICKS_PER_SECOND === 0 && !isReading) ageProblems(page);
    for (const cue of cues) {
      if (cue.type === 'log') console.log(cue.text);
      else if (cue.type === 'restart') clear();
      else if (cue.type === 'error') add(formatDiagnostic({ ...cue, severity: 'error' }));
    }
  });
  return { show: (problem) => add(formatDiagnostic(problem)), clear };
}
