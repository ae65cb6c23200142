// The small game that is kept with a save and a replay of format 1.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './command.ts';
import { load } from './maps.ts';

export const FIXTURE = join(ROOT, 'test/fixtures/save-1');
export const fixture = (name) => readFileSync(join(FIXTURE, name), 'utf8');

/** `edits` has a function for each file that is to be changed. */
export function savedGameFiles(edits = {}) {
  const names = readdirSync(join(FIXTURE, 'game'), { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.includes('.'),
  );
  const read = (name) =>
    name.endsWith('.png') ? readFileSync(join(FIXTURE, 'game', name)) : fixture(`game/${name}`);
  const paths = names.map((name) => name.replaceAll('\\', '/'));
  return Object.fromEntries(paths.map((name) => [name, edits[name]?.(read(name)) ?? read(name)]));
}

export async function savedGame(edits = {}) {
  const { content, messages } = await load(savedGameFiles(edits));
  if (content === undefined) throw new Error(messages.join('\n'));
  return content;
}

/** Any edit at all. */
export const COMMENTED = { 'maps/game.event': (text) => `# Edited\n${text}` };
