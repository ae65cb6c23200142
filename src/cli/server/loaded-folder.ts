// Loads a game from the disk and records every file that it reads, for serving, watching and building.

import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { createReloadCache, type GameFiles } from '../../content/game-files.ts';
import { loadGame, type LoadResult } from '../../content/load-game.ts';
import { describeAudio, type Manifest, type ManifestPlugin } from '../../content/manifest.ts';
import type { GameLocation } from '../locate.ts';
import { addPageModules } from '../plugins/page-modules.ts';
import { trustedFiles } from '../plugins/trusted-files.ts';

/** A game's files at one moment: exactly those that loading it reads. */
export interface LoadedFolder extends LoadResult {
  readonly manifest: Omit<Manifest, 'seed' | 'debug'>;
  /** The contents of each file, by URL. */
  readonly bodies: ReadonlyMap<string, Uint8Array>;
  /** The full path of each file that was read or looked for. */
  readonly paths: ReadonlySet<string>;
  /** The full path of each folder to watch for changes. */
  readonly folders: ReadonlySet<string>;
}

export function hashOf(contents: Uint8Array | string): string {
  return createHash('sha256').update(contents).digest('hex').slice(0, 32);
}

/** Returns a file's folder. If that is missing, also returns its ancestors up to the first that exists. */
function foldersToWatch(path: string): string[] {
  const folder = dirname(path);
  return folder === path || existsSync(folder) ? [folder] : [folder, ...foldersToWatch(folder)];
}

const beginLoad = createReloadCache();

export async function loadFolder(
  { root, map, startOptions }: GameLocation,
  { skipBrokenMaps = false } = {},
): Promise<LoadedFolder> {
  const reuseIfUnchanged = beginLoad();
  const files: Manifest['files'][number][] = [];
  const unreadable: Manifest['unreadable'][number][] = [];
  const listings = new Map<string, readonly string[]>();
  const bodies = new Map<string, Uint8Array>();
  const paths = new Set<string>();
  const plugins: ManifestPlugin[] = [];
  const disk = trustedFiles(root, {
    paths,
    onPlugin: (entry, compiled, errors) =>
      plugins.push(compiled ? addPageModules(bodies, entry, compiled) : { entry, errors }),
  });
  const recordingFiles: GameFiles = {
    loadPlugin: disk.loadPlugin,
    async read(asked) {
      const file = await disk.read(asked).catch((thrown: unknown) => {
        unreadable.push({ asked, reason: thrown instanceof Error ? thrown.message : String(thrown) });
        throw thrown;
      });
      // A path on a network share is not watched, since that would contact its host.
      if (!asked.startsWith('//')) paths.add(resolve(root, file?.path ?? asked));
      if (file === undefined) return undefined;
      const url = `game/files/${hashOf(file.bytes)}`;
      bodies.set(url, file.bytes);
      files.push({ asked, path: file.path, url, ...describeAudio(file) });
      return reuseIfUnchanged(file, url);
    },
    async list(folder) {
      listings.set(folder, listings.get(folder) ?? (await disk.list(folder)));
      return listings.get(folder)!;
    },
  };
  const options = { map, startOptions, ...(skipBrokenMaps && { skipBrokenMaps }) };
  const loaded = await loadGame(recordingFiles, options);
  return {
    ...loaded,
    manifest: {
      options,
      // Files are read concurrently, so they are sorted to make the manifest the same on every load.
      files: files.toSorted((a, b) => (a.asked < b.asked ? -1 : 1)),
      ...(plugins.length > 0 && { plugins }),
      unreadable,
      folders: [...listings.keys()].toSorted().map((folder) => ({ folder, names: listings.get(folder)! })),
    },
    bodies,
    paths,
    folders: new Set([
      root,
      ...[...listings.keys()].map((folder) => resolve(root, folder)),
      ...[...paths].flatMap(foldersToWatch),
    ]),
  };
}
