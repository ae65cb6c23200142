// Saves and options are native dialogs, so the mouse and screen readers work in them. The game stands still
// while one is open, and never hears of it.

import { bitOf, directionHeld, has } from '../../game/buttons.ts';
import { controlOf } from '../input/bindings.ts';
import { noteDevice } from '../input/devices.ts';
import { isShortcut } from '../input/keyboard.ts';
import { element, part, type Contents } from '../page.ts';
import type { Session } from '../session.ts';
import type { Preferences } from '../storage/preferences.ts';
import { steer } from './steer.ts';

/** Sent to an element with `data-adjusts`, with −1 for left and 1 for right. */
export const ADJUST = 'adjust';

export interface Dialog {
  readonly element: HTMLDialogElement;
  /** Fills it and opens it. The focus goes to what a selector finds, or else to the last button. */
  readonly show: (contents: Contents, focus?: string) => void;
  readonly close: () => void;
}

export interface Dialogs {
  readonly create: (id: string) => Dialog;
  /** Takes the buttons that went down on a gamepad. */
  readonly press: (pressed: number) => void;
}

/** `name` is for style sheets and tests. */
export function button(name: string, contents: Contents, action: () => void): HTMLElement {
  const made = element('button', ...contents);
  made.dataset['entry'] = name;
  made.addEventListener('click', action);
  return made;
}

export function createDialogs({ stops }: Session, preferences: Preferences, click: () => void): Dialogs {
  const top = (): HTMLDialogElement | undefined =>
    [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
  const stopsOf = (dialog: Element): HTMLElement[] => [
    ...dialog.querySelectorAll<HTMLElement>('button, [tabindex="0"]'),
  ];
  const resume = (): void => {
    if (top() === undefined) stops.delete('menu');
  };
  const close = (dialog: HTMLDialogElement): void => {
    dialog.close();
    resume();
  };

  const press = (pressed: number): void => {
    const dialog = top();
    if (dialog === undefined || pressed === 0) return;
    const all = stopsOf(dialog);
    const at = all.findIndex((one) => one === document.activeElement);
    const way = directionHeld(pressed);
    if (has(pressed, 'jump') || has(pressed, 'menu')) {
      click();
      close(dialog);
    } else if (has(pressed, 'attack') || has(pressed, 'confirm')) {
      all[at]?.click();
    } else if (way.x !== 0 && all[at]?.dataset['adjusts'] !== undefined) {
      all[at].dispatchEvent(new CustomEvent(ADJUST, { detail: way.x }));
      click();
    } else if (way.x !== 0 || way.y !== 0) {
      all[steer(all, at, way)]?.focus();
      click();
    }
  };

  return {
    press,
    create(id) {
      const dialog = part(id) as HTMLDialogElement;
      // The browser sends `close`, and takes the focus out, some time after the dialog has shut.
      dialog.addEventListener('close', resume);
      dialog.addEventListener(
        'click',
        ({ target }) => target instanceof Element && target.closest('button, [tabindex]') && click(),
      );
      // Firefox clicks a button when Space comes up, even if it went down elsewhere or has been dealt with.
      dialog.addEventListener('keyup', (event) => event.preventDefault());
      dialog.addEventListener('keydown', (event) => {
        if (!dialog.open) return;
        event.stopPropagation();
        noteDevice('keyboard');
        const control =
          event.code === 'Escape'
            ? 'menu'
            : event.code === 'Enter'
              ? 'confirm'
              : controlOf(preferences.now().keys, event.code);
        if (control === undefined || isShortcut(event)) return;
        event.preventDefault();
        const bit = bitOf(control === 'saves' ? 'menu' : control);
        const { x, y } = directionHeld(bit);
        if (!event.repeat || x !== 0 || y !== 0) press(bit);
      });
      return {
        element: dialog,
        close: () => close(dialog),
        show(contents, focus) {
          const scrolled = dialog.querySelector('.rows')?.scrollTop ?? 0;
          dialog.replaceChildren(...contents);
          stops.add('menu');
          if (dialog.open) dialog.querySelector('.rows')?.scrollTo(0, scrolled);
          else dialog.showModal();
          ((focus && dialog.querySelector<HTMLElement>(focus)) || stopsOf(dialog).at(-1))?.focus();
        },
      };
    },
  };
}
