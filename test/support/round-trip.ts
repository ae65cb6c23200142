// Checks that saving and loading after every tick changes nothing.

import { expect } from 'vitest';
import { startGame } from '../../src/game/enter.ts';
import { hashState } from '../../src/game/hash.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { tick } from '../../src/game/tick.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';

export function expectSavesToKeepHashes(content, input) {
  const straight = startGame(content.data, 1);
  let reloaded = startGame(content.data, 1);
  for (const { buttons, ticks } of parseInputText(input, content.data.ownButtons)) {
    for (let n = 0; n < ticks; n++) {
      tick(straight, buttons);
      tick(reloaded, buttons);
      reloaded = loadSave(content, readSave(content, writeSave(content, reloaded)));
      expect(hashState(reloaded.state), `tick ${straight.state.tick}`).toBe(hashState(straight.state));
    }
  }
  return straight;
}

/** Returns the game as a save with no snapshot loads it, as one does after the author's next edit. */
export function reloadProgress(content, game, edited = content) {
  return loadSave(edited, readSave(edited, writeSave(content, game, { progressOnly: true })));
}
