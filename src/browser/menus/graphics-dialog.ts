// Pauses the game and says so when the browser takes away the WebGL context, as it may when it is short of memory or
// the graphics driver restarts.

import { UI_TEXT } from '../../i18n/interface-text.ts';
import type { RecoverableView } from '../../view/recoverable-view.ts';
import type { Notify } from '../notice.ts';
import { element } from '../page/elements.ts';
import { canSave } from '../storage/autosave.ts';
import { button, type Dialogs } from './dialogs.ts';
import type { ScreenContext } from './screen.ts';

/** Returns a function to call on each frame, before its ticks are played. */
export function createGraphicsDialog(
  dialogs: Dialogs,
  { page, session, saving, words: { uiText }, openSaves }: ScreenContext,
  notify: Notify,
): (view: RecoverableView) => void {
  const dialog = dialogs.create('graphics');
  const { pauseReasons } = session;

  const show = (heading: string, text: string, buttons: readonly HTMLElement[]): void =>
    dialog.show(
      [
        element('h1', ...uiText(heading)),
        Object.assign(element('p', ...uiText(text)), { role: 'status' }),
        element('footer', ...buttons),
      ],
      'button',
    );
  const showLost = (view: RecoverableView, text: string): void => {
    const restart = async (): Promise<void> => {
      if (!(await view.restart()) && dialog.element.open) showLost(view, UI_TEXT.pictureStillLost);
    };
    const showSaves = (): void => {
      dialog.close();
      openSaves();
    };
    show(UI_TEXT.pictureLost, text, [
      button('restart', uiText(UI_TEXT.restartGraphics), () => void restart()),
      ...(canSave(session) ? [button('saves', uiText(UI_TEXT.saves), showSaves)] : []),
    ]);
  };

  return (view) => {
    const isLost = view.isLost();
    if (!isLost && !pauseReasons.has('graphics')) return;
    page.body.classList.toggle('picture-lost', isLost);
    const isCovered = pauseReasons.has('menu') && !dialog.element.open;
    if (!isLost) {
      pauseReasons.delete('graphics');
      // The game may be in the middle of a fight, so it waits for the player.
      if (!isCovered)
        show(UI_TEXT.paused, UI_TEXT.pictureBack, [button('resume', uiText(UI_TEXT.resume), dialog.close)]);
      return;
    }
    if (!pauseReasons.has('graphics')) {
      pauseReasons.add('graphics');
      // The browser may be about to drop the whole page.
      saving.saveOnLeaving();
      if (isCovered) notify(UI_TEXT.pictureLost);
      else showLost(view, UI_TEXT.pictureAwaited);
    }
    // The dialog comes back whenever no other is open.
    if (!pauseReasons.has('menu')) showLost(view, UI_TEXT.pictureAwaited);
  };
}
