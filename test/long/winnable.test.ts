// Mothlight cannot be made unwinnable. Each run has mishaps all the way through, and must still end in Clear.

import { beforeAll, expect, test } from 'vitest';
import { newGame } from '../../src/content/start-options.ts';
import { isHeroHeld } from '../../src/events/state.ts';
import { hashState } from '../../src/game/hash.ts';
import { writeSave } from '../../src/saves/save-file.ts';
import { formatValue } from '../../src/script/text.ts';
import { go, leaveFor, push, talk } from '../route/actions.ts';
import { banksFrom, planThrows } from '../route/hook.ts';
import {
  die,
  entriesOfType,
  hasEnded,
  partWay,
  playActions,
  playThrough,
  reload,
  resumed,
} from '../route/mishaps.ts';
import { savesAt } from '../route/moments.ts';
import { cellsOn, distanceField, openCells, UNREACHABLE } from '../route/paths.ts';
import { createPlayer, playRoute, press } from '../route/player.ts';
import { actorNamed, carries, globalIs, mapPath } from '../route/queries.ts';
import { loadMothlight, watchRecording } from '../route/recording.ts';
import { EAST_KEY, EAST_WING, WARDEN, WEST_KEY, WEST_WING } from '../route/act-one.ts';
import { ACT_ONE, ROUTE, routeOf } from '../route/route.ts';

const RUN_MS = 1_800_000;

let content;
let dungeon;
beforeAll(async () => {
  content = await loadMothlight();
  dungeon = savesAt(content, ['entrance']).entrance;
});

const begin = (seed) => createPlayer(content, newGame(content, seed));

test(
  'dying part way through every goal',
  () => {
    const { player, mishaps } = playThrough(begin(2), ROUTE, partWay(70), die);
    expect(hasEnded(player)).toBe(true);
    expect(mishaps.size).toBeGreaterThan(90);
    expect(entriesOfType(player, 'gameover').length).toBeGreaterThanOrEqual(mishaps.size);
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
    expect(hasEnded(player)).toBe(true);
    expect(mishaps.size).toBeGreaterThan(250);
  },
  RUN_MS,
);

test(
  'a save made anywhere in the recorded game loads to the very same state',
  () => {
    let loaded = 0;
    for (const { game } of watchRecording(content)) {
      if (game.state.tick % 37 !== 0) continue;
      expect(hashState(resumed(content, writeSave(content, game)).game.state)).toBe(hashState(game.state));
      loaded += 1;
    }
    expect(loaded).toBeGreaterThan(2400);
  },
  RUN_MS,
);

function canLeave(player) {
  const { arena, state } = player.game.battle;
  const exit = arena.exits.find(({ to }) => to.map === mapPath('fort'));
  const steps = exit && distanceField(player, cellsOn(exit), { open: openCells(player, { to: exit }) });
  return steps !== undefined && steps(state.hero.cellX, state.hero.cellY) !== UNREACHABLE;
}

test(
  'wherever the hook can take the hero, it can bring them back',
  () => {
    const [stranded, maps] = [new Set(), new Set()];
    for (const view of watchRecording(content)) {
      const { tick, map, battle, story } = view.game.state;
      if (tick % 300 !== 0 || isHeroHeld(story) || battle.hero.leap || view.game.battle.arena.side) continue;
      // These plans cannot use the Tidemill's moving posts, so test/mothlight/mill.test.ts checks it room by room.
      if (map === mapPath('mill') || !carries('hook')(view)) continue;
      const start = [battle.hero.cellX, battle.hero.cellY];
      for (const { cell, plan, stepsToAny } of banksFrom(view, start)) {
        // A jump never ends on a chest: it falls short instead.
        if (stepsToAny([cell]) === UNREACHABLE) continue;
        if (plan.length > 0) maps.add(map);
        if (plan.length > 0 && planThrows(view, [start], cell) === undefined)
          stranded.add(`${map} ${cell.join()} from ${start.join()}`);
      }
    }
    expect([...stranded]).toEqual([]);
    expect(maps.size).toBeGreaterThanOrEqual(5);
  },
  RUN_MS,
);

const isWon = (player) => WARDEN.every(({ done }) => done(player));

test.each([60, 260])('walking out of the dungeon %i ticks into every puzzle', (ticks) => {
  const timer = partWay(ticks);
  const dueMishap = (player) => {
    const name = timer(player);
    return name && player.game.state.tick % 20 === 0 && canLeave(player) ? name : undefined;
  };
  const route = routeOf(WEST_KEY, WEST_WING, EAST_KEY, EAST_WING, WARDEN);
  const { player, mishaps } = playThrough(resumed(content, dungeon), route, dueMishap, (current) =>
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
    const player = playRoute(resumed(content, dungeon), routeOf(...parts, WARDEN));
    expect([isWon(player), carries('key')(player), carries('bow')(player)]).toEqual([true, false, true]);
  },
);

test.each([
  ['leaving the room', [go('entrance')]],
  ['asking it', [talk('stone 1', 'Send')]],
])('a stone that is stuck against a wall goes home on %s', (_, actions) => {
  const player = resumed(content, dungeon);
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
    const turnedBack = Object.assign(resumed(content, ring), { answers: ['Not yet'] });
    expect(playRoute(turnedBack, visit('village')).game.state.map).toBe(mapPath('village'));

    const victor = playRoute(resumed(content, approach), visit('ring'));
    for (let n = 0; n < 600; n++) press(victor, 0);
    expect(entriesOfType(victor, 'spawn')).toEqual([]);
    expect(globalIs('beacon_lit')(playRoute(reload(victor), routeOf(ACT_ONE)))).toBe(true);
  },
  RUN_MS,
);
