// Button prompts. A prompt holds a control's key, its gamepad button and its touch icon, and the style sheet shows
// the one for the device that was last used.

import { CONTROL_TABLE } from '../../game/buttons.ts';
import type { Translate } from '../../script/text.ts';
import { elementWithClass } from '../page.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { Pad } from './gamepad.ts';
import { glyph, type Glyph } from './glyphs.ts';
import { isShortcut } from './keyboard.ts';
import type { PadControl } from './pad-bindings.ts';
import { inputLabel } from './pad-labels.ts';

declare global {
  interface Navigator {
    readonly keyboard?: { readonly getLayoutMap?: () => Promise<ReadonlyMap<string, string>> };
  }
}

const KEY_LABELS: Readonly<Record<string, string>> = {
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

export interface ButtonPrompts {
  /** Makes the prompt for a control. */
  readonly of: (control: Glyph | 'confirm') => HTMLElement;
  /** Returns the label printed on the key with this `KeyboardEvent.code`. */
  readonly keyName: (code: string) => string;
  /** Switches the gamepad labels to this gamepad's. */
  readonly setGamepad: (pad: Pad) => void;
}

/** `onLabelsChanged` is called whenever the label of a key or a gamepad button changes. */
export function createButtonPrompts(
  preferences: Preferences,
  translate: Translate,
  onLabelsChanged: () => void,
): ButtonPrompts {
  const learntLabels = new Map<string, string>();
  let currentPad: Pad | undefined;
  const padLabel = (control: PadControl): string => {
    const [input] = currentPad?.bindings()[control] ?? [`b${CONTROL_TABLE[control].gamepad[0]}`];
    return input ? inputLabel(currentPad ?? { id: '', mapping: 'standard' }, input, translate) : '−';
  };
  const keyName = (code: string): string =>
    KEY_LABELS[code] ?? learntLabels.get(code) ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ');
  const learnLabel = (code: string, key: string): void => {
    const name = key.toUpperCase();
    if (!/^\S$/u.test(name) || code.startsWith('Numpad') || name === keyName(code)) return;
    learntLabels.set(code, name);
    onLabelsChanged();
  };
  // Only Chromium reports the keyboard layout, and not in an iframe. Elsewhere a key's label is learnt when it
  // is pressed.
  navigator.keyboard
    ?.getLayoutMap?.()
    .then((layout) => layout.forEach((key, code) => learnLabel(code, key)))
    .catch(() => undefined);
  window.addEventListener(
    'keydown',
    (event) => event.shiftKey || isShortcut(event) || learnLabel(event.code, event.key),
    true,
  );

  return {
    keyName,
    setGamepad(pad) {
      if (pad === currentPad) return;
      currentPad = pad;
      onLabelsChanged();
    },
    of(control) {
      const { keys } = preferences.current();
      const button = control === 'confirm' ? 'attack' : control;
      const controls = control === 'walk' ? (['up', 'left', 'down', 'right'] as const) : [control];
      const prompt = elementWithClass(
        'cap',
        'span',
        ...controls.map((name) => elementWithClass('keyboard', 'kbd', keyName(keys[name][0] ?? ''))),
        elementWithClass('gamepad', 'kbd', button === 'walk' ? glyph(button) : padLabel(button)),
        elementWithClass('touch', 'kbd', glyph(button)),
      );
      prompt.dataset['control'] = button;
      return prompt;
    },
  };
}
