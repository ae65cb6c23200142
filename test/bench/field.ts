// The map that every benchmark scene uses: a square field with walls on a tenth of its tiles.

import { createRandom, randomBetween } from '../../src/world/random.ts';

export const TILES = 128;
export const ENEMY_RADIUS = 6;
export const BULLET_RADIUS = 2;
/** The range of bullet speeds, in pixels per tick. */
export const [SLOWEST, FASTEST] = [2, 24];

export function createField(tiles = TILES) {
  const random = createRandom(tiles);
  const walls = Uint8Array.from({ length: tiles * tiles }, () => Number(randomBetween(random, 0, 9) === 0));
  // The hero stands in the middle, in a small clearing.
  const middle = tiles >> 1;
  for (let y = middle - 2; y <= middle + 2; y++)
    walls.fill(0, y * tiles + middle - 2, y * tiles + middle + 3);
  const open = [...walls.keys()].filter((tile) => !walls[tile] && tile !== middle * tiles + middle);
  for (let n = open.length - 1; n > 0; n--) {
    const other = randomBetween(random, 0, n);
    [open[n], open[other]] = [open[other], open[n]];
  }
  // The centre of each open tile in pixels, shuffled. Enemy n starts on entry n.
  const openX = Int32Array.from(open, (tile) => (tile % tiles) * 16 + 8);
  const openY = Int32Array.from(open, (tile) => Math.floor(tile / tiles) * 16 + 8);
  return { tiles, middle, walls, openX, openY };
}

/**
 * Each call of `next` picks a random shot: the centre of an open tile, an angle in tenths of a degree, and a speed in
 * pixels per tick. The same object is reused for each shot, so that the benchmark itself allocates nothing.
 */
export function createRandomShot({ openX, openY }) {
  const random = createRandom(1);
  const shot = {
    x: 0,
    y: 0,
    angle: 0,
    speed: 0,
    next() {
      const tile = randomBetween(random, 0, openX.length - 1);
      shot.x = openX[tile];
      shot.y = openY[tile];
      shot.angle = randomBetween(random, 0, 3599);
      shot.speed = randomBetween(random, SLOWEST, FASTEST);
    },
  };
  return shot;
}

/** Returns whether a pixel is in a wall. Everything outside the field counts as wall. */
export function isWall({ tiles, walls }, x, y) {
  return x < 0 || y < 0 || x >= tiles * 16 || y >= tiles * 16 || walls[(y >> 4) * tiles + (x >> 4)] === 1;
}

/** Returns the field as the ASCII picture that the test kit reads. */
export function fieldToAscii({ tiles, middle, walls }) {
  const characters = Array.from(walls, (wall) => (wall ? '#' : '.')).with(middle * tiles + middle, '>');
  return Array.from({ length: tiles }, (_, y) => characters.slice(y * tiles, (y + 1) * tiles).join('')).join(
    '\n',
  );
}
