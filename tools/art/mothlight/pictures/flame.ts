// Draws the Beacon's flame at any size.

import type { Picture } from '../../picture.ts';
import { Canvas, scalePaths } from './canvas.ts';

/** The flame's layers from the outside in. Each is an ink and a path on a 100×100 square. */
const LAYERS = [
  [
    'r',
    '16,100 ~2,84 9,66 ~14,56 10,46 ~22,54 23,64 ~20,48 28,38 ~32,33 31,26 ~37,32 37,39 ~38,28 46,20 ~52,12 48,0 ~66,14 62,34 ~61,42 65,47 ~74,40 72,26 ~88,42 84,62 ~91,60 93,50 ~102,80 84,100',
  ],
  [
    'R',
    '18,100 ~4,84 11,68 ~15,60 13,52 ~20,58 25,72 ~22,50 30,40 ~32,37 33,33 ~35,38 38,47 ~39,30 47,22 ~53,15 52,7 ~63,18 59,35 ~58,46 65,53 ~75,46 75,34 ~85,46 81,68 ~89,66 92,59 ~98,82 82,100',
  ],
  [
    'y',
    '23,100 ~11,88 16,70 ~21,80 29,82 ~25,62 31,50 ~33,57 40,59 ~40,40 49,29 ~53,25 54,20 ~57,29 54,40 ~54,58 65,63 ~74,58 76,48 ~80,62 76,78 ~84,77 88,71 ~89,90 77,100',
  ],
  [
    'w',
    '33,100 ~25,94 25,87 ~32,91 36,88 ~31,78 34,68 ~37,74 43,73 ~41,58 48,47 ~48,68 60,75 ~67,74 70,67 ~73,78 69,88 ~74,88 77,85 ~76,96 68,100',
  ],
] as const;

export function drawFlame(width: number, height: number): Picture {
  const flame = new Canvas(width, height);
  for (const [ink, paths] of LAYERS) flame.fill(ink, scalePaths(paths, width / 100, height / 100));
  return flame;
}
