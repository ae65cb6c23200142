// The files that are installed with the command.

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UserError } from './terminal.ts';

/** This file is two folders down, both as source and when built. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Every file under one of its folders, by its path there. */
export async function readPackageFolder(path: string): Promise<Map<string, Uint8Array>> {
  const folder = packagePath(path);
  const files = new Map<string, Uint8Array>();
  for (const name of (await readdir(folder, { recursive: true })).toSorted()) {
    // No folder of ours has a dot in its name.
    if (name.includes('.')) files.set(name.replaceAll('\\', '/'), await readFile(join(folder, name)));
  }
  return files;
}

/** The prebuilt player, by URL. */
export function readPlayer(): Promise<Map<string, Uint8Array>> {
  return readPackageFolder('dist/player').catch(() => {
    throw new UserError('The player has not been built. Run "npm run build" in Halfstep\'s folder.');
  });
}
