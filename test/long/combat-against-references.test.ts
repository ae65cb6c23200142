// Seeded property tests that compare the fast combat code with slow, independent reference implementations.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fire } from '../../src/combat/bullets/shooting.ts';
import { fieldOf } from '../../src/combat/bullets/store.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { resumeGame } from '../../src/game/enter.ts';
import { hashState } from '../../src/game/hash.ts';
import { tick } from '../../src/game/tick.ts';
import { sweepHitsCircle } from '../../src/geometry/circles.ts';
import { eventsAt } from '../../src/world/probes.ts';
import { LOW, WALL } from '../../src/world/terrain.ts';
import { openField, sceneGame } from '../support/rooms.ts';

const SEED = 20_160;
const SIDE = 24;
const cell = fc.integer({ min: 0, max: SIDE - 1 });

/** Places one-cell walls, except under bodies. Returns a function that tests a pixel for a wall. */
function scatterWalls({ game, battle }, walls) {
  const bodies = [battle.hero, ...battle.events];
  for (const [x, y, flag = WALL] of walls) {
    const taken = bodies.some(
      (b) => x >= b.cellX && x < b.cellX + b.widthCells && y >= b.cellY && y < b.cellY + b.heightCells,
    );
    if (!taken) game.battle.world.terrain.flags[y * SIDE + x] = flag;
  }
  return (px, py, flags = WALL) =>
    px < 0 ||
    py < 0 ||
    px >= 8 * SIDE ||
    py >= 8 * SIDE ||
    (game.battle.world.terrain.flags[Math.floor(py / 8) * SIDE + Math.floor(px / 8)] & flags) !== 0;
}

/** Where a bullet is after each tick, found a pixel at a time with no subdivision. */
function referenceFlight(wallAt, angle, speed, ticks) {
  const roundAwayFromZero = (value) => Math.sign(value) * Math.round(Math.abs(value));
  const step = [Math.cos, Math.sin].map(
    (part) => roundAwayFromZero(1000 * part((angle * Math.PI) / 1800)) * speed,
  );
  const path = [];
  let [x, y] = [88, 88];
  for (let t = 1; t <= ticks; t++) {
    const [fromX, fromY] = [x, y];
    const [dx, dy] = [88 + Math.trunc((step[0] * t) / 1000) - x, 88 + Math.trunc((step[1] * t) / 1000) - y];
    const pixels = Math.max(Math.abs(dx), Math.abs(dy));
    for (let n = 1; n <= pixels; n++) {
      const [nextX, nextY] = [
        fromX + roundAwayFromZero((dx * n) / pixels),
        fromY + roundAwayFromZero((dy * n) / pixels),
      ];
      if (wallAt(nextX, nextY) || wallAt(nextX, y) || wallAt(x, nextY)) return { path, stop: [x, y] };
      [x, y] = [nextX, nextY];
    }
    path.push([x, y]);
  }
  return { path, stop: undefined };
}

test('no bullet crosses a wall: each flies and stops exactly as a pixel-by-pixel reference does', () => {
  const angles = fc.oneof(
    fc.integer({ min: 0, max: 3599 }),
    fc.integer({ min: 0, max: 7 }).map((n) => 450 * n),
  );
  const speeds = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 1000 }));
  let stopped = 0;
  fc.assert(
    fc.property(
      fc.array(fc.tuple(cell, cell), { maxLength: 90, size: 'max' }),
      angles,
      speeds,
      (walls, angle, speed) => {
        const room = sceneGame(openField(12, 12, 5, 5), { game: { bullets: { arrow: { speed } } } });
        const wallAt = scatterWalls(room, walls);
        const { bullets, hero } = room.battle;
        fire(room.game.battle, hero, 0, angle);
        const path = [];
        for (let t = 0; t < 40 && bullets.count > 0; t++) {
          room.play('wait');
          if (bullets.count === 0) break;
          path.push([...fieldOf(bullets, 'x'), ...fieldOf(bullets, 'y')]);
        }
        const impact = room.log.find(({ type }) => type === 'impact');
        expect({ path, stop: impact && [impact.x, impact.y] }).toEqual(
          referenceFlight(wallAt, angle, speed, 40),
        );
        // The true line between the middles of the pixels is clear too.
        const crossed = path.some(([x, y], t) => {
          const [fromX, fromY] = path[t - 1] ?? [88, 88];
          return Array.from({ length: 200 }, (_, n) => (n + 0.37) / 200).some((s) =>
            wallAt(fromX + 0.5 + (x - fromX) * s, fromY + 0.5 + (y - fromY) * s),
          );
        });
        expect(crossed).toBe(false);
        if (impact && impact.x % 191 !== 0 && impact.y % 191 !== 0) stopped++;
      },
    ),
    { seed: SEED, numRuns: 4000 },
  );
  expect(stopped).toBeGreaterThan(1500);
});

