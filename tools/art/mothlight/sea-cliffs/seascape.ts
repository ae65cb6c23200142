// Draws the backdrops of the sea cliffs: a cold morning sky, the sea, a headland with the dark light, and fog.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { dithered, smoothNoise } from '../mountain/shading.ts';

const WIDTH = 384;

/** A sine wave that fits the picture's width a whole number of times, so that the picture repeats. */
function swell(x: number, times: number, phase: number): number {
  return Math.sin((x / WIDTH) * 2 * Math.PI * times + phase);
}

/** Keeps a ramp's bands flat, and dithers only where they meet. */
function banded(level: number): number {
  return Math.floor(level) + Math.min(1, Math.max(0, ((level % 1) - 0.7) / 0.3));
}

export function drawSeaSky(): Picture {
  const sky = new Picture(WIDTH, 224, (x, y) => {
    const drift = swell(x, 2, y / 9) * 2.5 + swell(x, 5, y / 5);
    return dithered('abBc4s4', banded(Math.max(0, y + drift + 12) / 16), x, y);
  });
  sky.oval(92, 52, 12, 12, 's').oval(92, 52, 9, 9, 'w');
  for (let cloud = 0; cloud < 9; cloud++) {
    const [x, y, reach] = [44 + ((cloud * 131) % 300), 14 + cloud * 6, 20 + noise(cloud, 1) * 22];
    const [lit, shade] = y < 30 ? ['3', '2'] : ['w', '4'];
    sky.oval(x + 4, y + 2, reach, 1.6, shade).oval(x, y, reach * 0.8, 1.8, lit);
    sky.oval(x - 6, y - 2, reach * 0.35, 2.4, lit);
  }
  for (let gull = 0; gull < 6; gull++)
    sky.stamp(grid('11.11 ..1..'), 150 + Math.round(noise(gull, 5) * 90), 26 + gull * 5);
  return sky;
}

export function drawSea(): Picture {
  const depthAt = (y: number): number => Math.sqrt(y / 13);
  const sea = new Picture(WIDTH, 160, (x, y) =>
    dithered('cBbba', banded(depthAt(Math.max(0, y + (swell(x, 12, y) * y) / 30))), x, y),
  );
  for (let crest = 0; crest < 230; crest++) {
    const y = 2 + Math.floor(noise(crest, 1) ** 1.7 * 156);
    const length = 3 + Math.floor((noise(crest, 2) * (y + 20)) / 6);
    const x = Math.floor(noise(crest, 3) * (WIDTH - length));
    sea.box(x, y, length, 1, rampInk('wcBBb', depthAt(y)));
    if (y > 16 && crest % 3 === 0) sea.box(x + 2, y - 1, length >> 1, 1, y < 70 ? 'w' : 'c');
  }
  return sea;
}

const DARK_LIGHT = grid(`
  ....K....
  ...KKK...
  ..KKKKK..
  ..1K1KK..
  ..1K1KK..
  .KKKKKKK.
  ..w4432..
  ..w4432..
  ..qqqmm..
  ..qqqmm..
  ..w4K32..
  ..w4432..
  .ww44332.
  .qqqqmmm.
  .qqqqmmm.
  .ww44332.
  .ww4K332.`);

/** The cliffs ahead, as they look from the beach. */
export function drawHeadland(): Picture {
  const topAt = (x: number): number => {
    const stack = Math.min(48 + Math.abs(x - 14) ** 2 / 2, 38 + Math.abs(x - 36) ** 3 / 12);
    const brow = Math.max(19 + Math.abs(x - 110) / 12, 66 - (x - 52) * 4);
    return Math.min(stack, brow) + smoothNoise(x / 5, 2) * 2;
  };
  const land = new Picture(300, 66, (x, y) => {
    const depth = y - topAt(x);
    if (depth < 0) return CLEAR;
    if (x > 60 && depth < 3 + smoothNoise(x / 3, 7) * 4) return depth < 1.5 ? 'G' : 'g';
    if (y > 63) return noise(x >> 2, y) > 0.3 ? 'w' : 'c';
    const flute = smoothNoise(x / 4 + smoothNoise(y / 9, 3), 5);
    return y > 59 ? '2' : rampInk('2334w', flute * 4.6 + (y < 44 ? 0.5 : 0));
  });
  return land.stand(DARK_LIGHT, 110, 21);
}

/** A bank of fog. Its layer's opacity makes it translucent. */
export function drawFog(): Picture {
  return new Picture(WIDTH, 64, (x, y) => {
    const streak = swell(x, 1, Math.floor(y / 3) * 1.9) * 6 + swell(x, 3, y / 4) * 4 + swell(x, 7, 1) * 2;
    return dithered('.w', (20 - Math.abs(y - 32) + streak) / 7, x, y);
  });
}
