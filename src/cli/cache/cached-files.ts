// A game's folder as the commands read it: through its cache, and with its plugins run.

import { describeFile } from '../../content/file-facts.ts';
import type { FileFacts, GameFiles } from '../../content/game-files.ts';
import { EMPTY_PROJECT, findGeneratedProjects } from '../editor/generated-project.ts';
import { trustedFiles, type PluginOptions } from '../plugins/trusted-files.ts';
import { hashOf } from './hash.ts';
import { knownFiles, readKnownFile, type FileMemory, type KnownFiles } from './known-files.ts';

export interface CachedFiles extends Omit<GameFiles, keyof KnownFiles>, KnownFiles {
  /** The full path of each file that has been looked for. */
  readonly paths: ReadonlySet<string>;
  /** The result of each folder listing. */
  readonly listings: ReadonlyMap<string, readonly string[]>;
}

const EMPTY_PROJECT_VERSION = hashOf(EMPTY_PROJECT);

/** Reads the whole of a file that a load has used. Throws if it has changed since. */
export function readUsedFile(root: string, memory: FileMemory, facts: FileFacts): Promise<Uint8Array> {
  return facts.version === EMPTY_PROJECT_VERSION
    ? Promise.resolve(EMPTY_PROJECT)
    : readKnownFile(root, memory, facts);
}

/**
 * Make a new one for each load. A Tiled project that has only generated types reads as an empty one. Those types
 * change with every new class or sprite, which would otherwise have every map checked again.
 */
export async function cachedFiles(
  root: string,
  memory: FileMemory,
  pluginOptions: PluginOptions = {},
): Promise<CachedFiles> {
  const paths = new Set<string>();
  const listings = new Map<string, readonly string[]>();
  const disk = trustedFiles(root, { ...pluginOptions, paths });
  const known = knownFiles(root, memory, paths);
  const list: GameFiles['list'] = async (folder) => {
    if (!listings.has(folder)) listings.set(folder, await disk.list(folder));
    return listings.get(folder)!;
  };
  const emptied = await findGeneratedProjects({ read: known.read, list });
  return {
    paths,
    listings,
    list,
    loadPlugin: disk.loadPlugin,
    read: (path) => (emptied.has(path) ? Promise.resolve({ path, bytes: EMPTY_PROJECT }) : known.read(path)),
    describe: (path) =>
      emptied.has(path)
        ? Promise.resolve({
            ...describeFile({ path, bytes: EMPTY_PROJECT }, EMPTY_PROJECT_VERSION),
            stamp: '',
          })
        : known.describe(path),
  };
}