test('the sweep agrees with the distance to the nearest point of the segment', () => {
  const offset = fc.integer({ min: -60, max: 60 });
  fc.assert(
    fc.property(
      offset,
      offset,
      offset,
      offset,
      fc.integer({ min: 0, max: 40 }),
      (moveX, moveY, x, y, radii) => {
        const along = Math.max(0, Math.min(1, (x * moveX + y * moveY) / (moveX ** 2 + moveY ** 2) || 0));
        expect(sweepHitsCircle(moveX, moveY, x, y, radii)).toBe(
          Math.hypot(x - along * moveX, y - along * moveY) <= radii + 1e-9,
        );
      },
    ),
    { seed: SEED, numRuns: 20_000 },
  );
});

const buttons = fc
  .subarray(['up', 'down', 'left', 'right', 'attack'])
  .map((held) => held.reduce((all, name) => all | bitOf(name), 0));
const fightSetups = fc.record({
  seed: fc.nat(),
  walls: fc.array(fc.tuple(cell, cell, fc.constantFrom(WALL, LOW)), { maxLength: 40, size: 'max' }),
  speed: fc.constantFrom(0.7, 1.5, 3.3, 16),
  knockback: fc.integer({ min: 0, max: 9 }),
  invincible: fc.constantFrom(0, 20),
  input: fc.array(fc.tuple(buttons, fc.integer({ min: 1, max: 20 })), { minLength: 30, maxLength: 30 }),
});

function createFight({ seed, walls, speed, knockback, invincible, input }) {
  const room = sceneGame(openField(12, 12, 5, 5), {
    seed,
    hp: 9999,
    reach: 4,
    game: { player: { speed, knockback, invincible }, enemy: { knockback, giveUp: 20 }, hits: { freeze: 0 } },
    events: {
      chaser: { at: [2, 2], move: 'chase', hp: 99, speed },
      boss: { at: [16, 2], size: [4, 4], vision: 'circle', hp: 99 },
      flat: { at: [2, 18], size: [2, 1], move: 'wander', vision: 'cone', hp: 3 },
      archer: { at: [18, 18], move: 'patrol', vision: 'circle', bullet: 'arrow', reload: 5, hp: 99 },
      Pot: { at: [12, 10], breakable: true },
    },
  });
  return {
    ...room,
    wallAt: scatterWalls(room, walls),
    held: input.flatMap(([bits, ticks]) => Array(ticks).fill(bits)),
  };
}

test('no body ever overlaps a wall, in knockback and while invincible too', () => {
  let knocked = 0;
  fc.assert(
    fc.property(fightSetups, (setup) => {
      const { game, battle, wallAt, held } = createFight(setup);
      const violations = [];
      for (const bits of held) {
        tick(game, bits);
        for (const { id, x, y, widthCells, heightCells, knockSpeed } of [battle.hero, ...battle.events]) {
          if (knockSpeed > 0) knocked++;
          const samplesAcross = (middle, cells) =>
            Array.from({ length: cells + 1 }, (_, n) =>
              Math.min(middle / 1000 - 4 * cells + 8 * n, middle / 1000 + 4 * cells - 0.001),
            );
          if (
            samplesAcross(x, widthCells).some((px) =>
              samplesAcross(y, heightCells).some((py) => wallAt(px, py, WALL | LOW)),
            )
          )
            violations.push({ id, x, y });
        }
      }
      expect(violations).toEqual([]);
    }),
    { seed: SEED, numRuns: 250 },
  );
  expect(knocked).toBeGreaterThan(3000);
});

function numbersIn(value) {
  return typeof value === 'object' && value !== null
    ? Object.values(value).flatMap(numbersIn)
    : typeof value === 'number'
      ? [value]
      : [];
}

test('the state is plain integers, and caches never change the game: a copy that drops them plays the same', () => {
  fc.assert(
    fc.property(fightSetups, (setup) => {
      const { game, battle, held } = createFight(setup);
      let copy = game;
      held.forEach((bits, n) => {
        if (n % 7 === 0) copy = resumeGame(game.data, structuredClone(copy.state));
        expect(tick(copy, bits)).toEqual(tick(game, bits));
      });
      expect(hashState(copy.state)).toBe(hashState(game.state));
      expect(numbersIn(game.state).filter((value) => !Number.isInteger(value))).toEqual([]);
      for (let index = 0; index < SIDE * SIDE; index++) {
        const [x, y] = [index % SIDE, Math.floor(index / SIDE)];
        const here = battle.events.filter(
          (b) =>
            b.hp > 0 &&
            x >= b.cellX &&
            x < b.cellX + b.widthCells &&
            y >= b.cellY &&
            y < b.cellY + b.heightCells,
        );
        expect(eventsAt(game.battle.world, x, y)).toEqual(here.map(({ id }) => id));
        expect(here.length).toBeLessThan(2);
      }
    }),
    { seed: SEED, numRuns: 60 },
  );
});
