// Draws the mountain's pines: wind-bent ones for the side view, and snowy ones for the top-down maps.

import { noise } from '../../noise.ts';
import { CLEAR, SHADOW } from '../../palette.ts';
import { Picture, type Point } from '../../picture.ts';
import { smoothNoise } from './shading.ts';

/** Draws a flat, snow-covered branch that is blown to the right. */
function drawBranch(width: number): Picture {
  return new Picture(width, 9, (x, y) => {
    const along = (x + 0.5) / width;
    const body = Math.sin(Math.PI * along ** 0.65);
    const top = 4 - body * 4;
    const bottomEdge = 4.5 + body * 2.5 + ((x - y) % 3 === 0 ? 1.5 : 0);
    if (y < top || y > bottomEdge) return CLEAR;
    const snow = top + body * (1.2 + smoothNoise(x / 2.5, width) * 2.4);
    if (y < snow) return y + 1 < snow ? 'w' : 'c';
    return y > bottomEdge - 2 ? 'e' : (x - y) % 3 === 0 ? 'g' : 'f';
  });
}

/** `size` is 48 or 32. The trunk stands in the leftmost tile. */
export function drawBentPine(size: number): Picture {
  const scaled = (x: number, y: number): Point => [Math.round((x * size) / 48), Math.round((y * size) / 48)];
  const tree = new Picture(size - 2, size - 1);
  const trunk = [scaled(7, 47), scaled(8, 37), scaled(13, 28), scaled(15, 18), scaled(23, 8)];
  trunk.slice(1).forEach((to, index) => {
    const from = trunk[index] ?? to;
    const thickness = Math.max(2, size / 12 + 1 - index);
    tree
      .line(from, to, 'm', thickness)
      .line(from, to, 'n', thickness - 1)
      .line(from, to, 'o');
  });
  tree.line(scaled(11, 33), scaled(27, 30), 'm', 2).line(scaled(15, 22), scaled(30, 18), 'm', 2);
  const branches = [
    [19, 24, 25],
    [1, 17, 15],
    [20, 12, 26],
    [12, 2, 27],
  ] as const;
  for (const [x, y, width] of branches) tree.stamp(drawBranch(scaled(width, 0)[0]), ...scaled(x, y));
  return tree.outlined().cropped(0, 0, size, size);
}

function drawSnowyBough(radius: number, seed: number): Picture {
  return new Picture(radius * 2, 17, (x, y) => {
    const across = (x + 0.5 - radius) / radius;
    const bottomEdge = 14 + Number('0121'[x % 4]) - across * across * 4;
    if (y > bottomEdge || Math.abs(across) > ((y + 1) / 12) ** 1.2) return CLEAR;
    const snow = bottomEdge - 5.5 + smoothNoise(x / 2.2, seed) * 3.5 - Math.max(0, across) * 2;
    if (y < snow) return across > 0.3 ? '2' : across > -0.1 || y + 1 > snow ? '3' : '4';
    return y > bottomEdge - 1 ? 'k' : across < 0.1 && noise(x, y >> 1, seed) > 0.5 ? 'f' : 'e';
  });
}

export function drawSnowyPine(tiers: number): Picture {
  const height = tiers * 8 + 24;
  const boughs = new Picture(30, height - 12);
  for (let tier = tiers - 1; tier >= 0; tier--) {
    boughs.stand(drawSnowyBough(6 + tier * 3, tier + tiers), 15, 19 + tier * 8);
  }
  return new Picture(32, height)
    .oval(17, height - 5, 13, 5, SHADOW)
    .box(13, height - 16, 6, 12, 'k')
    .box(14, height - 16, 4, 11, 'm')
    .box(14, height - 9, 1, 4, 'n')
    .stamp(boughs.outlined(), 0, 2);
}
