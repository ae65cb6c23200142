import type { Place } from '../diagnostics/diagnostic.ts';
import { FatalReadError } from './report.ts';

const MB = 1024 * 1024;

/** Limits on one file, image or layer. */
export const LIMITS = {
  fileBytes: 400 * MB,
  /** A file in another encoding is converted as a whole, which takes time and memory. */
  nonUtf8Bytes: 64 * MB,
  /** The parsers build a line or a string one character at a time, at some 32 bytes each. */
  stretchBytes: 4 * MB,
  nesting: 200,
  mapSideTiles: 65_536,
  mapTiles: 4096 * 4096,
  imageSidePixels: 32_767,
  imagePixels: 16_384 * 16_384,
} as const;

export const MAX_MARKUP_BYTES = 32 * MB;

/** Limits on a map together with every file that it names. */
const TOTALS = {
  files: { most: 20_000, of: 'files', remedy: 'Pack single images into tileset images.' },
  markupBytes: {
    most: MAX_MARKUP_BYTES,
    of: 'bytes of text apart from tile data',
    remedy: 'Split it into smaller files.',
  },
  elements: {
    most: 300_000,
    of: 'layers, chunks, objects, properties and other entries',
    remedy: 'Split it into smaller files.',
  },
  values: { most: 1_500_000, of: 'settings and values', remedy: 'Split it into smaller files.' },
  layers: { most: 10_000, of: 'layers', remedy: 'Merge some layers, or split the map into several.' },
  layerTiles: {
    most: 16 * 2048 * 2048,
    of: 'tiles over all layers',
    remedy: 'Merge some layers, or split the map into several.',
  },
  tilesetTiles: {
    most: 500_000,
    of: 'tiles in the tilesets',
    remedy: 'Check the tile size of each tileset, and remove tilesets that the map does not use.',
  },
  shapeParts: {
    most: 1_000_000,
    of: 'shapes, polygon points and animation frames',
    remedy: 'Simplify the shapes, or split the map into several.',
  },
  properties: {
    most: 4_000_000,
    of: 'properties, counting those that come from classes, templates and tiles',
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

/** Call it before the work that it pays for, so that a refusal is quick. */
export function spend(budget: Budget, total: keyof Budget, amount: number, at: Place): void {
  budget[total] += amount;
  const { most, of, remedy } = TOTALS[total];
  if (budget[total] > most) {
    throw new FatalReadError(
      at,
      `There are more than ${formatCount(most)} ${of}, which is the limit. ${remedy}`,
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

export function refuseStretch(at: Place): never {
  throw new FatalReadError(
    at,
    `One line or text is longer than ${formatMegabytes(LIMITS.stretchBytes)}, which is the limit. Shorten it, or save the file again in Tiled without "Minimize output".`,
  );
}

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

export function formatMegabytes(bytes: number): string {
  return `${Math.ceil(bytes / MB)} MB`;
}

export function isOverspent(budget: Budget): boolean {
  const spent = new Map(Object.entries(budget));
  return Object.entries(TOTALS).some(([total, { most }]) => (spent.get(total) ?? 0) > most);
}
