// Opens the engine's screens that a script asks for, but only in live play: a recording has the same cues.

import { hasRecordedInputLeft } from '../../game/timeline.ts';
import type { ScreenContext } from '../menus/screen.ts';

export function listenForScreens({ session, openOptions, openSaves, toTitle }: ScreenContext): void {
  // The other listeners have yet to hear of this tick, so the game is replaced only after them.
  const screens = { options: openOptions, saves: openSaves, title: () => toTitle && queueMicrotask(toTitle) };
  session.tickListeners.push((cues) => {
    const { watchedReplay, pauseReasons, timeline } = session;
    if (watchedReplay || pauseReasons.has('debugger') || hasRecordedInputLeft(timeline)) return;
    for (const cue of cues) if (cue.type === 'open') screens[cue.screen]();
  });
}
