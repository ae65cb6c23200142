// Reads a game's files from the disk.

import { statSync, type Stats } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import type { GameFiles } from '../content/game-files.ts';
import { LIMITS } from '../tiled/limits.ts';
import { isAbsolute } from '../tiled/paths.ts';

const TILED_FILE = /\.(tmx|tmj|tsx|tsj|tx|tj|xml|json|world|tiled-project)$/i;
export const IMAGE = /\.(png|jpe?g|gif|bmp|webp|avif|svg|ico|tga|tiff?|psd|ase|aseprite)$/i;
const BYTES_PER_MB = 1024 * 1024;

type ListFolder = (folder: string) => Promise<ReadonlySet<string>>;

export interface DiskFile {
  /** With the letter case that it has on the disk. */
  readonly path: string;
  readonly stats: Stats;
}

function sameName(a: string, b: string): boolean {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}

/**
 * Returns the path with the letter case that it has on the disk. It lists each folder, so that the result is
 * the same on Linux as on Windows.
 */
async function resolveCase(root: string, path: string, list: ListFolder): Promise<string | undefined> {
  const resolved: string[] = [];
  for (const part of path.split('/')) {
    // The files of a folder that cannot be listed may still be readable.
    const names = part === '..' ? undefined : await list(join(root, ...resolved)).catch(() => undefined);
    const name =
      names?.has(part) !== false ? part : [...names].toSorted().find((entry) => sameName(entry, part));
    if (name === undefined) return undefined;
    resolved.push(name);
  }
  return resolved.join('/');
}

/** A large game has thousands of files, and waiting for each would take several times as long. */
function statIfPresent(file: string): Stats | undefined {
  try {
    return statSync(file);
  } catch {
    return undefined;
  }
}

async function findFile(root: string, requested: string, list: ListFolder): Promise<DiskFile | undefined> {
  // Opening a network share or a URL would contact whichever host a downloaded map names.
  if (/^(\/\/|[a-z][a-z\d+.-]+:)/i.test(requested)) return undefined;
  const path = isAbsolute(requested) ? requested : await resolveCase(root, requested, list);
  const stats = path === undefined ? undefined : statIfPresent(resolve(root, path));
  if (path === undefined || !stats?.isFile()) return undefined;
  // Tilesets are often kept next to a game's folder, so Tiled files and images may be outside it. No other
  // file may.
  if ((isAbsolute(path) || path.startsWith('../')) && !TILED_FILE.test(path) && !IMAGE.test(path)) {
    throw new Error("it is outside the game's folder, and is neither a Tiled file nor an image");
  }
  if (stats.size > LIMITS.fileBytes)
    throw new Error(`it is larger than ${LIMITS.fileBytes / BYTES_PER_MB} MB, which is the limit`);
  return { path, stats };
}

/** Returns a function that finds a file of the game, and throws if it may not be read. It caches folder listings. */
export function createFileFinder(root: string): (requested: string) => Promise<DiskFile | undefined> {
  const listings = new Map<string, ReturnType<ListFolder>>();
  const namesIn: ListFolder = (folder) => {
    if (!listings.has(folder))
      listings.set(
        folder,
        readdir(folder).then((names) => new Set(names)),
      );
    return listings.get(folder)!;
  };
  return (requested) => findFile(root, requested, namesIn);
}

/** Returns a relative path with forward slashes, as a game's files write it. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).replaceAll('\\', '/');
}

export function isWithin(folder: string, path: string): boolean {
  const fromFolder = relativePath(folder, path);
  return fromFolder.split('/')[0] !== '..' && !isAbsolute(fromFolder);
}

/** Returns a reader of the game's folder that runs none of its code. It caches folder listings, so make a new one for each load. */
export function diskFiles(root: string): GameFiles {
  const find = createFileFinder(root);
  return {
    async read(requested) {
      const path = (await find(requested))?.path;
      return path === undefined ? undefined : { path, bytes: await readFile(resolve(root, path)) };
    },
    async list(folder) {
      const entries = await readdir(resolve(root, folder), { withFileTypes: true }).catch(() => []);
      return entries
        .map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name))
        .filter(
          (name) => (TILED_FILE.test(name) || /(\.event(\.txt)?|\/)$/i.test(name)) && !name.startsWith('.'),
        )
        .toSorted();
    },
  };
}

/** Returns every map under maps/, except in subfolders that have a game.json and so are other games. */
export async function mapsIn(root: string): Promise<string[]> {
  const names = await readdir(join(root, 'maps'), { recursive: true }).catch(() => []);
  const paths = names.map((name) => `maps/${name.replaceAll('\\', '/')}`);
  const otherGames = paths.flatMap((path) => /^(maps\/.+\/)game\.json$/i.exec(path)?.[1] ?? []);
  return paths
    .filter((path) => /\.(tmx|tmj)$/i.test(path) && !path.includes('/.'))
    .filter((path) => !otherGames.some((folder) => path.startsWith(folder)))
    .toSorted();
}
