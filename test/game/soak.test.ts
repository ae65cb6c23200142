// Seeded random input must break no invariant, on the example maps and on maps with allies and with floors that
// scripts remove. `npm run soak` plays the long version.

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
import { layer, load, objects, point, properties, tileset, tmx } from '../support/maps.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';
import { watchForRepeatedFalls, watchForStalls } from '../support/stalls.ts';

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

const ALLY = { faction: 'player', move: 'chase', sight: 6, vision: 'circle', reach: 2, hp: 999, speed: 1.4 };
const FOE = { move: 'chase', hp: 30, damage: 0 };
/** Takes away the floor around the hero, and later puts it back. */
const CRUMBLE = `on parallel
  wait random(60, 200)
  let column = tile_x(player)
  for n from max(2, column - 1) to column + 1
    erase_tile Collision, tile(n, 6)
  end
  wait 120
  for n from column - 1 to column + 1
    set_tile Collision, tile(n, 6), 0
  end
end`;
const BLINK = 'on parallel\nwait 170\nhide_layer Ledge\nwait 90\nshow_layer Ledge\nend';
const rowAt = (y, row) => Array.from({ length: 8 }, (_, n) => (n === y ? row : '.'.repeat(row.length)));

/** On these maps the player also rests, since a fight stalls and a fall repeats only if nobody steps in. */
const OWN_MAPS = {
  allies: yardMap([
    point(2, 'enemy', 56, 56, ALLY),
    point(3, 'enemy', 24, 24, { ...ALLY, vision: 'lanes', through: true }),
    point(4, 'enemy', 120, 104, FOE),
    point(5, 'enemy', 168, 24, FOE),
    point(6, 'enemy', 168, 88, { ...FOE, faction: 'wolves' }),
  ]),
  floors: tmx(20, 8, [
    properties({ view: 'side' }),
    tileset(),
    layer('Collision', rowAt(6, '1'.repeat(20))),
    layer('Ledge', rowAt(3, '......1111....111...'), { collides: true }),
    objects([
      point(1, 'player', 88, 88, { hp: 99 }),
      scriptedPoint(2, 'event', 8, 8, CRUMBLE),
      scriptedPoint(3, 'event', 24, 8, BLINK),
      point(4, 'enemy', 56, 88, ALLY),
      point(5, 'enemy', 200, 88, FOE),
      point(6, 'enemy', 200, 24, { ...FOE, fly: true }),
    ]),
  ]),
};

async function loadData(name) {
  if (!(name in OWN_MAPS))
    return (await loadGame(diskFiles(`${ROOT}/maps/examples`), { map: `${name}.tmx` })).content.data;
  const { content, messages } = await load({ 'map.tmx': OWN_MAPS[name] });
  expect(messages).toEqual([]);
  return content.data;
}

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

test.for(['melee', 'vision', 'bullets', 'survival', 'side', ...Object.keys(OWN_MAPS)])(
  `${TICKS} random ticks on %s`,
  { timeout: 600_000 },
  async (name) => {
    const data = await loadData(name);
    const random = createRandom(20_160);
    const violations = [];
    let hits = 0;
    // A map that has been cleared of enemies tests little, so a new game starts every 4000 ticks.
    for (let played = 0; played < TICKS; played += 4000) {
      const game = startGame(data, played + 1);
      let copy = game;
      let buttons = 0;
      const watchers = [violationsIn, watchForStalls(), watchForRepeatedFalls()];
      for (let n = 0; n < 4000 && violations.length === 0; n++) {
        if (randomBetween(random, 0, 11) === 0) {
          buttons = Object.entries(CHANCES).reduce(
            (all, [button, chance]) => (randomBetween(random, 0, 999) < chance ? all | bitOf(button) : all),
            0,
          );
        }
        if (name in OWN_MAPS && n % 1000 >= 400) buttons = 0;
        if (n % 500 === 0) copy = resumeGame(data, structuredClone(copy.state));
        tick(copy, buttons);
        const cues = tick(game, buttons);
        hits += cues.filter(({ type }) => type === 'hit').length;
        violations.push(
          ...watchers
            .flatMap((watch) => watch(game, cues))
            .map((violation) => `tick ${played + n}: ${violation}`),
        );
      }
      expect([violations, hashState(copy.state)]).toEqual([[], hashState(game.state)]);
    }
    expect(hits).toBeGreaterThan(TICKS / 2000);
  },
);
