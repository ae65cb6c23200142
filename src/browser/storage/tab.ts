// What saving needs from the browser. Tests supply several tabs that share one storage.

import type { Content } from '../../content/content.ts';

/** A game's saves in IndexedDB. A promise resolves to whether the action succeeded, and never rejects. */
export interface SaveDatabase {
  /** The committed saves by key, as they were when they were last read or written. */
  readonly texts: ReadonlyMap<string, string>;
  /** Called when reading has changed `texts`. */
  readonly listeners: (() => void)[];
  /** Whether it has ever been read. */
  readonly isOpen: () => boolean;
  /** Reads the saves of a game. */
  readonly load: (content: Content) => Promise<boolean>;
  readonly put: (key: string, text: string) => Promise<boolean>;
  /** Like `put`, but keeps what another tab has put under the key since it was read. */
  readonly putUnlessChanged: (key: string, text: string) => Promise<boolean>;
  readonly remove: (key: string) => void;
}

interface Listenable {
  readonly addEventListener: (type: string, listener: () => void) => void;
}

export interface Tab extends Listenable, Pick<Window, 'localStorage' | 'sessionStorage'> {
  readonly document: Listenable & Pick<Document, 'hidden'>;
  readonly database: SaveDatabase;
  readonly reload: () => void;
}

export type StorageFailure = 'full' | 'blocked';

export function tryStorage<Result>(action: () => Result): Result | StorageFailure {
  try {
    return action();
  } catch (thrown) {
    return thrown instanceof DOMException && thrown.name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}

/** Calls `action` when the page is hidden or closed. A phone may end a hidden page with no further event. */
export function onLeaving(tab: Tab, action: () => void): void {
  tab.addEventListener('pagehide', action);
  tab.document.addEventListener('visibilitychange', () => tab.document.hidden && action());
}

/** Calls `action` on a return to this tab. */
export function onReturn(tab: Tab, action: () => void): void {
  for (const type of ['focus', 'pageshow']) tab.addEventListener(type, action);
  tab.document.addEventListener('visibilitychange', () => tab.document.hidden || action());
}

/** Calls `action` when another tab changes localStorage or the database. */
export function onStorageChange(tab: Tab, action: () => void): void {
  tab.addEventListener('storage', action);
  tab.database.listeners.push(action);
}

/** Calls `action` when another tab changes the storage, and on a return to this tab, which may have slept. */
export function onOtherTabActivity(tab: Tab, action: () => void): void {
  onStorageChange(tab, action);
  onReturn(tab, action);
}
