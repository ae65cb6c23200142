// Downloads one file, and stores it only if it is the one that the build wrote.

import { keyOf, type Store } from './store.ts';
import { listName, type ListedFile } from './version.ts';

/** A download is given up when nothing has arrived for this long. */
const STALL_MS = 30_000;

export interface Download {
  readonly body: Blob;
  readonly headers: Headers;
}

/** The host has answered, but not with the file. */
export class WrongFileError extends Error {}

export async function download(url: string, cache: RequestCache, signal?: AbortSignal): Promise<Download> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  let timer = setTimeout(abort, STALL_MS);
  const stallDetector = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = setTimeout(abort, STALL_MS);
      stream.enqueue(chunk);
    },
  });
  signal?.addEventListener('abort', abort);
  try {
    signal?.throwIfAborted();
    const response = await fetch(url, { cache, signal: controller.signal, priority: 'low' });
    const bytes = await new Response(response.body?.pipeThrough(stallDetector)).arrayBuffer();
    if (!response.ok) throw new WrongFileError(`the server answered ${response.status} for ${url}`);
    return { body: new Blob([bytes]), headers: response.headers };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

/** Keeps the host's headers, such as the type and a content security policy, but not those of the transfer. */
export function toResponse({ body, headers }: Download): Response {
  const kept = new Headers(headers);
  for (const name of ['content-encoding', 'transfer-encoding', 'vary']) kept.delete(name);
  kept.set('content-length', String(body.size));
  return new Response(body, { headers: kept });
}

async function hashOf(body: Blob): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await body.arrayBuffer()), 0, 16);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export async function storeFile(
  store: Store,
  version: string,
  { name, hash }: Pick<ListedFile, 'name' | 'hash'>,
  signal?: AbortSignal,
): Promise<void> {
  const key = keyOf(name, version);
  if (await store.get(key)) return;
  // The browser's HTTP cache has what the game has already fetched, but it may also have a wrong answer.
  for (const cache of ['force-cache', 'reload'] as const) {
    const file = await download(store.folder + key, cache, signal).catch((thrown: unknown) => {
      if (cache === 'reload' || !(thrown instanceof WrongFileError)) throw thrown;
    });
    if (file && (await hashOf(file.body)) === hash) return store.put(key, toResponse(file));
  }
  throw new WrongFileError(`the server sent something else for ${store.folder}${name}`);
}

export function storeList(store: Store, version: string, signal?: AbortSignal): Promise<void> {
  return storeFile(store, version, { name: listName(version), hash: version }, signal);
}
