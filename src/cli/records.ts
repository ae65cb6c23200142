// Reads and writes save and replay files, and turns file system errors into messages for the user.

import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import type { Content } from '../content/content.ts';
import { createNameFinder } from '../content/settings/renamed.ts';
import type { Game } from '../game/game.ts';
import { withMaps } from '../game/unloaded-maps.ts';
import { RecordError } from '../saves/record-format.ts';
import { hasUsableSnapshot, loadSave, readSave } from '../saves/save-file.ts';
import { escapeControls, UserError } from './terminal.ts';
import { describeUnclaimed } from './unclaimed.ts';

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
    const text = await readFile(file, 'utf8');
    return await withMaps(() => parse(text));
  } catch (thrown) {
    throw thrown instanceof RecordError || errorCodeOf(thrown) !== '' ? fileError(file, thrown) : thrown;
  }
}

/** Loads a save file, and prints a warning for whatever cannot be resumed exactly. */
export async function loadSaveFile(content: Content, file: string): Promise<Game> {
  const { save, game } = await readRecord(file, (text) => {
    const parsed = readSave(content, text);
    return { save: parsed, game: loadSave(content, parsed) };
  });
  if (hasUsableSnapshot(content, save)) return game;
  const cause = save.snapshot
    ? 'The game or the engine has changed since this was saved'
    : 'This save has no snapshot';
  const { map } = save.progress.place;
  const substitute = game.state.map === createNameFinder(content, 'map')(map) ? '' : ` in place of ${map}`;
  for (const warning of [
    `${cause}. Its progress is loaded, and ${game.state.map} starts afresh${substitute}.`,
    ...describeUnclaimed(content, save),
  ])
    console.error(escapeControls(`${file}:1: warning: ${warning}`));
  return game;
}

/** Throws if the file has contents that `parse` rejects, because writing would destroy them. */
export async function checkWritable(file: string, parse: (text: string) => unknown): Promise<void> {
  try {
    const text = await readFile(file, 'utf8');
    if (text !== '') await withMaps(() => parse(text));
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
