// Loads the small fixture game that has a save and a replay in format 1.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, ROOT } from './command.ts';
import { load } from './maps.ts';

export const FIXTURE = join(ROOT, 'test/fixtures/save-1');
export const fixture = (name) => readFileSync(join(FIXTURE, name), 'utf8');

/** Saves, stored options and a replay that the first release wrote. */
export const RELEASE_FIXTURES = join(ROOT, 'test/fixtures/save-1-release');
export const releaseFixture = (name) => readFileSync(join(RELEASE_FIXTURES, name), 'utf8');

/** Returns the game's files. `edits` maps a file's name to a function that changes its contents. */
export function savedGameFiles(edits = {}) {
  return Object.fromEntries(
    Object.entries(filesUnder(join(FIXTURE, 'game'))).map(([name, bytes]) => {
      const contents = name.endsWith('.png') ? bytes : String(bytes);
      return [name, edits[name]?.(contents) ?? contents];
    }),
  );
}

export async function savedGame(edits = {}) {
  const { content, messages } = await load(savedGameFiles(edits));
  if (content === undefined) throw new Error(messages.join('\n'));
  return content;
}

/** An edit that changes the game's files but not its behaviour. */
export const TRIVIAL_EDIT = { 'maps/game.event': (text) => `# Edited\n${text}` };
