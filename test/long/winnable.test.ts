// Mothlight cannot be made unwinnable. Each run has mishaps all the way through, and must still end in Clear.

import { beforeAll, expect, test } from 'vitest';
import { applyHit } from '../../src/combat/damage.ts';
import { newGame } from '../../src/content/start-options.ts';
import { isHeroHeld } from '../../src/events/state.ts';
import { hashState } from '../../src/game/hash.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { formatValue } from '../../src/script/text.ts';
import { go, leaveFor, push, talk } from '../route/actions.ts';
import { savesAt } from '../route/moments.ts';
import { cellsOn, distanceField, openCells, UNREACHABLE } from '../route/paths.ts';
import { answerPrompt, createPlayer, playRoute, press } from '../route/player.ts';
import { actorNamed, carries, globalIs, mapPath } from '../route/queries.ts';
import { loadMothlight, watchRecording } from '../route/recording.ts';
import { EAST_KEY, EAST_WING, WARDEN, WEST_KEY, WEST_WING } from '../route/act-one.ts';
import { ROUTE, routeOf } from '../route/route.ts';

const RUN_MS = 300_000;

let content;
let dungeon;
beforeAll(async () => {
  content = await loadMothlight();
  dungeon = savesAt(content, ['entrance']).entrance;
});

const resumed = (text) => createPlayer(content, loadSave(content, readSave(content, text)));
const isFree = ({ game: { state } }) =>
  state.phase === 'playing' && !isHeroHeld(state.story) && state.battle.hero.hp > 0;
const hasEnded = (player) => player.game.state.phase === 'clear' && globalIs('beacon_lit')(player);
const entriesOfType = ({ log }, type) => log.filter((entry) => entry.type === type);

/**
 * Plays a route with interruptions. `dueMishap` names the mishap to apply now, if any, and each name is applied once.
 * `applyMishap` may return a new player to continue with.
 */
function playThrough(player, route, dueMishap, applyMishap) {
  const mishaps = new Set();
  for (;;) {
    let name;
    playRoute(player, route, () => (name = dueMishap(player)) !== undefined && !mishaps.has(name));
    if (name === undefined || mishaps.has(name)) return { player, mishaps };
    mishaps.add(name);
    player.task = undefined;
    player = applyMishap(player) ?? player;
  }
}

/** Schedules one mishap for each goal on each map, `ticks` after work on that goal began there. */
function partWay(ticks) {
  const began = new Map();
  return (player) => {
    const { map, tick } = player.game.state;
    const name = `${ROUTE.goals.indexOf(player.goal)} ${map}`;
    if (!began.has(name)) began.set(name, tick);
    return player.goal && isFree(player) && tick - began.get(name) >= ticks ? name : undefined;
  };
}

function die({ game: { battle } }) {
  const { hero } = battle.state;
  hero.invincibleTicks = 0;
  applyHit(battle, { target: hero, source: 0, damage: hero.hp, angle: undefined, freezes: false });
}

/** Saves and loads without a snapshot, as after an update to the game: the map is rebuilt, and scripts start again. */
const reload = ({ game }) => resumed(writeSave(content, game, { progressOnly: true }));

const begin = (seed) => createPlayer(content, newGame(content, seed));

test(
  'dying part way through every goal',
  () => {
    const { player, mishaps } = playThrough(begin(2), ROUTE, partWay(70), die);
    expect([
      hasEnded(player),
      mishaps.size > 30,
      entriesOfType(player, 'gameover').length >= mishaps.size,
    ]).toEqual([true, true, true]);
  },
  RUN_MS,
);

test(
  'loading a save of an older version, made at every message and part way through every goal',
  () => {
    const [early, late] = [partWay(50), partWay(500)];
    const dueMishap = (player) => {
      const text = player.game.state.story.message?.text;
      const [soon, later] = [early(player), late(player)];
      return text ? formatValue(text) : later ? `${later} late` : soon;
    };
    const { player, mishaps } = playThrough(begin(3), ROUTE, dueMishap, reload);
    expect([hasEnded(player), mishaps.size > 90]).toEqual([true, true]);
  },
  RUN_MS,
);

