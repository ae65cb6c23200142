// Remembers what each of a game's files held, so that one whose size and times are unchanged need not be read.

import type { Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { readLoopPoints, type LoopPoints } from '../../audio/loop-tags.ts';
import { describeFile } from '../../content/file-facts.ts';
import type { FileFacts, GameFiles } from '../../content/game-files.ts';
import { AUDIO_FILE, TUNE_FILE, type SoundFile } from '../../content/sounds.ts';
import type { FoundFile } from '../../tiled/model.ts';
import { measureImage } from '../../tiled/read/files.ts';
import { createFileFinder, IMAGE, type DiskFile } from '../disk.ts';
import { hashOf } from './hash.ts';

export interface KnownFile extends FileFacts {
  /** Its size, times and inode when it was read, or '' if those cannot be trusted to show a change. */
  stamp: string;
  /** Present for an image that can be drawn. */
  readonly image?: FoundFile['image'];
  /** Present for recorded sound. */
  readonly sound?: LoopPoints;
  /** The start of an image or a sound, in base64. With that, the loader needs no more of it. */
  readonly head?: string;
}

export interface FileMemory {
  /** By path. */
  readonly known: Map<string, KnownFile>;
  /** The other files that were read last, by version and path. The same object keeps what was parsed from it. */
  readonly recent: Map<string, FoundFile>;
  revision: number;
}

/** Some file systems keep times to two seconds, so a file that is newer could change again and keep its stamp. */
const TIME_RESOLUTION_MS = 2000;
const HEAD_BYTES = 64;
const MAX_RECENT_BYTES = 8 << 20;

/** An unchanged image or sound keeps its object, as other files do. */
const HEADS = new WeakMap<KnownFile, SoundFile>();

function stampOf({ size, mtimeMs, ctimeMs, ino }: Stats): string {
  return `${size} ${mtimeMs} ${ctimeMs} ${ino}`;
}

async function describeMedia({
  path,
  bytes,
}: FoundFile): Promise<Pick<KnownFile, 'image' | 'sound' | 'head'>> {
  const head = Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString('base64');
  if (AUDIO_FILE.test(path) && !TUNE_FILE.test(path)) return { head, sound: readLoopPoints(bytes) };
  const image = IMAGE.test(path) && (await measureImage(bytes));
  return typeof image === 'object' ? { head, image } : {};
}

function remember({ recent }: FileMemory, key: string, file: FoundFile): FoundFile {
  const isNew = !recent.delete(key);
  let total = isNew ? [...recent.values()].reduce((sum, { bytes }) => sum + bytes.length, 0) : 0;
  for (const [oldKey, { bytes }] of recent) {
    if (total <= MAX_RECENT_BYTES) break;
    total -= bytes.length;
    recent.delete(oldKey);
  }
  recent.set(key, file);
  return file;
}

function keyOf({ version, path }: FileFacts): string {
  return `${version} ${path}`;
}

async function learn(root: string, memory: FileMemory, { path, stats }: DiskFile): Promise<KnownFile> {
  const stamp = Date.now() - stats.ctimeMs > TIME_RESOLUTION_MS ? stampOf(stats) : '';
  const file = { path, bytes: await readFile(resolve(root, path)) };
  const earlierStamp = memory.known.get(path)?.stamp;
  const [version, earlier] = [hashOf(file.bytes), memory.known.get(path)];
  const facts =
    earlier?.version === version
      ? earlier
      : { ...describeFile(file, version), ...(await describeMedia(file)) };
  const known = Object.assign(facts, { stamp });
  if (known.head === undefined && !memory.recent.has(keyOf(known))) remember(memory, keyOf(known), file);
  if (earlier?.version !== version || earlierStamp !== stamp) memory.revision += 1;
  memory.known.set(path, known);
  return known;
}

/** Reads the whole of a file. Throws if it is no longer what `facts` describe. */
export async function readKnownFile(root: string, memory: FileMemory, facts: FileFacts): Promise<Uint8Array> {
  const kept = memory.recent.get(keyOf(facts));
  if (kept) return kept.bytes;
  const bytes = await readFile(resolve(root, facts.path));
  if (hashOf(bytes) === facts.version) return bytes;
  // Its stamp may have hidden the change, so the next load must read it again.
  memory.known.delete(facts.path);
  memory.revision += 1;
  throw new Error('it was changed while the game was being loaded');
}

export interface KnownFiles extends Pick<GameFiles, 'read'> {
  readonly describe: (path: string) => Promise<KnownFile | undefined>;
}

/**
 * Returns a reader for one load, which sees each file as it was when first asked for. An image or a sound comes with
 * only its first bytes. The full path of each file that is looked for is added to `paths`.
 */
export function knownFiles(root: string, memory: FileMemory, paths: Set<string>): KnownFiles {
  const find = createFileFinder(root);
  const described = new Map<string, Promise<KnownFile | undefined>>();
  const look = async (asked: string): Promise<KnownFile | undefined> => {
    // A path on a network share is not watched, since that would contact its host.
    if (!asked.startsWith('//')) paths.add(resolve(root, asked));
    const found = await find(asked);
    if (found === undefined) return undefined;
    if (found.path !== asked) paths.add(resolve(root, found.path));
    const known = memory.known.get(found.path);
    return known?.stamp === stampOf(found.stats) ? known : learn(root, memory, found);
  };
  const describe: KnownFiles['describe'] = (asked) =>
    described.get(asked) ?? described.set(asked, look(asked)).get(asked)!;
  return {
    describe,
    async read(asked): Promise<SoundFile | undefined> {
      const known = await describe(asked);
      if (known === undefined) return undefined;
      const { path, head, image, sound } = known;
      const download = (): Promise<Uint8Array> => readKnownFile(root, memory, known);
      if (head === undefined)
        return remember(
          memory,
          keyOf(known),
          memory.recent.get(keyOf(known)) ?? { path, bytes: await download() },
        );
      const parts = { ...(image && { image }), ...(sound && { remote: { loop: sound, download } }) };
      if (!HEADS.has(known)) HEADS.set(known, { path, bytes: Buffer.from(head, 'base64'), ...parts });
      return HEADS.get(known);
    },
  };
}
