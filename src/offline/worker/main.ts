// The entry point of the service worker. It holds no version itself, so one worker serves pages of several.

import { openStore, VERSION_OPTION } from '../store.ts';
import { isGamePage } from '../version.ts';
import { recordVersion, removeUnused } from './open-pages.ts';
import { worker } from './scope.ts';
import { serveFile } from './serve-file.ts';
import { servePage } from './serve-page.ts';

/** The folder may also hold other pages and other games, which are left alone. */
const GAME_FILE = /^(assets|game)\//;

const store = openStore(worker.registration.scope);

worker.addEventListener('install', (event) => event.waitUntil(worker.skipWaiting()));

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(store.folder)) return;
  const { origin, pathname, searchParams } = new URL(request.url);
  const name = (origin + pathname).slice(store.folder.length);
  if (request.mode === 'navigate') {
    // A fault in the storage must not keep the game from playing online.
    if (isGamePage(store.folder, request.url))
      event.respondWith(servePage(store, event).catch(() => fetch(request)));
  } else if (GAME_FILE.test(name) && !searchParams.has(VERSION_OPTION))
    event.respondWith(serveFile(store, name, event));
});

worker.addEventListener('message', (event) => {
  const { data: version, source, ports } = event;
  if (typeof version !== 'string' || !isGamePage(store.folder, source.url)) return;
  const handle = async (): Promise<void> => {
    await recordVersion(store, source.id, version);
    // The page of a first visit has no worker yet, and would lose the game along with the network.
    await worker.clients.claim();
    await removeUnused(store);
  };
  event.waitUntil(handle().finally(() => ports[0]?.postMessage('done')));
});
