// Keeps saves in the browser. Nothing is overwritten: each save gets a new key, and then the valid saves older
// than the previous one are removed.
//
// The database has room for every save, but answers late. So a save is first written to localStorage, which a page
// that is closing can rely on. Each slot's newest save also stays there, so that a tab always sees at once that
// another has saved, and so that Continue works on a day when the database does not.

import { playTicksOf } from '../../saves/progress.ts';
import { withoutSnapshot, type Save } from '../../saves/save-file.ts';
import type { Session } from '../session.ts';
import { saveKey, sequenceNumberOf } from './save-keys.ts';
import { createSlotReader, type StoredSave, type ValidSave } from './stored-saves.ts';
import { onReturn, tryStorage, type StorageFailure, type Tab } from './tab.ts';

export const AUTOSAVE = 'auto';
/** The slots that Continue chooses from. */
export const SLOTS: readonly string[] = [AUTOSAVE, '1', '2', '3'];
/** When two tabs have different games, this slot keeps the one that does not go on. */
export const SET_ASIDE = 'aside';

/** localStorage holds about five million characters, so a longer save than this stays there without its snapshot. */
const MAX_LOCAL_LENGTH = 250_000;

/** How much of a save was stored, or why none was. */
export type WriteResult = 'whole' | 'progress' | StorageFailure;

export function isStored(result: WriteResult): result is 'whole' | 'progress' {
  return result === 'whole' || result === 'progress';
}

export interface SaveStore {
  /** Returns a slot's saves, newest first. If storage is blocked, the list is empty. */
  readonly list: (slot: string) => StoredSave[];
  /** Returns the newest valid save of each of `SLOTS`, newest first. */
  readonly newest: () => ValidSave[];
  /** Calls `onDone` at once, unless the result depends on the database. The save is listed meanwhile. */
  readonly write: (slot: string, text: string, onDone: (result: WriteResult) => void) => void;
  readonly remove: (key: string) => void;
}

/** Sorts saves newest first. The clock may have been set back, so it orders only saves with no serial number. */
export function newestFirst(a: Save, b: Save): number {
  return (
    (b.serial ?? 0) - (a.serial ?? 0) ||
    (b.savedAt ?? '').localeCompare(a.savedAt ?? '') ||
    playTicksOf(b.progress) - playTicksOf(a.progress)
  );
}

export function createSaveStore(session: Session, tab: Tab): SaveStore {
  const { database } = tab;
  const pending = new Map<string, string>();
  const readSlot = createSlotReader(session, tab, pending);
  const list = (slot: string): StoredSave[] => readSlot(slot).map(({ best }) => best);

  const setLocal = (key: string, text: string): StorageFailure | undefined =>
    tryStorage((): undefined => {
      tab.localStorage.setItem(key, text);
    });
  const removeLocal = (key: string): void => void tryStorage(() => tab.localStorage.removeItem(key));
  const remove = (key: string): void => {
    removeLocal(key);
    pending.delete(key);
    if (database.isOpen()) database.remove(key);
  };
  const writeLocal = (key: string, text: string): WriteResult => {
    const failure = setLocal(key, text);
    return failure === 'full' ? (setLocal(key, withoutSnapshot(text)) ?? 'progress') : (failure ?? 'whole');
  };

  /** Gives back the room in localStorage of the saves that the database has committed. */
  const trimLocal = (slot: string): void => {
    const valid = readSlot(slot).filter(({ best }) => best.save);
    for (const [age, { best, inLocalStorage: local, isInDatabase }] of valid.entries()) {
      if (!isInDatabase || local?.save === undefined) continue;
      if (age > 0) removeLocal(best.key);
      else if (local.save.snapshot && local.text.length > MAX_LOCAL_LENGTH)
        setLocal(best.key, withoutSnapshot(local.text));
    }
  };
  /** Copies what only localStorage has: the saves of earlier releases, and any whose page closed too soon. */
  const migrate = async (slot: string): Promise<void> => {
    const copies = readSlot(slot).filter(
      ({ best, isInDatabase }) => best.save && !isInDatabase && !pending.has(best.key),
    );
    await Promise.all(copies.map(({ best }) => database.putUnlessChanged(best.key, best.text)));
    trimLocal(slot);
  };
  const synchronise = async (): Promise<void> => {
    if (await database.load(session.content)) await Promise.all([...SLOTS, SET_ASIDE].map(migrate));
  };
  void synchronise();
  // A tab that has slept has missed the news of other tabs' saves.
  onReturn(tab, () => void synchronise());

  return {
    list,
    remove,
    newest: () =>
      SLOTS.flatMap((slot) => list(slot).find((entry) => entry.save !== undefined) ?? []).toSorted((a, b) =>
        newestFirst(a.save, b.save),
      ),
    write(slot, text, onDone) {
      const stored = list(slot);
      const obsolete = stored.filter(({ save }) => save).slice(1);
      const key = saveKey(session.content, slot, sequenceNumberOf(stored[0]?.key ?? '') + 1);
      const finish = (result: WriteResult): void => {
        if (isStored(result)) for (const entry of obsolete) remove(entry.key);
        onDone(result);
      };
      const localResult = writeLocal(key, text);
      if (!database.isOpen()) return finish(localResult);
      const commit = async (): Promise<void> => {
        pending.set(key, text);
        const isCommitted = await database.put(key, text);
        pending.delete(key);
        if (localResult !== 'whole') finish(isCommitted ? 'whole' : localResult);
        if (isCommitted) trimLocal(slot);
      };
      void commit();
      if (localResult === 'whole') finish(localResult);
    },
  };
}
