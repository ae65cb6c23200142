// Stores the version that the host has now.

import { download, storeFile, storeList, toResponse, WrongFileError } from '../download.ts';
import { keysOf, missingFiles, PAGE_KEY, PENDING_KEY, storedVersion, type Store } from '../store.ts';
import { versionOfPage } from '../version.ts';
import type { Outcome } from './messages.ts';

/** Saves share the origin's quota, so this much of it is left free. */
const RESERVE_BYTES = 10e6;

async function hasRoom(bytes: number): Promise<boolean> {
  // Safari before 17 gives no estimate.
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return usage + bytes + RESERVE_BYTES <= quota;
}

/** Frees the room that an unfinished download has taken. */
async function discard(store: Store, version: string): Promise<void> {
  const kept = new Set(await keysOf(store, await storedVersion(store)));
  const own = [PENDING_KEY, ...(await keysOf(store, version))];
  await store.remove(own.filter((key) => !kept.has(key)));
}

/** Throws if the download should be tried again. `removeUnused` frees the files of versions that no page needs. */
export async function storeGame(store: Store, removeUnused: () => Promise<void>): Promise<Outcome> {
  // The host may have been given a new version since this page was opened.
  const page = await download(store.folder + PAGE_KEY, 'no-cache');
  const version = versionOfPage(await page.body.text());
  if (version === undefined) throw new WrongFileError(`the server sent another page for ${store.folder}`);
  const isStored = version === (await storedVersion(store));
  try {
    if (!isStored) await store.lock('versions', () => store.put(PENDING_KEY, new Response(version)));
    await storeList(store, version);
    await removeUnused();
    const missing = await missingFiles(store, version);
    if (isStored && missing.length === 0) return 'unchanged';
    if (await hasRoom(missing.reduce((sum, { bytes }) => sum + bytes, 0))) {
      for (const file of missing) await storeFile(store, version, file);
      await store.lock('versions', async () => {
        // The player may have cleared the site's data meanwhile.
        const keys = await store.keys();
        if (!(await keysOf(store, version)).every((key) => keys.has(key)))
          throw new Error('some stored files have been removed');
        await store.put(PAGE_KEY, toResponse(page));
        await store.remove([PENDING_KEY]);
      });
      await removeUnused();
      return 'stored';
    }
  } catch (thrown) {
    if (!(thrown instanceof DOMException && thrown.name === 'QuotaExceededError')) throw thrown;
  }
  await store.lock('versions', () => discard(store, version));
  return 'noRoom';
}
