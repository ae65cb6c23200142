// The base of the saves, options and keys dialogs. They are native dialogs, so that the mouse and screen
// readers work in them. The game is paused while one is open, and receives none of its input.

import { directionHeld, has } from '../../game/buttons.ts';
import { bitOfControl, controlOf } from '../input/bindings.ts';
import { setLastDevice } from '../input/devices.ts';
import { isShortcut } from '../input/keyboard.ts';
import { element, type Contents } from '../page/elements.ts';
import { elementById, type Page } from '../page/page.ts';
import type { Session } from '../session.ts';
import type { Preferences } from '../storage/preferences.ts';
import { createModalStack } from './modal-stack.ts';
import { nextInDirection, nextInOrder } from './navigation.ts';

/** The event sent to an element with `data-adjusts`. Its detail is −1 for left or 1 for right. */
export const ADJUST_EVENT = 'adjust';

export interface Dialog {
  readonly element: HTMLDialogElement;
  /**
   * Fills and opens the dialog. Focus goes to the element that matches the `focus` selector, or else to the
   * last button.
   */
  readonly show: (contents: Contents, focus?: string) => void;
  readonly close: () => void;
}

export interface Dialogs {
  readonly create: (id: string) => Dialog;
  /** Handles the buttons that were just pressed on a gamepad. */
  readonly press: (pressed: number) => void;
}

/** `name` becomes the button's `data-entry`, which style sheets and tests use. */
export function button(name: string, contents: Contents, action: () => void): HTMLElement {
  const node = element('button', ...contents);
  node.dataset['entry'] = name;
  node.addEventListener('click', action);
  return node;
}

export function createDialogs(
  page: Page,
  { pauseReasons }: Session,
  preferences: Preferences,
  playClick: () => void,
): Dialogs {
  const stack = createModalStack(page);
  const focusableIn = (dialog: Element): HTMLElement[] => [
    ...dialog.querySelectorAll<HTMLElement>('button, [tabindex="0"]'),
  ];
  const resume = (): void => {
    if (stack.top() === undefined) pauseReasons.delete('menu');
  };
  const close = (dialog: HTMLDialogElement): void => {
    stack.close(dialog);
    resume();
  };

  const press = (pressed: number): void => {
    const dialog = stack.top();
    if (dialog === undefined || pressed === 0) return;
    const focusable = focusableIn(dialog);
    const focusedIndex = focusable.findIndex((node) => node === page.root.activeElement);
    const direction = directionHeld(pressed);
    if (has(pressed, 'jump') || has(pressed, 'menu')) {
      playClick();
      close(dialog);
    } else if (has(pressed, 'attack') || has(pressed, 'confirm')) {
      focusable[focusedIndex]?.click();
    } else if (direction.x !== 0 && focusable[focusedIndex]?.dataset['adjusts'] !== undefined) {
      focusable[focusedIndex].dispatchEvent(new CustomEvent(ADJUST_EVENT, { detail: direction.x }));
      playClick();
    } else if (direction.y !== 0 && dialog.querySelector('[data-adjusts]')) {
      // Left and right change values here, so up and down have to reach every column.
      stack.focus(focusable[nextInOrder(focusable.length, focusedIndex, direction.y)]);
      playClick();
    } else if (direction.x !== 0 || direction.y !== 0) {
      stack.focus(focusable[nextInDirection(focusable, focusedIndex, direction)]);
      playClick();
    }
  };

  return {
    press,
    create(id) {
      const dialog = elementById(page, id) as HTMLDialogElement;
      // The browser fires `close`, and moves the focus out, some time after the dialog has closed.
      dialog.addEventListener('close', resume);
      dialog.addEventListener(
        'click',
        ({ target }) => target instanceof Element && target.closest('button, [tabindex]') && playClick(),
      );
      // Firefox clicks a button when Space is released, even if the key was pressed elsewhere or was already
      // handled.
      dialog.addEventListener('keyup', (event) => event.preventDefault());
      dialog.addEventListener('keydown', (event) => {
        if (!dialog.open) return;
        event.stopPropagation();
        setLastDevice(page, 'keyboard');
        const control =
          event.code === 'Escape'
            ? 'menu'
            : event.code === 'Enter'
              ? 'confirm'
              : controlOf(preferences.current().keys, event.code);
        if (control === undefined || isShortcut(event)) return;
        event.preventDefault();
        const bit = bitOfControl(control === 'saves' ? 'menu' : control);
        const { x, y } = directionHeld(bit);
        if (!event.repeat || x !== 0 || y !== 0) press(bit);
      });
      return {
        element: dialog,
        close: () => close(dialog),
        show(contents, focus) {
          const scrollTop = dialog.querySelector('.rows')?.scrollTop ?? 0;
          dialog.replaceChildren(...contents);
          pauseReasons.add('menu');
          if (dialog.open) dialog.querySelector('.rows')?.scrollTo(0, scrollTop);
          else stack.open(dialog);
          stack.focus((focus && dialog.querySelector<HTMLElement>(focus)) || focusableIn(dialog).at(-1));
        },
      };
    },
  };
}
