// Saves in the browser's storage. They are keyed by the game's ID, since a host may share one origin among
// games and change the path on each upload. Nothing is ever written over: each save gets a new key, and only
// good saves that are older than the one before it are then taken away.

import { gameId, RecordError } from '../../saves/records.ts';
import { readSave, type Save } from '../../saves/saves.ts';
import type { Session } from '../session.ts';

export const AUTOSAVE = 'auto';
export const SLOTS: readonly string[] = [AUTOSAVE, '1', '2', '3'];

export type Stored = { readonly key: string; readonly text: string } & (
  | { readonly save: Save; readonly refusal?: undefined }
  | { readonly save?: undefined; readonly refusal: string }
);

export interface SaveStore {
  /** Newest first. Storage that is blocked has none. */
  readonly list: (slot: string) => Stored[];
  /** Takes the first of the texts that there is room for, and says why if there was none. */
  readonly write: (slot: string, ...texts: readonly (() => string)[]) => 'full' | 'blocked' | undefined;
  readonly remove: (key: string) => void;
}

function attempt<Result>(action: () => Result): Result | 'full' | 'blocked' {
  try {
    return action();
  } catch (thrown) {
    return thrown instanceof DOMException && thrown.name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}

export function createSaveStore(session: Session): SaveStore {
  const prefixOf = (slot: string): string =>
    `halfstep/${encodeURIComponent(gameId(session.content))}/${slot}/`;
  const numberOf = (key: string): number => Number(key.slice(key.lastIndexOf('/') + 1)) || 0;
  const known = new Map<string, Stored>();

  const read = (key: string): Stored => {
    const text = localStorage.getItem(key) ?? '';
    if (known.get(key)?.text === text) return known.get(key)!;
    try {
      known.set(key, { key, text, save: readSave(session.content, text) });
    } catch (thrown) {
      if (!(thrown instanceof RecordError)) throw thrown;
      known.set(key, { key, text, refusal: thrown.message });
    }
    return known.get(key)!;
  };
  const list = (slot: string): Stored[] => {
    const found = attempt(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefixOf(slot)))
        .map(read),
    );
    return typeof found === 'string' ? [] : found.toSorted((a, b) => numberOf(b.key) - numberOf(a.key));
  };
  const remove = (key: string): void => {
    known.delete(key);
    attempt(() => localStorage.removeItem(key));
  };

  return {
    list,
    remove,
    write(slot, ...texts) {
      const stored = list(slot);
      const older = stored.filter(({ save }) => save).slice(1);
      const key = prefixOf(slot) + String(numberOf(stored[0]?.key ?? '') + 1);
      let failure: 'full' | 'blocked' | undefined;
      for (const text of texts) {
        const body = text();
        failure = attempt((): undefined => {
          localStorage.setItem(key, body);
        });
        if (failure !== 'full') break;
      }
      if (failure === undefined) for (const one of older) remove(one.key);
      return failure;
    },
  };
}
