// The dialog of slots, files and recordings. It is a native one, so the mouse and screen readers work in it.

import { WORDS } from '../content/interface-text.ts';
import { gameId } from '../content/records.ts';
import { writeReplay } from '../content/replays.ts';
import { element, part, type Contents } from './page.ts';
import { AUTOSAVE, SLOTS, type Stored } from './save-store.ts';
import { canSave, type Saving } from './saving.ts';
import { clockText } from './screens.ts';
import type { Session } from './session.ts';
import type { Words } from './words.ts';

const MOVES = new Map(Object.entries({ ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }));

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

/** Gives a function that opens it. The game stands still while it is open. */
export function createSavesDialog(session: Session, saving: Saving, { fill }: Words): () => void {
  const dialog = part('saves') as HTMLDialogElement;
  const stem = (): string => gameId(session.content).replaceAll(/[^\p{L}\p{N}]+/gu, '-');
  const buttons = (): HTMLButtonElement[] => [...dialog.querySelectorAll('button')];
  const button = (source: string, action: () => void, shown = true): Contents => {
    const made = element('button', ...fill(source));
    made.addEventListener('click', action);
    return shown ? [made] : [];
  };
  const closingIf = (done: boolean): void => {
    if (done) dialog.close();
  };

  const rowOf = (title: Contents, stored: Stored | undefined, actions: Contents = []): HTMLElement => {
    const { save, refusal, text = '', key = '' } = stored ?? {};
    const language = document.documentElement.lang;
    const when = new Date(save?.savedAt ?? Number.NaN);
    const facts = save && [
      save.progress.place.map.replaceAll(/^.*\/|\.[^.]*$/g, ''),
      clockText(save.progress.tick),
      ...(Number.isNaN(when.getTime())
        ? []
        : [
            when.toLocaleString(navigator.languages.includes(language) ? language : undefined, {
              dateStyle: 'medium',
              timeStyle: 'short',
            }),
          ]),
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
        element('small', ...(stored ? [refusal ?? facts!.join(' · ')] : fill(WORDS.empty))),
      ),
      ...button(WORDS.load, load, save !== undefined),
      ...actions,
      ...button(WORDS.export, () => download(`${stem()}.save.json`, text), stored !== undefined),
      ...button(WORDS.delete, remove, refusal !== undefined),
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
    const row = rowOf(
      title,
      newest,
      button(WORDS.save, save, slot !== AUTOSAVE && canSave(session.timeline.game)),
    );
    row.dataset['slot'] = slot;
    const others = [
      ...(previous ? [rowOf(fill(WORDS.previous), previous)] : []),
      ...stored.flatMap((one) => (one.refusal ? rowOf(fill(WORDS.unusable), one) : [])),
    ];
    return [row, ...others.map((other) => Object.assign(other, { className: 'older' }))];
  };

  const build = (slot?: string): void => {
    dialog.replaceChildren(
      element('h1', ...fill(WORDS.saves)),
      element('ul', ...SLOTS.flatMap(rowsOf)),
      element(
        'p',
        ...button(
          WORDS.saveFile,
          () => download(`${stem()}.save.json`, saving.text()),
          canSave(session.timeline.game),
        ),
        ...button(WORDS.loadFile, () => pickFile((text) => closingIf(saving.importSave(text)))),
        ...button(WORDS.downloadRecording, () =>
          download(`${stem()}.replay.json`, writeReplay(session.content, session.timeline)),
        ),
        ...button(WORDS.playRecording, () => pickFile((text) => closingIf(saving.watch(text)))),
        ...button(WORDS.close, () => dialog.close()),
      ),
    );
    // A second press of Enter must not load or overwrite anything by chance.
    (
      dialog.querySelector<HTMLElement>(`[data-slot="${slot}"] button:last-child`) ?? buttons().at(-1)!
    ).focus();
  };

  // The browser sends `close`, and takes the focus out, some time after the dialog has shut.
  dialog.addEventListener('close', () => dialog.open || session.stops.delete('menu'));
  dialog.addEventListener('keydown', (event) => {
    if (!dialog.open) return;
    event.stopPropagation();
    const move = MOVES.get(event.code);
    const all = buttons();
    if (event.code === 'KeyM') dialog.close();
    if (event.code === 'KeyZ' && !event.repeat) all.find((one) => one === document.activeElement)?.click();
    if (move === undefined) return;
    event.preventDefault();
    all.at((all.findIndex((one) => one === document.activeElement) + move) % all.length)!.focus();
  });
  return () => {
    session.stops.add('menu');
    dialog.showModal();
    build();
  };
}
