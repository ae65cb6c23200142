// Random hills with ladders for side view, and a pixel-by-pixel reference for them that shares no code with the
// engine.

import { isGrounded } from '../../src/combat/side/motion.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { layer, object, objects, point, properties, tile, tileset, tmx } from './maps.ts';
import { scriptedPoint } from './scripts.ts';

const [COLUMNS, ROWS] = [24, 14];
const [WIDTH, HEIGHT] = [16 * COLUMNS, 16 * ROWS];
const [FLIP_X, FLIP_Y] = [0x8000_0000, 0x4000_0000];
const TRIANGLE = [
  [0, 16],
  [16, 0],
  [16, 16],
];

/** Returns a polygon or polyline object with the class `slope`. */
export function slope(id, points, values = {}, kind = 'polygon') {
  return object({ id, type: 'slope', x: 0, y: 0 }, values, `<${kind} points="${points.join(' ')}"/>`);
}

function contains(polygon, x, y) {
  let isInside = false;
  polygon.forEach(([x1, y1], index) => {
    const [x2, y2] = polygon.at(index - 1);
    if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) isInside = !isInside;
  });
  return isInside;
}

/** Knocks everyone about, and moves the hero and an enemy to random places, which may be inside a hill. */
const TROUBLE = `on parallel
  wait random(20, 90)
  for each who in events_of(enemy)
    knock_back who, random(1, 6), angle: random(0, 1) * 180
  end
  knock_back player, random(0, 4), angle: random(0, 1) * 180
  if random(0, 5) == 0
    place tile(random(0, ${COLUMNS - 1}), random(3, 10)), who: player
  end
end`;

/**
 * Returns a map and its solid polygons. Unless it `isRough`, the ground is one hill that can be walked from end to
 * end. A rough one has cliffs, steep slopes, loose tiles in every flip, ladders, a lift and a script that makes trouble.
 */
export function randomHills(seed, isRough, { moreObjects = [], oneWay = false } = {}) {
  const random = createRandom(seed);
  const between = (min, max) => randomBetween(random, min, max);
  const surface = [[0, 160]];
  while (surface.at(-1)[0] < WIDTH) {
    const [x, y] = surface.at(-1);
    const run = between(isRough ? 0 : 4, 48);
    const rise = between(0, 3) === 0 ? 0 : isRough ? between(-48, 48) : between(-2 * run, 2 * run);
    surface.push([x + run + between(0, 3) / 4, Math.max(112, Math.min(HEIGHT - 8, y + rise))]);
  }
  const polygons = [[...surface, [surface.at(-1)[0], HEIGHT], [0, HEIGHT]]];
  const gids = Array.from({ length: ROWS }, () => Array(COLUMNS).fill(0));
  const extras = [...moreObjects];
  for (let n = 0; n < (isRough ? 14 : 0); n++) {
    const [column, row] = [between(0, COLUMNS - 1), between(5, 11)];
    const [isBlock, flipsX, flipsY] = [between(0, 3) === 0, between(0, 1), between(0, 1)];
    if (gids[row][column] !== 0) continue;
    gids[row][column] = (isBlock ? 2 : 1) + flipsX * FLIP_X + flipsY * FLIP_Y;
    const corners = isBlock
      ? [
          [0, 0],
          [16, 0],
          [16, 16],
          [0, 16],
        ]
      : TRIANGLE;
    polygons.push(
      corners.map(([x, y]) => [16 * column + (flipsX ? 16 - x : x), 16 * row + (flipsY ? 16 - y : y)]),
    );
  }
  if (isRough) {
    const x = between(0, WIDTH - 64);
    extras.push(
      slope(
        20,
        [
          [x, 120],
          [x + 60, between(70, 170)],
        ],
        { oneWay: true },
        'polyline',
      ),
      ...[21, 22, 23, 24].map((id) =>
        object({ id, type: 'ladder', x: between(0, WIDTH - 16), y: 64, width: 16, height: 140 }),
      ),
      object(
        { id: 25, type: 'event', x: 80, y: 100, width: 32, height: 8 },
        { route: { type: 'object', value: 26 } },
      ),
      object({ id: 26, x: 96, y: 104 }, {}, '<polyline points="0,0 60,50 200,50"/>'),
      scriptedPoint(27, 'event', 8, 8, TROUBLE, { through: true }),
      point(28, 'enemy', 200, 24, { move: 'chase', fly: true, hp: 999 }),
    );
  }
  const enemies = [
    [8, 8],
    [16, 24],
    [40, 32],
  ].map(([width, height], n) =>
    object(
      { id: 3 + n, type: 'enemy', x: 96 * (n + 1), y: 8, width, height },
      {
        move: isRough && n === 1 ? 'chase' : 'patrol',
        speed: between(2, 12) / 4,
        hp: 999,
        damage: 0,
        through: !isRough,
      },
    ),
  );
  const map = tmx(COLUMNS, ROWS, [
    properties({ view: 'side' }),
    tileset([tile(0, {}, [slope(1, TRIANGLE)]), tile(1, { solid: true })]),
    layer('ground', gids),
    objects([
      point(1, 'player', 24, 24, { hp: 99 }),
      slope(2, polygons[0], { oneWay }),
      ...enemies,
      ...extras,
    ]),
  ]);
  return { map, polygons };
}

/** Returns a function that says whether a pixel is solid: 2 if so, 1 if its centre is on an outline, and 0 if not. */
export function referenceFor(polygons) {
  const known = new Int8Array(WIDTH * (HEIGHT + 1)).fill(-1);
  const isIn = (x, y) => polygons.some((polygon) => contains(polygon, x + 0.5, y + 0.5));
  return (x, y) => {
    if (known[y * WIDTH + x] === -1)
      known[y * WIDTH + x] = Number(isIn(x, y - 0.001)) + Number(isIn(x, y + 0.001));
    return known[y * WIDTH + x];
  };
}

export function boxOf({ x, y, widthPx, heightPx }) {
  const [left, top] = [x / 1000 - widthPx / 2, y / 1000 - heightPx / 2];
  return { left, top, right: left + widthPx, bottom: top + heightPx };
}

export function walkersOf({ state: { battle } }) {
  return [battle.hero, ...battle.events].filter(({ role }) => role !== 'prop');
}

/** Returns a function to call after each tick, which describes everyone who has a pixel in the ground. */
export function watchForSinking(polygons) {
  const solidity = referenceFor(polygons);
  const hasSunk = ({ left, top, right, bottom }) => {
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) if (solidity(x, y) === 2) return true;
    return bottom > HEIGHT;
  };
  return (game) =>
    walkersOf(game).flatMap((walker) => (hasSunk(boxOf(walker)) ? `${walker.id} has sunk` : []));
}

/** Like `watchForSinking`, for anyone who has landed and then leaves the ground by even a pixel. */
export function watchForHops(polygons) {
  const solidity = referenceFor(polygons);
  const landed = new Set();
  const touchesGround = ({ left, right, bottom }) =>
    Array.from({ length: right - left }, (_, n) => solidity(left + n, bottom)).some(Boolean);
  return (game) =>
    walkersOf(game).flatMap((walker) => {
      if (isGrounded(game.battle, walker)) landed.add(walker.id);
      return landed.has(walker.id) && !touchesGround(boxOf(walker)) ? `${walker.id} is in the air` : [];
    });
}
