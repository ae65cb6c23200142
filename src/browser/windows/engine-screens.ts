// Opens the engine's screens that a script asks for, but only in live play: a recording has the same cues.

import { hasRecordedInputLeft } from '../../game/timeline.ts';
import type { ScreenContext } from '../menus/screen.ts';
import type { Page } from '../page/page.ts';
import { showProblem } from '../problem-bar.ts';
import type { Session } from '../session.ts';

/** Only an author is told, as a player can do nothing about it. */
function explainMissingTitle(page: Page, { timeline }: Session): void {
  if (!timeline.canRewind) return;
  showProblem(page, 'errors', {
    heading: 'There is no title screen, because play began on a chosen map or with a start option.',
    lines: ['This keeps a test from overwriting your autosave. To try go_to_title, play the whole game.'],
  });
}

export function listenForScreens({ page, session, openOptions, openSaves, toTitle }: ScreenContext): void {
  // The other listeners have yet to hear of this tick, so the game is replaced only after them.
  const screens = {
    options: openOptions,
    saves: openSaves,
    title: () => (toTitle ? queueMicrotask(toTitle) : explainMissingTitle(page, session)),
  };
  session.tickListeners.push((cues) => {
    const { watchedReplay, pauseReasons, timeline } = session;
    if (watchedReplay || pauseReasons.has('debugger') || hasRecordedInputLeft(timeline)) return;
    for (const cue of cues) if (cue.type === 'open') screens[cue.screen]();
  });
}