test('a save made anywhere in the recorded game loads to the very same state', () => {
  let loaded = 0;
  for (const { game } of watchRecording(content)) {
    if (game.state.tick % 37 !== 0) continue;
    expect(hashState(resumed(writeSave(content, game)).game.state)).toBe(hashState(game.state));
    loaded += 1;
  }
  expect(loaded).toBeGreaterThan(700);
});

function playActions(player, ...actions) {
  const { map } = player.game.state;
  for (const action of actions) {
    for (const buttons of action(player)) {
      press(player, buttons);
      while (answerPrompt(player));
      if (player.game.state.map !== map) return;
    }
  }
}

function canLeave(player) {
  const { arena, state } = player.game.battle;
  const exit = arena.exits.find(({ to }) => to.map === mapPath('fort'));
  const steps = exit && distanceField(player, cellsOn(exit), { open: openCells(player, { to: exit }) });
  return steps !== undefined && steps(state.hero.cellX, state.hero.cellY) !== UNREACHABLE;
}

const isWon = (player) => WARDEN.every(({ done }) => done(player));

test.each([60, 260])('walking out of the dungeon %i ticks into every puzzle', (ticks) => {
  const timer = partWay(ticks);
  const dueMishap = (player) => {
    const name = timer(player);
    return name && player.game.state.tick % 20 === 0 && canLeave(player) ? name : undefined;
  };
  const route = routeOf(WEST_KEY, WEST_WING, EAST_KEY, EAST_WING, WARDEN);
  const { player, mishaps } = playThrough(resumed(dungeon), route, dueMishap, (current) =>
    playActions(current, leaveFor('fort')),
  );
  const left = entriesOfType(player, 'transfer').filter(({ map }) => map === mapPath('fort'));
  expect([isWon(player), mishaps.size > 6, left.length > 6]).toEqual([true, true, true]);
});

const KEYS = { west: WEST_KEY, east: EAST_KEY };
const WINGS = { west: WEST_WING, east: EAST_WING };

test.each(
  [
    ['west', 'east'],
    ['east', 'west'],
  ].flatMap((keys) =>
    [
      ['west', 'east'],
      ['east', 'west'],
    ].flatMap((wings) => [false, true].map((bothKeysFirst) => ({ keys, wings, bothKeysFirst }))),
  ),
)(
  'keys from $keys spent on $wings, both found first: $bothKeysFirst',
  ({ keys: [a, b], wings: [c, d], bothKeysFirst }) => {
    const parts = bothKeysFirst
      ? [KEYS[a], KEYS[b], WINGS[c], WINGS[d]]
      : [KEYS[a], WINGS[c], KEYS[b], WINGS[d]];
    const player = playRoute(resumed(dungeon), routeOf(...parts, WARDEN));
    expect([isWon(player), carries('key')(player), carries('bow')(player)]).toEqual([true, false, true]);
  },
);

test.each([
  ['leaving the room', [go('entrance')]],
  ['asking it', [talk('stone 1', 'Send')]],
])('a stone that is stuck against a wall goes home on %s', (_, actions) => {
  const player = resumed(dungeon);
  const stone = actorNamed(player, 'stone 1');
  const place = () => [stone.cellX, stone.cellY];
  const home = place();
  playActions(player, go('stone room'), push('stone 1', { cellX: home[0], cellY: home[1] + 4 }));
  const stuck = place();
  playActions(player, ...actions);
  expect([stuck, place()]).toEqual([[home[0], home[1] + 4], home]);
  expect(WEST_KEY[1].done(playRoute(player, routeOf(WEST_KEY)))).toBe(true);
});

test(
  'a hero who turns back at the Ring can walk home to Wickmere, and one who has held it need not hold it again',
  () => {
    const { ring, approach } = savesAt(content, ['ring', 'approach']);
    const visit = (map) =>
      routeOf({ name: map, map, done: ({ game }) => game.state.map === mapPath(map), actions: [] });
    const turnedBack = Object.assign(resumed(ring), { answers: ['Not yet'] });
    expect(playRoute(turnedBack, visit('village')).game.state.map).toBe(mapPath('village'));

    const victor = playRoute(resumed(approach), visit('ring'));
    for (let n = 0; n < 600; n++) press(victor, 0);
    expect(entriesOfType(victor, 'spawn')).toEqual([]);
    expect(hasEnded(playRoute(reload(victor), ROUTE))).toBe(true);
  },
  RUN_MS,
);
