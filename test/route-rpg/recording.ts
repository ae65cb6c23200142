// The RPG template's chapter, and the recording of the route through it.

import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { diskFiles } from '../../src/cli/disk.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { playLogged } from '../../src/game/report.ts';
import { tick } from '../../src/game/tick.ts';
import { readReplay } from '../../src/saves/replay-file.ts';
import { ROOT } from '../route/recording.ts';

export const RECORDING = join(ROOT, 'test/replays/harrowmere.json');

/** Unlike `halfstep new`, this keeps the template's own ID, so that the recording fits the copy. */
export function copyChapter(folder) {
  cpSync(join(ROOT, 'starter/tilesets'), join(folder, 'tilesets'), { recursive: true });
  cpSync(join(ROOT, 'templates/rpg'), folder, { recursive: true });
  return folder;
}

/** Returns the content, which is undefined after an error, and the diagnostics. */
export async function loadChapter(options) {
  const folder = mkdtempSync(join(tmpdir(), 'harrowmere-'));
  try {
    return await loadGame(diskFiles(copyChapter(folder)), options);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Plays the recording, and yields the content, the game and its log after each tick. */
export function* watchRecording(content) {
  const { game, steps, mismatchWarning } = readReplay(content, readFileSync(RECORDING, 'utf8'));
  if (mismatchWarning) throw new Error(`${mismatchWarning} Record it again with: npm run record:rpg`);
  const view = { content, game, log: [] };
  for (const { buttons, ticks, typed } of steps) {
    for (let n = 0; n < ticks; n++) {
      playLogged(game, view.log, () => tick(game, buttons, typed));
      yield view;
    }
  }
}
