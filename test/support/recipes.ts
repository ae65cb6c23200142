// Opens the cookbook's recipes that are games of their own.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { diskFiles } from '../../src/cli/disk.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { ROOT } from './command.ts';
import { createSession } from './scripts.ts';

export const recipeFolder = (name) => join(ROOT, 'docs/cookbook', name);

/** Counts the lines of script in a recipe's .event files and maps, without blank lines and comments. */
export function linesOfScript(name) {
  const scripts = readdirSync(recipeFolder(name)).flatMap((file) => {
    const read = () => readFileSync(join(recipeFolder(name), file), 'utf8');
    if (file.endsWith('.event')) return read();
    if (!file.endsWith('.tmx')) return [];
    return [...read().matchAll(/<property name="script"(?: value="([^"]*)"\/>|>([^]*?)<\/property>)/g)].map(
      ([, short, long]) => short ?? long,
    );
  });
  return scripts
    .join('\n')
    .split('\n')
    .filter((line) => !/^\s*(#|$)/.test(line)).length;
}

/** Starts a session. The recipe must have no warning, and the test fails if a script has an error. */
export async function startRecipeGame(name, language = 'en') {
  const { content, diagnostics } = await loadGame(diskFiles(recipeFolder(name)), { otherMaps: [] });
  expect(diagnostics).toEqual([]);
  const session = createSession(content, language);
  onTestFinished(() => expect(session.entries('error')).toEqual([]));
  return session;
}
