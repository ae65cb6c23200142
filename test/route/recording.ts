// The shipped game, and the recording of the route through it.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diskFiles } from '../../src/cli/disk.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { formatDiagnostic } from '../../src/diagnostics/diagnostic.ts';
import { playLogged } from '../../src/game/report.ts';
import { tick } from '../../src/game/tick.ts';
import { readReplay } from '../../src/saves/replay-file.ts';

export const ROOT = join(import.meta.dirname, '../..');
export const RECORDING = join(ROOT, 'test/replays/full-game.json');

export async function loadMothlight(options) {
  const { content, diagnostics } = await loadGame(diskFiles(ROOT), options);
  if (content === undefined) throw new Error(diagnostics.map(formatDiagnostic).join('\n'));
  return content;
}

/** Plays the recording, and yields the content, the game and its log after each tick. */
export function* watchRecording(content) {
  const { game, steps, mismatchWarning } = readReplay(content, readFileSync(RECORDING, 'utf8'));
  if (mismatchWarning) throw new Error(`${mismatchWarning} Record it again with: npm run record`);
  const view = { content, game, log: [] };
  for (const { buttons, ticks } of steps) {
    for (let n = 0; n < ticks; n++) {
      playLogged(game, view.log, () => tick(game, buttons));
      yield view;
    }
  }
}
