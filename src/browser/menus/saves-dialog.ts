// The saves dialog: save slots, importing and exporting files, and recordings.

import { UI_TEXT } from '../../i18n/interface-text.ts';
import { baseLanguage } from '../../i18n/languages.ts';
import { playTicksOf } from '../../saves/progress.ts';
import { gameId } from '../../saves/record-format.ts';
import { writeReplay } from '../../saves/replay-file.ts';
import { placeName } from '../hud/place-and-goal.ts';
import { element, elementWithClass, type Contents } from '../page.ts';
import type { Session } from '../session.ts';
import { AUTOSAVE, SLOTS, type StoredSave } from '../storage/save-store.ts';
import { canSave, type Saving } from '../storage/saving.ts';
import type { Words } from '../words.ts';
import { button, type Dialogs } from './dialogs.ts';
import { formatTime } from './screen.ts';

/** How long a download's URL is kept, so that the browser has time to read it. */
const DOWNLOAD_URL_LIFE_MS = 60_000;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(element('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_LIFE_MS);
}

function pickFile(onText: (text: string) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.addEventListener('change', () => void input.files?.[0]?.text().then(onText));
  input.click();
}

/** Formats a date in the player's regional style, if one of the browser's locales has the game's language. */
function formatDate(savedAt: string | undefined, language: string): string[] {
  const date = new Date(savedAt ?? Number.NaN);
  if (Number.isNaN(date.getTime())) return [];
  const locale =
    navigator.languages.find((code) => baseLanguage(code) === baseLanguage(language)) ?? language;
  try {
    return [date.toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })];
  } catch {
    // A game may use any language code, including one that the browser rejects.
    return [date.toLocaleString()];
  }
}

/** Returns a function that opens the dialog. */
export function createSavesDialog(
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
    // A map with no title is shown by its file name, without the folder or the extension.
    const details = save && [
      placeName(session.content, words, save.progress.place.map) ||
        save.progress.place.map.replaceAll(/^.*\/|\.[^.]*$/g, ''),
      formatTime(playTicksOf(save.progress)),
      ...formatDate(save.savedAt, words.language()),
    ];
    const load = (): void => {
      saving.load(save!);
      dialog.close();
    };
    const remove = (): void => {
      saving.store.remove(key);
      render();
    };
    return element(
      'li',
      element(
        'div',
        element('strong', ...title),
        ' ',
        element('small', ...(stored ? [error ?? details!.join(' · ')] : uiText(UI_TEXT.empty))),
      ),
      elementWithClass(
        'buttons',
        'span',
        ...textButton('load', load, save !== undefined),
        ...actions,
        ...textButton('export', () => download(`${fileStem()}.save.json`, text), stored !== undefined),
        ...textButton('delete', remove, error !== undefined),
      ),
    );
  };

  const slotRows = (slot: string): HTMLElement[] => {
    const stored = saving.store.list(slot);
    const [newest, previous] = stored.filter(({ save }) => save);
    const title = slot === AUTOSAVE ? uiText(UI_TEXT.autosave) : uiText(UI_TEXT.slot, { number: slot });
    const save = (): void => {
      saving.saveTo(slot);
      render(slot);
    };
    const row = saveRow(title, newest, textButton('save', save, slot !== AUTOSAVE && canSave(session)));
    row.dataset['slot'] = slot;
    const olderRows = [
      ...(previous ? [saveRow(uiText(UI_TEXT.previous), previous)] : []),
      ...stored.flatMap((entry) => (entry.error ? saveRow(uiText(UI_TEXT.unusable), entry) : [])),
    ];
    return [row, ...olderRows.map((other) => Object.assign(other, { className: 'older' }))];
  };

  const render = (slot?: string): void => {
    const contents = [
      element('h1', ...uiText(UI_TEXT.saves)),
      elementWithClass('rows', 'ul', ...SLOTS.flatMap(slotRows)),
      element(
        'footer',
        ...textButton(
          'saveFile',
          () => download(`${fileStem()}.save.json`, saving.serialise()),
          canSave(session),
        ),
        ...textButton('loadFile', () => pickFile((text) => closeIf(saving.importSave(text)))),
        ...textButton('downloadRecording', () =>
          download(`${fileStem()}.replay.json`, writeReplay(session.content, session.timeline, session.mode)),
        ),
        ...textButton('playRecording', () => pickFile((text) => closeIf(saving.watchReplay(text)))),
        ...textButton('close', () => dialog.close()),
      ),
    ];
    // Focus goes to a harmless button, so that a second press of Enter cannot load or overwrite a save by accident.
    dialog.show(contents, `[data-slot="${slot}"] button:last-child`);
  };

  return () => render();
}
