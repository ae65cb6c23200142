// Measures a site, and refuses one that itch.io would not take.

import type { ManifestFile } from '../../content/manifest.ts';
import { pluralise, UserError } from '../terminal.ts';
import type { Site } from './site.ts';

/**
 * The limits of itch.io on a zip's contents. It also wants paths of at most 240 characters, in UTF-8 and the right
 * letter case, which the build meets by naming each file after a hash.
 */
const ITCH_LIMITS = { files: 1000, totalBytes: 500e6, fileBytes: 200e6 };

function totalBytes(site: Site): number {
  return [...site.values()].reduce((sum, { length }) => sum + length, 0);
}

function formatMegabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

export function formatSize(site: Site): string {
  return `${pluralise(site.size, 'file')}, ${formatMegabytes(totalBytes(site))}`;
}

/** `sources` are the game's files. The site's name for a large one starts with its `url`. */
export function checkItchLimits(site: Site, sources: readonly Pick<ManifestFile, 'path' | 'url'>[]): void {
  for (const [name, { length }] of site) {
    if (length <= ITCH_LIMITS.fileBytes) continue;
    const path = sources.find(({ url }) => name.startsWith(url))?.path ?? name;
    throw new UserError(
      `${path}:1: Nothing was built: this file is ${formatMegabytes(length)}, and itch.io takes no file over ${ITCH_LIMITS.fileBytes / 1e6} MB. Make it smaller, or leave out --zip.`,
    );
  }
  if (site.size > ITCH_LIMITS.files || totalBytes(site) > ITCH_LIMITS.totalBytes)
    throw new UserError(
      `Nothing was built: the site would be ${formatSize(site)}, and itch.io takes ${ITCH_LIMITS.files} files and ${ITCH_LIMITS.totalBytes / 1e6} MB. Use less music, or leave out --zip.`,
    );
}
