import type { FoundFile, ReadFile } from '../tiled/model.ts';

export interface GameFile extends FoundFile {
  /** For a file whose bytes are yet to come, what `digestOfFile` makes of them. */
  readonly digest?: string;
}

/** All that the loader knows of the place where a game is kept. Paths are relative to the game's folder. */
export interface GameFiles {
  readonly read: (path: string) => Promise<GameFile | undefined>;
  /** The names of the Tiled and script files in a folder, and of its folders with a / after them, sorted. The game's own is ''. */
  readonly list: (folder: string) => Promise<readonly string[]>;
}

/** Reads each file once, so that maps which share a tileset share its bytes. */
export function readingOnce({ read }: GameFiles): ReadFile {
  const files = new Map<string, Promise<FoundFile | undefined>>();
  return (path) => {
    const file = files.get(path) ?? read(path);
    files.set(path, file);
    return file;
  };
}

/**
 * For reading a game again and again. It gives a function to call before each reading, whose result swaps a file for
 * the very same object as last time if its `version` is the same. What was worked out from that is then not done again.
 */
export function keepingUnchanged(): () => (file: FoundFile, version: string) => FoundFile {
  let kept = new Map<string, FoundFile>();
  return () => {
    const [before, now] = [kept, (kept = new Map<string, FoundFile>())];
    return (file, version) => {
      const key = `${version} ${file.path}`;
      now.set(key, before.get(key) ?? file);
      return now.get(key)!;
    };
  };
}

/** The files with an ending, in the folder of `path` and each folder above it in the game, nearest first. */
export async function filesAround({ list }: GameFiles, path: string, ending: string): Promise<string[]> {
  const found = [];
  for (let parts = path.split('/').slice(0, -1); ; parts = parts.slice(0, -1)) {
    const names = await list(parts.join('/'));
    found.push(
      ...names
        .filter((name) => name.toLowerCase().endsWith(ending))
        .map((name) => [...parts, name].join('/')),
    );
    if (parts.length === 0 || parts.at(-1) === '..') return found;
  }
}

/** A link that leads back to a folder above it must not be followed for ever. */
const DEEPEST_FOLDERS = 12;

/** The files with an ending in a folder, and with `depth` in those inside it. */
export async function filesIn(
  files: GameFiles,
  folder: string,
  ending: string,
  depth = DEEPEST_FOLDERS,
): Promise<string[]> {
  const paths = (await files.list(folder)).map((name) => (folder === '' ? name : `${folder}/${name}`));
  const found = paths.filter((path) => path.toLowerCase().endsWith(ending));
  for (const path of depth > 0 ? paths : []) {
    if (path.endsWith('/')) found.push(...(await filesIn(files, path.slice(0, -1), ending, depth - 1)));
  }
  return found;
}
