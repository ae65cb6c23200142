// The interface through which the loader reads a game's files, with caching and searching on top of it.

import type { FoundFile, ReadFile } from '../tiled/model.ts';
import type { LoadPlugin } from './plugins.ts';

/** The loader's only access to a game's files. Paths are relative to the game's folder. */
export interface GameFiles {
  readonly read: (path: string) => Promise<FoundFile | undefined>;
  /**
   * Lists a folder's Tiled files, script files and subfolders, sorted. Subfolders end in "/". The game's
   * folder is ''.
   */
  readonly list: (folder: string) => Promise<readonly string[]>;
  /** Runs a plugin's code. Without it, nothing in the folder is run, and a game with plugins is an error. */
  readonly loadPlugin?: LoadPlugin | undefined;
}

/** Returns a reader that reads each file only once, so that maps which share a tileset share its bytes. */
export function createCachedReader({ read }: GameFiles): ReadFile {
  const files = new Map<string, Promise<FoundFile | undefined>>();
  return (path) => {
    const file = files.get(path) ?? read(path);
    files.set(path, file);
    return file;
  };
}

/**
 * Creates a cache for reloading a game. Call the result before each load to get a function that returns the
 * previous load's object for any file whose `version` is unchanged. Work that is cached by file object is
 * then not repeated.
 */
export function createReloadCache(): () => (file: FoundFile, version: string) => FoundFile {
  let cache = new Map<string, FoundFile>();
  return () => {
    const [previous, current] = [cache, (cache = new Map<string, FoundFile>())];
    return (file, version) => {
      const key = `${version} ${file.path}`;
      current.set(key, previous.get(key) ?? file);
      return current.get(key)!;
    };
  };
}

/**
 * Finds the files with an extension in the folder of `path` and each folder above it in the game, nearest
 * first.
 */
export async function findFilesUpward(
  { list }: GameFiles,
  path: string,
  extension: string,
): Promise<string[]> {
  const found = [];
  for (let parts = path.split('/').slice(0, -1); ; parts = parts.slice(0, -1)) {
    const names = await list(parts.join('/'));
    found.push(
      ...names
        .filter((name) => name.toLowerCase().endsWith(extension))
        .map((name) => [...parts, name].join('/')),
    );
    if (parts.length === 0 || parts.at(-1) === '..') return found;
  }
}

/** Limits recursion, since a symbolic link to a parent folder would otherwise be followed for ever. */
const MAX_FOLDER_DEPTH = 12;

/** Finds the files with an extension in a folder and its subfolders, down to `depth` levels. */
export async function findFilesIn(
  files: GameFiles,
  folder: string,
  extension: string,
  depth = MAX_FOLDER_DEPTH,
): Promise<string[]> {
  const paths = (await files.list(folder)).map((name) => (folder === '' ? name : `${folder}/${name}`));
  const found = paths.filter((path) => path.toLowerCase().endsWith(extension));
  for (const path of depth > 0 ? paths : []) {
    if (path.endsWith('/'))
      found.push(...(await findFilesIn(files, path.slice(0, -1), extension, depth - 1)));
  }
  return found;
}
