// Keeps saves in the browser's storage. They are keyed by the game's ID, because a host may serve many games
// from one origin and change the path on each upload. Nothing is overwritten: each save gets a new key, and
// then the valid saves older than the previous one are removed.

import { playTicksOf } from '../../saves/progress.ts';
import { gameId, isOwnId, RecordError } from '../../saves/record-format.ts';
import { readSave, type Save } from '../../saves/save-file.ts';
import type { Text } from '../../script/values.ts';
import type { Session } from '../session.ts';
import { tryStorage, type StorageFailure, type Tab } from './tab.ts';

export const AUTOSAVE = 'auto';
/** The slots that Continue chooses from. */
export const SLOTS: readonly string[] = [AUTOSAVE, '1', '2', '3'];
/** When two tabs have different games, this slot keeps the one that does not go on. */
export const SET_ASIDE = 'aside';

interface Entry {
  readonly key: string;
  readonly text: string;
}

export type ValidSave = Entry & { readonly save: Save; readonly error?: undefined };
/** An entry in storage, with either its parsed save or the reason why it cannot be loaded. */
export type StoredSave = ValidSave | (Entry & { readonly save?: undefined; readonly error: Text });

export interface SaveStore {
  /** Returns a slot's saves, newest first. If storage is blocked, the list is empty. */
  readonly list: (slot: string) => StoredSave[];
  /** Returns the newest valid save of each of `SLOTS`, newest first. */
  readonly newest: () => ValidSave[];
  /** Writes the first of the texts that fits in storage. Returns the reason if none could be written. */
  readonly write: (slot: string, ...texts: readonly (() => string)[]) => StorageFailure | undefined;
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
  const sequenceNumber = (key: string): number => Number(key.slice(key.lastIndexOf('/') + 1)) || 0;
  const cache = new Map<string, StoredSave>();

  const isInSlot = (key: string, slot: string): boolean => {
    const [engine, id = '', slotOfKey] = key.split('/');
    // The key is read as a URL's query is, which unlike `decodeURIComponent` accepts any text.
    const decodedId = new URLSearchParams(`id=${id}`).get('id')!;
    return engine === 'halfstep' && slotOfKey === slot && isOwnId(session.content, decodedId);
  };
  const read = (key: string): StoredSave => {
    const text = tab.localStorage.getItem(key) ?? '';
    if (cache.get(key)?.text === text) return cache.get(key)!;
    try {
      cache.set(key, { key, text, save: readSave(session.content, text) });
    } catch (thrown) {
      if (!(thrown instanceof RecordError)) throw thrown;
      cache.set(key, { key, text, error: thrown.reason });
    }
    return cache.get(key)!;
  };
  const list = (slot: string): StoredSave[] => {
    const found = tryStorage(() => {
      const keys = Object.keys(tab.localStorage);
      // Another tab may have removed saves that this one has read.
      for (const key of cache.keys()) if (!keys.includes(key)) cache.delete(key);
      return keys.filter((key) => isInSlot(key, slot)).map(read);
    });
    return typeof found === 'string'
      ? []
      : found.toSorted((a, b) => sequenceNumber(b.key) - sequenceNumber(a.key));
  };
  const remove = (key: string): void => void tryStorage(() => tab.localStorage.removeItem(key));

  return {
    list,
    remove,
    newest: () =>
      SLOTS.flatMap((slot) => list(slot).find((entry) => entry.save !== undefined) ?? []).toSorted((a, b) =>
        newestFirst(a.save, b.save),
      ),
    write(slot, ...texts) {
      const stored = list(slot);
      const obsolete = stored.filter(({ save }) => save).slice(1);
      const id = encodeURIComponent(gameId(session.content));
      const key = `halfstep/${id}/${slot}/${sequenceNumber(stored[0]?.key ?? '') + 1}`;
      let failure: StorageFailure | undefined;
      for (const makeText of texts) {
        const contents = makeText();
        failure = tryStorage((): undefined => {
          tab.localStorage.setItem(key, contents);
        });
        if (failure !== 'full') break;
      }
      if (failure === undefined) for (const entry of obsolete) remove(entry.key);
      return failure;
    },
  };
}
