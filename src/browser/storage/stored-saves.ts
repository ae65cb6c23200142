// Reads a game's saves from localStorage and the database as one list.

import { RecordError } from '../../saves/record-format.ts';
import { readSave, type Save } from '../../saves/save-file.ts';
import type { Text } from '../../script/values.ts';
import type { Session } from '../session.ts';
import { isOwnKey, sequenceNumberOf, slotOf } from './save-keys.ts';
import { tryStorage, type Tab } from './tab.ts';

interface Entry {
  readonly key: string;
  readonly text: string;
}

export type ValidSave = Entry & { readonly save: Save; readonly error?: undefined };
/** An entry in storage, with either its parsed save or the reason why it cannot be loaded. */
export type StoredSave = ValidSave | (Entry & { readonly save?: undefined; readonly error: Text });

/** What one key holds. */
export interface Copies {
  /** The copy to use. */
  readonly best: StoredSave;
  readonly inLocalStorage: StoredSave | undefined;
  /** Whether the database has committed `best`. */
  readonly isInDatabase: boolean;
}

/** Tells saves apart. It is the same for a save with and without its snapshot. */
export function identityOf({ key, save }: ValidSave): string {
  return [key, save.serial, save.savedAt, save.progress.tick].join(' ');
}

/** A different save in localStorage is the later one, since every save is written there first. */
function pickCopy(local: StoredSave | undefined, inDatabase: StoredSave | undefined): StoredSave {
  if (local === undefined || inDatabase === undefined) return (local ?? inDatabase)!;
  if (local.save === undefined) return inDatabase.save ? inDatabase : local;
  if (inDatabase.save === undefined || identityOf(local) !== identityOf(inDatabase)) return local;
  return local.save.snapshot && !inDatabase.save.snapshot ? local : inDatabase;
}

/**
 * Returns a function that lists a slot's keys, newest first. `pending` has the texts that are on their way to the
 * database.
 */
export function createSlotReader(
  session: Session,
  tab: Tab,
  pending: ReadonlyMap<string, string>,
): (slot: string) => Copies[] {
  /** What each slot held when it was last read. Checking a save takes long, and menus list them often. */
  const cache = new Map<string, StoredSave[]>();

  const parse = (key: string, text: string): StoredSave => {
    try {
      return { key, text, save: readSave(session.content, text) };
    } catch (thrown) {
      if (!(thrown instanceof RecordError)) throw thrown;
      return { key, text, error: thrown.reason };
    }
  };

  return (slot) => {
    const isInSlot = (key: string): boolean => slotOf(key) === slot && isOwnKey(session.content, key);
    const local = new Map<string, string>();
    tryStorage(() => {
      for (const key of Object.keys(tab.localStorage).filter(isInSlot))
        local.set(key, tab.localStorage.getItem(key) ?? '');
    });
    const committed = tab.database.texts;
    const previous = cache.get(slot) ?? [];
    const current: StoredSave[] = [];
    cache.set(slot, current);
    const read = (key: string, text: string | undefined): StoredSave | undefined => {
      if (text === undefined) return undefined;
      const known = [...current, ...previous].find((entry) => entry.key === key && entry.text === text);
      current.push(known ?? parse(key, text));
      return current.at(-1);
    };
    return [...new Set([...local.keys(), ...committed.keys(), ...pending.keys()])]
      .filter(isInSlot)
      .toSorted((a, b) => sequenceNumberOf(b) - sequenceNumberOf(a))
      .map((key) => {
        const inLocalStorage = read(key, local.get(key));
        const best = pickCopy(inLocalStorage, read(key, pending.get(key) ?? committed.get(key)));
        return { best, inLocalStorage, isInDatabase: committed.get(key) === best.text };
      });
  };
}
