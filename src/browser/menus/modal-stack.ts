// Opens dialogs on top of each other. The browser's modal dialogs block the whole document, so a game in somebody
// else's page blocks only its own parts.

import { focusOn } from '../page/focus.ts';
import { listen, type Page } from '../page/page.ts';

export interface ModalStack {
  readonly top: () => HTMLDialogElement | undefined;
  readonly open: (dialog: HTMLDialogElement) => void;
  readonly close: (dialog: HTMLDialogElement) => void;
  /** Focuses a control of a dialog, now or when the game next has the focus. */
  readonly focus: (control: HTMLElement | undefined) => void;
}

export function createModalStack(page: Page): ModalStack {
  /** The dialogs in the order in which they were last opened. The browser stacks them in that order. */
  let opened: HTMLDialogElement[] = [];
  const lastControls = new Map<Element | null | undefined, HTMLElement>();
  const top = (): HTMLDialogElement | undefined => opened.findLast(({ open }) => open);
  const focusTop = (): void => {
    const dialog = top();
    if (dialog) focusOn(page, lastControls.get(dialog));
  };
  const blockTheRest = (): void => {
    const dialog = top();
    for (const part of page.body.children)
      part.toggleAttribute('inert', dialog !== undefined && part !== dialog && part.id !== 'notice');
    // Shift+Tab must be able to leave, and the game's box passes the focus back to the dialog.
    page.html.tabIndex = dialog ? -1 : 0;
  };
  const remember = (control: HTMLElement): void => void lastControls.set(control.closest('dialog'), control);
  if (!page.isWhole)
    listen(page, 'focusin', ({ target }) =>
      target === page.html ? focusTop() : remember(target as HTMLElement),
    );

  return {
    top,
    open(dialog) {
      opened = [...opened.filter((other) => other !== dialog), dialog];
      if (page.isWhole) return dialog.showModal();
      // Unlike `show`, this does not take the focus.
      dialog.open = true;
      blockTheRest();
    },
    close(dialog) {
      if (!dialog.open) return;
      dialog.close();
      if (page.isWhole) return;
      blockTheRest();
      focusTop();
    },
    focus(control) {
      if (control) remember(control);
      focusOn(page, control);
    },
  };
}
