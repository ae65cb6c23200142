// What `halfstep build --offline` adds to a site, as the build writes it and the browser reads it. A stored game reads
// the versions that later releases build, so none of this may change.

/** It is beside index.html, because a service worker controls only its own folder. */
export const WORKER_FILE = 'offline-worker.js';
/** The `name` of the `<meta>` in index.html whose `content` is the version. */
export const VERSION_META = 'halfstep-offline';

export interface ListedFile {
  readonly name: string;
  /** The first 32 hexadecimal digits of its SHA-256. */
  readonly hash: string;
  readonly bytes: number;
}

/** A version is named by the hash of this list. */
export interface FileList {
  /** The hash of index.html without its `<meta>`, so that a change to the page alone makes a new version. */
  readonly page: string;
  readonly files: readonly ListedFile[];
}

export function listName(version: string): string {
  return `game/offline-${version}.json`;
}

/** The downloader is named after the script that starts it. */
export function downloaderName(script: string): string {
  return script.replace(/\.js$/, '-downloader.js');
}

/**
 * Returns undefined for any page but that of a game built with `--offline`. The page is known by this and not by its
 * hash, because hosts add scripts of their own to it.
 */
export function versionOfPage(html: string): string | undefined {
  const meta = new RegExp(`<meta\\s[^>]*${VERSION_META}[^>]*>`).exec(html)?.[0];
  return /\bcontent=["']?([\da-f]{32})/.exec(meta ?? '')?.[1];
}

/** Whether `address` is the game's own page, with any URL options. */
export function isGamePage(folder: string, address: string): boolean {
  const { origin, pathname } = new URL(address);
  return [folder, `${folder}index.html`].includes(origin + pathname);
}
