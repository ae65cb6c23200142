// Lays out a game's files in a site. Those that are needed together share a compressed pack, which saves requests, and
// keeps a game with many images or maps within a host's limit on files.

import { extname } from 'node:path';
import { promisify } from 'node:util';
import { deflateRaw } from 'node:zlib';
import type { GameIndex } from '../../content/game-index.ts';
import type { ManifestFile } from '../../content/manifest.ts';
import { groupBy } from '../../saves/claim.ts';
import { hashOf } from '../cache/hash.ts';
import { cutFirstPart } from './first-part.ts';

/** Where each file is in the site, by the URL that it had. */
export type Locations = Map<string, Pick<ManifestFile, 'url' | 'packed' | 'firstPartUrl'>>;

/** Larger images and sounds are not packed, because compressing them again gains nothing. */
const MAX_PACKED_IMAGE_BYTES = 1 << 20;
const MAX_PACKED_AUDIO_BYTES = 64 << 10;
/** A new pack is started once the current one holds this much. */
const MAX_PACK_BYTES = 16 << 20;
/** Groups that are smaller than this share a pack with the next. */
const MIN_PACK_BYTES = 64 << 10;
/** In a very large game packs are larger, so that there are at most about this many. */
const MAX_PACKS = 600;
/** A low `memLevel` makes short blocks, each with its own codes, which suits a mix of tile data, text and images. */
const PACK_COMPRESSION = { level: 9, memLevel: 5 };

function sizeOf(files: readonly ManifestFile[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}

function isPackable({ size, sound, image }: ManifestFile): boolean {
  return size <= (sound ? MAX_PACKED_AUDIO_BYTES : image ? MAX_PACKED_IMAGE_BYTES : MAX_PACK_BYTES);
}

/** Joins each small group to the ones after it. */
function joinSmallGroups(groups: readonly ManifestFile[][]): ManifestFile[][] {
  const minBytes = Math.max(MIN_PACK_BYTES, sizeOf(groups.flat().filter(isPackable)) / MAX_PACKS);
  const joined: ManifestFile[][] = [];
  for (const group of groups) {
    const last = joined.at(-1);
    if (last && sizeOf(last.filter(isPackable)) < minBytes) for (const file of group) last.push(file);
    else joined.push([...group]);
  }
  return joined;
}

/**
 * Groups the files that are fetched after the start. Those that the same maps use belong together. The groups come in
 * the order that the maps were found, so the ones that are joined are mostly of maps that are close to each other.
 */
export function groupLaterFiles(files: readonly ManifestFile[], { maps }: GameIndex): ManifestFile[][] {
  const users = new Map<string, number[]>();
  for (const [n, map] of maps.entries())
    for (const asked of map.files)
      users
        .set(asked, users.get(asked) ?? [])
        .get(asked)!
        .push(n);
  const firstUser = ({ asked }: ManifestFile): number => users.get(asked)?.[0] ?? maps.length;
  const sorted = files.toSorted((a, b) => firstUser(a) - firstUser(b));
  return joinSmallGroups(groupBy(sorted, ({ asked }) => users.get(asked)?.join() ?? asked));
}

/** Files of the same type compress better when they are next to each other. */
function byExtension(a: ManifestFile, b: ManifestFile): number {
  const [first, second] = [extname(a.path), extname(b.path)];
  return Number(first > second) - Number(first < second);
}

/** Adds a group of files to the site and to `locations`, apart from any that are there already. */
export async function addGroup(
  site: Map<string, Uint8Array>,
  locations: Locations,
  files: readonly ManifestFile[],
  readBody: (url: string) => Promise<Uint8Array>,
): Promise<void> {
  const packs: { size: number; readonly parts: Map<string, Uint8Array> }[] = [];
  for (const [url, file] of new Map(files.toSorted(byExtension).map((entry) => [entry.url, entry]))) {
    if (locations.has(url)) continue;
    const bytes = await readBody(url);
    if (!isPackable(file)) {
      const extension = file.sound ? extname(file.path).toLowerCase() : '.bin';
      const name = url + extension;
      site.set(name, bytes);
      locations.set(url, { url: name });
      const firstPart = file.sound && cutFirstPart(file.path, bytes);
      if (firstPart) {
        const firstPartUrl = `game/files/${hashOf(firstPart)}${extension}`;
        site.set(firstPartUrl, firstPart);
        locations.set(url, { url: name, firstPartUrl });
      }
      continue;
    }
    if ((packs.at(-1)?.size ?? MAX_PACK_BYTES) >= MAX_PACK_BYTES) packs.push({ size: 0, parts: new Map() });
    packs.at(-1)!.parts.set(url, bytes);
    packs.at(-1)!.size += bytes.length;
  }
  for (const { parts } of packs) {
    const pack = await promisify(deflateRaw)(Buffer.concat([...parts.values()]), PACK_COMPRESSION);
    const name = `game/files/${hashOf(pack)}.bin`;
    let end = 0;
    site.set(name, pack);
    for (const [url, { length }] of parts) locations.set(url, { url: name, packed: [end, (end += length)] });
  }
}
