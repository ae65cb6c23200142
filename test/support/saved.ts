// The small game that is kept with a save and a replay of format 1.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, ROOT } from './command.ts';
import { load } from './maps.ts';

export const FIXTURE = join(ROOT, 'test/fixtures/save-1');
export const fixture = (name) => readFileSync(join(FIXTURE, name), 'utf8');

/** `edits` has a function for each file that is to be changed. */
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

/** Any edit at all. */
export const COMMENTED = { 'maps/game.event': (text) => `# Edited\n${text}` };
