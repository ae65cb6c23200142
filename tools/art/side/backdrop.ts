// Draws the sky and the hills behind side-view maps. Both repeat horizontally.

import { CLEAR } from '../palette.ts';
import { Picture } from '../picture.ts';

const WIDTH = 384;
const HEIGHT = 224;

/** Each is the middle of a cloud's flat base, and its size. */
const CLOUDS = [
  [58, 52, 1],
  [170, 30, 0.6],
  [262, 68, 1.2],
  [345, 36, 0.7],
] as const;

/** Returns a sine wave with `count` whole cycles across the width, so that the picture repeats. */
function wave(x: number, count: number, phase: number): number {
  return Math.sin((2 * Math.PI * count * x) / WIDTH + phase);
}

function drawCloud(size: number): Picture {
  return new Picture(80, 24)
    .oval(40, 24, 28 * size, 6 * size, 'w')
    .oval(40 - 6 * size, 24 - 6 * size, 10 * size, 9 * size, 'w')
    .oval(40 + 9 * size, 24 - 4 * size, 9 * size, 7 * size, 'w');
}

export function drawSky(): Picture {
  const sky = new Picture(WIDTH, HEIGHT, (x, y) => {
    const ridge = Math.round(116 + 15 * wave(x, 3, 1) + 9 * wave(x, 5, 0) + 2 * wave(x, 16, 2));
    // Alternate rows are left as sky, which makes a haze that the palette has no single ink for.
    return y >= ridge && y % 2 === 0 ? 'B' : 'c';
  });
  for (const [x, y, size] of CLOUDS) sky.stand(drawCloud(size), x, y);
  return sky;
}

/** The hills darken downward, so that a pit in front of them looks deep. */
export function drawHills(): Picture {
  return new Picture(WIDTH, HEIGHT, (x, y) => {
    const far = Math.round(143 + 9 * wave(x, 2, 0) + 5 * wave(x, 5, 1));
    const woods = 166 + 6 * wave(x, 3, 2) - 5 * Math.abs(wave(x, 12, 0));
    if (y > 204 + 3 * wave(x, 4, 0) - 5 * Math.abs(wave(x, 8, 1))) return 'e';
    if (y > 186 + 4 * wave(x, 2, 4) - 5 * Math.abs(wave(x, 10, 2))) return 'f';
    if (y > woods) return 'g';
    return y < far ? CLEAR : y < far + 2 ? 'h' : 'G';
  });
}
