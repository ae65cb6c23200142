// Seeded play on random maps with height levels, checked against a reference that reads only the maps' pictures.

import { expect, test } from 'vitest';
import { BULLET_SIZE, elevationOf, fieldOf } from '../../src/combat/bullets/store.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { resumeGame, startGame } from '../../src/game/enter.ts';
import { hashState } from '../../src/game/hash.ts';
import { tick } from '../../src/game/tick.ts';
import { EIGHT_DIRECTIONS } from '../../src/geometry/directions.ts';
import { elevationAfterStep, floorsOf, NO_STEP, restingElevation } from '../../src/world/floors.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { isWalkable } from '../../src/world/terrain.ts';
import { levelMap, onTile } from '../support/heights.ts';
import { load, object } from '../support/maps.ts';

const [WIDTH, HEIGHT] = [14, 10];

/** Returns three levels as grids of symbols: scattered obstacles, two decks with ramps, and a tower on the first. */
function randomLevels(pick) {
  const levels = ['.', '-', '-'].map((symbol) =>
    Array.from({ length: HEIGHT }, () => Array(WIDTH).fill(symbol)),
  );
  const fill = (level, left, top, width, height, symbol) =>
    levels[level].slice(top, top + height).forEach((row) => row.fill(symbol, left, left + width));
  for (let n = 0; n < 8; n++) fill(0, pick(0, WIDTH - 1), pick(1, HEIGHT - 1), 1, 1, '#~'[n % 2]);
  const [x, y] = [pick(2, 3), pick(2, 3)];
  fill(1, x, y, 9, 4, '.');
  fill(1, pick(4, 8), 2, pick(1, 3), 7, '.');
  fill(1, x + 8, y + pick(0, 3), 1, 1, '#');
  for (const [left, top, width, height] of [
    [x - 1, y, pick(1, 2), pick(1, 4)],
    [pick(4, 10), y - 1, pick(1, 2), 1],
  ]) {
    fill(1, left, top, width, height, '+');
    fill(0, left, top, width, height, '.');
  }
  fill(2, x + 4, y + 1, 3, 2, '.');
  fill(2, x + 3, y + 1, 1, pick(1, 2), '+');
  return { levels, deckX: x, deckY: y };
}

/** The reference: returns the levels on which a cell can be stood on. A ramp counts as half-way up. */
function surfacesAt(levels, cellX, cellY) {
  const symbols = levels.map((rows) => rows[cellY >> 1]?.[cellX >> 1]);
  return symbols.flatMap((symbol, level) =>
    symbol === '+' ? level - 0.5 : symbol === '.' && symbols[level + 1] !== '+' ? level : [],
  );
}

/** Whether a body can lie on an unbroken surface that has a part at `elevation`, or on a ramp to it. */
function isSupported(levels, { cellX, cellY, widthCells, heightCells, elevation }) {
  const search = (heights) => {
    const n = heights.length;
    if (n === widthCells * heightCells) return heights.some((height) => Math.abs(height - elevation) <= 0.5);
    const neighbours = [n % widthCells > 0 ? heights[n - 1] : undefined, heights[n - widthCells]];
    return surfacesAt(levels, cellX + (n % widthCells), cellY + Math.floor(n / widthCells)).some(
      (height) =>
        neighbours.every((other = height) => Math.abs(other - height) <= 0.5) && search([...heights, height]),
    );
  };
  return search([]);
}

/** Whether a ramp between two levels is within a cell of a body. */
function isByRamp(levels, { cellX, cellY, widthCells, heightCells }, upper) {
  for (let y = cellY - 1; y <= cellY + heightCells; y++)
    for (let x = cellX - 1; x <= cellX + widthCells; x++)
      if (levels[upper][y >> 1]?.[x >> 1] === '+') return true;
  return false;
}

async function randomGame(seed) {
  const random = createRandom(seed);
  const pick = (low, high) => randomBetween(random, low, high);
  const { levels, deckX, deckY } = randomLevels(pick);
  const foe = { hp: 999, knockback: pick(1, 5), sight: 8 };
  const map = levelMap(
    levels.map((rows) => rows.map((row) => row.join('')).join('\n')),
    [
      onTile(1, 'player', deckX + 1, deckY, { hp: 999, elevation: 1, reach: 4 }),
      onTile(2, 'enemy', 0, 0, { ...foe, move: 'chase', vision: 'cone', reach: 3 }),
      onTile(3, 'enemy', deckX + 2, deckY + 3, { ...foe, onSight: 'chase', move: 'wander', elevation: 1 }),
      onTile(4, 'enemy', 6, 0, {
        ...foe,
        vision: 'circle',
        bullet: 'orb',
        count: 3,
        reload: 20,
        keepAway: 2,
      }),
      onTile(5, 'enemy', deckX + 5, deckY + 1, {
        ...foe,
        vision: 'circle',
        bullet: 'orb',
        count: 3,
        reload: 20,
        elevation: 2,
      }),
      onTile(6, 'enemy', 9, 0, { ...foe, faction: 'player', move: 'chase', vision: 'circle', reach: 2 }),
      object(
        { id: 7, type: 'enemy', x: 16 * (deckX + 5), y: 16 * (deckY + 2), width: 32, height: 32 },
        { ...foe, move: 'chase', elevation: 1 },
      ),
    ],
  );
  const { content } = await load({ 'map.tmx': map });
  return { levels, pick, data: content.data };
}

