// The dialog in which the player rebinds keys.

import { UI_TEXT } from '../../i18n/interface-text.ts';
import { canBind, CONTROLS, DEFAULT_KEYS, MAX_KEYS, rebind, type Control } from '../input/bindings.ts';
import type { ButtonPrompts } from '../input/button-prompts.ts';
import { isShortcut } from '../input/keyboard.ts';
import { element, elementWithClass, type Contents } from '../page.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { Words } from '../words.ts';
import { button, type Dialogs } from './dialogs.ts';

/** Returns a function that opens the dialog. */
export function createKeysDialog(
  dialogs: Dialogs,
  preferences: Preferences,
  { uiText, translate }: Words,
  prompts: ButtonPrompts,
): () => void {
  const dialog = dialogs.create('keys');
  /** The slot that the next key press will be bound to. */
  let pendingSlot: { readonly control: Control; readonly slot: number } | undefined;
  const nameOf = (control: Control): string =>
    translate(control === 'reset' ? UI_TEXT.startAgain : UI_TEXT[control]);

  const createRow = (control: Control): HTMLElement => {
    const codes = preferences.current().keys[control];
    const slots = Array.from({ length: Math.min(MAX_KEYS, codes.length + 1) }, (_, slot) => {
      const code = codes[slot];
      const isPending = pendingSlot?.control === control && pendingSlot.slot === slot;
      const slotButton = button(
        `${control}-${slot}`,
        [isPending ? '…' : code ? prompts.keyName(code) : '+'],
        () => {
          pendingSlot = isPending ? undefined : { control, slot };
          show(`${control}-${slot}`, pendingSlot && uiText(UI_TEXT.pressKey, { button: nameOf(control) }));
        },
      );
      const ariaLabel = `${nameOf(control)}: ${code ? prompts.keyName(code) : translate(UI_TEXT.addKey)}`;
      return Object.assign(slotButton, { ariaLabel, className: isPending ? 'waits' : code ? '' : 'spare' });
    });
    return element('div', element('span', nameOf(control)), ...slots);
  };
  const reset = (): void => {
    pendingSlot = undefined;
    preferences.change({ keys: DEFAULT_KEYS });
    show('defaults');
  };
  const show = (focus: string, status: Contents = uiText(UI_TEXT.chooseKey)): void =>
    dialog.show(
      [
        element(
          'header',
          element('h1', ...uiText(UI_TEXT.keys)),
          Object.assign(element('small', ...status), { role: 'status' }),
        ),
        elementWithClass('rows', 'div', ...CONTROLS.map(createRow)),
        element(
          'footer',
          button('defaults', uiText(UI_TEXT.resetKeys), reset),
          button('close', uiText(UI_TEXT.back), dialog.close),
        ),
      ],
      `[data-entry="${focus}"]`,
    );

  const onKeyDown = (event: KeyboardEvent): void => {
    if (pendingSlot === undefined || !dialog.element.open || isShortcut(event) || !canBind(event.code))
      return;
    event.stopImmediatePropagation();
    event.preventDefault();
    if (event.repeat) return;
    const { control, slot } = pendingSlot;
    const { keys } = preferences.current();
    pendingSlot = undefined;
    // Escape cancels, unless it is being bound to the menu. A string result names a control that would have no key left.
    const result =
      event.code === 'Escape' && control !== 'menu' ? keys : rebind(keys, control, slot, event.code);
    if (typeof result !== 'string') preferences.change({ keys: result });
    show(
      `${control}-${slot}`,
      typeof result === 'string' ? uiText(UI_TEXT.keyNeeded, { button: nameOf(result) }) : undefined,
    );
  };
  dialog.element.addEventListener('keydown', onKeyDown, true);
  return () => {
    pendingSlot = undefined;
    show('up-0');
  };
}
