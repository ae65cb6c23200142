// Decides which of a game's files the page fetches before play begins. The rest are fetched when they are near.

import type { Content } from './content.ts';
import type { GameIndex, IndexedMap } from './game-index.ts';
import { findPostponableImages } from './images.ts';
import type { ManifestFile } from './manifest.ts';

/** The sprites' images come with the game, smallest first, up to this size in all. */
const MAX_EARLY_SPRITE_BYTES = 512 << 10;
/** A game that is within both limits comes with all of its maps. */
const SMALL_GAME = { maps: 8, bytes: 256 << 10 };

function sizeOf(files: readonly ManifestFile[]): number {
  return files.reduce((sum, { size, sound }) => sum + (sound ? 0 : size), 0);
}

/** Returns the maps that are loaded before play begins. */
export function firstMapsOf(
  { maps, start, customStart }: GameIndex,
  files: readonly ManifestFile[],
): string[] {
  const first = [start, customStart?.position.map ?? start];
  // The title's stand-in has the file of only its first map.
  const isListed = ({ path }: IndexedMap): boolean => files.some((file) => file.path === path);
  if (maps.length > SMALL_GAME.maps || !maps.every(isListed)) return first;
  const ofFirst = new Set(maps.flatMap((map) => (first.includes(map.path) ? map.files : [])));
  const ofOthers = new Set(maps.flatMap((map) => map.files).filter((asked) => !ofFirst.has(asked)));
  const isSmall = sizeOf(files.filter(({ asked }) => ofOthers.has(asked))) <= SMALL_GAME.bytes;
  return isSmall ? maps.map(({ path }) => path) : first;
}

/** Marks the sprites' images that do not come with the game. */
export function withLateImages(files: readonly ManifestFile[], content: Content): ManifestFile[] {
  const ofMaps = new Set(content.index.maps.flatMap((map) => map.files));
  const candidates = findPostponableImages(content);
  const images = files
    .filter(({ asked, path, image }) => image && candidates.has(path) && !ofMaps.has(asked))
    .toSorted((a, b) => a.size - b.size);
  let total = 0;
  const late = new Set(images.filter(({ size }) => (total += size) > MAX_EARLY_SPRITE_BYTES));
  return files.map((file) => (late.has(file) ? { ...file, isLate: true } : file));
}

/** Returns the files that loading the game and its first maps reads. A sound is never among them. */
export function firstFilesOf(index: GameIndex, files: readonly ManifestFile[]): ManifestFile[] {
  const firstMaps = firstMapsOf(index, files);
  const needed = new Set([
    ...index.sharedFiles,
    ...index.maps.flatMap((map) => (firstMaps.includes(map.path) ? map.files : [])),
  ]);
  return files.filter(({ asked, sound, isLate }) => needed.has(asked) && !sound && !isLate);
}
