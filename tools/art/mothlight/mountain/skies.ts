// Draws the mountain's backdrops: the twilight, night and dawn skies, distant peaks and the sea of cloud.

import { noise } from '../../noise.ts';
import { CLEAR } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { dithered, smoothNoise } from './shading.ts';

const WIDTH = 384;
const HEIGHT = 224;

const MOON = grid(`
  ....www4....
  ..wwww......
  .wwww.......
  .www4.......
  wwww........
  wwww........
  wwww4.......
  wwwww.......
  .wwww4.....4
  .wwwwww4.44.
  ..4wwwwww4..
  ....4444....`);

/** Each is a summit's x and y, and how far its sides fall for each pixel across. */
type Peaks = readonly (readonly [x: number, y: number, slope: number])[];

/** Returns the shortest signed distance from `from` to `x`, in a picture that wraps horizontally. */
function wrappedOffset(x: number, from: number): number {
  return ((x - from + WIDTH * 1.5) % WIDTH) - WIDTH / 2;
}

/** Flat bands, dithered only where they meet. `stops` has the y at which each ink after the first takes over. */
function drawBands(ramp: string, stops: readonly number[], blend: number): Picture {
  const levels = Array.from({ length: HEIGHT }, (_, y) =>
    stops.reduce((sum, stop) => sum + Math.min(1, Math.max(0, (y - stop) / blend + 0.5)), 0),
  );
  return new Picture(WIDTH, HEIGHT, (x, y) => dithered(ramp, levels[y] ?? 0, x, y));
}

function scatterStars(sky: Picture, count: number, maxY: number): Picture {
  for (let star = 0; star < count; star++) {
    const x = 2 + Math.floor(noise(star, 1) * (WIDTH - 4));
    const y = Math.floor(noise(star, 2) ** 1.4 * maxY);
    if (star % 11 === 0) sky.centre(grid('.B. BwB .B.'), x, y);
    else sky.dot(x, y, '23c42'.charAt(star % 5));
  }
  return sky;
}

/** The inks are rock in shade and in light, then snow in shade and in light. */
function drawPeaks(height: number, peaks: Peaks, inks: string, snowDepth: number): Picture {
  const range = new Picture(WIDTH, height);
  for (const [summit, top, slope] of peaks) {
    for (let x = 0; x < WIDTH; x++) {
      const across = wrappedOffset(x, summit);
      const rough =
        (smoothNoise(across / 9, summit) * 9 + smoothNoise(across / 3, top) * 2.5 - 5) *
        Math.min(1, Math.abs(across) / 12);
      for (let y = Math.round(top + Math.abs(across) * slope + rough); y < height; y++) {
        const down = y - top;
        const spine = (smoothNoise(down / 6, summit) - 0.4) * Math.min(down, 16) + down * 0.12;
        const rib = smoothNoise((across / (down + 8)) * 7 + smoothNoise(down / 5, top) * 0.7, summit + 1);
        const lit = across < spine ? rib > 0.24 : rib > 0.86;
        const snowy = down < snowDepth * (0.35 + (1 - rib) * 0.8 + smoothNoise(across / 2.5, 3) * 0.25);
        range.dot(x, y, inks.charAt((snowy ? 2 : 0) + (lit ? 1 : 0)));
      }
    }
  }
  return range;
}

/** Draws a dome of cloud that is lit along its upper left and blends into the bank at its base. */
function drawPuff(radius: number, inks: string, seed: number): Picture {
  const rise = radius * 0.68;
  return new Picture(radius * 2, Math.ceil(rise * 2), (x, y) => {
    const [across, down] = [(x + 0.5) / radius - 1, (y + 0.5) / rise - 1];
    if (across * across + down * down > 1) return CLEAR;
    const curl = Math.abs(Math.sin(x * (4.5 / radius) + seed)) * 0.2;
    if (down < 0.1 && Math.hypot(across - 0.22, down - 0.42 - curl) > 1.08) return inks.charAt(0);
    return inks.charAt(1);
  });
}

