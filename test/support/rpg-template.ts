// Makes a game from the RPG template, which cannot be played in place because it shares the starter's tilesets.

import { join } from 'node:path';
import { createGame } from '../../src/cli/new.ts';
import { tempFolder } from './command.ts';
import { captureOutput } from './starter.ts';

/** Creates a game as `halfstep new --template rpg` does, and returns its folder. It is removed when the test ends. */
export async function assembleRpg() {
  const folder = join(tempFolder(), 'rpg');
  await captureOutput(() => createGame(folder, 'rpg'));
  return folder;
}
