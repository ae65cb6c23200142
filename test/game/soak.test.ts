// Seeded random input on the example maps must break no invariant. `npm run soak` plays the long version.

import { expect, test } from 'vitest';
import { diskFiles } from '../../src/cli/disk.ts';
import { fieldOf } from '../../src/combat/bullets/store.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { resumeGame, startGame } from '../../src/game/enter.ts';
import { hashState } from '../../src/game/hash.ts';
import { tick } from '../../src/game/tick.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { blocksWalking } from '../../src/world/terrain.ts';
import { ROOT } from '../support/command.ts';

const TICKS = process.env.npm_lifecycle_event === 'soak' ? 100_000 : 4000;
/** The chance in a thousand that a button is held, each time that the buttons change. */
const CHANCES = {
  up: 330,
  down: 330,
  left: 300,
  right: 550,
  attack: 400,
  item: 300,
  jump: 500,
  confirm: 300,
  cancel: 50,
  menu: 20,
  reset: 2,
};

function hasFraction(value) {
  if (typeof value === 'number') return !Number.isInteger(value);
  // An Int32Array cannot hold a fraction, so it is skipped.
  return (
    typeof value === 'object' &&
    value !== null &&
    !(value instanceof Int32Array) &&
    Object.values(value).some(hasFraction)
  );
}

function inWall({ terrain }, side, { x, y, widthPx, heightPx }) {
  const [left, top] = [x / 1000 - widthPx / 2, y / 1000 - heightPx / 2];
  for (
    let cellY = Math.floor(top / 8);
    cellY < (top + heightPx) / 8 && !(side && cellY >= terrain.rows);
    cellY++
  ) {
    for (let cellX = Math.floor(left / 8); cellX < (left + widthPx) / 8; cellX++)
      if (blocksWalking(terrain, cellX, cellY)) return true;
  }
  return false;
}

/** Returns, for each attack in progress, the IDs that it has already hit. */
function hitHistories({ bullets, shockwaves, struck }) {
  const { history, historySize } = bullets;
  const shots = fieldOf(bullets, 'hits').map((hits, i) => [
    ...history.subarray(i * historySize, i * historySize + hits),
  ]);
  return [...shots, ...shockwaves.map((wave) => wave.struck), struck];
}

function violationsIn({ state, battle }) {
  const walkers = [state.battle.hero, ...state.battle.events].filter(({ role }) => role !== 'prop');
  return [
    hasFraction(state) && 'a number that is not an integer',
    ...walkers.map((entity) => inWall(battle.world, battle.arena.side, entity) && `${entity.id} in a wall`),
    ...walkers.map(
      (entity) => (entity.hp < 0 || entity.hp > entity.maxHp) && `${entity.id} with ${entity.hp} HP`,
    ),
    hitHistories(state.battle).some((ids) => new Set(ids).size < ids.length) &&
      'a target hit twice by one attack',
  ].filter(Boolean);
}

test.for(['melee', 'vision', 'bullets', 'survival', 'side'])(
  `${TICKS} random ticks on %s`,
  { timeout: 600_000 },
  async (name) => {
    const { data } = (await loadGame(diskFiles(`${ROOT}/maps/examples`), { map: `${name}.tmx` })).content;
    const random = createRandom(20_160);
    const violations = [];
    let hits = 0;
    // A map that has been cleared of enemies tests little, so a new game starts every 4000 ticks.
    for (let played = 0; played < TICKS; played += 4000) {
      const game = startGame(data, played + 1);
      let copy = game;
      let buttons = 0;
      for (let n = 0; n < 4000 && violations.length === 0; n++) {
        if (randomBetween(random, 0, 11) === 0) {
          buttons = Object.entries(CHANCES).reduce(
            (all, [button, chance]) => (randomBetween(random, 0, 999) < chance ? all | bitOf(button) : all),
            0,
          );
        }
        if (n % 500 === 0) copy = resumeGame(data, structuredClone(copy.state));
        tick(copy, buttons);
        const cues = tick(game, buttons);
        hits += cues.filter(({ type }) => type === 'hit').length;
        violations.push(...violationsIn(game).map((violation) => `tick ${played + n}: ${violation}`));
      }
      expect([violations, hashState(copy.state)]).toEqual([[], hashState(game.state)]);
    }
    expect(hits).toBeGreaterThan(TICKS / 2000);
  },
);
