// Pauses the game while it waits for a download, tries again for as long as that takes, and tells the player why.

import { UI_TEXT } from '../../i18n/interface-text.ts';
import { button, type Dialogs } from '../menus/dialogs.ts';
import type { ScreenContext } from '../menus/screen.ts';
import type { Notify } from '../notice.ts';
import { element } from '../page/elements.ts';
import { showCrash } from '../page/stages.ts';
import { endWait, type Wait } from '../session.ts';
import { DownloadError, pause } from './download.ts';

/** A shorter wait shows nothing. */
const QUIET_MS = 400;
/** A notice goes away by itself, so it is shown again this often. */
const NOTICE_MS = 2000;
const RETRY_MS = { first: 500, longest: 8000 };

/** `isOutdated` asks the host whether it has another version of the game, whose files this page must not mix with its own. */
export function showWaits(
  { page, session, saving, words: { uiText } }: ScreenContext,
  dialogs: Dialogs,
  notify: Notify,
  isOutdated: () => Promise<boolean>,
): void {
  const dialog = dialogs.create('updated');
  const offerReload = (): void => {
    const reload = button('reload', uiText(UI_TEXT.reloadGame), page.reload);
    const text = Object.assign(element('p', ...uiText(UI_TEXT.gameUpdated)), { role: 'status' });
    notify();
    dialog.show([element('h1', ...uiText(UI_TEXT.paused)), text, element('footer', reload)], 'button');
  };

  const see = async (wait: Wait): Promise<void> => {
    const isCurrent = (): boolean => session.wait === wait;
    let text: string = UI_TEXT.loading;
    let hasNotified = false;
    const tell = (): void => {
      hasNotified = true;
      if (text !== UI_TEXT.gameUpdated) notify(text);
      else if (!session.pauseReasons.has('menu')) offerReload();
      // Another dialog is open, which the player may be using to export a save.
      else if (!dialog.element.open) notify(text);
    };
    let timer = setTimeout(function remind(): void {
      if (!isCurrent() || page.signal.aborted) return;
      tell();
      timer = setTimeout(remind, NOTICE_MS);
    }, QUIET_MS);
    for (let delayMs = RETRY_MS.first; isCurrent(); delayMs = Math.min(2 * delayMs, RETRY_MS.longest)) {
      try {
        await wait.load();
        break;
      } catch (thrown) {
        if (!(thrown instanceof DownloadError)) throw thrown;
        // The player may give up and close the page.
        if (delayMs === RETRY_MS.first) saving.saveOnLeaving();
        text = (await isOutdated()) ? UI_TEXT.gameUpdated : UI_TEXT.stillTrying;
        tell();
        await pause(page, delayMs);
      }
    }
    clearTimeout(timer);
    if (hasNotified) notify();
    if (dialog.element.open) dialog.close();
    if (!isCurrent() || page.signal.aborted) return;
    endWait(session);
    wait.resume();
  };
  session.waitListeners.push((wait) => void see(wait).catch((thrown: unknown) => showCrash(page, thrown)));
}
