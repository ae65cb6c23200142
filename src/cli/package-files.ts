// Reads the files that are installed with the Halfstep package.

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UserError } from './terminal.ts';

/**
 * Resolves a path from the package's root. This file is two folders below the root, both as source and when
 * built.
 */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Returns every file under one of the package's folders, by its path within that folder. */
export async function readPackageFolder(path: string): Promise<Map<string, Uint8Array>> {
  const folder = packagePath(path);
  const files = new Map<string, Uint8Array>();
  for (const name of (await readdir(folder, { recursive: true })).toSorted()) {
    // No folder in the package has a dot in its name, so a dot identifies a file.
    if (name.includes('.')) files.set(name.replaceAll('\\', '/'), await readFile(join(folder, name)));
  }
  return files;
}

/** Returns the files of the prebuilt player, by URL. */
export function readPlayer(): Promise<Map<string, Uint8Array>> {
  return readPackageFolder('dist/page').catch(() => {
    throw new UserError('The player has not been built. Run "npm run build" in Halfstep\'s folder.');
  });
}
