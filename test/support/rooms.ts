import { BULLET_SIZE, FIELD_NAMES } from '../../src/combat/bullets/store.ts';
import { startGame } from '../../src/game/enter.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { playSteps } from '../../src/game/report.ts';
import { sceneData } from '../../src/testing/scene-data.ts';

/** A scene's game itself, for the few tests that must see state which the kit does not show. */
export function gameOf(picture, options = {}) {
  const game = startGame(sceneData(picture, options), options.seed ?? 1);
  const log = [];
  return {
    game,
    log,
    battle: game.state.battle,
    play: (input) => playSteps(game, parseInputText(input), log),
  };
}

/** An open field with the hero facing right on one tile. */
export function field(width, height, x = 0, y = 0) {
  return Array.from({ length: height }, (_, row) =>
    (row === y ? '>'.padStart(x + 1, '.') : '').padEnd(width, '.'),
  ).join('\n');
}

/** Each bullet in flight, with its fields by name. */
export function bulletsOf({ bullets: { count, data } }) {
  return Array.from({ length: count }, (_, n) =>
    Object.fromEntries(FIELD_NAMES.map((name, field) => [name, data[n * BULLET_SIZE + field]])),
  );
}

export function entries(room, type) {
  return room.log.filter((entry) => entry.type === type);
}

export function targets(room) {
  return entries(room, 'hit').map(({ target }) => target);
}

export const NO_FREEZE = { hits: { freeze: 0, killFreeze: 0 } };
