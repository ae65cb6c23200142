// Draws the round paved floors of the watch court and the summit.

import { noise } from '../../noise.ts';
import { CLEAR, SHADOW } from '../../palette.ts';
import { Picture } from '../../picture.ts';
import { smoothNoise } from './shading.ts';

/** The rings from the centre outward: each one's outer horizontal radius in pixels, and its pattern. */
type Rings = readonly (readonly [radius: number, pattern: 'sun' | 'paving' | 'bronze' | 'teeth' | 'dark'])[];

const TURN = Math.PI * 2;
const MARGIN = 24;

const WATCH_RINGS: Rings = [
  [58, 'sun'],
  [61, 'bronze'],
  [78, 'paving'],
  [96, 'paving'],
  [115, 'paving'],
  [134, 'paving'],
  [136, 'bronze'],
  [160, 'teeth'],
  [162, 'bronze'],
  [181, 'paving'],
  [200, 'paving'],
  [220, 'paving'],
  [240, 'paving'],
  [243, 'bronze'],
  [262, 'dark'],
];
const SUMMIT_RINGS: Rings = [
  [44, 'sun'],
  [47, 'bronze'],
  [68, 'paving'],
  [90, 'paving'],
  [112, 'paving'],
  [114, 'bronze'],
  [132, 'teeth'],
  [135, 'bronze'],
  [148, 'paving'],
];

/**
 * Returns an angle's position in a pattern that repeats round the circle: 0 mid-repeat, and 1 at either end.
 */
function triangleWave(turns: number, repeats: number): number {
  return Math.abs(((turns * repeats + 0.5) % 1) - 0.5) * 2;
}

function inlayInk(pattern: Rings[number][1], fraction: number, turns: number): string {
  if (pattern === 'bronze') return 'p';
  if (pattern === 'teeth') return Math.abs(fraction - 0.5) * 2.6 + triangleWave(turns, 48) < 0.85 ? '2' : '1';
  if (pattern !== 'sun') return pattern === 'dark' ? '1' : '2';
  if (fraction < 0.36) return fraction > 0.31 ? 'p' : '2';
  if (fraction < 0.98 - triangleWave(turns, 8) * 0.75) return (turns * 8) % 1 < 0.5 ? 'p' : 'o';
  return fraction < 0.8 - triangleWave(turns + 1 / 16, 8) * 0.6 ? '2' : '1';
}

/** Draws a round floor in perspective. `squash` is its height divided by its width. */
function drawFloor(rings: Rings, squash: number): Picture {
  const outer = rings.at(-1)?.[0] ?? 0;
  const [width, height] = [2 * (outer + MARGIN), 2 * (Math.round(outer * squash) + MARGIN)];
  const stones = new Int32Array(width * height).fill(-1);
  const floor = new Picture(width, height, (x, y) => {
    const [dx, dy] = [x + 0.5 - width / 2, (y + 0.5 - height / 2) / squash];
    const radius = Math.sqrt(dx * dx + dy * dy);
    if (radius >= outer) return CLEAR;
    const index = rings.findIndex(([limit]) => radius < limit);
    const [limit, pattern] = rings[index] ?? [0, 'paving'];
    const inner = rings[index - 1]?.[0] ?? 0;
    const turns = Math.atan2(dy, dx) / TURN + 1;
    const count = Math.round(limit / 4.2);
    if (pattern === 'paving' || pattern === 'dark')
      stones[y * width + x] = index * 256 + (Math.floor((turns + noise(index, 0)) * count) % count);
    return inlayInk(pattern, (radius - inner) / (limit - inner), turns);
  });
  return floor.mapped((ink, x, y) => {
    const stone = stones[y * width + x] ?? -1;
    if (stone < 0) return ink;
    const isOtherStone = (dx: number, dy: number): boolean => stones[(y + dy) * width + x + dx] !== stone;
    const shade = ink === '2' ? '1' : 'K';
    const random = noise(stone, 1);
    if (isOtherStone(1, 0) || isOtherStone(0, 1))
      return random > 0.9 && noise(x >> 2, y >> 2) > 0.5 ? '3' : shade;
    if (isOtherStone(0, -1) && random > 0.55 && noise(x >> 2, stone) > 0.5) return ink === '2' ? '3' : '2';
    if (random < 0.09 && (x + Math.floor(smoothNoise(y / 3, stone) * 6) + y) % 19 === 0) return shade;
    return random > 0.3 && random < 0.45 && noise(x >> 1, y, 3) > 0.94 ? shade : ink;
  });
}

/**
 * Draws a worn low wall round the floor, back to front, with snowdrifts at its foot and gaps north and south.
 */
function drawParapet(court: Picture, radiusX: number, radiusY: number): Picture {
  for (let y = 0; y < court.height; y++) {
    for (let x = 0; x < court.width; x++) {
      const [dx, dy] = [x + 0.5 - court.width / 2, y - 2.5 - court.height / 2];
      const pastEdge = (Math.sqrt((dx / radiusX) ** 2 + (dy / radiusY) ** 2) - 1) * radiusY;
      if (pastEdge < -30 || pastEdge > 8 || Math.abs(dx) < 24) continue;
      const along = (Math.atan2(dy / radiusY, dx / radiusX) / TURN + 1) * 84;
      if (pastEdge < 0) {
        const reach =
          (smoothNoise(along / 3.5, 7) * 26 + smoothNoise(along * 1.3, 8) * 7 - 9) *
          Math.min(1, (Math.abs(dx) - 24) / 40);
        if (pastEdge + reach > 0 || (pastEdge + reach > -4 && noise(x, y) > 0.85))
          court.dot(x, y, pastEdge + reach > 2.5 ? '5' : '3');
        continue;
      }
      const random = noise(Math.floor(along), 5);
      const rise = random > 0.75 ? 10 : random > 0.2 ? 7 : 4;
      const joint = along % 1 < 0.07;
      court.dot(x, y + 1, 'k');
      for (let z = 0; z < rise; z++) court.dot(x, y - z, joint || z % 4 === 3 ? 'K' : z > 3 ? '2' : '1');
      const snowy = smoothNoise(along * 2, 2) * 9 > pastEdge - 1;
      court.dot(x, y - rise, pastEdge < 0.8 || pastEdge > 7.3 || joint ? 'K' : snowy ? 'w' : '3');
      if (court.at(x, y + 2) === CLEAR) court.dot(x, y + 2, SHADOW);
    }
  }
  return court;
}

export function drawWatchCourt(): Picture {
  return drawParapet(drawFloor(WATCH_RINGS, 11 / 16), 258, 180);
}

export function drawSummitFloor(): Picture {
  return drawFloor(SUMMIT_RINGS, 0.47);
}
