// Draws the broadleaf trees, the pine and the bush.

import { leafClump } from '../foliage.ts';
import { noise } from '../noise.ts';
import { CLEAR, SHADOW } from '../palette.ts';
import { grid, Picture } from '../picture.ts';

const TRUNK = grid(`
  ...mmmmmmmmmm...
  ...mmmmmmmmmm...
  ....nmmnmmmm....
  ....nnmnnmmm....
  ....onnnnmnm....
  ....oonnonnm....
  ....ponoonnm....
  ....ponoonnm....
  ...ppononnnmm...
  ...poooonnnnm...
  ..ppoonoonmnnm..
  .ppoonmoonmmnnm.
  pooonm.oonm.mnnm
  .......onm......`).outlined('m');

/**
 * Rows of leaf clumps, each a y followed by the x of each clump. They run from the bottom up, so that each
 * row overlaps the one below.
 */
const CROWN = [
  [36, 16, 30, 23],
  [32, 9, 37, 18, 28],
  [26, 6, 40, 14, 32, 23],
  [19, 7, 39, 31, 14, 23],
  [12, 11, 35, 27, 18],
  [6, 28, 19],
] as const;

export function drawBroadleaf(ramp: string, bark: string, outline: string, seed: number): Picture {
  const crown = new Picture(46, 44).oval(23, 23, 20, 18, ramp.charAt(0));
  for (const [y, ...columns] of CROWN) {
    for (const x of columns) {
      const light = 1.25 - (x - 20) / 19 - (y - 14) / 12 - Math.abs(x - 20) / 40;
      const clump = leafClump(
        ramp,
        Math.min(2, Math.max(-1, Math.round(light + noise(x, y, seed) * 0.6 - 0.3))),
      );
      crown.centre(clump, x, y + Math.floor(noise(y, x, seed) * 3));
    }
  }
  return new Picture(48, 64)
    .oval(25, 57, 20, 7, SHADOW)
    .stand(TRUNK.recoloured('mnop', bark), 24, 62)
    .stamp(crown.outlined(outline), 0, 6);
}

function drawBough(radius: number, height: number, shade: number): Picture {
  return new Picture(radius * 2, height + 3, (x, y) => {
    const across = (x + 0.5 - radius) / radius;
    const tooth = [0, 1, 3, 1][(x + radius) % 4] ?? 0;
    const bottomEdge = height - 1 + tooth - across * across * 4;
    if (y > bottomEdge || Math.abs(across) > ((y + 2) / (height - 2)) ** 1.15) return CLEAR;
    if (y > bottomEdge - 1) return 'e';
    const light = 0.95 + shade - across * 1.3 + (y / height) * 1.2 + (tooth - 1) * 0.22;
    return 'efgGH'.charAt(Math.min(4, Math.max(0, Math.floor(light))));
  });
}

export function drawPine(): Picture {
  const boughs = new Picture(30, 48);
  for (const [radius, height, bottom, shade] of [
    [15, 18, 48, 0],
    [13, 16, 38, 0.3],
    [10, 14, 28, 0.6],
    [6, 14, 18, 0.9],
  ] as const) {
    boughs.stand(drawBough(radius, height, shade), 15, bottom);
  }
  const trunk = grid('.mmmm. .nmmm. .onnm. .onnm. .onnm. oonnnm o.nm.m').outlined('m');
  return new Picture(32, 56)
    .oval(17, 51, 13, 5, SHADOW)
    .stand(trunk, 16, 55)
    .stamp(boughs.outlined('e'), 0, 0);
}

export function drawBush(): Picture {
  const leaves = new Picture(28, 20);
  for (const [x, y, shade] of [
    [7, 13, 0],
    [21, 13, -1],
    [14, 14, 0],
    [18, 8, 0],
    [10, 6, 1],
  ] as const) {
    leaves.centre(leafClump('efgGH', shade), x, y);
  }
  for (const [x, y] of [
    [6, 11],
    [13, 7],
    [20, 10],
    [15, 14],
  ] as const)
    leaves.stamp(grid('Rr rq'), x, y);
  return new Picture(32, 24).oval(17, 20, 15, 4, SHADOW).stand(leaves.outlined('e'), 16, 23);
}
