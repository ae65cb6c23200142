// Builds small scenes for tests of the simulation, and reads their bullets and logs.

import { BULLET_SIZE, FIELD_NAMES } from '../../src/combat/bullets/store.ts';
import { startGame } from '../../src/game/enter.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { playSteps } from '../../src/game/report.ts';
import { sceneData } from '../../src/testing/scene-data.ts';

/** Starts a scene and returns its raw game, for the few tests that need state which the test kit hides. */
export function sceneGame(picture, options = {}) {
  const game = startGame(sceneData(picture, options), options.seed ?? 1);
  const log = [];
  return {
    game,
    log,
    battle: game.state.battle,
    play: (input) => playSteps(game, parseInputText(input), log),
  };
}

/** Returns the picture of an open field, with the hero facing right on tile `x`, `y`. */
export function openField(width, height, x = 0, y = 0) {
  return Array.from({ length: height }, (_, row) =>
    (row === y ? '>'.padStart(x + 1, '.') : '').padEnd(width, '.'),
  ).join('\n');
}

/** Returns each bullet in flight as an object with named fields. */
export function bulletsOf({ bullets: { count, data } }) {
  return Array.from({ length: count }, (_, n) =>
    Object.fromEntries(FIELD_NAMES.map((name, field) => [name, data[n * BULLET_SIZE + field]])),
  );
}

export function logEntries(room, type) {
  return room.log.filter((entry) => entry.type === type);
}

export function hitTargets(room) {
  return logEntries(room, 'hit').map(({ target }) => target);
}

/** Scene options that turn off the pause after a hit or a kill. */
export const NO_FREEZE = { hits: { freeze: 0, killFreeze: 0 } };
