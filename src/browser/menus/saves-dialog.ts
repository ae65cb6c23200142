// The dialog of slots, files and recordings.

import { WORDS } from '../../i18n/interface-text.ts';
import { baseLanguage } from '../../i18n/languages.ts';
import { gameId } from '../../saves/records.ts';
import { writeReplay } from '../../saves/replays.ts';
import { placeOf } from '../hud/whereabouts.ts';
import { classed, element, type Contents } from '../page.ts';
import type { Session } from '../session.ts';
import { AUTOSAVE, SLOTS, type Stored } from '../storage/save-store.ts';
import { canSave, type Saving } from '../storage/saving.ts';
import type { Words } from '../words.ts';
import { button as plainButton, type Dialogs } from './dialogs.ts';
import { clockText } from './screen.ts';

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(element('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function pickFile(use: (text: string) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.addEventListener('change', () => void input.files?.[0]?.text().then(use));
  input.click();
}

/** As the player's own region writes it, if that has the game's language. */
function dateText(savedAt: string | undefined, language: string): string[] {
  const when = new Date(savedAt ?? Number.NaN);
  if (Number.isNaN(when.getTime())) return [];
  const locale =
    navigator.languages.find((code) => baseLanguage(code) === baseLanguage(language)) ?? language;
  try {
    return [when.toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })];
  } catch {
    // A game may give its language any code, and not only one that the browser takes.
    return [when.toLocaleString()];
  }
}

/** Gives a function that opens it. */
export function createSavesDialog(
  dialogs: Dialogs,
  session: Session,
  saving: Saving,
  words: Words,
): () => void {
  const dialog = dialogs.create('saves');
  const { fill } = words;
  const stem = (): string => gameId(session.content).replaceAll(/[^\p{L}\p{N}]+/gu, '-');
  const button = (name: keyof typeof WORDS, action: () => void, shown = true): Contents =>
    shown ? [plainButton(name, fill(WORDS[name]), action)] : [];
  const closingIf = (done: boolean): void => {
    if (done) dialog.close();
  };

  const rowOf = (title: Contents, stored: Stored | undefined, actions: Contents = []): HTMLElement => {
    const { save, refusal, text = '', key = '' } = stored ?? {};
    const facts = save && [
      placeOf(session.content, words, save.progress.place.map) ||
        save.progress.place.map.replaceAll(/^.*\/|\.[^.]*$/g, ''),
      clockText(save.progress.tick),
      ...dateText(save.savedAt, words.language()),
    ];
    const load = (): void => {
      saving.load(save!);
      dialog.close();
    };
    const remove = (): void => {
      saving.store.remove(key);
      build();
    };
    return element(
      'li',
      element(
        'div',
        element('strong', ...title),
        ' ',
        element('small', ...(stored ? [refusal ?? facts!.join(' · ')] : fill(WORDS.empty))),
      ),
      classed(
        'buttons',
        'span',
        ...button('load', load, save !== undefined),
        ...actions,
        ...button('export', () => download(`${stem()}.save.json`, text), stored !== undefined),
        ...button('delete', remove, refusal !== undefined),
      ),
    );
  };

  const rowsOf = (slot: string): HTMLElement[] => {
    const stored = saving.store.list(slot);
    const [newest, previous] = stored.filter(({ save }) => save);
    const title = slot === AUTOSAVE ? fill(WORDS.autosave) : fill(WORDS.slot, { number: slot });
    const save = (): void => {
      saving.saveTo(slot);
      build(slot);
    };
    const row = rowOf(title, newest, button('save', save, slot !== AUTOSAVE && canSave(session)));
    row.dataset['slot'] = slot;
    const others = [
      ...(previous ? [rowOf(fill(WORDS.previous), previous)] : []),
      ...stored.flatMap((one) => (one.refusal ? rowOf(fill(WORDS.unusable), one) : [])),
    ];
    return [row, ...others.map((other) => Object.assign(other, { className: 'older' }))];
  };

  const build = (slot?: string): void => {
    const contents = [
      element('h1', ...fill(WORDS.saves)),
      classed('rows', 'ul', ...SLOTS.flatMap(rowsOf)),
      element(
        'footer',
        ...button('saveFile', () => download(`${stem()}.save.json`, saving.text()), canSave(session)),
        ...button('loadFile', () => pickFile((text) => closingIf(saving.importSave(text)))),
        ...button('downloadRecording', () =>
          download(`${stem()}.replay.json`, writeReplay(session.content, session.timeline, session.mode)),
        ),
        ...button('playRecording', () => pickFile((text) => closingIf(saving.watch(text)))),
        ...button('close', () => dialog.close()),
      ),
    ];
    // A second press of Enter must not load or overwrite anything by chance.
    dialog.show(contents, `[data-slot="${slot}"] button:last-child`);
  };

  return () => build();
}
