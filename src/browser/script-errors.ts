// Shows script errors in the page, and script logs in the console.

import { formatDiagnostic } from '../diagnostics/diagnostic.ts';
import { UI_TEXT } from '../i18n/interface-text.ts';
import { TICKS_PER_SECOND } from '../world/units.ts';
import { ageProblems, hideProblem, showProblem } from './problem-bar.ts';
import type { Session } from './session.ts';

const MAX_SHOWN_ERRORS = 5;
/** An error is shown once in each game, so this many are remembered. Any more are ignored. */
const MAX_ERRORS = 100;

/** Starts showing the session's errors. Returns a function that clears them. */
export function showScriptErrors(session: Session): () => void {
  const errors = new Set<string>();
  const clear = (): void => {
    errors.clear();
    hideProblem('errors');
  };
  const add = (error: string): void => {
    if (errors.has(error) || errors.size >= MAX_ERRORS) return;
    errors.add(error);
    console.warn(error);
    // Only an author's page can rewind. A player can do nothing with a file and a line, and is told just once.
    const { canRewind: isAuthor, game } = session.timeline;
    if (!isAuthor && errors.size > 1) return;
    showProblem('errors', {
      heading: game.translate!(UI_TEXT.gameFault),
      lines: isAuthor ? [...errors].slice(-MAX_SHOWN_ERRORS).toReversed() : [],
      isBrief: !isAuthor,
      closeLabel: game.translate!(UI_TEXT.closeProblem),
    });
  };
  session.beginListeners.push(clear);
  session.tickListeners.push((cues, { state }) => {
    // An author may pause in order to read an error.
    const isReading = state.phase === 'paused' && session.timeline.canRewind;
    if (state.tick % TICKS_PER_SECOND === 0 && !isReading) ageProblems();
    for (const cue of cues) {
      if (cue.type === 'log') console.log(cue.text);
      else if (cue.type === 'restart') clear();
      else if (cue.type === 'error') add(formatDiagnostic({ ...cue, severity: 'error' }));
    }
  });
  return clear;
}
