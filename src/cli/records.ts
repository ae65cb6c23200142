// Saves and replays on the disk.

import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { RecordError } from '../saves/records.ts';
import { UserError } from './terminal.ts';

const CAUSES = new Map([
  ['ENOENT', 'There is no such file or folder.'],
  ['EISDIR', 'This is a folder. Give the name of a file.'],
  ['EACCES', 'You are not allowed to use this file.'],
  ['ENOTDIR', 'This is a file, or is inside one. Give the name of a folder.'],
  ['EROFS', 'This disk cannot be written to.'],
  ['ENOSPC', 'The disk is full.'],
]);

export function codeOf(thrown: unknown): string {
  return thrown instanceof Error && 'code' in thrown ? String(thrown.code) : '';
}

export function refusal(file: string, thrown: unknown, more = ''): UserError {
  const cause = thrown instanceof Error ? thrown.message : String(thrown);
  return new UserError(`${file}:1: ${CAUSES.get(codeOf(thrown)) ?? cause}${more}`);
}

/** Reads a file with `read`, whose refusal gets the file's name. */
export async function readRecord<Result>(file: string, read: (text: string) => Result): Promise<Result> {
  try {
    return read(await readFile(file, 'utf8'));
  } catch (thrown) {
    throw thrown instanceof RecordError || codeOf(thrown) !== '' ? refusal(file, thrown) : thrown;
  }
}

/** Refuses a file that holds anything but what `read` accepts, since writing would destroy that. */
export async function checkWritable(file: string, read: (text: string) => unknown): Promise<void> {
  try {
    const text = await readFile(file, 'utf8');
    if (text !== '') read(text);
  } catch (thrown) {
    if (thrown instanceof RecordError)
      throw refusal(file, thrown, ' It is left as it is. Choose another name, or move it away.');
    if (codeOf(thrown) !== 'ENOENT') throw refusal(file, thrown);
  }
}

/** The file is whole at every moment: either as it was, or new. */
export async function writeRecord(file: string, text: string): Promise<void> {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    await writeFile(draft, `${text}\n`, { flush: true });
    await rename(draft, file);
  } catch (thrown) {
    await rm(draft, { force: true });
    if (codeOf(thrown) === 'ENOENT')
      throw new UserError(`${file}:1: Its folder does not exist. Make that first.`);
    throw refusal(file, thrown);
  }
}
