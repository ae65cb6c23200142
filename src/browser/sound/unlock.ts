// A browser lets a page make sound only once the player has done something.

/** A mouse counts as it goes down, but a touch only as it ends. */
const GESTURES = ['keydown', 'mousedown', 'pointerup', 'touchend'];

function isPadPressed(): boolean {
  try {
    return navigator.getGamepads().some((pad) => pad?.buttons.some(({ pressed }) => pressed));
  } catch {
    // A page that frames the game may forbid gamepads.
    return false;
  }
}

/**
 * Calls `onFirst` with a context at the first gesture, and wakes it at any later one, as a phone needs after a call.
 * A gamepad sends no events, so this gives a function to call each frame.
 */
export function unlockSound(onFirst: (context: AudioContext) => void): () => void {
  let context: AudioContext | undefined;
  const wake = (): void => {
    // Not every key counts, and an older browser does not say.
    if (navigator.userActivation?.hasBeenActive === false || typeof AudioContext === 'undefined') return;
    if (context === undefined) onFirst((context = new AudioContext()));
    if (context.state !== 'running') context.resume().catch(() => undefined);
  };
  // In the capture phase, since a menu or a touch control may keep an event to itself.
  for (const type of GESTURES) window.addEventListener(type, wake, { capture: true, passive: true });
  return () => {
    if (context?.state !== 'running' && isPadPressed()) wake();
  };
}
