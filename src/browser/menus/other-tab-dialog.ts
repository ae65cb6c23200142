// Asks which game to go on with, when another tab has saved since this one's game was loaded or saved.

import { UI_TEXT } from '../../i18n/interface-text.ts';
import { saveProgress, type SavedProgress } from '../../saves/progress.ts';
import { element, elementWithClass } from '../page/elements.ts';
import type { Session } from '../session.ts';
import type { Saving } from '../storage/saving.ts';
import type { Words } from '../words.ts';
import { button, type Dialogs } from './dialogs.ts';
import { summariseSave } from './save-summary.ts';

/** `onAnswer` is called once the answer has been carried out. */
export function createOtherTabDialog(
  dialogs: Dialogs,
  session: Session,
  saving: Saving,
  words: Words,
  onAnswer: () => void,
): void {
  const dialog = dialogs.create('other-tab');
  const { uiText } = words;
  const choice = (name: 'otherTab' | 'thisTab', progress: SavedProgress, answer: () => void): HTMLElement =>
    button(
      name,
      [...uiText(UI_TEXT[name]), element('small', summariseSave(session.content, words, { progress }))],
      () => {
        dialog.close();
        answer();
        onAnswer();
      },
    );

  // Play that went on with no answer could not be saved, so the dialog cannot be dismissed.
  dialog.element.addEventListener('close', saving.askAgain);
  saving.questionListeners.push((other) => {
    if (other === undefined) return dialog.close();
    const contents = [
      element('h1', ...uiText(UI_TEXT.savedElsewhere)),
      element('p', ...uiText(UI_TEXT.whichGame)),
      elementWithClass(
        'choices',
        'div',
        choice('otherTab', other.progress, saving.loadOtherTabGame),
        choice('thisTab', saveProgress(session.content, session.timeline.game), saving.keepOwnGame),
      ),
    ];
    dialog.show(contents, '[data-entry=otherTab]');
  });
}
