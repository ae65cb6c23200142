import { noise } from '../../noise.ts';
import type { Picture } from '../../picture.ts';
import { band, trace, type Canvas } from './brush.ts';
import { HEIGHT, WIDTH } from './sky.ts';

interface Range {
  /** From left to right. A ridge runs down from each summit. */
  readonly skyline: string;
  /** Rock in shade, rock in light, snow in shade, snow in light, the rim, and the mist at the foot. */
  readonly inks: string;
  readonly snowY: number;
  readonly mistY: number;
  /** Slopes that face this column are lit. */
  readonly lightX: number;
  readonly seed: number;
}

/** Smooth noise in [-1, 1], with a knot every `period`. */
function wobble(at: number, period: number, seed: number): number {
  const knot = Math.floor(at / period);
  const part = at / period - knot;
  return 2 * (noise(knot, seed) * (1 - part) + noise(knot + 1, seed) * part) - 1;
}

function heights(skyline: string, roughness: number, seed: number): number[] {
  const points = trace(skyline);
  return Array.from({ length: WIDTH }, (_, x) => {
    const next = points.findIndex(([pointX]) => pointX > x);
    const [from, to] = [points[next - 1], points[next]];
    if (!from || !to) return HEIGHT;
    return Math.round(
      from[1] + ((to[1] - from[1]) * (x - from[0])) / (to[0] - from[0]) + roughness * wobble(x, 4, seed),
    );
  });
}

/** For each pixel, how far it lies to the right of the ridge whose slope it is on. */
function ridgeOffsets({ skyline, seed, mistY }: Range): Float32Array {
  const nearness = new Float32Array(WIDTH * HEIGHT).fill(-Infinity);
  const offsets = new Float32Array(WIDTH * HEIGHT);
  let count = 0;
  const descend = (fromX: number, fromY: number, fromNear: number, lean: number, depth: number): void => {
    const id = seed * 1000 + count++;
    let [ridgeX, near, side] = [fromX, fromNear, noise(id, 0) < 0.5 ? -1 : 1];
    for (let y = fromY; y < Math.min(HEIGHT, mistY + 8); y++) {
      const age = y - fromY;
      ridgeX += lean + (depth ? 0.8 : 1.3) * wobble(y, 4, id);
      near += depth ? 1.05 - age * 0.03 * depth : 1;
      for (let x = Math.max(0, Math.floor(ridgeX - 70)); x < Math.min(WIDTH, ridgeX + 70); x++) {
        const here = near - Math.abs(x - ridgeX);
        if (here <= (nearness[y * WIDTH + x] ?? 0)) continue;
        nearness[y * WIDTH + x] = here;
        offsets[y * WIDTH + x] = x - ridgeX;
      }
      if (depth < 2 && age < 90 && age % (depth ? 11 : 7) === 4) {
        side = -side;
        descend(ridgeX, y, near - 1.5, side * (0.8 + 0.6 * noise(id, y)), depth + 1);
      }
    }
  };
  trace(skyline).forEach(([x, y], i, points) => {
    const isSummit = y < (points[i - 1]?.[1] ?? HEIGHT) && y <= (points[i + 1]?.[1] ?? HEIGHT);
    if (isSummit) descend(x, y - 2, y * 0.8, (noise(x, seed) - 0.5) * 0.5, 0);
  });
  return offsets;
}

/** The Beacon's mountain, whose summit is at 252, 92. */
export const BEACON_PEAK: Range = {
  skyline:
    '120,168 152,148 172,136 184,141 210,116 220,121 234,107 241,94 252,92 263,94 272,110 280,118 290,114 312,140 330,148 350,142 385,164',
  inks: 'Kabcwu',
  snowY: 119,
  mistY: 158,
  lightX: -Infinity,
  seed: 5,
};

export function paintRange(canvas: Canvas, range: Range): void {
  const { inks, snowY, mistY, lightX, seed } = range;
  const offsets = ridgeOffsets(range);
  heights(range.skyline, 1.1, seed).forEach((top, x) => {
    for (let y = top; y < HEIGHT; y++) {
      const offset = offsets[y * WIDTH + x] ?? 0;
      const isLit = offset < 0 === x - offset > lightX;
      // Snow lies longest in the gullies, away from the ridges.
      const isSnow =
        y < snowY + Math.min(Math.abs(offset), 9) * 1.5 + 5 * wobble(x + (isLit ? y : -y) * 0.7, 3, seed);
      const isMist = band((y - mistY + 3 * wobble(x, 30, seed)) / 8, x, y, 1) > 0;
      const face = (isSnow ? 2 : 0) + (isLit ? 1 : 0);
      canvas.dot(x, y, inks.charAt(isMist ? 5 : y === top ? (isSnow ? 4 : 1) : face));
    }
  });
}

/** A hill under a crest of firs, which are `size` tall. */
export function paintWoods(canvas: Canvas, skyline: string, ink: string, size: number): void {
  heights(skyline, 0.5, size).forEach((top, x) => {
    if (top >= HEIGHT) return;
    for (let y = top; y < HEIGHT; y++) canvas.dot(x, y, ink);
    if (noise(x, size) < 0.22)
      paintFir(canvas, x, top + 1, Math.round(size * (0.6 + 0.7 * noise(x, 5))), ink);
  });
}

export function paintFir(canvas: Picture, x: number, footY: number, height: number, ink: string): void {
  for (let row = 0; row < height; row++) {
    const reach = Math.floor(height < 8 ? row * 0.5 : row * 0.26 + (row % 3) * Math.min(0.9, row * 0.3));
    canvas.line([x - reach, footY - height + row], [x + reach, footY - height + row], ink);
  }
}