test('nobody leaves their floor, changes level but by a ramp, or is hit or seen from another level', async () => {
  const totals = { climbs: 0, hits: 0, shots: 0, sightings: 0, stacked: 0 };
  for (let seed = 1; seed <= 6; seed++) {
    const { levels, pick, data } = await randomGame(seed);
    const game = startGame(data, seed);
    const { hero, events, bullets } = game.state.battle;
    const actors = [hero, ...events];
    const byId = (id) => actors.find((actor) => actor.id === id);
    const problems = [];
    let [buttons, copy] = [0, game];
    for (let n = 0; n < 1500 && problems.length === 0; n++) {
      if (n % 20 === 0)
        buttons = ['up', 'down', 'left', 'right', 'attack'].reduce(
          (all, name) => all | (pick(0, 2) ? 0 : bitOf(name)),
          0,
        );
      if (n % 50 === 0) copy = resumeGame(data, structuredClone(copy.state));
      const before = new Map(actors.map((actor) => [actor, { ...actor }]));
      const shotLevels = fieldOf(bullets, 'owner').map((id, i) => [
        id,
        elevationOf(bullets, i * BULLET_SIZE),
      ]);
      tick(copy, buttons);
      const cues = tick(game, buttons);
      // A hit can reverse a step, so an actor counts as being on the levels that it began and ended the tick on.
      const wasOn = (actor, level) => actor.elevation === level || before.get(actor).elevation === level;
      const met = (a, b) => wasOn(a, b.elevation) || wasOn(a, before.get(b).elevation);
      for (const actor of actors) {
        const old = before.get(actor).elevation;
        if (!isSupported(levels, actor)) problems.push(`tick ${n}: ${actor.id} has no floor`);
        if (actor.elevation !== old && !isByRamp(levels, actor, Math.max(old, actor.elevation)))
          problems.push(`tick ${n}: ${actor.id} changed level with no ramp`);
        totals.climbs += Number(actor.elevation !== old);
        const isStacked =
          Math.abs(actor.x - hero.x) + Math.abs(actor.y - hero.y) < 16_000 && !met(actor, hero);
        totals.stacked += Number(isStacked);
      }
      for (const cue of cues) {
        if (cue.type === 'hit') {
          const [source, target] = [byId(cue.source), byId(cue.target)];
          const isShooter = cue.source === 4 || cue.source === 5;
          const wasShot = shotLevels.some(([owner, level]) => owner === cue.source && wasOn(target, level));
          totals[isShooter ? 'shots' : 'hits'] += 1;
          if (!met(source, target) && !wasShot) problems.push(`tick ${n}: ${cue.source} hit ${cue.target}`);
        }
        // A hit alerts its target, whether or not that can see the attacker.
        if (cue.type !== 'seen' || cues.some(({ type, target }) => type === 'hit' && target === cue.event))
          continue;
        totals.sightings += 1;
        if (!met(byId(cue.event), byId(byId(cue.event).mind.foe)))
          problems.push(`tick ${n}: ${cue.event} saw`);
      }
    }
    expect([seed, problems, hashState(copy.state)]).toEqual([seed, [], hashState(game.state)]);
  }
  expect(Object.entries(totals).filter(([, count]) => count <= 20)).toEqual([]);
}, 60_000);

test('every step of a body of any size ends on a floor, and can be taken back, so nobody gets stuck', async () => {
  const problems = [];
  let changes = 0;
  for (let seed = 1; seed <= 4; seed++) {
    const { levels, data } = await randomGame(seed);
    const floors = floorsOf(data.levels.get('map.tmx').terrain);
    for (const [widthCells, heightCells] of [
      [1, 1],
      [2, 2],
      [3, 2],
      [4, 4],
    ]) {
      const size = { cellX: 0, cellY: 0, widthCells, heightCells };
      for (let node = 0; node < 3 * 4 * WIDTH * HEIGHT; node++) {
        const [x, y, level] = [
          node % (2 * WIDTH),
          Math.floor(node / (2 * WIDTH)) % (2 * HEIGHT),
          Math.floor(node / (4 * WIDTH * HEIGHT)),
        ];
        if (!isWalkable(floors[level], x, y, widthCells, heightCells)) continue;
        if (restingElevation(floors, level, size, x, y) !== level) continue;
        for (const { x: dx, y: dy } of EIGHT_DIRECTIONS) {
          const elevation = elevationAfterStep(floors, level, size, x, y, dx, dy);
          if (elevation === NO_STEP) continue;
          changes += Number(elevation !== level);
          const back = elevationAfterStep(floors, elevation, size, x + dx, y + dy, -dx, -dy);
          const isOnFloor = isSupported(levels, { ...size, cellX: x + dx, cellY: y + dy, elevation });
          if (back !== level || !isOnFloor)
            problems.push({ seed, widthCells, x, y, dx, dy, level, elevation, back, isOnFloor });
        }
      }
    }
  }
  expect(problems.slice(0, 3)).toEqual([]);
  expect(changes).toBeGreaterThan(500);
}, 60_000);
