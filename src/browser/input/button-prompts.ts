// Button prompts. A prompt holds a control's key, its gamepad button and its touch icon, and the style sheet shows
// the one for the device that was last used.

import { controlsWith } from '../../game/buttons.ts';
import { elementWithClass } from '../page/elements.ts';
import { listen, type Page } from '../page/page.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { Words } from '../words.ts';
import type { Pad } from './gamepad.ts';
import { glyph, type Glyph } from './glyphs.ts';
import { isShortcut } from './keyboard.ts';
import { padBindings } from './pad-bindings.ts';
import { inputLabel } from './pad-labels.ts';
import type { RawPad } from './pad-reader.ts';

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

/** The button that does the work of one that a device lacks. The pause screen offers to start again. */
const SUBSTITUTES = new Map([
  ['confirm', 'attack'],
  ['cancel', 'jump'],
  ['reset', 'menu'],
]);
const GLYPHS: readonly Glyph[] = controlsWith('touch');

/** Until a gamepad has been used, prompts name the buttons of this one. */
const STANDARD_PAD: RawPad = {
  mapping: 'standard',
  axes: [],
  buttons: Array.from({ length: 16 }, () => ({ pressed: false, touched: false, value: 0 })),
};

export interface ButtonPrompts {
  /** Makes the prompt for `walk`, or for any button by its name. */
  readonly of: (control: string) => HTMLElement;
  /** Returns the label printed on the key with this `KeyboardEvent.code`. */
  readonly keyName: (code: string) => string;
  /** Switches the gamepad labels to this gamepad's. */
  readonly setGamepad: (pad: Pad) => void;
}

/** `onLabelsChanged` is called whenever the label of a key or a gamepad button changes. */
export function createButtonPrompts(
  page: Page,
  preferences: Preferences,
  { translate, translateLiteral }: Words,
  onLabelsChanged: () => void,
): ButtonPrompts {
  const learntLabels = new Map<string, string>();
  let currentPad: Pad | undefined;
  const padLabel = (control: string): string => {
    const [input] =
      (currentPad?.bindings() ?? padBindings(STANDARD_PAD, {}, preferences.ownButtons()))[control] ?? [];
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
  listen(
    page,
    'keydown',
    (event) => event.shiftKey || isShortcut(event) || learnLabel(event.code, event.key),
    { capture: true },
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
      const button = SUBSTITUTES.get(control) ?? control;
      const own = preferences.ownButtons().find(({ name }) => name === control);
      const controls = control === 'walk' ? (['up', 'left', 'down', 'right'] as const) : [control];
      const prompt = elementWithClass(
        'cap',
        'span',
        ...controls.map((name) =>
          elementWithClass('keyboard', 'kbd', keyName((keys[name] ?? keys[button])?.[0] ?? '')),
        ),
        elementWithClass('gamepad', 'kbd', button === 'walk' ? glyph(button) : padLabel(button)),
        elementWithClass(
          'touch',
          'kbd',
          own ? translateLiteral(own.label) : glyph(GLYPHS.find((name) => name === button) ?? 'walk'),
        ),
      );
      prompt.dataset['control'] = button;
      return prompt;
    },
  };
}
