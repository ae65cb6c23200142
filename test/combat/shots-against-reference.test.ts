// Shots of random behaviours fly through random walls, and each move is compared with a walk of one pixel at a time.

import { expect, test } from 'vitest';
import { endShots } from '../../src/combat/bullets/endings.ts';
import { moveShots } from '../../src/combat/bullets/flight.ts';
import { findShotsOnEvents } from '../../src/combat/bullets/hits.ts';
import { beamOf, updateLasers } from '../../src/combat/bullets/lasers.ts';
import { fire } from '../../src/combat/bullets/shooting.ts';
import { cos, sin } from '../../src/geometry/angles.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { load } from '../support/maps.ts';
import { bulletsOf, sceneGame } from '../support/rooms.ts';
import { expectSavesToKeepHashes } from '../support/round-trip.ts';
import { createSession } from '../support/scripts.ts';
import { findStrayShots, SHOTS_GAME } from '../support/shots.ts';

const TILES = 12;
const roundAway = (value) => Math.sign(value) * Math.round(Math.abs(value));

/** Returns the pixels that a point visits before a wall, a wall's corner or a seam stops it. */
function walk(isSolid, x, y, dx, dy) {
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const path = [[x, y]];
  for (let step = 1; step <= steps; step++) {
    const [fromX, fromY] = path.at(-1);
    const [toX, toY] = [x + roundAway((dx * step) / steps), y + roundAway((dy * step) / steps)];
    if (isSolid(toX, toY) || isSolid(toX, fromY) || isSolid(fromX, toY)) break;
    path.push([toX, toY]);
  }
  return path;
}

function randomScene(seed) {
  const random = createRandom(seed);
  const between = (low, high) => randomBetween(random, low, high);
  const sometimes = (keys) => (between(0, 1) === 1 ? keys : {});
  const behaviour = () => ({
    speed: between(1, [3000, 30_000, 1_000_000][between(0, 2)]) / 1000,
    life: between(5, 60),
    ...sometimes({ turn: between(-300, 300) }),
    ...sometimes({ homing: between(1, 1800) }),
    ...sometimes({ accelerate: between(-500, 9000) / 1000 }),
    ...sometimes({ gravity: between(-3000, 3000) / 1000 }),
    ...sometimes({ bounce: between(1, 40) }),
  });
  const bullets = {
    a: { ...behaviour(), split: { bullet: 'b', count: between(1, 4), when: 'end', after: between(1, 30) } },
    b: { ...behaviour(), split: 2 },
    c: behaviour(),
    d: { type: 'hitscan', split: 'c' },
    e: { type: 'laser', turn: between(-200, 200), homing: between(0, 50), life: 30 },
  };
  // Walls stand only on a chessboard's black squares, or on any square, so that half of the scenes are full of seams.
  const rows = Array.from({ length: TILES }, (_, y) =>
    Array.from({ length: TILES }, (__, x) =>
      (seed % 2 === 0 || (x + y) % 2 === 0) && between(0, 3) === 0 ? '#' : '.',
    ),
  );
  [rows[6][5], rows[2][3], rows[9][8]] = ['>', 'f', 'g'];
  const { game } = sceneGame(rows.map((row) => row.join('')).join('\n'), { game: { bullets } });
  const isSolid = (x, y) => (rows[Math.floor(y / 16)]?.[Math.floor(x / 16)] ?? '#') === '#';
  return { game, isSolid, between };
}

/** Plays one tick of shots alone, and returns the ways in which it differs from the reference. */
function checkTick({ game: { battle }, isSolid }, counts) {
  const { state, rules } = battle;
  const faults = [];
  const all = () => [...bulletsOf(state), ...bulletsOf({ bullets: state.hitscans })];
  const before = all();
  const groups = moveShots(battle);
  const paths = all().map(({ x, y, stepX, stepY }, index) => {
    const from = before[index];
    const [dx, dy] = [Math.trunc((from.restX + stepX) / 1000), Math.trunc((from.restY + stepY) / 1000)];
    const path = walk(isSolid, from.x, from.y, dx, dy);
    if (String(path.at(-1)) !== `${x},${y}`) faults.push({ from, x, y, expected: path.at(-1) });
    return path;
  });
  counts.moves += paths.length;
  const stopped = bulletsOf(state).filter(({ fate }) => fate === 1).length;
  if (groups) {
    for (const group of [groups.hitscans, groups.bullets])
      findShotsOnEvents(battle, group, () => counts.hits++);
    endShots(
      battle,
      groups,
      ({ hitWall, kind }) => (counts.bounces -= Number(hitWall && rules.bullets[kind].type === 'bullet')),
    );
  }
  counts.bounces += stopped;
  // A bullet that has bounced stays where it stopped, and a piece starts on its parent's path, give or take rounding.
  const ends = new Set(paths.map((path) => String(path.at(-1))));
  for (const { x, y, lastX, lastY } of all()) {
    counts.pieces += Number(x === lastX && y === lastY);
    const isBeside = ([px, py]) =>
      Math.max(Math.abs(px - x), Math.abs(py - y)) <= 1 &&
      String(walk(isSolid, px, py, x - px, y - py).at(-1)) === `${x},${y}`;
    if (!ends.has(`${x},${y}`) && !paths.some((path) => path.some(isBeside)))
      faults.push({ strayPiece: [x, y] });
  }
  updateLasers(battle, () => counts.hits++, undefined);
  for (const laser of state.lasers) {
    const { x, y, dx, dy } = beamOf(battle, laser);
    const expected = walk(isSolid, x, y, cos(laser.angle), sin(laser.angle)).at(-1);
    if (String(expected) !== `${x + dx},${y + dy}`) faults.push({ laser, expected });
    counts.beams++;
  }
  return [...faults, ...findStrayShots({ battle })];
}

test('no shot of any behaviour or speed crosses a wall or a seam', () => {
  const counts = { moves: 0, hits: 0, bounces: 0, pieces: 0, beams: 0 };
  for (let seed = 1; seed <= 40; seed++) {
    const room = randomScene(seed);
    const { battle } = room.game;
    const kinds = battle.rules.bullets.flatMap(({ name }, kind) => (name.length === 1 ? kind : []));
    for (const shooter of [battle.state.hero, ...battle.state.events])
      for (const kind of kinds)
        for (const angle of [room.between(0, 3599), 450 * room.between(0, 7)])
          fire(battle, shooter, kind, angle);
    for (let tick = 0; tick < 40; tick++)
      expect(checkTick(room, counts), `seed ${seed}, tick ${tick}`).toEqual([]);
  }
  expect(Object.entries(counts).filter(([, count]) => count < 100)).toEqual([]);
});

test('in a whole game, shots stay on their own side of a diagonal wall, and saves keep them', async () => {
  const { content, messages } = await load(SHOTS_GAME);
  expect(messages).toEqual([]);
  const room = createSession(content);
  for (let tick = 0; tick < 600; tick++)
    expect(findStrayShots(room.play(tick % 90 < 40 ? 'right' : 'up').game)).toEqual([]);
  expect(new Set(room.entries('shot').map(({ bullet }) => bullet)).size).toBe(7);
  expectSavesToKeepHashes(content, 'right*130');
});
