// Loads a game from the disk and lists every file that the page will need, for serving, watching and building.

import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Content } from '../../content/content.ts';
import { describeFile } from '../../content/file-facts.ts';
import { withLateImages } from '../../content/first-files.ts';
import type { FileFacts } from '../../content/game-files.ts';
import type { GameIndex } from '../../content/game-index.ts';
import { splitIndex } from '../../content/index-parts.ts';
import { loadGame, type LoadResult } from '../../content/load-game.ts';
import type { LoadOptions } from '../../content/load-options.ts';
import type { GameManifest, ManifestFile, ManifestPlugin } from '../../content/manifest.ts';
import type { GameCache } from '../cache/cache-file.ts';
import { cachedFiles, readUsedFile } from '../cache/cached-files.ts';
import { hashOf } from '../cache/hash.ts';
import type { KnownFile } from '../cache/known-files.ts';
import type { GameLocation } from '../locate.ts';
import { addPageModules } from '../plugins/page-modules.ts';
import { createProgressLine } from '../progress-line.ts';
import { UserError } from '../terminal.ts';

/** A game's files at one moment. */
export interface LoadedFolder extends LoadResult {
  readonly manifest: GameManifest;
  /** The URL of each file that the page may ask for. */
  readonly urls: ReadonlySet<string>;
  /** Returns the contents for one of those. Throws a UserError if the file has been changed since. */
  readonly readBody: (url: string) => Promise<Uint8Array>;
  /** The full path of each file that was read or looked for. */
  readonly paths: ReadonlySet<string>;
  /** The full path of each folder to watch for changes. */
  readonly folders: ReadonlySet<string>;
}

/** A folder whose game has no errors. */
export interface PlayableFolder extends Pick<LoadedFolder, 'manifest' | 'urls' | 'readBody'> {
  readonly content: Content;
}

export function manifestEntry(
  asked: string,
  facts: FileFacts & Pick<KnownFile, 'image' | 'sound'>,
): ManifestFile {
  const { path, size, version, digest, image, sound } = facts;
  return {
    asked,
    path,
    url: `game/files/${version}`,
    size,
    digest,
    ...(image && { image }),
    ...(sound && { sound }),
  };
}

const ENCODED_PARTS = new WeakMap<object, readonly [ManifestFile, Uint8Array]>();

/** Adds the parts of an index to `bodies`, and returns their entries. */
export function addIndex(bodies: Map<string, Uint8Array>, index: GameIndex): ManifestFile[] {
  return splitIndex(index).map((part) => {
    if (!ENCODED_PARTS.has(part)) {
      const bytes = Buffer.from(JSON.stringify(part));
      ENCODED_PARTS.set(part, [
        manifestEntry('', describeFile({ path: 'index.json', bytes }, hashOf(bytes))),
        bytes,
      ]);
    }
    const [entry, bytes] = ENCODED_PARTS.get(part)!;
    bodies.set(entry.url, bytes);
    return entry;
  });
}

/** Returns the paths that the page may ask for, sorted. */
export function pathsIn({ sharedFiles, maps }: GameIndex): string[] {
  return [...new Set([...sharedFiles, ...maps.flatMap(({ files }) => files)])].toSorted();
}

/** Returns a folder. If that is missing, also returns its ancestors up to the first that exists. */
function foldersToWatch(folder: string): string[] {
  return dirname(folder) === folder || existsSync(folder)
    ? [folder]
    : [folder, ...foldersToWatch(dirname(folder))];
}

function createBodyReader(
  root: string,
  cache: GameCache,
  bodies: ReadonlyMap<string, Uint8Array>,
  sources: ReadonlyMap<string, FileFacts>,
): LoadedFolder['readBody'] {
  return async (url) => {
    const facts = sources.get(url);
    if (facts === undefined) return bodies.get(url)!;
    return readUsedFile(root, cache.files, facts).catch(() => {
      throw new UserError(
        `${join(root, facts.path)}:1: This file was changed while it was being read. Try again.`,
      );
    });
  };
}

export async function loadFolder(
  { root, map, startOptions }: GameLocation,
  cache: GameCache,
  { skipBrokenMaps, unlinkedMaps }: Pick<LoadOptions, 'skipBrokenMaps' | 'unlinkedMaps'> = {},
): Promise<LoadedFolder> {
  const bodies = new Map<string, Uint8Array>();
  const plugins: ManifestPlugin[] = [];
  const files = await cachedFiles(root, cache.files, {
    onPlugin: (entry, compiled) => void plugins.push(addPageModules(bodies, entry, compiled)),
  });
  const options = { map, startOptions, ...(skipBrokenMaps && { skipBrokenMaps }) };
  const progress = createProgressLine();
  const loaded = await loadGame(
    files,
    { ...options, ...(unlinkedMaps && { unlinkedMaps }) },
    {
      cache: cache.load,
      onProgress: progress.countMaps,
    },
  ).finally(progress.clear);
  const index = loaded.content?.index;
  const sources = new Map<string, FileFacts>();
  const entries = (index ? pathsIn(index) : []).flatMap((asked) => {
    const facts = loaded.uses.get(asked)?.facts;
    if (facts === undefined) return [];
    const entry = manifestEntry(asked, facts);
    sources.set(entry.url, facts);
    return entry;
  });
  const { paths, listings } = files;
  return {
    ...loaded,
    manifest: {
      options,
      files: loaded.content ? withLateImages(entries, loaded.content) : [],
      index: index ? addIndex(bodies, index) : [],
      ...(plugins.length > 0 && { plugins }),
    },
    urls: new Set([...bodies.keys(), ...sources.keys()]),
    readBody: createBodyReader(root, cache, bodies, sources),
    paths,
    folders: new Set([
      root,
      ...[...listings.keys()].map((folder) => resolve(root, folder)),
      ...[...new Set([...paths].map(dirname))].flatMap(foldersToWatch),
    ]),
  };
}
