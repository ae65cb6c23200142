// Reads and writes save and replay files, and turns file system errors into messages for the user.

import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { RecordError } from '../saves/record-format.ts';
import { UserError } from './terminal.ts';

const MESSAGES_BY_CODE = new Map([
  ['ENOENT', 'There is no such file or folder.'],
  ['EISDIR', 'This is a folder. Give the name of a file.'],
  ['EACCES', 'You are not allowed to use this file.'],
  ['ENOTDIR', 'This is a file, or is inside one. Give the name of a folder.'],
  ['EROFS', 'This disk cannot be written to.'],
  ['ENOSPC', 'The disk is full.'],
]);

export function errorCodeOf(thrown: unknown): string {
  return thrown instanceof Error && 'code' in thrown ? String(thrown.code) : '';
}

export function fileError(file: string, thrown: unknown, suffix = ''): UserError {
  const cause = thrown instanceof Error ? thrown.message : String(thrown);
  return new UserError(`${file}:1: ${MESSAGES_BY_CODE.get(errorCodeOf(thrown)) ?? cause}${suffix}`);
}

/** Reads and parses a file. Errors from reading or from an invalid record are reported with the file's name. */
export async function readRecord<Result>(file: string, parse: (text: string) => Result): Promise<Result> {
  try {
    return parse(await readFile(file, 'utf8'));
  } catch (thrown) {
    throw thrown instanceof RecordError || errorCodeOf(thrown) !== '' ? fileError(file, thrown) : thrown;
  }
}

/** Throws if the file has contents that `parse` rejects, because writing would destroy them. */
export async function checkWritable(file: string, parse: (text: string) => unknown): Promise<void> {
  try {
    const text = await readFile(file, 'utf8');
    if (text !== '') parse(text);
  } catch (thrown) {
    if (thrown instanceof RecordError)
      throw fileError(file, thrown, ' It is left as it is. Choose another name, or move it away.');
    if (errorCodeOf(thrown) !== 'ENOENT') throw fileError(file, thrown);
  }
}

/** Writes atomically, so that the file always has either its old contents or its new ones. */
export async function writeAtomically(file: string, text: string): Promise<void> {
  const temporary = `${file}.${process.pid}.tmp`;
  try {
    await writeFile(temporary, `${text}\n`, { flush: true });
    await rename(temporary, file);
  } catch (thrown) {
    await rm(temporary, { force: true });
    if (errorCodeOf(thrown) === 'ENOENT')
      throw new UserError(`${file}:1: Its folder does not exist. Make that first.`);
    throw fileError(file, thrown);
  }
}
