// Writes a site without harming other files in its folder. Each build records a hash of every file that it
// wrote, and the next build replaces or removes only the files that still match.

import { lstat, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import * as z from 'zod';
import { errorCodeOf, fileError } from '../records.ts';
import { hashOf } from '../cache/hash.ts';
import { UserError } from '../terminal.ts';
import type { Site } from './site.ts';

const BUILD_LIST = 'game/built.json';
/** Only names of this form are trusted, so that an edited list cannot point outside the folder. */
const BUILT_FILE_NAME = /^((assets|game|game\/files|game\/plugins)\/)?\w[\w.-]*$/;
/** A fixed timestamp makes the same game always produce the same archive. */
const ZIP_TIME = new Date(2000, 0, 1);

const listSchema = z.object({ halfstep: z.literal('build'), files: z.record(z.string(), z.string()) });

/** Returns the site with one more file, which lists the hashes of the others. */
export function withBuildList(site: Site): Site {
  const files = Object.fromEntries([...site].map(([name, bytes]) => [name, hashOf(bytes)]));
  return new Map([...site, [BUILD_LIST, Buffer.from(JSON.stringify({ halfstep: 'build', files }))]]);
}

/** Returns the hash of each listed file and of the list itself, or an empty map if there is no valid list. */
function parseBuildList(list: Uint8Array | undefined): Map<string, string> {
  try {
    const { files } = listSchema.parse(JSON.parse(new TextDecoder().decode(list)));
    return new Map([
      ...Object.entries(files).filter(([name]) => BUILT_FILE_NAME.test(name)),
      [BUILD_LIST, hashOf(list!)],
    ]);
  } catch {
    return new Map();
  }
}

/** A folder or a link gets placeholder contents, so that it counts as a file that no build wrote. */
async function readIfPresent(file: string): Promise<Uint8Array | undefined> {
  try {
    return (await lstat(file)).isFile() ? await readFile(file) : Buffer.from('not a file');
  } catch (thrown) {
    if (errorCodeOf(thrown) === 'ENOENT') return undefined;
    throw fileError(file, thrown);
  }
}

function overwriteError(file: string): UserError {
  return new UserError(
    `${file}:1: The build would write over this file, which it did not make or which has been changed since. Nothing was written. Move the file away, or choose another --out.`,
  );
}

async function write(file: string, bytes: Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, bytes);
  } catch (thrown) {
    throw fileError(file, thrown);
  }
}

/**
 * Throws if the build would overwrite a file that is not its own. Otherwise returns a function that writes
 * the site.
 */
export async function planFolder(folder: string, site: Site): Promise<() => Promise<void>> {
  const builtHashes = parseBuildList(await readIfPresent(join(folder, BUILD_LIST)));
  const stale: string[] = [];
  for (const name of new Set([...site.keys(), ...builtHashes.keys()])) {
    const file = join(folder, name);
    const [existing, wanted] = [await readIfPresent(file), site.get(name)];
    if (existing === undefined) continue;
    const isFromBuild = hashOf(existing) === builtHashes.get(name);
    if (wanted === undefined && isFromBuild) stale.push(file);
    if (wanted && !isFromBuild && hashOf(existing) !== hashOf(wanted)) throw overwriteError(file);
  }
  return async () => {
    for (const file of stale) await rm(file);
    for (const [name, bytes] of site) await write(join(folder, name), bytes);
  };
}

/** Returns whether a build wrote this archive, and none of its files has changed since. */
function isOwnZip(bytes: Uint8Array): boolean {
  try {
    const builtHashes = parseBuildList(
      unzipSync(bytes, { filter: ({ name }) => name === BUILD_LIST })[BUILD_LIST],
    );
    return (
      builtHashes.size > 0 &&
      Object.entries(unzipSync(bytes)).every(([name, body]) => builtHashes.get(name) === hashOf(body))
    );
  } catch {
    return false;
  }
}

/** Like `planFolder`, but for the zip archive. */
export async function planZip(file: string, site: Site): Promise<() => Promise<void>> {
  const existing = await readIfPresent(file);
  if (existing && !isOwnZip(existing)) throw overwriteError(file);
  return () => write(file, zipSync(Object.fromEntries(site), { mtime: ZIP_TIME }));
}
