// Draws the built-in effects sheet: hit sparks, smoke puffs, alert balloons, gems and hearts.

import { grid, Picture, sheet } from '../picture.ts';

export const GLINT = grid('...y... ...w... ..ywy.. ywwwwwy ..ywy.. ...w... ...y...');

/** Each is the top left quarter of a spark. */
const SPARK_QUARTERS = [
  grid('........ ........ ........ .......y .......w .....yyw .....yww ...ywwww'),
  grid('.......y .......w ..R....w ...yy.yw ...ywyww ....ywww ...ywwww ywwwwwww'),
  grid('.......y .yR....w .Rwy...y ..yw...R ........ ........ ........ ywyR....'),
  grid('.......R .R...... ..y..... ........ ........ ........ ........ R.......'),
];

const PUFFS = [
  grid('.ww4. wwww4 www43 .443.'),
  grid('...ww4... ..wwww4.. .wwwww44. www4ww4w4 wwww44ww4 4ww443443 .443.333.'),
  grid('....ww4.... ...www43... ....443.... .ww.....w4. www4...ww43 4w43....43. .33..w4.... .....43....'),
  grid(
    '......4...... .....43...... ............. ............. .4.........4. 43.........3. ............. ......3......',
  ),
];

const BALLOON = grid(`
  ..wwwwwwww..
  .wwwwwwwwww.
  wwwwwwwwwwww
  wwwwwwwwwwww
  wwwwwwwwwwww
  wwwwwwwwwwww
  wwwwwwwwwwww
  wwwwwwwwwwww
  wwwwwwwwwww4
  wwwwwwwwwww4
  .4wwwwwwww4.
  ..444ww444..
  .....w4.....
  .....4......`).outlined();

const EXCLAMATION = grid('.rr. rrrq rrrq rrrq .rq. .rq. .... .rr. .rq.');
const QUESTION = grid('.bbbb. bb..ba bb..ba ...bba ..bba. ..ba.. ...... ..bb.. ..ba..');

const HEART = grid(`
  .RRr.rrr.
  RwwRrrrrq
  RwRrrrrrq
  rRrrrrrrq
  .rrrrrrq.
  ..rrrrq..
  ...rrq...
  ....q....`);

const GEM = grid('..c.. .wcB. wwcBB wccBb cBBbb .Bbb. ..b..');
const LIT_GEM = grid('..w.. .wwc. cwwcB ccwcB cBcBb .BBb. ..b..');
const TWINKLE = grid('.w. www .w.');

function drawSpark(quarter: Picture): Picture {
  const reflect = (value: number): number => 7 - Math.abs(value - 7);
  return new Picture(15, 15, (x, y) => quarter.at(reflect(x), reflect(y)));
}

function drawHeart(filledColumns: number): Picture {
  const empty = HEART.recoloured('wRrq', '11KK');
  return HEART.mapped((ink, x, y) => (x < filledColumns ? ink : empty.at(x, y))).outlined();
}

export function drawEffects(): Picture {
  const balloons = [EXCLAMATION, QUESTION].map((mark) =>
    new Picture(14, 16).stamp(BALLOON).stand(mark, 7, 11),
  );
  const gems = [GEM, LIT_GEM].map((gem) => new Picture(16, 16).centre(gem.outlined(), 8, 8));
  gems[1]?.centre(TWINKLE, 10, 5);
  const rows = [SPARK_QUARTERS.map(drawSpark), PUFFS, [...balloons, ...gems], [9, 5, 0].map(drawHeart)];
  return sheet(
    16,
    rows.map((row) => row.map((picture) => new Picture(16, 16).centre(picture, 8, 8))),
  );
}
