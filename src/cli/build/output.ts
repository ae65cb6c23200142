// Writes a site among whatever else its folder holds. Each build lists what it made, with a hash of each file,
// and the next one replaces or removes only those that are still as they were made.

import { lstat, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import * as z from 'zod';
import { codeOf, refusal } from '../records.ts';
import { hashOf } from '../server/loaded-folder.ts';
import { UserError } from '../terminal.ts';
import type { Site } from './site.ts';

const LIST = 'game/built.json';
/** So that a list which has been tampered with cannot lead out of the folder. */
const OWN_NAME = /^((assets|game|game\/files)\/)?\w[\w.-]*$/;
/** The same game gives the same archive. */
const ZIP_TIME = new Date(2000, 0, 1);

const listSchema = z.object({ halfstep: z.literal('build'), files: z.record(z.string(), z.string()) });

export function withList(site: Site): Site {
  const files = Object.fromEntries([...site].map(([name, bytes]) => [name, hashOf(bytes)]));
  return new Map([...site, [LIST, Buffer.from(JSON.stringify({ halfstep: 'build', files }))]]);
}

/** The hash of each file that a list names, and its own. */
function madeBy(list: Uint8Array | undefined): Map<string, string> {
  try {
    const { files } = listSchema.parse(JSON.parse(new TextDecoder().decode(list)));
    return new Map([...Object.entries(files).filter(([name]) => OWN_NAME.test(name)), [LIST, hashOf(list!)]]);
  } catch {
    return new Map();
  }
}

/** A folder or a link counts as a file that no build has made. */
async function contentsOf(file: string): Promise<Uint8Array | undefined> {
  try {
    return (await lstat(file)).isFile() ? await readFile(file) : Buffer.from('not a file');
  } catch (thrown) {
    if (codeOf(thrown) === 'ENOENT') return undefined;
    throw refusal(file, thrown);
  }
}

function inTheWay(file: string): UserError {
  return new UserError(
    `${file}:1: The build would write over this file, which it did not make or which has been changed since. Nothing was written. Move the file away, or choose another --out.`,
  );
}

async function write(file: string, bytes: Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, bytes);
  } catch (thrown) {
    throw refusal(file, thrown);
  }
}

/** Each of these two refuses at once if anything is in the way, and otherwise gives the function that writes. */
export async function planFolder(folder: string, site: Site): Promise<() => Promise<void>> {
  const made = madeBy(await contentsOf(join(folder, LIST)));
  const stale: string[] = [];
  for (const name of new Set([...site.keys(), ...made.keys()])) {
    const file = join(folder, name);
    const [present, wanted] = [await contentsOf(file), site.get(name)];
    if (present === undefined) continue;
    const isOurs = hashOf(present) === made.get(name);
    if (wanted === undefined && isOurs) stale.push(file);
    if (wanted && !isOurs && hashOf(present) !== hashOf(wanted)) throw inTheWay(file);
  }
  return async () => {
    for (const file of stale) await rm(file);
    for (const [name, bytes] of site) await write(join(folder, name), bytes);
  };
}

function isOwnZip(bytes: Uint8Array): boolean {
  try {
    const made = madeBy(unzipSync(bytes, { filter: ({ name }) => name === LIST })[LIST]);
    return (
      made.size > 0 &&
      Object.entries(unzipSync(bytes)).every(([name, body]) => made.get(name) === hashOf(body))
    );
  } catch {
    return false;
  }
}

export async function planZip(file: string, site: Site): Promise<() => Promise<void>> {
  const present = await contentsOf(file);
  if (present && !isOwnZip(present)) throw inTheWay(file);
  return () => write(file, zipSync(Object.fromEntries(site), { mtime: ZIP_TIME }));
}
