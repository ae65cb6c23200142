import type { LoadOptions } from './load-game.ts';

/** Relative to the page. */
export const MANIFEST_URL = 'game/manifest.json';
export const CHANGES_URL = 'game/changes';

/**
 * Every answer that the loader got from the disk, so that the page can run the same loader and come to
 * the same result. The page never asks a server for a path: a missing file is one that is not listed,
 * and names with `#`, `%`, `../` or the ending .tsx need no care.
 */
export interface Manifest {
  readonly options: LoadOptions;
  /** Whether the page offers the debugger. Without it, that is never fetched and nothing is kept for rewinding. */
  readonly debug?: boolean;
  readonly files: readonly { readonly asked: string; readonly path: string; readonly url: string }[];
  readonly unreadable: readonly { readonly asked: string; readonly reason: string }[];
  readonly folders: readonly { readonly folder: string; readonly names: readonly string[] }[];
}
