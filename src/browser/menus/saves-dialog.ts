// The saves dialog: save slots, importing and exporting files, and recordings.

import { UI_TEXT } from '../../i18n/interface-text.ts';
import { gameId } from '../../saves/record-format.ts';
import { element, elementWithClass, type Contents } from '../page/elements.ts';
import { onDestroy, type Page } from '../page/page.ts';
import { invalidateParts } from '../page/parts.ts';
import type { Session } from '../session.ts';
import { canSave, canSaveToFile } from '../storage/autosave.ts';
import { tabOf } from '../storage/page-tab.ts';
import { AUTOSAVE, SET_ASIDE, SLOTS } from '../storage/save-store.ts';
import type { Saving } from '../storage/saving.ts';
import type { StoredSave } from '../storage/stored-saves.ts';
import { onOtherTabActivity, onStorageChange } from '../storage/tab.ts';
import type { Words } from '../words.ts';
import { button, type Dialogs } from './dialogs.ts';
import { createOtherTabDialog } from './other-tab-dialog.ts';
import { summariseSave } from './save-summary.ts';

/** How long a download's URL is kept, so that the browser has time to read it. */
const DOWNLOAD_URL_LIFE_MS = 60_000;

function download(page: Page, name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(element('a'), { href, download: name }).click();
  const revoke = (): void => {
    clearTimeout(timer);
    URL.revokeObjectURL(href);
  };
  const timer = setTimeout(revoke, DOWNLOAD_URL_LIFE_MS);
  onDestroy(page, revoke);
}

function pickFile(onText: (text: string) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.addEventListener('change', () => void input.files?.[0]?.text().then(onText));
  input.click();
}

/** Returns a function that opens the dialog. */
export function createSavesDialog(
  page: Page,
  dialogs: Dialogs,
  session: Session,
  saving: Saving,
  words: Words,
): () => void {
  const dialog = dialogs.create('saves');
  const { uiText } = words;
  const fileStem = (): string => gameId(session.content).replaceAll(/[^\p{L}\p{N}]+/gu, '-');
  const textButton = (name: keyof typeof UI_TEXT, action: () => void, isShown = true): Contents =>
    isShown ? [button(name, uiText(UI_TEXT[name]), action)] : [];
  const closeIf = (done: boolean): void => {
    if (done) dialog.close();
  };

  const saveRow = (title: Contents, stored: StoredSave | undefined, actions: Contents = []): HTMLElement => {
    const { save, error, text = '', key = '' } = stored ?? {};
    const details = save ? summariseSave(session.content, words, save) : error && words.format(error);
    const load = (): void => {
      saving.load(save!);
      dialog.close();
    };
    const remove = (): void => {
      saving.store.remove(key);
      render();
    };
    return elementWithClass(
      error ? 'damaged' : '',
      'li',
      element(
        'div',
        element('strong', ...title),
        ' ',
        element('small', ...(details ? [details] : uiText(UI_TEXT.empty))),
      ),
      elementWithClass(
        'buttons',
        'span',
        ...textButton('load', load, save !== undefined),
        ...actions,
        ...textButton('export', () => download(page, `${fileStem()}.save.json`, text), stored !== undefined),
        ...textButton('delete', remove, error !== undefined),
      ),
    );
  };

  const slotRows = (slot: string): HTMLElement[] => {
    const stored = saving.store.list(slot);
    const [newest, previous] = stored.filter(({ save }) => save);
    if (slot === SET_ASIDE && stored.length === 0) return [];
    const ownName = { [AUTOSAVE]: UI_TEXT.autosave, [SET_ASIDE]: UI_TEXT.setAside }[slot];
    const title = uiText(ownName ?? UI_TEXT.slot, { number: slot });
    const save = (): void => {
      // A save is listed while the database is writing it, and must go from the list if that fails.
      saving.saveTo(slot, (isSaved) => !isSaved && dialog.element.open && render(slot));
      render(slot);
    };
    const row = saveRow(title, newest, textButton('save', save, ownName === undefined && canSave(session)));
    row.dataset['slot'] = slot;
    const olderRows = [
      ...(previous ? [saveRow(uiText(UI_TEXT.previous), previous)] : []),
      ...stored.flatMap((entry) => (entry.error ? saveRow(uiText(UI_TEXT.unusable), entry) : [])),
    ];
    for (const older of olderRows) older.classList.add('older');
    return [row, ...olderRows];
  };

  const render = (slot?: string): void => {
    const writeRecording = saving.lastRecording();
    const contents = [
      element('h1', ...uiText(UI_TEXT.saves)),
      elementWithClass('rows', 'ul', ...[...SLOTS, SET_ASIDE].flatMap(slotRows)),
      element(
        'footer',
        ...textButton(
          'saveFile',
          () => download(page, `${fileStem()}.save.json`, saving.serialise()),
          canSaveToFile(session),
        ),
        ...textButton('loadFile', () => pickFile((text) => closeIf(saving.importSave(text)))),
        ...textButton(
          'downloadRecording',
          () => download(page, `${fileStem()}.replay.json`, writeRecording!()),
          writeRecording !== undefined,
        ),
        ...textButton('playRecording', () => pickFile((text) => closeIf(saving.watchReplay(text)))),
        ...textButton('close', () => dialog.close()),
      ),
    ];
    // Focus goes to a harmless button, so that a second press of Enter cannot load or overwrite a save by accident.
    dialog.show(contents, `[data-slot="${slot}"] button:last-child`);
  };

  createOtherTabDialog(dialogs, session, saving, words, () => dialog.close());
  const tab = tabOf(page);
  onOtherTabActivity(tab, () => {
    // The title screen's Continue may be new.
    if (session.timeline.game.state.phase === 'title') invalidateParts(page);
  });
  onStorageChange(tab, () => dialog.element.open && render());

  return () => render();
}
