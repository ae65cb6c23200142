// Chooses the version for a visit: the host's if all of it has been uploaded, and otherwise the stored one.

import { MANIFEST_URL } from '../../content/manifest.ts';
import { storeFile, storeList, WrongFileError } from '../download.ts';
import { missingFiles, PAGE_KEY, PENDING_KEY, storedVersion, type Store } from '../store.ts';
import { versionOfPage } from '../version.ts';
import { NO_VERSION, recordVersion, removeUnused } from './open-pages.ts';
import type { FetchEvent } from './scope.ts';

/** With a version stored, a visit waits this long for the host's page, and as long again to check a new version. */
const HOST_TIMEOUT_MS = 3000;
/** A page that is being reloaded still counts as open for a moment. */
const UNLOAD_MS = 2000;

/** Many hosts answer with their home page for a missing file. */
async function probe(url: string, signal: AbortSignal): Promise<'file' | 'page' | 'missing'> {
  const { status, headers } = await fetch(url, { method: 'HEAD', cache: 'no-store', signal });
  // S3 answers 403 for a missing file.
  if (status === 404 || status === 403) return 'missing';
  return status === 200 && headers.get('content-type')?.startsWith('text/html') ? 'page' : 'file';
}

/** Also stores the version's manifest, so that an upload in the next moment cannot give its page another. */
async function isUploaded(store: Store, version: string): Promise<boolean> {
  const signal = AbortSignal.timeout(HOST_TIMEOUT_MS);
  try {
    await storeList(store, version, signal);
    const files = await missingFiles(store, version);
    const manifest = files.find(({ name }) => name === MANIFEST_URL);
    if (manifest) await storeFile(store, version, manifest, signal);
    await Promise.all(
      files.map(async ({ name }) => {
        // There may be too many files to ask for in the time. Those that were reached then stand for the rest.
        const answer = await probe(store.folder + name, signal).catch(() => signal.aborted && 'file');
        if (answer !== 'file') throw new WrongFileError(name);
      }),
    );
    return true;
  } catch (thrown) {
    // A full storage must not keep the player from a new version.
    return thrown instanceof DOMException && thrown.name === 'QuotaExceededError';
  }
}

/** Gives up the stored game, unless the host answers every address with a page, as it may during maintenance. */
async function retire(store: Store): Promise<void> {
  if ((await probe(store.folder + MANIFEST_URL, AbortSignal.timeout(HOST_TIMEOUT_MS))) === 'page') return;
  await store.lock('versions', () => store.remove([PAGE_KEY, PENDING_KEY]));
  await new Promise((resolve) => setTimeout(resolve, UNLOAD_MS));
  await removeUnused(store);
}

async function fetchPage(url: string, timeoutMs?: number): Promise<{ response: Response; html: string }> {
  const controller = new AbortController();
  const timer = timeoutMs && setTimeout(() => controller.abort(), timeoutMs);
  try {
    const response = await fetch(url, { cache: 'no-cache', redirect: 'manual', signal: controller.signal });
    return { response, html: await response.clone().text() };
  } finally {
    clearTimeout(timer);
  }
}

/** The lock keeps the version's files from being removed before its page has been recorded. */
function serveStored(store: Store, clientId: string): Promise<Response> {
  return store.lock('versions', async () => {
    await recordVersion(store, clientId, (await storedVersion(store)) ?? NO_VERSION);
    return (await store.get(PAGE_KEY)) ?? Response.error();
  });
}

export async function servePage(store: Store, event: FetchEvent): Promise<Response> {
  const { request, resultingClientId: clientId } = event;
  const stored = await storedVersion(store);
  const fetched = await fetchPage(request.url, stored ? HOST_TIMEOUT_MS : undefined).catch(() => undefined);
  if (fetched === undefined) return serveStored(store, clientId);
  const { response, html } = fetched;
  if (response.type === 'opaqueredirect') return response;
  if (!response.ok) return stored ? serveStored(store, clientId) : response;
  const version = versionOfPage(html);
  if (version === undefined) event.waitUntil(retire(store));
  else if (stored && version !== stored && !(await isUploaded(store, version)))
    return serveStored(store, clientId);
  await store.lock('versions', () => recordVersion(store, clientId, version ?? NO_VERSION));
  return response;
}
