// The limits that stop a huge or hostile file from exhausting time or memory. docs/reader.md lists them.

import type { Place } from '../diagnostics/diagnostic.ts';
import { FatalReadError } from './report.ts';

const MB = 1024 * 1024;

/** Limits on one file, image or layer. */
export const LIMITS = {
  fileBytes: 400 * MB,
  /** A file in another encoding is converted as a whole, which takes time and memory. */
  nonUtf8Bytes: 64 * MB,
  /**
   * The longest XML line or JSON string, in characters. The parsers build text piece by piece, which can take
   * some 32 bytes for each character.
   */
  lineLength: 4 * MB,
  /** The deepest nesting of XML elements, JSON brackets or classes. */
  nesting: 200,
  mapSideTiles: 65_536,
  mapTiles: 4096 * 4096,
  imageSidePixels: 32_767,
  imagePixels: 16_384 * 16_384,
} as const;

/** The maximum size of the text, apart from tile data, in a map and the files that it names. */
export const MAX_MARKUP_BYTES = 32 * MB;

/** Limits on a map together with every file that it names. `noun` and `remedy` go into the error message. */
const TOTALS = {
  files: { max: 20_000, noun: 'files', remedy: 'Pack single images into tileset images.' },
  markupBytes: {
    max: MAX_MARKUP_BYTES,
    noun: 'bytes of text apart from tile data',
    remedy: 'Split it into smaller files.',
  },
  elements: {
    max: 300_000,
    noun: 'layers, chunks, objects, properties and other entries',
    remedy: 'Split it into smaller files.',
  },
  values: { max: 1_500_000, noun: 'settings and values', remedy: 'Split it into smaller files.' },
  layers: { max: 10_000, noun: 'layers', remedy: 'Merge some layers, or split the map into several.' },
  layerTiles: {
    max: 16 * 2048 * 2048,
    noun: 'tiles over all layers',
    remedy: 'Merge some layers, or split the map into several.',
  },
  tilesetTiles: {
    max: 500_000,
    noun: 'tiles in the tilesets',
    remedy: 'Check the tile size of each tileset, and remove tilesets that the map does not use.',
  },
  shapeParts: {
    max: 1_000_000,
    noun: 'shapes, polygon points and animation frames',
    remedy: 'Simplify the shapes, or split the map into several.',
  },
  properties: {
    max: 4_000_000,
    noun: 'properties, counting those that come from classes, templates and tiles',
    remedy: 'Give the classes fewer members, or split the map into several.',
  },
} as const;

/** How much of each total has been used. */
export type Budget = Record<keyof typeof TOTALS, number>;

export function createBudget(): Budget {
  return {
    files: 0,
    markupBytes: 0,
    elements: 0,
    values: 0,
    layers: 0,
    layerTiles: 0,
    tilesetTiles: 0,
    shapeParts: 0,
    properties: 0,
  };
}

/**
 * Adds to one total, and throws if it passes its limit. Call this before doing the work, so that a file is
 * refused quickly.
 */
export function spend(budget: Budget, total: keyof Budget, count: number, at: Place): void {
  budget[total] += count;
  const { max, noun, remedy } = TOTALS[total];
  if (budget[total] > max) {
    throw new FatalReadError(
      at,
      `There are more than ${formatCount(max)} ${noun}, which is the limit. ${remedy}`,
    );
  }
}

export function checkNesting(depth: number, at: Place): void {
  if (depth <= LIMITS.nesting) return;
  throw new FatalReadError(
    at,
    `Groups, classes or lists are nested more than ${LIMITS.nesting} levels deep, which is the limit. Move some of them out of each other.`,
  );
}

/** Throws if one line of XML, or one string, comment or run of spaces in JSON, is too long. */
export function checkLineLength(length: number, at: Place): void {
  if (length <= LIMITS.lineLength) return;
  throw new FatalReadError(
    at,
    `One line or text is longer than ${formatMegabytes(LIMITS.lineLength)}, which is the limit. Shorten it, or save the file again in Tiled without "Minimize output".`,
  );
}

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

export function formatMegabytes(bytes: number): string {
  return `${Math.ceil(bytes / MB)} MB`;
}

export function isOverBudget(budget: Budget): boolean {
  const spent = new Map(Object.entries(budget));
  return Object.entries(TOTALS).some(([total, { max }]) => (spent.get(total) ?? 0) > max);
}
