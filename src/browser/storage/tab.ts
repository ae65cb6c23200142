// What saving needs from the browser. Tests supply several tabs that share one storage.

interface Listenable {
  readonly addEventListener: (type: string, listener: () => void) => void;
}

export interface Tab extends Listenable, Pick<Window, 'localStorage' | 'sessionStorage'> {
  readonly document: Listenable & Pick<Document, 'hidden'>;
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

/** Calls `action` when another tab changes the storage, and on a return to this tab, which may have slept. */
export function onOtherTabActivity(tab: Tab, action: () => void): void {
  for (const type of ['storage', 'focus', 'pageshow']) tab.addEventListener(type, action);
  tab.document.addEventListener('visibilitychange', () => tab.document.hidden || action());
}
