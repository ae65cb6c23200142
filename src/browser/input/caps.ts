// How a control is shown in a hint: as its key, its gamepad button and its touch icon. The style sheet picks one.

import { classed } from '../page.ts';
import type { Preferences } from '../storage/preferences.ts';
import { DEFAULT_PAD, type PadNames } from './gamepad.ts';
import { glyph, type Glyph } from './glyphs.ts';
import { isShortcut } from './keyboard.ts';

declare global {
  interface Navigator {
    readonly keyboard?: { readonly getLayoutMap?: () => Promise<ReadonlyMap<string, string>> };
  }
}

const NAMES: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  NumpadEnter: 'Num ⏎',
  Backspace: 'Bksp',
  ShiftLeft: 'L Shift',
  ShiftRight: 'R Shift',
};

export interface Caps {
  readonly of: (control: Glyph | 'confirm') => HTMLElement;
  /** What is printed on the key at a position. */
  readonly keyName: (code: string) => string;
  readonly usePad: (names: PadNames) => void;
}

/** It calls `changed` on learning a new name. */
export function createCaps(preferences: Preferences, changed: () => void): Caps {
  const printed = new Map<string, string>();
  let pad = DEFAULT_PAD;
  const keyName = (code: string): string =>
    NAMES[code] ?? printed.get(code) ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ');
  const learn = (code: string, key: string): void => {
    const name = key.toUpperCase();
    if (!/^\S$/u.test(name) || code.startsWith('Numpad') || name === keyName(code)) return;
    printed.set(code, name);
    changed();
  };
  // Only Chromium tells the layout, and not in a frame. Elsewhere each key tells its own name when it is pressed.
  navigator.keyboard
    ?.getLayoutMap?.()
    .then((layout) => layout.forEach((key, code) => learn(code, key)))
    .catch(() => undefined);
  window.addEventListener(
    'keydown',
    (event) => event.shiftKey || isShortcut(event) || learn(event.code, event.key),
    true,
  );

  return {
    keyName,
    usePad(names) {
      if (names === pad) return;
      pad = names;
      changed();
    },
    of(control) {
      const { keys } = preferences.now();
      const button = control === 'confirm' ? 'attack' : control;
      const worked = control === 'walk' ? (['up', 'left', 'down', 'right'] as const) : [control];
      const cap = classed(
        'cap',
        'span',
        ...worked.map((one) => classed('keyboard', 'kbd', keyName(keys[one][0]!))),
        classed('gamepad', 'kbd', button === 'walk' ? glyph(button) : pad[button]),
        classed('touch', 'kbd', glyph(button)),
      );
      cap.dataset['control'] = button;
      return cap;
    },
  };
}
