import type { GameFile } from './game-files.ts';
import type { LoadOptions } from './load-game.ts';

/** Relative to the page. */
export const MANIFEST_URL = 'game/manifest.json';
/** A stream of events, each of which is the newest manifest. */
export const CHANGES_URL = 'game/changes';

export interface ManifestFile {
  readonly asked: string;
  readonly path: string;
  /** It holds a hash of the contents, so what has been fetched once is good for ever. */
  readonly url: string;
  /** The URL is of many files, joined and deflated, and this one is from one offset up to another. */
  readonly packed?: readonly [number, number];
  /** Marks an image that is fetched after the title shows. The loader is given this in place of its bytes. */
  readonly later?: Required<Pick<GameFile, 'image' | 'digest'>>;
}

/**
 * Every answer that the loader got from the disk, so that the page can run the same loader and come to
 * the same result. The page never asks a server for a path: a missing file is one that is not listed,
 * and names with `#`, `%`, `../` or the ending .tsx need no care.
 */
export interface Manifest {
  readonly options: LoadOptions;
  readonly seed: number;
  /** Whether the page offers the debugger. Without it, that is never fetched and nothing is kept for rewinding. */
  readonly debug: boolean;
  /** Given by a server that tells of changes. It is the same for as long as the folder and the options are. */
  readonly live?: string;
  /** The title has a picture of its own, and shows before the view and the `later` files are fetched. */
  readonly titleFirst?: boolean;
  readonly files: readonly ManifestFile[];
  readonly unreadable: readonly { readonly asked: string; readonly reason: string }[];
  readonly folders: readonly { readonly folder: string; readonly names: readonly string[] }[];
}

/** Only the whole game has a title and autosaves, so trying out one place never replaces a real save. */
export function isTitled({ options }: Pick<Manifest, 'options'>): boolean {
  return options.map === undefined && options.opening === undefined;
}
