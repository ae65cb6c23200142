// Keeps the texts of a game's saves in IndexedDB, with a copy in memory that the page can read at once. Nothing
// here throws, and nothing waits for ever: IndexedDB may be missing, blocked or full, or may never answer.

import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import type { Content } from '../../content/content.ts';
import { onDestroy, perPage, type Page } from '../page/page.ts';
import { isOwnKey } from './save-keys.ts';
import { tryStorage, type SaveDatabase } from './tab.ts';

const DATABASE_NAME = 'halfstep';
const STORE_NAME = 'saves';
/** The game starts after this long without the database. Its saves still appear if it opens later. */
const OPEN_TIMEOUT_MS = 3000;
/** A write that takes longer counts as failed, so that the player hears of it. */
const WRITE_TIMEOUT_MS = 10_000;

interface Schema extends DBSchema {
  [STORE_NAME]: { key: string; value: string };
}
type WritableStore = IDBPObjectStore<Schema, [typeof STORE_NAME], typeof STORE_NAME, 'readwrite'>;

/** Resolves to whether the work succeeded in time. */
function succeedsWithin(timeoutMs: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, timeoutMs, false);
    const finish = (hasSucceeded: boolean): void => {
      clearTimeout(timer);
      resolve(hasSucceeded);
    };
    work.then(
      () => finish(true),
      () => finish(false),
    );
  });
}

function createSaveDatabase(page: Page): SaveDatabase {
  const texts = new Map<string, string>();
  const listeners: SaveDatabase['listeners'] = [];
  let content: Content | undefined;
  let connection: IDBPDatabase<Schema> | undefined;
  let connecting: Promise<IDBPDatabase<Schema>> | undefined;
  let channel: BroadcastChannel | undefined;
  let isOpen = false;

  // A closed connection still finishes the transactions that it has begun.
  const disconnect = (): void => {
    connection?.close();
    connection = undefined;
  };
  const connect = async (): Promise<IDBPDatabase<Schema>> => {
    connecting ??= openDB<Schema>(DATABASE_NAME, 1, {
      upgrade: (database) => void database.createObjectStore(STORE_NAME),
      blocking: disconnect,
      terminated: disconnect,
    }).finally(() => (connecting = undefined));
    connection = await connecting;
    if (page.signal.aborted) connection.close();
    return connection;
  };

  const read = async (): Promise<void> => {
    const { store, done } = (connection ?? (await connect())).transaction(STORE_NAME);
    const readOwn = async (): Promise<(readonly [string, string])[]> => {
      // Other games of this origin may have many large saves, so only their keys are read.
      const keys = (await store.getAllKeys()).filter((key) => content && isOwnKey(content, key));
      return Promise.all(keys.map(async (key) => [key, (await store.get(key))!] as const));
    };
    const [entries] = await Promise.all([readOwn(), done]);
    const isSame = entries.length === texts.size && entries.every(([key, text]) => texts.get(key) === text);
    isOpen = true;
    if (isSame || page.signal.aborted) return;
    texts.clear();
    for (const [key, text] of entries) texts.set(key, text);
    for (const listener of listeners) listener();
  };
  const refresh = (): Promise<boolean> => succeedsWithin(OPEN_TIMEOUT_MS, read());

  /** With a connection, `change` is called before this returns, so a page that is closing still begins its write. */
  const write = (
    change: (store: WritableStore) => Promise<unknown>,
    onCommit: () => void,
  ): Promise<boolean> => {
    const transact = async (): Promise<void> => {
      // The copy in localStorage may be removed once this has committed, so it must be on the disk by then.
      const { store, done } = (connection ?? (await connect())).transaction(STORE_NAME, 'readwrite', {
        durability: 'strict',
      });
      await Promise.all([done, (async () => change(store))()]);
      onCommit();
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel has no target origin.
      channel?.postMessage(undefined);
    };
    const work = transact();
    // The connection itself may have failed, so the next attempt makes a new one.
    work.catch(disconnect);
    return succeedsWithin(WRITE_TIMEOUT_MS, work);
  };

  tryStorage(() => {
    channel = new BroadcastChannel(`${DATABASE_NAME}/${STORE_NAME}`);
    channel.addEventListener('message', () => void refresh());
  });
  // A game saves as it is destroyed, in a listener that may come after this one.
  onDestroy(page, () =>
    queueMicrotask(() => {
      disconnect();
      channel?.close();
      channel = undefined;
    }),
  );

  return {
    texts,
    listeners,
    isOpen: () => isOpen,
    load(current) {
      content = current;
      return refresh();
    },
    put: (key, text) =>
      write(
        (store) => {
          const request = store.put(text, key);
          // Otherwise the commit would wait for the request's event, which a closed page never gets.
          tryStorage(() => store.transaction.commit());
          return request;
        },
        () => texts.set(key, text),
      ),
    putUnlessChanged(key, text) {
      const expected = texts.get(key);
      let stored = text;
      return write(
        async (store) => {
          const found = await store.get(key);
          if (found === undefined || found === expected) await store.put(text, key);
          else stored = found;
        },
        () => texts.set(key, stored),
      );
    },
    remove(key) {
      texts.delete(key);
      // A read or a write that began earlier may bring the text back meanwhile.
      void write(
        (store) => store.delete(key),
        () => texts.delete(key),
      );
    },
  };
}

export const saveDatabaseOf = perPage(createSaveDatabase);
