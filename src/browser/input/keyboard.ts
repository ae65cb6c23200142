// Turns key events into buttons, by the player's bindings.

import { listen, type Page } from '../page/page.ts';
import type { Preferences } from '../storage/preferences.ts';
import { bitOfControl, controlOf } from './bindings.ts';
import type { Devices } from './devices.ts';
import { DIRECTION_BITS } from './stick.ts';

export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Each of these hands the keyboard to the browser or the system for a while, and the window need not lose focus. */
const INTERRUPTIONS = ['contextmenu', 'fullscreenchange', 'dragstart', 'beforeprint'];

/** Releases keys whose `keyup` may never come. A direction that is really still held is back with its next repeat. */
function releaseLostKeys(page: Page, devices: Devices): void {
  for (const type of INTERRUPTIONS) listen(page, type, () => devices.release('keyboard'), { capture: true });
  const onKey = ({ key, code, metaKey, shiftKey }: KeyboardEvent): void => {
    // While Meta is down, macOS sends no `keyup` for other keys.
    if (metaKey || key === 'Meta' || code.startsWith('Meta')) devices.release('keyboard');
    // With both Shift keys down, Windows sends a `keyup` only for the last to be released.
    if (!shiftKey) for (const side of ['ShiftLeft', 'ShiftRight']) devices.hold('keyboard', side, 0);
  };
  for (const type of ['keydown', 'keyup'] as const) listen(page, type, onKey, { capture: true });
}

export function listenToKeys(
  page: Page,
  devices: Devices,
  preferences: Preferences,
  openSaves: () => void,
): void {
  releaseLostKeys(page, devices);
  listen(page, 'keydown', (event) => {
    const control = controlOf(preferences.current().keys, event.code);
    if (control === undefined || isShortcut(event)) return;
    event.preventDefault();
    const bit = bitOfControl(control, preferences.ownButtons());
    // A key that has closed a dialog keeps repeating, which is not a new press. For a direction a repeat does no harm.
    if (event.repeat && (bit & DIRECTION_BITS) === 0) return;
    if (control === 'saves') openSaves();
    else devices.hold('keyboard', event.code, bit);
  });
  listen(page, 'keyup', ({ code }) => devices.hold('keyboard', code, 0), { capture: true });
}
