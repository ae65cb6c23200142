import { noise } from '../../noise.ts';
import { CLEAR, SHADOW } from '../../palette.ts';
import { Picture } from '../../picture.ts';
import { swell } from './shading.ts';

/** From the middle outward: each ring's outer radius in px across, and what it is laid with. */
type Rings = readonly (readonly [radius: number, laid: 'sun' | 'flags' | 'bronze' | 'teeth' | 'dark'])[];

const TURN = Math.PI * 2;
const MARGIN = 24;

const WATCH: Rings = [
  [58, 'sun'],
  [61, 'bronze'],
  [78, 'flags'],
  [96, 'flags'],
  [115, 'flags'],
  [134, 'flags'],
  [136, 'bronze'],
  [160, 'teeth'],
  [162, 'bronze'],
  [181, 'flags'],
  [200, 'flags'],
  [220, 'flags'],
  [240, 'flags'],
  [243, 'bronze'],
  [262, 'dark'],
];
const SUMMIT: Rings = [
  [44, 'sun'],
  [47, 'bronze'],
  [68, 'flags'],
  [90, 'flags'],
  [112, 'flags'],
  [114, 'bronze'],
  [132, 'teeth'],
  [135, 'bronze'],
  [148, 'flags'],
];

/** How far through its repeat an angle is, from 0 at the middle to 1 at either end. */
function fold(turns: number, repeats: number): number {
  return Math.abs(((turns * repeats + 0.5) % 1) - 0.5) * 2;
}

function inlayInk(laid: Rings[number][1], share: number, turns: number): string {
  if (laid === 'bronze') return 'p';
  if (laid === 'teeth') return Math.abs(share - 0.5) * 2.6 + fold(turns, 48) < 0.85 ? '2' : '1';
  if (laid !== 'sun') return laid === 'dark' ? '1' : '2';
  if (share < 0.36) return share > 0.31 ? 'p' : '2';
  if (share < 0.98 - fold(turns, 8) * 0.75) return (turns * 8) % 1 < 0.5 ? 'p' : 'o';
  return share < 0.8 - fold(turns + 1 / 16, 8) * 0.6 ? '2' : '1';
}

/** A round floor, seen at a slant that leaves it `squash` times as high as it is wide. */
function drawFloor(rings: Rings, squash: number): Picture {
  const outer = rings.at(-1)?.[0] ?? 0;
  const [width, height] = [2 * (outer + MARGIN), 2 * (Math.round(outer * squash) + MARGIN)];
  const stones = new Int32Array(width * height).fill(-1);
  const floor = new Picture(width, height, (x, y) => {
    const [dx, dy] = [x + 0.5 - width / 2, (y + 0.5 - height / 2) / squash];
    const radius = Math.sqrt(dx * dx + dy * dy);
    if (radius >= outer) return CLEAR;
    const index = rings.findIndex(([limit]) => radius < limit);
    const [limit, laid] = rings[index] ?? [0, 'flags'];
    const inner = rings[index - 1]?.[0] ?? 0;
    const turns = Math.atan2(dy, dx) / TURN + 1;
    const count = Math.round(limit / 4.2);
    if (laid === 'flags' || laid === 'dark')
      stones[y * width + x] = index * 256 + (Math.floor((turns + noise(index, 0)) * count) % count);
    return inlayInk(laid, (radius - inner) / (limit - inner), turns);
  });
  return floor.mapped((ink, x, y) => {
    const stone = stones[y * width + x] ?? -1;
    if (stone < 0) return ink;
    const ends = (dx: number, dy: number): boolean => stones[(y + dy) * width + x + dx] !== stone;
    const shade = ink === '2' ? '1' : 'K';
    const luck = noise(stone, 1);
    if (ends(1, 0) || ends(0, 1)) return luck > 0.9 && noise(x >> 2, y >> 2) > 0.5 ? '3' : shade;
    if (ends(0, -1) && luck > 0.55 && noise(x >> 2, stone) > 0.5) return ink === '2' ? '3' : '2';
    if (luck < 0.09 && (x + Math.floor(swell(y / 3, stone) * 6) + y) % 19 === 0) return shade;
    return luck > 0.3 && luck < 0.45 && noise(x >> 1, y, 3) > 0.94 ? shade : ink;
  });
}

/** Raises a worn parapet round the floor, from the back to the front, with drifts at its foot and a gap at the north and the south. */
function raiseParapet(court: Picture, radiusX: number, radiusY: number): Picture {
  for (let y = 0; y < court.height; y++) {
    for (let x = 0; x < court.width; x++) {
      const [dx, dy] = [x + 0.5 - court.width / 2, y - 2.5 - court.height / 2];
      const out = (Math.sqrt((dx / radiusX) ** 2 + (dy / radiusY) ** 2) - 1) * radiusY;
      if (out < -30 || out > 8 || Math.abs(dx) < 24) continue;
      const along = (Math.atan2(dy / radiusY, dx / radiusX) / TURN + 1) * 84;
      if (out < 0) {
        const reach =
          (swell(along / 3.5, 7) * 26 + swell(along * 1.3, 8) * 7 - 9) *
          Math.min(1, (Math.abs(dx) - 24) / 40);
        if (out + reach > 0 || (out + reach > -4 && noise(x, y) > 0.85))
          court.dot(x, y, out + reach > 2.5 ? '5' : '3');
        continue;
      }
      const luck = noise(Math.floor(along), 5);
      const rise = luck > 0.75 ? 10 : luck > 0.2 ? 7 : 4;
      const joint = along % 1 < 0.07;
      court.dot(x, y + 1, 'k');
      for (let z = 0; z < rise; z++) court.dot(x, y - z, joint || z % 4 === 3 ? 'K' : z > 3 ? '2' : '1');
      const snowy = swell(along * 2, 2) * 9 > out - 1;
      court.dot(x, y - rise, out < 0.8 || out > 7.3 || joint ? 'K' : snowy ? 'w' : '3');
      if (court.at(x, y + 2) === CLEAR) court.dot(x, y + 2, SHADOW);
    }
  }
  return court;
}

export function drawWatchCourt(): Picture {
  return raiseParapet(drawFloor(WATCH, 11 / 16), 258, 180);
}

export function drawSummitFloor(): Picture {
  return drawFloor(SUMMIT, 0.47);
}
