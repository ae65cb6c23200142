// The dialog in which the player rebinds keys.

import { canBind } from '../../content/settings/key-codes.ts';
import { MAX_KEYS } from '../../game/buttons.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import { controlOf, rebind } from '../input/bindings.ts';
import type { ButtonPrompts } from '../input/button-prompts.ts';
import { controlLabel } from '../input/control-labels.ts';
import { isShortcut } from '../input/keyboard.ts';
import { element, elementWithClass, type Contents } from '../page/elements.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { Words } from '../words.ts';
import { button, type Dialogs } from './dialogs.ts';

/** Returns a function that opens the dialog. */
export function createKeysDialog(
  dialogs: Dialogs,
  preferences: Preferences,
  words: Words,
  prompts: ButtonPrompts,
): () => void {
  const { uiText, translate } = words;
  const dialog = dialogs.create('keys');
  /** The slot that the next key press will be bound to. */
  let pendingSlot: { readonly control: string; readonly slot: number } | undefined;
  const nameOf = (control: string): string => controlLabel(control, preferences.ownButtons(), words);

  const createRow = (control: string): HTMLElement => {
    const codes = preferences.current().keys[control]!;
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
    preferences.change({ keys: undefined });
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
        elementWithClass('rows', 'div', ...Object.keys(preferences.current().keys).map(createRow)),
        element(
          'footer',
          button('defaults', uiText(UI_TEXT.resetKeys), reset),
          button('close', uiText(UI_TEXT.back), dialog.close),
        ),
      ],
      `[data-entry="${focus}"]`,
    );

  /** Binds a key, and returns what the player should be told about it, if anything. */
  const bind = (control: string, slot: number, code: string): Contents | undefined => {
    const { keys } = preferences.current();
    const [owner, displaced] = [controlOf(keys, code), keys[control]![slot]];
    const result = rebind(keys, control, slot, code);
    if (typeof result === 'string') return uiText(UI_TEXT.keyNeeded, { button: nameOf(result) });
    preferences.change({ keys: result });
    if (owner === undefined || displaced === code) return undefined;
    const values = { key: prompts.keyName(code), button: nameOf(owner) };
    if (owner === control) return uiText(UI_TEXT.keyAlreadyBound, values);
    return displaced === undefined
      ? uiText(UI_TEXT.keyMoved, values)
      : uiText(UI_TEXT.keyExchanged, { ...values, other: prompts.keyName(displaced) });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (pendingSlot === undefined || !dialog.element.open) return;
    const { control, slot } = pendingSlot;
    const { code } = event;
    const entry = `${control}-${slot}`;
    const isBindable = canBind(code) && !isShortcut(event);
    event.stopImmediatePropagation();
    // The browser keeps its shortcuts and function keys. Tab would move the focus away from the waiting slot.
    if (isBindable || code === 'Tab') event.preventDefault();
    if (event.repeat) return;
    if (!isBindable) return show(entry, uiText(UI_TEXT.keyReserved, { button: nameOf(control) }));
    pendingSlot = undefined;
    // Escape cancels, except that a menu that has lost it can get it back as its first key.
    const restoresEscape = entry === 'menu-0' && !preferences.current().keys.menu.includes('Escape');
    show(entry, code === 'Escape' && !restoresEscape ? undefined : bind(control, slot, code));
  };
  dialog.element.addEventListener('keydown', onKeyDown, true);
  return () => {
    pendingSlot = undefined;
    show('up-0');
  };
}
