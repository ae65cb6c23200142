// Turns key events into buttons, by the player's bindings.

import { bitOf } from '../../game/buttons.ts';
import type { Preferences } from '../storage/preferences.ts';
import { controlOf } from './bindings.ts';
import type { Devices } from './devices.ts';
import { DIRECTION_BITS } from './stick.ts';

export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

export function listenToKeys(devices: Devices, preferences: Preferences, openSaves: () => void): void {
  window.addEventListener('keydown', (event) => {
    const control = controlOf(preferences.current().keys, event.code);
    if (control === undefined || isShortcut(event)) return;
    event.preventDefault();
    // A key that has closed a dialog keeps repeating, which is not a new press. For a direction a repeat does no harm.
    if (event.repeat && (control === 'saves' || (bitOf(control) & DIRECTION_BITS) === 0)) return;
    if (control === 'saves') openSaves();
    else devices.hold('keyboard', event.code, bitOf(control));
  });
  window.addEventListener('keyup', ({ code }) => devices.hold('keyboard', code, 0));
}
