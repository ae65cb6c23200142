// Downloads the files that a manifest lists, and loads the game from them.

import { inflateSync } from 'fflate';
import { digestOfFile } from '../../content/fingerprint.ts';
import { createReloadCache, type GameFiles } from '../../content/game-files.ts';
import { loadGame, type LoadResult } from '../../content/load-game.ts';
import { MANIFEST_URL, type GameManifest, type Manifest, type ManifestFile } from '../../content/manifest.ts';
import type { SoundFile } from '../../content/sounds.ts';
import { perPage, type Page } from '../page/page.ts';
import { prefetchSounds } from '../sound/sound-files.ts';

const cachesOf = perPage(() => ({
  /** The downloads of the last manifest, by URL. After an edit, only the changed file is fetched again. */
  files: new Map<string, Promise<Uint8Array>>(),
  /** The downloads of sound files, by URL. Several sounds may share one. */
  sounds: new Map<string, Promise<Uint8Array>>(),
  beginLoad: createReloadCache(),
}));
/** This is played in place of a tune that did not arrive. */
const SILENT_TUNE = new TextEncoder().encode('#voice silence r');

async function fetchOrThrow(page: Page, url: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(new URL(url, page.url), { cache, signal: page.signal });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url}`);
  return response;
}

/** Downloads a file. Progress is reported along the way only if the server sends the file's length. */
async function download(
  page: Page,
  { url, packed }: ManifestFile,
  reportProgress: (fraction: number) => void,
): Promise<Uint8Array> {
  const response = await fetchOrThrow(page, url, 'default');
  const length = Number(response.headers.get('content-length')) || Infinity;
  let receivedBytes = 0;
  const byteCounter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      reportProgress(Math.min(1, (receivedBytes += chunk.length) / length));
      stream.enqueue(chunk);
    },
  });
  const bytes = new Uint8Array(await new Response(response.body?.pipeThrough(byteCounter)).arrayBuffer());
  reportProgress(1);
  // A `packed` file is part of a compressed archive that several files share.
  return packed ? inflateSync(bytes) : bytes;
}

/** The manifest is not validated, because the engine wrote it and the loader checks every file that it lists. */
export function parseManifest(text: string): Manifest {
  return JSON.parse(text) as Manifest;
}

/**
 * Always revalidates, because a cached manifest from before the last upload would list files that no longer
 * exist.
 */
export async function fetchManifest(page: Page): Promise<string> {
  return (await fetchOrThrow(page, MANIFEST_URL, 'no-cache')).text();
}

/** Starts each download once, and returns a function that waits for a file's bytes. */
function fetchFiles(
  page: Page,
  files: readonly ManifestFile[],
  downloads: Map<string, Promise<Uint8Array>>,
  onProgress: (fraction: number) => void,
): (file: ManifestFile) => Promise<Uint8Array> {
  let totalProgress = 0;
  for (const file of files) {
    if (downloads.has(file.url)) continue;
    let fileProgress = 0;
    const reportProgress = (fraction: number): void => {
      totalProgress += fraction - fileProgress;
      fileProgress = fraction;
      onProgress(totalProgress / downloads.size);
    };
    const body = cachesOf(page).files.get(file.url) ?? download(page, file, reportProgress);
    // A failure is reported by the code that reads the file. It is not cached, so the next manifest tries again.
    body.catch(() => cachesOf(page).files.delete(file.url));
    downloads.set(file.url, body);
  }
  return async ({ url, packed }) => {
    const body = await downloads.get(url)!;
    // `packed` holds the file's start and end within its archive.
    return packed ? body.subarray(...packed) : body;
  };
}

/** Downloads what `fetchGame` will need. It rejects if a download fails, where the loader would blame the game. */
export async function prefetchGame(
  page: Page,
  manifest: GameManifest,
  onProgress: (fraction: number) => void,
): Promise<void> {
  const cached = cachesOf(page).files;
  const downloads = new Map<string, Promise<Uint8Array>>();
  fetchFiles(
    page,
    manifest.files.filter(({ url, sound }) => !sound && !cached.has(url)),
    downloads,
    onProgress,
  );
  await Promise.all(downloads.values());
  for (const [url, body] of downloads) cached.set(url, body);
}

/** A download that fails is forgotten, so that the next call tries again. */
async function fetchSound(page: Page, file: ManifestFile): Promise<Uint8Array> {
  const { url, packed } = file;
  if (!packed) return download(page, file, () => undefined);
  const body = cachesOf(page).sounds.get(url) ?? download(page, file, () => undefined);
  cachesOf(page).sounds.set(url, body);
  body.catch(() => cachesOf(page).sounds.delete(url));
  return (await body).subarray(...packed);
}

/** Returns undefined if the download failed, or if the host sent something else. */
async function checkTune(
  page: Page,
  { path, url, tuneDigest }: ManifestFile,
  body: Promise<Uint8Array>,
): Promise<Uint8Array | undefined> {
  const bytes = await body.catch(() => undefined);
  if (bytes && digestOfFile(bytes) === tuneDigest) return bytes;
  cachesOf(page).files.delete(url);
  page.signal.throwIfAborted();
  console.warn(`The game plays without "${path}", since the host did not send it.`);
  return undefined;
}

/** Loads the game. Its sound files are downloaded afterwards, while it plays. */
export async function fetchGame(
  page: Page,
  manifest: GameManifest,
  onProgress: (fraction: number) => void,
): Promise<LoadResult> {
  const downloads = new Map<string, Promise<Uint8Array>>();
  const bytesOf = fetchFiles(
    page,
    manifest.files.filter(({ sound }) => !sound),
    downloads,
    onProgress,
  );
  cachesOf(page).files = new Map(downloads);
  for (const url of cachesOf(page).sounds.keys())
    if (!manifest.files.some((file) => file.url === url)) cachesOf(page).sounds.delete(url);
  // `asked` is the path as the loader requests it.
  const entries = new Map(manifest.files.map((file) => [file.asked, file]));
  const reuseIfUnchanged = cachesOf(page).beginLoad();
  const files: GameFiles = {
    async read(requestedPath) {
      const unreadable = manifest.unreadable.find((item) => item.asked === requestedPath);
      if (unreadable) throw new Error(unreadable.reason);
      const entry = entries.get(requestedPath);
      if (entry === undefined) return undefined;
      const { path, url, image, sound, tuneDigest } = entry;
      if (sound) {
        const remote = { loop: sound, download: () => fetchSound(page, entry) };
        const file: SoundFile = { path, bytes: new Uint8Array(), remote };
        return reuseIfUnchanged(file, url);
      }
      const bytes = await (tuneDigest === undefined
        ? bytesOf(entry)
        : checkTune(page, entry, bytesOf(entry)));
      return bytes
        ? reuseIfUnchanged({ path, bytes, ...(image && { image }) }, url)
        : { path, bytes: SILENT_TUNE };
    },
    async loadPlugin(entry, _at, diagnostics) {
      const { fetchPlugin } = await import('../plugins/fetch-plugin.ts');
      return fetchPlugin(
        page.url,
        manifest.plugins!.find((plugin) => plugin.entry === entry)!,
        diagnostics,
      );
    },
    list: (folder) => Promise.resolve(manifest.folders.find((item) => item.folder === folder)?.names ?? []),
  };
  const result = await loadGame(files, manifest.options);
  void prefetchSounds(result.content?.catalogue.sounds.values() ?? []);
  return result;
}
