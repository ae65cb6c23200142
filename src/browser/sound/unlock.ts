// Starts audio on the first user gesture, since a browser allows no sound before one.

import { isActive } from '../page/focus.ts';
import { listen, onDestroy, type Page } from '../page/page.ts';

/** A mouse button counts as a gesture when it is pressed, but a touch counts only when it ends. */
const GESTURES = ['keydown', 'mousedown', 'pointerup', 'touchend'];

function isPadPressed(): boolean {
  try {
    return navigator.getGamepads().some((pad) => pad?.buttons.some(({ pressed }) => pressed));
  } catch {
    // A page that embeds the game in an iframe may forbid gamepads.
    return false;
  }
}

/**
 * Calls `onUnlock` with a new context at the first gesture. Later gestures resume the context, which a phone
 * needs after a call. Gamepad buttons fire no events, so this returns a function to call on each frame.
 */
export function unlockSound(page: Page, onUnlock: (context: AudioContext) => void): () => void {
  let context: AudioContext | undefined;
  const resume = (): void => {
    // Not every key counts as a gesture. Older browsers have no `userActivation`, so any event is tried there.
    if (navigator.userActivation?.hasBeenActive === false || typeof AudioContext === 'undefined') return;
    if (context === undefined) onUnlock((context = new AudioContext()));
    if (context.state !== 'running') context.resume().catch(() => undefined);
  };
  // The listeners use the capture phase, because a menu or a touch control may stop an event's propagation.
  for (const type of GESTURES) listen(page, type, resume, { capture: true, passive: true });
  onDestroy(page, () => void context?.close());
  return () => {
    if (context?.state !== 'running' && isActive(page) && isPadPressed()) resume();
  };
}
