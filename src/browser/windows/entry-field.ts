// The text field of an entry. It is a real input element, so that pasting, Japanese input and a phone's keyboard work.

import { FIELD_ROW, type Entry } from '../../events/entry/entry.ts';
import type { Button } from '../../game/buttons.ts';
import { setLastDevice } from '../input/devices.ts';
import { isActive, releaseFocus } from '../page/focus.ts';
import { listen, type Page } from '../page/page.ts';

/** These keys are the same whatever the player has bound, because any other key may be needed for typing. */
const BUTTON_OF_KEY: Readonly<Record<string, Button>> = {
  Enter: 'confirm',
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
/** Safari ends a composition before the Enter that ends it goes down, and only this code tells that Enter apart. */
const COMPOSING_KEY_CODE = 229;

export interface FieldHandlers {
  /** Returns the entry, if the player can edit it at present. */
  readonly editable: () => Entry | undefined;
  readonly type: (value: string) => void;
  readonly press: (button: Button) => void;
}

export interface EntryField {
  readonly input: HTMLInputElement;
  /** Readies the field for an entry that has just appeared. */
  readonly open: (entry: Entry) => void;
  readonly show: (entry: Entry) => void;
  /** Puts any text that is still being composed into the entry. */
  readonly commit: () => void;
}

export function createEntryField(page: Page, { editable, type, press }: FieldHandlers): EntryField {
  const input = Object.assign(document.createElement('input'), {
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
    enterKeyHint: 'done',
  });
  let isComposing = false;
  /** The keys that have gone down since the entry appeared. One that was already held does not repeat into it. */
  const freshKeys = new Set<string>();

  const show = (entry: Entry): void => {
    input.readOnly = editable() === undefined;
    if (!isComposing && input.value !== entry.value) input.value = entry.value;
  };
  const send = (): void => {
    const entry = editable();
    if (entry === undefined || isComposing) return;
    if (input.value !== entry.value || entry.row !== FIELD_ROW) type(input.value);
    show(entry);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const entry = editable();
    const isElsewhere = event.target instanceof Element && event.target.closest('#debugger, #problem-bar');
    if (entry === undefined || isElsewhere) return;
    // oxlint-disable-next-line typescript/no-deprecated
    const isForComposition = event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
    // Escape still pauses, and F2 still opens the debugger.
    if (!isForComposition && /^(Escape|F\d+)$/.test(event.key)) return;
    event.stopImmediatePropagation();
    if (isForComposition) return;
    // If the field has the focus on a touch screen, the key is probably on the phone's own keyboard.
    if (page.root.activeElement !== input || page.body.dataset['device'] !== 'touch')
      setLastDevice(page, 'keyboard');
    // Tab and Shift+Tab have to be able to leave the game.
    if (event.key === 'Tab' || event.key === 'Shift') return;
    input.focus({ preventScroll: true });
    if (!event.repeat) freshKeys.add(event.code);
    const button = BUTTON_OF_KEY[event.key];
    const movesCaret = (button === 'left' || button === 'right') && entry.row === FIELD_ROW && !entry.range;
    if (!freshKeys.has(event.code) || (event.repeat && button === 'confirm')) return event.preventDefault();
    if (button === undefined || movesCaret) return;
    event.preventDefault();
    press(button);
    show(entry);
  };

  input.addEventListener('input', send);
  input.addEventListener('compositionstart', () => (isComposing = true));
  input.addEventListener('compositionend', () => {
    isComposing = false;
    send();
  });
  listen(page, 'keydown', onKeyDown, { capture: true });
  return {
    input,
    show,
    open(entry) {
      isComposing = false;
      freshKeys.clear();
      // A phone's number pad has no minus key.
      input.inputMode = entry.range && entry.range.min >= 0 ? 'numeric' : 'text';
      input.placeholder = entry.range?.isPadded ? '-'.repeat(entry.maxLength) : '';
      show(entry);
      // On a phone the focus brings up its keyboard, so that waits for a tap on the field.
      if (page.body.dataset['device'] !== 'keyboard' || input.readOnly || !isActive(page)) return;
      input.focus({ preventScroll: true });
      input.select();
    },
    commit() {
      if (isComposing) releaseFocus(page, input);
    },
  };
}
