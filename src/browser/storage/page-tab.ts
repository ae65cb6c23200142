// Presents a game's page as a tab. Two games in one document then treat each other as two tabs do.

import { listen, onDestroy, type Page } from '../page/page.ts';
import { saveDatabaseOf } from './save-database.ts';
import type { Tab } from './tab.ts';

export function tabOf(page: Page): Tab {
  const { signal, reload } = page;
  return {
    reload,
    database: saveDatabaseOf(page),
    // Where storage is blocked, even reading these throws.
    get localStorage() {
      return localStorage;
    },
    get sessionStorage() {
      return sessionStorage;
    },
    addEventListener(type, listener) {
      if (type === 'focus' || type === 'blur') listen(page, type, listener);
      else window.addEventListener(type, listener, { signal });
      // To be destroyed is to be left.
      if (type === 'pagehide') onDestroy(page, listener);
    },
    document: {
      get hidden() {
        return document.hidden;
      },
      addEventListener: (type, listener) => document.addEventListener(type, listener, { signal }),
    },
  };
}
