// Loads a game's folder with every check of `halfstep check`, and keeps all of its maps for a test to look at.

import { mapsIn } from '../../src/cli/disk.ts';
import { trustedFiles } from '../../src/cli/plugins/trusted-files.ts';
import { loadGame } from '../../src/content/load-game.ts';

export async function loadAndCheck({ root, map }) {
  return loadGame(trustedFiles(root), { map, otherMaps: map === undefined ? await mapsIn(root) : [] });
}
