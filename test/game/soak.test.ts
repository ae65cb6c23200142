// Seeded random input must break no invariant, on the example maps and on maps with allies, companions, floors that
// scripts remove, slopes and ladders, steered bullets and height levels. `npm run soak` plays the long version.

import { expect, test } from 'vitest';
import { diskFiles } from '../../src/cli/disk.ts';
import { fieldOf } from '../../src/combat/bullets/store.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { resumeGame, startGame } from '../../src/game/enter.ts';
import { hashState } from '../../src/game/hash.ts';
import { tick } from '../../src/game/tick.ts';
import { fineCellAt } from '../../src/world/fine-cells.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { blocksWalking } from '../../src/world/terrain.ts';
import { ROOT } from '../support/command.ts';
import { BRIDGE_YARD, elevationViolations } from '../support/heights.ts';
import { randomHills, watchForSinking } from '../support/hills.ts';
import { layer, load, objects, point, properties, tileset, tmx } from '../support/maps.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';
import { findStrayShots, SHOTS_GAME } from '../support/shots.ts';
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

/** Companions come and go, and every hit passes through a formula that reads stats and adds modifiers. */
const PARTY = `stat attack = 1
stat defence = 0

common hurt(attacker: actor, target: actor, amount: int): int
  modify target, speed, percent: -40, ticks: 50, name: slow
  modify attacker, attack, by: 1, ticks: 90, name: fury
  return amount * attacker.attack - random(0, target.defence)
end

enemy squire(faction = "player", hp = 30, reach = 2)
  on parallel
    join_party
    wait random(200, 600)
    modify self, defence, by: 2, ticks: 100
    dismiss
    wait 40
  end
end`;

function partyFiles(map) {
  const settings = { id: 'party', title: 'Party', start: 'map.tmx', hits: { formula: 'hurt' } };
  return { 'game.json': JSON.stringify(settings), 'party.event': PARTY, 'map.tmx': map };
}

const SQUIRES = [point(40, 'squire', 24, 24), point(41, 'squire', 56, 24, { bullet: 'arrow' })];

/** Each scene gives the files of a game, and what to watch for beyond the usual. `round` counts the new games. */
const SCENES = {
  allies: () => ({ files: { 'map.tmx': OWN_MAPS.allies } }),
  floors: () => ({ files: { 'map.tmx': OWN_MAPS.floors } }),
  party: () => ({
    files: partyFiles(
      yardMap([
        ...SQUIRES,
        point(2, 'enemy', 168, 24, { ...FOE, hp: 300, damage: 1, reach: 2 }),
        point(3, 'enemy', 168, 88, { hp: 300, sight: 12, vision: 'circle', bullet: 'arrow' }),
      ]),
    ),
  }),
  hills(round) {
    const { map, polygons } = randomHills(100 + round, true, { moreObjects: SQUIRES });
    return { files: partyFiles(map), watch: watchForSinking(polygons) };
  },
  shots: () => ({ files: SHOTS_GAME, watch: findStrayShots }),
  bridge: () => ({ files: { 'map.tmx': BRIDGE_YARD }, watch: elevationViolations }),
};

/** These scenes cost more for each tick, so `npm test` plays fewer. */
const SHORT_SCENES = { party: 2000, hills: 1000, shots: 1000, bridge: 2000 };

async function loadScene(name, round) {
  if (!(name in SCENES))
    return {
      data: (await loadGame(diskFiles(`${ROOT}/maps/examples`), { map: `${name}.tmx` })).content.data,
    };
  const { files, watch } = SCENES[name](round);
  const { content, messages } = await load(files);
  expect(messages).toEqual([]);
  return { data: content.data, watch };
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
      // A slope fills only part of a cell, and `watchForSinking` checks its pixels.
      if (blocksWalking(terrain, cellX, cellY) && !fineCellAt(terrain, cellX, cellY)) return true;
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

function violationsIn({ state, battle }, cues) {
  const walkers = [state.battle.hero, ...state.battle.events].filter(({ role }) => role !== 'prop');
  return [
    cues.some(({ type }) => type === 'error') && 'an error in a script',
    hasFraction(state) && 'a number that is not an integer',
    ...walkers.map(
      (entity) =>
        inWall(battle.worlds[entity.elevation], battle.arena.side, entity) && `${entity.id} in a wall`,
    ),
    ...walkers.map(
      (entity) => (entity.hp < 0 || entity.hp > entity.maxHp) && `${entity.id} with ${entity.hp} HP`,
    ),
    hitHistories(state.battle).some((ids) => new Set(ids).size < ids.length) &&
      'a target hit twice by one attack',
  ].filter(Boolean);
}

test.for(['melee', 'vision', 'bullets', 'survival', 'side', ...Object.keys(SCENES)])(
  'random input breaks no invariant on %s',
  { timeout: 600_000 },
  async (name) => {
    const ticks = name in SHORT_SCENES && TICKS === 4000 ? SHORT_SCENES[name] : TICKS;
    const random = createRandom(20_160);
    const violations = [];
    let hits = 0;
    // A map that has been cleared of enemies tests little, so a new game starts every 4000 ticks.
    for (let played = 0; played < ticks; played += 4000) {
      const { data, watch: ownWatch = () => [] } = await loadScene(name, played / 4000);
      const game = startGame(data, played + 1);
      let copy = game;
      let buttons = 0;
      const watchers = [violationsIn, watchForStalls(), watchForRepeatedFalls(), ownWatch];
      for (let n = 0; n < Math.min(ticks, 4000) && violations.length === 0; n++) {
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
    expect(hits).toBeGreaterThan(ticks / 2000);
  },
);
