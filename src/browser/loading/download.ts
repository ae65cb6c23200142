// Downloads one file of the game, and tries again a few times if that fails.

import { inflateSync } from 'fflate';
import { MANIFEST_URL, type Manifest } from '../../content/manifest.ts';
import type { Page } from '../page/page.ts';

/** The network or the host has failed. Trying again later may work. */
export class DownloadError extends Error {}

export interface Download {
  readonly url: string;
  /** Whether it is a compressed archive that several files share. */
  readonly isPack: boolean;
  /** Returns whether these are the right bytes. A host or a captive portal may send a page in place of any file. */
  readonly isIntact: (bytes: Uint8Array) => boolean;
  /** It is called along the way only if the server sends the file's length. */
  readonly onProgress?: (fraction: number) => void;
}

type Host = Pick<Page, 'url' | 'signal'>;

const RETRY_DELAYS_MS = [150, 450];
/** A connection that brings nothing for this long is given up. */
const STALL_MS = 20_000;

/** Resolves after a time, or as soon as the browser is back online. Rejects if the game has been destroyed. */
export async function pause({ signal }: Host, ms: number): Promise<void> {
  const over = new AbortController();
  await new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    over.signal.addEventListener('abort', () => clearTimeout(timer));
    addEventListener('online', resolve, { signal: over.signal });
    signal.addEventListener('abort', resolve, { signal: over.signal });
  });
  over.abort();
  signal.throwIfAborted();
}

async function fetchBytes(
  host: Host,
  url: string,
  cache: RequestCache,
  onProgress?: Download['onProgress'],
): Promise<Uint8Array> {
  host.signal.throwIfAborted();
  const request = new AbortController();
  const stop = (): void => request.abort(new Error('the server sent nothing'));
  let timer = setTimeout(stop, STALL_MS);
  host.signal.addEventListener('abort', stop);
  try {
    const response = await fetch(new URL(url, host.url), { cache, signal: request.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const length = Number(response.headers.get('content-length')) || Infinity;
    let receivedBytes = 0;
    const watcher = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        clearTimeout(timer);
        timer = setTimeout(stop, STALL_MS);
        onProgress?.(Math.min(1, (receivedBytes += chunk.length) / length));
        stream.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(watcher)).arrayBuffer());
  } finally {
    clearTimeout(timer);
    host.signal.removeEventListener('abort', stop);
  }
}

async function withRetries<Result>(
  host: Host,
  url: string,
  attempt: (isFirst: boolean) => Promise<Result>,
): Promise<Result> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt(failures === 0);
    } catch (thrown) {
      host.signal.throwIfAborted();
      const reason = thrown instanceof Error ? thrown.message : String(thrown);
      if (failures === RETRY_DELAYS_MS.length)
        throw new DownloadError(`${reason} for ${url}`, { cause: thrown });
      await pause(host, RETRY_DELAYS_MS[failures]!);
    }
  }
}

export function download(host: Host, { url, isPack, isIntact, onProgress }: Download): Promise<Uint8Array> {
  return withRetries(host, url, async (isFirst) => {
    // The browser's cache may hold what was wrong the first time.
    const received = await fetchBytes(host, url, isFirst ? 'default' : 'reload', onProgress);
    const bytes = isPack ? inflateSync(received) : received;
    if (!isIntact(bytes)) throw new Error('the server sent something else');
    onProgress?.(1);
    return bytes;
  });
}

/** The manifest is not validated, because the engine wrote it. */
export function parseManifest(text: string): Manifest {
  return JSON.parse(text) as Manifest;
}

/** Always revalidates, because a cached manifest from before the last upload would list files that no longer exist. */
export function fetchManifest(host: Host): Promise<string> {
  return withRetries(host, MANIFEST_URL, async () => {
    const text = new TextDecoder().decode(await fetchBytes(host, MANIFEST_URL, 'no-cache'));
    parseManifest(text);
    return text;
  });
}

/** Returns whether the host has replaced a built game with another version. A server that reloads says so by itself. */
export async function isOutdated(host: Host, manifest: Manifest): Promise<boolean> {
  if (manifest.live !== undefined) return false;
  const newest = await fetchManifest(host).then(parseManifest, () => manifest);
  return JSON.stringify(newest) !== JSON.stringify(manifest);
}
