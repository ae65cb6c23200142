// Draws Vesper's silhouette, for the title and a story card.

import type { Picture } from '../../picture.ts';
import { Canvas, over, scalePaths } from './canvas.ts';

const FOREWING = '1,19 ~18,8 34,3 ~45,1 43,9 ~39,15 37,22 ~34,27 22,26 1,24';
const HINDWING = '1,23 24,25 ~34,29 29,37 ~26,41 21,42 ~19,47 24,53 ~21,57 17,52 ~14,47 13,42 ~5,37 1,28';
const BODY = '0,11.5 ~3.4,11.5 3.4,15 6,15.5 5,17 8,18 5,23 ~6,32 0,40';

/**
 * Draws her with wings spread, 92×56 at a `size` of 1. The antennae are left out, since they are too fine to
 * scale. `inks` are the wing, its markings and the eye spots.
 */
export function drawMothShadow(size: number, inks: string): Picture {
  const [wing = '', mark = '', eye = ''] = inks.split('');
  const half = new Canvas(Math.round(46 * size), Math.round(56 * size));
  const sized = (paths: string): string => scalePaths(paths, size);
  half.fill(wing, sized(`${FOREWING}|${HINDWING}`));
  half.stroke(
    over(wing, mark),
    sized('8,18 ~20,10 36,5|9,21 21,18|40,7 ~35,12 34,21|6,27 ~11,36 16,40 ~16,47 20,52|27,30 ~26,37 20,39'),
  );
  for (const [x, y, radius] of [
    [28, 16, 4.6],
    [18, 32, 3.6],
  ] as const) {
    half.disc(mark, x * size, y * size, radius * size).disc(eye, x * size, y * size, radius * size * 0.66);
    half.disc(wing, (x + 0.5) * size, (y - 0.5) * size, radius * size * 0.45);
  }
  half.fill(wing, sized(BODY));
  return new Canvas(half.width * 2, half.height).stamp(half.mirrored()).stamp(half, half.width);
}
