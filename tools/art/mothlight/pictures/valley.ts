// Paints the valley for the title and the story cards.

import { noise } from '../../noise.ts';
import { grid, type Picture } from '../../picture.ts';
import { over, type Canvas } from './canvas.ts';
import { paintFir, paintWoods } from './mountains.ts';

const COTTAGE = grid(`
  ......k..
  ..2111k1.
  .2k21111.
  2kkk21111
  .kykkkkk.
  .kRkkykk.`);
const HUT = grid(`
  ..2111.
  .2k2111
  .kkkkk.
  .kykkk.`);
const BELFRY = grid(`
  ..2..
  ..2..
  .211.
  .211.
  21111
  .kkk.
  .kyk.
  .kRk.
  .kkk.
  .kkk.
  .kkk.
  .kkk.`);
const BRIDGE = grid(`
  ...222222222222...
  .22kkkkkkkkkkkk22.
  2kkk....kk....kkk2
  kkk.....kk.....kkk`);

const HOUSES: readonly (readonly [Picture, number, number])[] = [
  [HUT, 222, 179],
  [BELFRY, 238, 184],
  [HUT, 251, 181],
  [COTTAGE, 230, 186],
  [COTTAGE, 245, 188],
  [HUT, 258, 187],
  [HUT, 218, 186],
  [COTTAGE, 237, 194],
  [HUT, 252, 195],
  [HUT, 195, 198],
  [COTTAGE, 204, 203],
];

/**
 * Paints the village of Wickmere and its river, seen from above. `frame` animates the glints on the water.
 */
export function paintValley(canvas: Canvas, frame: number): void {
  paintWoods(canvas, '0,166 ~50,160 110,168 ~160,174 214,170 ~280,164 385,168', 'K', 7);
  for (let field = 0; field < 26; field++) {
    const y = 176 + Math.floor(noise(field, 3) * 36);
    canvas.disc(over('K', 'e'), 130 + noise(field, 4) * 170, y, 8 + (y - 170) * 0.5, 0.8 + (y - 170) * 0.04);
  }
  const river =
    '204,171 ~178,174 190,178 ~216,182 198,185 ~176,189 208,193 ~238,200 208,206 ~186,210 178,216 212,216 ~216,212 232,208 ~262,198 218,191 ~194,188 208,186 ~224,181 194,177 ~186,174 207,171';
  canvas
    .fill('a', river)
    .fill((_, x, y) => (y < 184 ? 'v' : noise((x + y * 5) >> 3, y) < 0.4 ? 'b' : 'a'), river);
  for (let glint = 0; glint < 70; glint++) {
    const x = 186 + Math.floor(noise(glint, 7) * 60) + (((frame + glint) >> 1) % 2);
    const y = 172 + Math.floor(noise(glint, 8) * 44);
    if ((frame + glint) % 8 < 6)
      canvas.stroke(
        over('abv', y < 184 ? 'V' : glint % 3 ? 'B' : 'c'),
        `${x},${y} ${x + 1 + (glint % 3)},${y}`,
      );
  }
  for (let tree = 0; tree < 64; tree++) {
    const x = 110 + Math.floor(noise(tree >> 2, 9) * 190 + noise(tree, 11) * 12);
    const y = 178 + Math.floor(noise(tree >> 2, 10) * 32 + noise(tree, 12) * 4);
    if (x < 180 || x > 262) paintFir(canvas, x, y, 4 + Math.floor((y - 172) / 7), 'k');
  }
  canvas.stand(BRIDGE, 224, 198);
  for (const [house, x, y] of HOUSES) canvas.disc(over('Ke', 'm'), x - 1, y + 1, 5, 1.5).stand(house, x, y);
  paintWoods(canvas, '0,178 ~60,180 110,200 ~140,212 176,217', 'k', 11);
}
