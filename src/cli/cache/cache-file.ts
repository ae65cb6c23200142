// Keeps a game's cache in the user's cache folder. It is outside the game's folder, so that it is never published, and
// so that a downloaded game cannot bring one of its own. A cache that cannot be read or written is done without.

import { randomUUID } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { mkdir, readdir, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import type { CachedScript } from '../../content/cache/cached-scripts.ts';
import { createLoadCache, type LoadCache } from '../../content/cache/load-cache.ts';
import type { MapSummary } from '../../content/indexing/map-summary.ts';
import { hashOf } from './hash.ts';
import type { FileMemory, KnownFile } from './known-files.ts';
import type { LastCheck } from './last-check.ts';

export interface GameCache {
  readonly load: LoadCache;
  readonly files: FileMemory;
  lastCheck: LastCheck | undefined;
  /** Writes it to the disk, if it has changed. */
  readonly save: () => Promise<void>;
}

interface StoredCache {
  readonly signatures: readonly [string, string][];
  readonly scripts: readonly [string, CachedScript][];
  readonly maps: readonly [string, MapSummary][];
  readonly files: readonly KnownFile[];
  readonly lastCheck?: LastCheck | undefined;
}

/** The caches of only this many games are kept. */
const MAX_CACHES = 40;
const CACHE_NAME = /^game-[\da-f]{32}\.cache/;
/** The folders of the engine whose code decides what is cached. */
const ENGINE_FOLDERS = [
  'audio',
  'cli',
  'combat',
  'content',
  'diagnostics',
  'events',
  'geometry',
  'game',
  'script',
  'tiled',
  'world',
];

let engineVersion: string | undefined;

/** The package's version number would not tell two builds of a clone apart, so the files' stamps are used. */
function findEngineVersion(): string {
  const engine = fileURLToPath(new URL('../..', import.meta.url));
  const stamps = ENGINE_FOLDERS.flatMap((folder) =>
    readdirSync(join(engine, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /(?<!\.d)\.[jt]s$/.test(name))
      .map((name) => statSync(join(engine, folder, name)).ctimeMs),
  );
  return hashOf(JSON.stringify([engine, process.version, stamps]));
}

function cacheFolder(): string {
  return process.env['HALFSTEP_CACHE'] || envPaths('halfstep', { suffix: '' }).cache;
}

/** The first line shows both that the rest is whole, and that this engine wrote it. */
function headerOf(json: Uint8Array): string {
  return `${(engineVersion ??= findEngineVersion())} ${hashOf(json)}\n`;
}

async function readStored(file: string): Promise<StoredCache | undefined> {
  const bytes = await readFile(file).catch(() => Buffer.alloc(0));
  const start = bytes.indexOf('\n') + 1;
  const json = bytes.subarray(start);
  return headerOf(json) === bytes.toString('latin1', 0, start)
    ? (JSON.parse(json.toString()) as StoredCache)
    : undefined;
}

async function removeOldest(folder: string): Promise<void> {
  const files = (await readdir(folder))
    .filter((name) => CACHE_NAME.test(name))
    .map((name) => join(folder, name));
  if (files.length <= MAX_CACHES) return;
  const dated = await Promise.all(files.map(async (file) => ({ file, timeMs: (await stat(file)).mtimeMs })));
  for (const { file } of dated.toSorted((a, b) => b.timeMs - a.timeMs).slice(MAX_CACHES))
    await rm(file, { force: true });
}

async function writeStored(folder: string, file: string, stored: StoredCache): Promise<void> {
  const json = Buffer.from(JSON.stringify(stored));
  const temporary = `${file}.${randomUUID()}`;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(temporary, [headerOf(json), json]);
    await rename(temporary, file);
    await removeOldest(folder);
  } catch {
    await rm(temporary, { force: true }).catch(() => undefined);
  }
}

export async function openCache(root: string): Promise<GameCache> {
  const folder = cacheFolder();
  const file = join(folder, `game-${hashOf(await realpath(root))}.cache`);
  const stored = await readStored(file);
  const load: LoadCache = stored
    ? {
        signatures: new Map(stored.signatures),
        scripts: new Map(stored.scripts),
        maps: new Map(stored.maps),
        revision: 0,
      }
    : createLoadCache();
  const known = new Map(stored?.files.map((entry) => [entry.path, entry]));
  const files: FileMemory = { known, recent: new Map(), revision: 0 };
  let saved = { revision: 0, lastCheck: stored?.lastCheck };
  const cache: GameCache = {
    load,
    files,
    lastCheck: stored?.lastCheck,
    async save() {
      const [revision, { lastCheck }] = [load.revision + files.revision, cache];
      if (revision === saved.revision && lastCheck === saved.lastCheck) return;
      saved = { revision, lastCheck };
      const { signatures, scripts, maps } = load;
      await writeStored(folder, file, {
        signatures: [...signatures],
        scripts: [...scripts],
        maps: [...maps],
        files: [...known.values()],
        lastCheck,
      });
    },
  };
  return cache;
}
