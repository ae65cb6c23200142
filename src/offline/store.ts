// A game's files in the browser's Cache Storage, which the downloader and the service worker share. Versions share the files
// whose names hold a hash. The page is stored last, so that one write makes a version the stored one.

import { MANIFEST_URL } from '../content/manifest.ts';
import { listName, versionOfPage, type FileList, type ListedFile } from './version.ts';

export const PAGE_KEY = 'index.html';
/** Holds the version that is being downloaded, whose files are kept between visits. */
export const PENDING_KEY = '?pending';
/** The URL option that tells one version's manifest from another's. */
export const VERSION_OPTION = 'offline-version';

/** A key is a URL relative to the game's folder. */
export interface Store {
  /** The address of the game's folder, ending in a slash. */
  readonly folder: string;
  readonly get: (key: string) => Promise<Response | undefined>;
  readonly put: (key: string, response: Response) => Promise<void>;
  readonly remove: (keys: Iterable<string>) => Promise<void>;
  readonly keys: () => Promise<Set<string>>;
  readonly destroy: () => Promise<unknown>;
  /** Runs `action` while no other tab or worker runs one for the same `purpose`. */
  readonly lock: <Result>(purpose: 'download' | 'versions', action: () => Promise<Result>) => Promise<Result>;
}

export function openStore(folder: string): Store {
  // Games on one origin share its caches and locks.
  const cacheName = `halfstep-offline ${folder}`;
  return {
    folder,
    // Unlike `caches.open`, this does not bring back a cache that has been deleted.
    get: (key) => caches.match(folder + key, { cacheName, ignoreVary: true }).catch(() => undefined),
    put: async (key, response) => (await caches.open(cacheName)).put(folder + key, response),
    async remove(keys) {
      const cache = await caches.open(cacheName);
      for (const key of keys) await cache.delete(folder + key, { ignoreVary: true });
    },
    async keys() {
      const requests = await (await caches.open(cacheName)).keys();
      return new Set(requests.map(({ url }) => url.slice(folder.length)));
    },
    destroy: () => caches.delete(cacheName),
    lock: async (purpose, action) => await navigator.locks.request(`${cacheName} ${purpose}`, action),
  };
}

/** The manifest is the only listed file whose name stays the same when its contents change. */
export function keyOf(name: string, version: string): string {
  return name === MANIFEST_URL ? `${name}?${VERSION_OPTION}=${version}` : name;
}

export async function readText(store: Store, key: string): Promise<string | undefined> {
  return (await store.get(key))?.text();
}

/** Returns the version that plays offline. */
export async function storedVersion(store: Store): Promise<string | undefined> {
  return versionOfPage((await readText(store, PAGE_KEY)) ?? '');
}

/** Returns no files if the version's list is not stored. */
export async function filesOf(store: Store, version: string): Promise<readonly ListedFile[]> {
  const list = await readText(store, listName(version));
  return list === undefined ? [] : (JSON.parse(list) as FileList).files;
}

export async function missingFiles(store: Store, version: string): Promise<ListedFile[]> {
  const keys = await store.keys();
  return (await filesOf(store, version)).filter(({ name }) => !keys.has(keyOf(name, version)));
}

/** Returns the keys of a version's list and files. */
export async function keysOf(store: Store, version: string | undefined): Promise<string[]> {
  if (version === undefined) return [];
  return [listName(version), ...(await filesOf(store, version)).map(({ name }) => keyOf(name, version))];
}
