// Tests that the optimisations for large numbers of bullets and events do not change behaviour.

import { setFlagsFromString } from 'node:v8';
import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import { formatReport } from '../../src/cli/format-report.ts';
import { fire } from '../../src/combat/bullets/shooting.ts';
import { createEntity } from '../../src/combat/entity.ts';
import { resumeGame } from '../../src/game/enter.ts';
import { copyState } from '../../src/game/snapshot.ts';
import { tick } from '../../src/game/tick.ts';
import { SHAPES, sweepHits } from '../../src/geometry/shapes.ts';
import { findById } from '../../src/world/actor.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { MILLI, toPixels } from '../../src/world/units.ts';
import { bulletsOf, NO_FREEZE, openField, sceneGame } from '../support/rooms.ts';
import { scriptedPoint, startSession, yardMap } from '../support/scripts.ts';

const TILES = 40;
const KINDS = ['one', 'two', 'three'];

function crowd(randomInt) {
  const randomShape = (largest) => {
    const shape = SHAPES[randomInt(0, SHAPES.length - 1)];
    if (shape === 'box')
      return { shape, hitWidth: randomInt(1, 2 * largest), hitHeight: randomInt(1, 2 * largest) };
    return shape === 'point' ? { shape } : { shape, radius: randomInt(1, largest) };
  };
  const cell = () => randomInt(2, 2 * TILES - 2);
  const enemy = () => ({
    at: [cell(), cell()],
    move: 'wander',
    speed: 3,
    hp: 9999,
    damage: 0,
    ...randomShape(30),
  });
  const bullet = () => ({ speed: randomInt(1, 60), pierce: 63, ...randomShape(12) });
  return sceneGame(openField(TILES, TILES), {
    events: Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`e${n}`, enemy()])),
    game: {
      ...NO_FREEZE,
      screen: [TILES * 16, TILES * 16],
      bullets: Object.fromEntries(KINDS.map((name) => [name, bullet()])),
    },
  });
}

test('bullets of every shape and speed hit the same targets as a test of every pair', () => {
  let hits = 0;
  for (let seed = 1; seed <= 30; seed++) {
    const random = createRandom(seed);
    const randomInt = (min, max) => randomBetween(random, min, max);
    const { game, battle } = crowd(randomInt);
    const specs = game.battle.rules.bullets;
    const gun = createEntity(game.battle.heroSpec, 0);
    // Each bullet has a different angle, which identifies it.
    const struck = new Map();
    for (let angle = seed % 7; angle < 3600; angle += 7) {
      [gun.x, gun.y] = [randomInt(0, TILES * 16 - 1) * MILLI, randomInt(0, TILES * 16 - 1) * MILLI];
      const name = KINDS[angle % KINDS.length];
      fire(
        game.battle,
        gun,
        specs.findIndex((spec) => spec.name === name),
        angle,
      );
      struck.set(angle, new Set());
    }
    for (let n = 0; n < 6; n++) {
      tick(game, 0);
      const { history, historySize } = battle.bullets;
      const wrong = bulletsOf(battle).filter(({ x, y, lastX, lastY, kind, angle, hits: count }, index) => {
        const expected = struck.get(angle);
        for (const event of battle.events) {
          const [dx, dy] = [toPixels(event.x) - lastX, toPixels(event.y) - lastY];
          if (sweepHits(specs[kind].shape, x - lastX, y - lastY, event.shape, dx, dy, true))
            expected.add(event.id);
        }
        const found = history.subarray(index * historySize, index * historySize + count);
        return count !== expected.size || !found.every((id) => expected.has(id));
      });
      expect(wrong).toEqual([]);
    }
    for (const ids of struck.values()) hits += ids.size;
  }
  expect(hits).toBeGreaterThan(5000);
});

test('an event is found by its ID, whatever gaps there are', () => {
  for (let present = 0; present < 256; present++) {
    const list = [1, 2, 3, 4, 5, 6, 7, 8].filter((id) => (present >> (id - 1)) & 1).map((id) => ({ id }));
    for (let id = -1; id < 11; id++) expect(findById(list, id)).toBe(list.find((event) => event.id === id));
  }
});

test('objects with the same script keep their own variables, and report errors at their own lines', async () => {
  const script = 'var n = 0\non start\nn += self.id\nlog "{n}"\nlog "{1 / (n - self.id)}"\nend';
  const map = yardMap([scriptedPoint(2, 'event', 8, 8, script), scriptedPoint(3, 'event', 40, 8, script)]);
  const room = (await startSession({ 'map.tmx': map })).play('wait');
  const lines = map.split('\n').flatMap((line, n) => (line.includes('1 / (n') ? [n + 1] : []));
  expect([room.texts('log'), room.entries('error').map(({ line }) => line)]).toEqual([['2', '3'], lines]);
});

test('every map that is entered has the same hidden classes, so that play does not slow as it goes on', () => {
  setFlagsFromString('--allow-natives-syntax');
  const sameClass = runInThisContext('(one, other) => %HaveSameMap(one, other)');
  const { data, state } = sceneGame('>..a').game;
  const [first, ...later] = Array.from({ length: 30 }, () => {
    const game = resumeGame(data, copyState(state));
    const { battle, story } = game;
    return [game, story, battle, battle.world, battle.world.terrain, game.state, game.state.battle];
  });
  expect(
    later.flatMap((parts) => parts.flatMap((part, n) => (sameClass(part, first[n]) ? [] : [n]))),
  ).toEqual([]);
});

test('`run` counts the shots of a crowded tick, and lists those of a quiet one', async () => {
  const script = 'on start\nshoot orb, count: 17\nwait 1\nshoot orb, count: 2\nend';
  const room = await startSession({ 'map.tmx': yardMap([scriptedPoint(2, 'event', 120, 56, script)]) });
  expect(formatReport(room.play('wait*2').now).slice(0, 3)).toEqual([
    '     1  17 shots',
    '     2  shot event=2 bullet=orb angle=825',
    '     2  shot event=2 bullet=orb angle=975',
  ]);
});
