// Keeps saves in the browser's storage. They are keyed by the game's ID, because a host may serve many games
// from one origin and change the path on each upload. Nothing is overwritten: each save gets a new key, and
// then the valid saves older than the previous one are removed.

import { gameId, RecordError } from '../../saves/record-format.ts';
import { readSave, type Save } from '../../saves/save-file.ts';
import type { Session } from '../session.ts';

export const AUTOSAVE = 'auto';
export const SLOTS: readonly string[] = [AUTOSAVE, '1', '2', '3'];

/** An entry in storage, with either its parsed save or the reason why it cannot be loaded. */
export type StoredSave = { readonly key: string; readonly text: string } & (
  { readonly save: Save; readonly error?: undefined } | { readonly save?: undefined; readonly error: string }
);

export interface SaveStore {
  /** Returns a slot's saves, newest first. If storage is blocked, the list is empty. */
  readonly list: (slot: string) => StoredSave[];
  /** Writes the first of the texts that fits in storage. Returns the reason if none could be written. */
  readonly write: (slot: string, ...texts: readonly (() => string)[]) => 'full' | 'blocked' | undefined;
  readonly remove: (key: string) => void;
}

function tryStorage<Result>(action: () => Result): Result | 'full' | 'blocked' {
  try {
    return action();
  } catch (thrown) {
    return thrown instanceof DOMException && thrown.name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}

export function createSaveStore(session: Session): SaveStore {
  const prefixOf = (slot: string): string =>
    `halfstep/${encodeURIComponent(gameId(session.content))}/${slot}/`;
  const sequenceNumber = (key: string): number => Number(key.slice(key.lastIndexOf('/') + 1)) || 0;
  const cache = new Map<string, StoredSave>();

  const read = (key: string): StoredSave => {
    const text = localStorage.getItem(key) ?? '';
    if (cache.get(key)?.text === text) return cache.get(key)!;
    try {
      cache.set(key, { key, text, save: readSave(session.content, text) });
    } catch (thrown) {
      if (!(thrown instanceof RecordError)) throw thrown;
      cache.set(key, { key, text, error: thrown.message });
    }
    return cache.get(key)!;
  };
  const list = (slot: string): StoredSave[] => {
    const found = tryStorage(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefixOf(slot)))
        .map(read),
    );
    return typeof found === 'string'
      ? []
      : found.toSorted((a, b) => sequenceNumber(b.key) - sequenceNumber(a.key));
  };
  const remove = (key: string): void => {
    cache.delete(key);
    tryStorage(() => localStorage.removeItem(key));
  };

  return {
    list,
    remove,
    write(slot, ...texts) {
      const stored = list(slot);
      const obsolete = stored.filter(({ save }) => save).slice(1);
      const key = prefixOf(slot) + String(sequenceNumber(stored[0]?.key ?? '') + 1);
      let failure: 'full' | 'blocked' | undefined;
      for (const makeText of texts) {
        const contents = makeText();
        failure = tryStorage((): undefined => {
          localStorage.setItem(key, contents);
        });
        if (failure !== 'full') break;
      }
      if (failure === undefined) for (const entry of obsolete) remove(entry.key);
      return failure;
    },
  };
}