/** Draws banks of cloud. Each is a y, the size of its puffs, and three inks: lit top, body and shade. */
function drawCloudBanks(picture: Picture, banks: readonly (readonly [number, number, string])[]): Picture {
  for (const [base, size, inks] of banks) {
    picture.box(0, base + (size >> 1), WIDTH, Math.min(size * 4, picture.height - base), inks.charAt(2));
    const count = Math.round(WIDTH / size);
    const puffs = Array.from({ length: count }, (_, puff) => {
      const x = Math.round(((puff + noise(puff, 0, base)) * WIDTH) / count);
      const heap = Math.sin((x / WIDTH) * Math.PI * (size > 12 ? 6 : 10) + base * 1.7);
      const radius = Math.round(size * (0.7 + noise(puff, 1, base) * 0.5 + heap * 0.25));
      return { x, y: Math.round(base + size * (noise(puff, 2, base) * 0.5 - heap * 0.35)), radius };
    });
    for (const { x, y, radius } of puffs.toSorted((a, b) => a.y - b.y)) {
      const puff = drawPuff(radius, inks, x);
      picture.centre(puff, x, y);
      if (x < radius || x > WIDTH - radius) picture.centre(puff, x < radius ? x + WIDTH : x - WIDTH, y);
    }
  }
  return picture;
}

function drawWisp(width: number, inks: string): Picture {
  return new Picture(width, 7)
    .oval(width / 2, 5, width / 2, 1.6, inks.charAt(1))
    .oval(width * 0.52, 4, width * 0.42, 1.6, inks.charAt(0))
    .oval(width * 0.4, 2.5, width * 0.2, 2.2, inks.charAt(0));
}

export function drawTwilight(): Picture {
  const sky = scatterStars(drawBands('KuvVSs', [14, 52, 82, 106, 130], 13), 60, 54).stamp(MOON, 296, 22);
  for (const [x, y, width, inks] of [
    [20, 44, 84, 'vV'],
    [66, 53, 56, 'vV'],
    [214, 64, 100, 'VS'],
    [130, 84, 70, 'Ss'],
    [300, 90, 76, 'Ss'],
  ] as const) {
    sky.stamp(drawWisp(width, inks), x, y);
  }
  return sky;
}

export function drawFarPeaks(): Picture {
  const distant: Peaks = [
    [10, 38, 0.6],
    [118, 34, 0.65],
    [215, 42, 0.55],
    [330, 36, 0.7],
  ];
  const near: Peaks = [
    [62, 6, 0.95],
    [268, 16, 0.85],
    [168, 32, 0.8],
    [356, 38, 0.75],
  ];
  return drawPeaks(160, distant, 'vvvV', 13).stamp(drawPeaks(160, near, 'uvVs', 22));
}

export function drawCloudSea(): Picture {
  return drawCloudBanks(new Picture(WIDTH, 144), [
    [14, 9, 'sVV'],
    [25, 12, 'sVv'],
    [42, 15, 'Vvv'],
    [60, 19, 'Vvu'],
    [84, 23, 'vuu'],
    [112, 26, 'vuu'],
  ]);
}

const HORIZON: Peaks = [
  [30, 40, 0.7],
  [92, 47, 0.6],
  [290, 46, 0.65],
  [350, 36, 0.75],
  [190, 52, 0.5],
];
const BANKS = [
  [66, 7],
  [76, 9],
  [90, 12],
  [110, 14],
  [134, 17],
  [162, 20],
  [194, 22],
  [222, 24],
] as const;

/** Adds the view from the plateau to a sky: a row of peaks, then cloud down to the bottom of the screen. */
function drawPanorama(sky: Picture, peakInks: string, farInks: string, nearInks: string): Picture {
  sky.stamp(drawPeaks(84, HORIZON, peakInks, 13));
  return drawCloudBanks(
    sky,
    BANKS.map(([base, size]) => [base, size, base < 90 ? farInks : nearInks]),
  );
}

export function drawNight(): Picture {
  const sky = scatterStars(drawBands('kKa', [20, 42], 14), 130, 54).stamp(MOON, 278, 16);
  return drawPanorama(sky, 'kKbc', 'Bba', 'baK');
}

export function drawDawn(): Picture {
  const sky = drawBands('BcsSy', [6, 24, 40, 54], 12).oval(116, 54, 15, 15, 'y').oval(116, 54, 12, 12, 'w');
  return drawPanorama(sky, 'vVVw', 'wss', 'wsS');
}
