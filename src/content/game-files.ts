// The interface through which the loader reads a game's files, with caching and searching on top of it.

import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { FoundFile } from '../tiled/model.ts';
import type { LoadPlugin } from './plugins.ts';

export interface FileFacts {
  /** The path as the file system spells it. */
  readonly path: string;
  readonly size: number;
  /** Changes whenever the contents do. */
  readonly version: string;
  /** The hash that goes into the game's fingerprint. */
  readonly digest: string;
  /** Whether it is Tiled's project or object types. Those also hold editor settings and generated classes. */
  readonly isEditorFile: boolean;
}

/** The loader's only access to a game's files. Paths are relative to the game's folder. */
export interface GameFiles {
  readonly read: (path: string) => Promise<FoundFile | undefined>;
  /** Like `read`, without the contents. A load that has a cache needs this. */
  readonly describe?: ((path: string) => Promise<FileFacts | undefined>) | undefined;
  /**
   * Lists a folder's Tiled files, script files and subfolders, sorted. Subfolders end in "/". The game's
   * folder is ''.
   */
  readonly list: (folder: string) => Promise<readonly string[]>;
  /** Runs a plugin's code. Without it, nothing in the folder is run, and a game with plugins is an error. */
  readonly loadPlugin?: LoadPlugin | undefined;
}

/** Wraps a parser so that it parses each file object once. A live reload keeps the object of an unchanged file. */
export function oncePerFile<Result>(
  parse: (file: FoundFile, diagnostics: Diagnostic[]) => Result,
): (file: FoundFile, diagnostics: Diagnostic[]) => Result {
  const results = new WeakMap<
    FoundFile,
    { readonly result: Result; readonly found: readonly Diagnostic[] }
  >();
  return (file, diagnostics) => {
    if (!results.has(file)) {
      const found: Diagnostic[] = [];
      results.set(file, { result: parse(file, found), found });
    }
    const { result, found } = results.get(file)!;
    for (const diagnostic of found) diagnostics.push(diagnostic);
    return result;
  };
}

const MAX_CACHED_FILES = 128;

/**
 * Returns a reader that keeps the files that were read last. Maps that share a tileset then share its bytes, and
 * whatever is cached by its file object.
 */
export function createCachedReader({ read }: Pick<GameFiles, 'read'>): GameFiles['read'] {
  const files = new Map<string, Promise<FoundFile | undefined>>();
  return (path) => {
    const file = files.get(path) ?? read(path);
    files.delete(path);
    files.set(path, file);
    if (files.size > MAX_CACHED_FILES) files.delete(files.keys().next().value!);
    return file;
  };
}

/**
 * Returns a function that finds the files with an extension in the folder of a path and each folder above it in the
 * game, nearest first.
 */
export function createUpwardFinder(
  { list }: GameFiles,
  extension: string,
): (path: string) => Promise<string[]> {
  const search = async (parts: readonly string[]): Promise<string[]> => {
    const names = (await list(parts.join('/'))).filter((name) => name.toLowerCase().endsWith(extension));
    const above = parts.length === 0 || parts.at(-1) === '..' ? [] : await search(parts.slice(0, -1));
    return [...names.map((name) => [...parts, name].join('/')), ...above];
  };
  const found = new Map<string, Promise<string[]>>();
  return (path) => {
    const parts = path.split('/').slice(0, -1);
    const folder = parts.join('/');
    return found.get(folder) ?? found.set(folder, search(parts)).get(folder)!;
  };
}

/** Limits recursion, since a symbolic link to a parent folder would otherwise be followed for ever. */
const MAX_FOLDER_DEPTH = 12;

/** Finds the files with an extension in a folder and its subfolders, down to `depth` levels. */
export async function findFilesIn(
  files: Pick<GameFiles, 'list'>,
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
