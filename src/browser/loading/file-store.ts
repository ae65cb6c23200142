// Holds the files of a game that the page has downloaded, until they are no longer near.

import { digestOfFile } from '../../content/file-facts.ts';
import type { GameIndex } from '../../content/game-index.ts';
import { joinIndex } from '../../content/index-parts.ts';
import type { GameManifest, ManifestFile } from '../../content/manifest.ts';
import { TUNE_FILE, type SoundFile } from '../../content/sounds.ts';
import { addLateImage } from '../../view/decode.ts';
import { perPage, type Page } from '../page/page.ts';
import { download, DownloadError } from './download.ts';

export interface FileStore {
  /** Downloads these files, apart from sounds and late images. Rejects with a `DownloadError`. */
  readonly fetch: (paths: Iterable<string>, onProgress?: (fraction: number) => void) => Promise<void>;
  /** Takes a path as the loader asks for it. */
  readonly read: (path: string) => Promise<SoundFile | undefined>;
  readonly readIndex: (onProgress: (fraction: number) => void) => Promise<GameIndex>;
  /** Frees all other files. */
  readonly keepOnly: (paths: Iterable<string>) => void;
}

/** These last through a live reload, so that only a changed file is fetched, parsed or decoded again. */
const cachesOf = perPage(() => ({
  /** By URL. */
  downloads: new Map<string, Promise<Uint8Array>>(),
  files: new Map<string, SoundFile>(),
  /** By digest. */
  indexParts: new Map<string, unknown>(),
}));

/** This is played in place of a tune that did not arrive. */
const SILENT_TUNE = new TextEncoder().encode('#voice silence r');

function keyOf({ url, path, isLate }: ManifestFile): string {
  return `${url} ${isLate} ${path}`;
}

function sliceOf({ packed }: ManifestFile, bytes: Uint8Array): Uint8Array {
  return packed ? bytes.subarray(...packed) : bytes;
}

/** Returns a function for each of several downloads to report its progress with. */
function splitProgress(
  count: number,
  onProgress: (fraction: number) => void,
): ((fraction: number) => void)[] {
  const fractions = Array.from({ length: count }, () => 0);
  return fractions.map((_, n) => (fraction) => {
    fractions[n] = fraction;
    onProgress(fractions.reduce((sum, part) => sum + part) / count);
  });
}

export function createFileStore(page: Page, manifest: GameManifest): FileStore {
  const { downloads, files } = cachesOf(page);
  const entries = new Map(manifest.files.map((file) => [file.asked, file]));
  const entriesOf = (paths: Iterable<string>): ManifestFile[] =>
    [...paths].flatMap((path) => entries.get(path) ?? []);

  const bytesOf = async (
    file: ManifestFile,
    onProgress?: (fraction: number) => void,
  ): Promise<Uint8Array> => {
    const { url, packed, sound, isLate } = file;
    // Decoding a sound shows whether it is intact, and says what to do if it is not.
    const isIntact = (bytes: Uint8Array): boolean => {
      const parts = packed
        ? [...manifest.index, ...manifest.files].filter((part) => part.url === url)
        : [file];
      return parts.every(
        (part) => (part.sound && !packed) || digestOfFile(sliceOf(part, bytes)) === part.digest,
      );
    };
    let body = downloads.get(url);
    if (body === undefined) {
      body = download(page, {
        url,
        isPack: packed !== undefined,
        isIntact,
        ...(onProgress && { onProgress }),
      });
      // Whatever decodes a large sound or a late image decides how long to keep it.
      if (sound ? packed : !isLate) downloads.set(url, body);
      body.catch(() => downloads.delete(url));
    }
    return sliceOf(file, await body);
  };
  const open = async (file: ManifestFile): Promise<SoundFile> => {
    const { path, image, sound, isLate, firstPartUrl } = file;
    if (sound) {
      const soundAt = (url: string): SoundFile => ({
        path,
        bytes: new Uint8Array(),
        remote: { loop: sound, download: () => bytesOf({ ...file, url }) },
      });
      return { ...soundAt(file.url), ...(firstPartUrl && { firstPart: soundAt(firstPartUrl) }) };
    }
    const bytes = isLate ? addLateImage(() => bytesOf(file)) : await bytesOf(file);
    return { path, bytes, ...(image && { image }) };
  };
  const isSkippedTune = (file: ManifestFile, thrown: unknown): boolean =>
    thrown instanceof DownloadError && TUNE_FILE.test(file.path) && file.packed === undefined;
  const silentTunes = new Set<string>();

  return {
    async fetch(paths, onProgress = () => undefined) {
      const needed = entriesOf(paths).filter(({ sound, isLate }) => !sound && !isLate);
      const distinct = [...new Map(needed.map((file) => [file.url, file])).values()];
      const reporters = splitProgress(distinct.length, onProgress);
      const fetchOne = (file: ManifestFile, n: number): Promise<unknown> =>
        bytesOf(file, reporters[n]).catch((thrown: unknown) => {
          if (!isSkippedTune(file, thrown)) throw thrown;
          silentTunes.add(file.url);
          console.warn(`The game plays without "${file.path}", since the host did not send it.`);
        });
      await Promise.all(distinct.map(fetchOne));
    },
    async read(path) {
      const file = entries.get(path);
      if (file === undefined) return undefined;
      if (silentTunes.has(file.url)) return { path: file.path, bytes: SILENT_TUNE };
      if (!files.has(keyOf(file))) {
        const opened = await open(file);
        if (!files.has(keyOf(file))) files.set(keyOf(file), opened);
      }
      return files.get(keyOf(file));
    },
    async readIndex(onProgress) {
      // In a built game the parts share one download, which the first of them starts.
      const earlier = cachesOf(page).indexParts;
      const parts = await Promise.all(
        manifest.index.map(async (part): Promise<[string, unknown]> => [
          part.digest,
          earlier.get(part.digest) ?? JSON.parse(new TextDecoder().decode(await bytesOf(part, onProgress))),
        ]),
      );
      cachesOf(page).indexParts = new Map(parts);
      return joinIndex(parts.map(([, part]) => part));
    },
    keepOnly(paths) {
      // A sound's entry holds none of its bytes, and identifies it for as long as it plays.
      const kept = [...entriesOf(paths), ...manifest.files.filter(({ sound }) => sound)];
      const [urls, keys] = [new Set(kept.map(({ url }) => url)), new Set(kept.map(keyOf))];
      for (const url of downloads.keys()) if (!urls.has(url)) downloads.delete(url);
      for (const key of files.keys()) if (!keys.has(key)) files.delete(key);
    },
  };
}
