// Paints the mountain ranges and wooded hills of the title and the story cards.

import { noise } from '../../noise.ts';
import type { Picture } from '../../picture.ts';
import { ditherLevel, parsePath, type Canvas } from './canvas.ts';
import { HEIGHT, WIDTH } from './sky.ts';

interface MountainRange {
  /** The path of the skyline, from left to right. A ridge runs down from each summit. */
  readonly skyline: string;
  /** Six inks: rock in shade, rock in light, snow in shade, snow in light, the top edge, and the mist. */
  readonly inks: string;
  /** Snow lies above roughly this y. */
  readonly snowY: number;
  /** Mist lies below roughly this y. */
  readonly mistY: number;
  /** The x of the light. Slopes that face it are lit. */
  readonly lightX: number;
  readonly seed: number;
}

/** Returns smooth noise in [-1, 1], with a new random value every `period`. */
function signedNoise(at: number, period: number, seed: number): number {
  const knot = Math.floor(at / period);
  const fraction = at / period - knot;
  return 2 * (noise(knot, seed) * (1 - fraction) + noise(knot + 1, seed) * fraction) - 1;
}

/** Returns the skyline's y at each x of the screen. */
function skylineHeights(skyline: string, roughness: number, seed: number): number[] {
  const points = parsePath(skyline);
  return Array.from({ length: WIDTH }, (_, x) => {
    const next = points.findIndex(([pointX]) => pointX > x);
    const [from, to] = [points[next - 1], points[next]];
    if (!from || !to) return HEIGHT;
    return Math.round(
      from[1] + ((to[1] - from[1]) * (x - from[0])) / (to[0] - from[0]) + roughness * signedNoise(x, 4, seed),
    );
  });
}

/** For each pixel, how far it lies to the right of the ridge whose slope it is on. */
function ridgeOffsets({ skyline, seed, mistY }: MountainRange): Float32Array {
  const nearness = new Float32Array(WIDTH * HEIGHT).fill(-Infinity);
  const offsets = new Float32Array(WIDTH * HEIGHT);
  let count = 0;
  const traceRidge = (fromX: number, fromY: number, fromNear: number, lean: number, depth: number): void => {
    const id = seed * 1000 + count++;
    let [ridgeX, near, side] = [fromX, fromNear, noise(id, 0) < 0.5 ? -1 : 1];
    for (let y = fromY; y < Math.min(HEIGHT, mistY + 8); y++) {
      const age = y - fromY;
      ridgeX += lean + (depth ? 0.8 : 1.3) * signedNoise(y, 4, id);
      near += depth ? 1.05 - age * 0.03 * depth : 1;
      for (let x = Math.max(0, Math.floor(ridgeX - 70)); x < Math.min(WIDTH, ridgeX + 70); x++) {
        const here = near - Math.abs(x - ridgeX);
        if (here <= (nearness[y * WIDTH + x] ?? 0)) continue;
        nearness[y * WIDTH + x] = here;
        offsets[y * WIDTH + x] = x - ridgeX;
      }
      if (depth < 2 && age < 90 && age % (depth ? 11 : 7) === 4) {
        side = -side;
        traceRidge(ridgeX, y, near - 1.5, side * (0.8 + 0.6 * noise(id, y)), depth + 1);
      }
    }
  };
  parsePath(skyline).forEach(([x, y], i, points) => {
    const isSummit = y < (points[i - 1]?.[1] ?? HEIGHT) && y <= (points[i + 1]?.[1] ?? HEIGHT);
    if (isSummit) traceRidge(x, y - 2, y * 0.8, (noise(x, seed) - 0.5) * 0.5, 0);
  });
  return offsets;
}

/** The Beacon's mountain, whose summit is at 252, 92. */
export const BEACON_PEAK: MountainRange = {
  skyline:
    '120,168 152,148 172,136 184,141 210,116 220,121 234,107 241,94 252,92 263,94 272,110 280,118 290,114 312,140 330,148 350,142 385,164',
  inks: 'Kabcwu',
  snowY: 119,
  mistY: 158,
  lightX: -Infinity,
  seed: 5,
};

export function paintRange(canvas: Canvas, range: MountainRange): void {
  const { inks, snowY, mistY, lightX, seed } = range;
  const offsets = ridgeOffsets(range);
  skylineHeights(range.skyline, 1.1, seed).forEach((top, x) => {
    for (let y = top; y < HEIGHT; y++) {
      const offset = offsets[y * WIDTH + x] ?? 0;
      const isLit = offset < 0 === x - offset > lightX;
      // Snow lies longest in the gullies, away from the ridges.
      const isSnow =
        y <
        snowY + Math.min(Math.abs(offset), 9) * 1.5 + 5 * signedNoise(x + (isLit ? y : -y) * 0.7, 3, seed);
      const isMist = ditherLevel((y - mistY + 3 * signedNoise(x, 30, seed)) / 8, x, y, 1) > 0;
      const face = (isSnow ? 2 : 0) + (isLit ? 1 : 0);
      canvas.dot(x, y, inks.charAt(isMist ? 5 : y === top ? (isSnow ? 4 : 1) : face));
    }
  });
}

/** Paints a hill topped with firs that are about `size` pixels tall. */
export function paintWoods(canvas: Canvas, skyline: string, ink: string, size: number): void {
  skylineHeights(skyline, 0.5, size).forEach((top, x) => {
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
