// Records which version each open page runs, and removes the files that none of them needs.

import { keysOf, PAGE_KEY, PENDING_KEY, readText, storedVersion, type Store } from '../store.ts';
import { isGamePage } from '../version.ts';
import { worker } from './scope.ts';

/** With a page's ID, this is the key of its version, which must outlast the worker. */
const CLIENT_KEY = '?client=';
/** The version of a page that was not built with `--offline`. */
export const NO_VERSION = '';

/** A copy by page ID, which still serves when the storage is full. */
const versions = new Map<string, string>();

export async function recordVersion(store: Store, clientId: string, version: string): Promise<void> {
  versions.set(clientId, version);
  await store.put(CLIENT_KEY + clientId, new Response(version)).catch(() => undefined);
}

export async function versionOfClient(store: Store, clientId: string): Promise<string | undefined> {
  return versions.get(clientId) ?? readText(store, CLIENT_KEY + clientId);
}

async function openPageIds(store: Store, keys: ReadonlySet<string>): Promise<Set<string>> {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const ids = new Set(pages.filter(({ url }) => isGamePage(store.folder, url)).map(({ id }) => id));
  // `matchAll` leaves out a page that is still opening.
  for (const key of keys) {
    const id = key.slice(CLIENT_KEY.length);
    if (key.startsWith(CLIENT_KEY) && (await worker.clients.get(id))) ids.add(id);
  }
  return ids;
}

/** If no version is left, this also removes the worker. */
export function removeUnused(store: Store): Promise<void> {
  return store.lock('versions', async () => {
    const keys = await store.keys();
    const ids = [...(await openPageIds(store, keys))];
    const running = await Promise.all(ids.map((id) => versionOfClient(store, id)));
    // A page that was opened before the worker started may need any file.
    if (running.includes(undefined)) return;
    const needed = [...running, await storedVersion(store), await readText(store, PENDING_KEY)].filter(
      Boolean,
    );
    if (needed.length === 0) {
      await worker.registration.unregister();
      await store.destroy();
      return;
    }
    const kept = new Set([PAGE_KEY, PENDING_KEY, ...ids.map((id) => CLIENT_KEY + id)]);
    for (const version of new Set(needed)) for (const key of await keysOf(store, version)) kept.add(key);
    await store.remove([...keys].filter((key) => !kept.has(key)));
  });
}
